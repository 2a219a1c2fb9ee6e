// The page's side of the worker: sends requests, and hands each reply to whoever asked.

/** @typedef {{ label: string, fraction: number }} Progress */
/** @typedef {{ message: string, field: string }} Refusal `field` names the argument at fault. */

/**
 * @template Result
 * @typedef {object} Listener
 * @property {(result: Result) => void} onAnswer
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(progress: Progress) => void} [onProgress]
 */

export class Solver {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, Listener<any>>} */
  #open = new Map();
  #lastId = 0;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  /**
   * Ask Python something, now or as soon as it is ready.
   * @template Result
   * @param {string} op
   * @param {object} args
   * @param {Listener<Result>} listener
   * @returns {() => void} Cancels the request; the listener then hears no more.
   */
  send(op, args, listener) {
    const id = ++this.#lastId;
    this.#open.set(id, listener);
    this.#worker.postMessage({ id, op, args });
    return () => {
      if (this.#open.delete(id)) this.#worker.postMessage({ id, op: "cancel" });
    };
  }

  /** @param {{ id: number, result?: unknown, progress?: Progress, error?: Refusal }} reply */
  #receive({ id, result, progress, error }) {
    const listener = this.#open.get(id);
    if (!listener) return;
    if (progress) return listener.onProgress?.(progress);
    this.#open.delete(id);
    if (error) listener.onRefusal(error);
    else listener.onAnswer(result);
  }
}
