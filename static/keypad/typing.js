// The sequence that the user presses out on the pad, and the ways that remain to finish it.

import { Query } from "../solver/query.js";
import { announce } from "../ui/announce.js";
import { find, html } from "../ui/dom.js";
import { ProgressBar } from "../ui/progress.js";
import { namedPad } from "./form.js";
import { Pad } from "./pad.js";

/** @typedef {import("./types.js").Trace} Trace */
/** @typedef {import("./types.js").ByKey} ByKey */
/** @typedef {import("../router.js").Params} Params */

export class Typing {
  #root;
  #pad;
  #tracer;
  #counter;
  #progress;
  #onKeys;
  /** @type {Params} */
  #params = {};
  /** @type {Trace | null} The sequence on screen. */
  #trace = null;
  /** @type {string[]} Keys pressed that Python has yet to accept or turn down. */
  #presses = [];
  /** @type {ByKey | null} How many sequences start on each key, once they are counted. */
  #starts = null;
  /** @type {import("./types.js").Ways | null} */
  #ways = null;
  /** Whether the sequence on screen answers the latest question. */
  #traced = false;
  /** Whether that question came from the pad, so that its answer is the news to announce. */
  #typed = false;

  /**
   * @param {HTMLElement} root
   * @param {import("../solver/client.js").Solver} solver
   * @param {{ onKeys: (keys: string) => void, onTrace: (trace: Trace) => void }} listener
   */
  constructor(root, solver, { onKeys, onTrace }) {
    this.#root = root;
    this.#onKeys = onKeys;
    const grid = find(root, ".grid", HTMLElement);
    this.#pad = new Pad(grid, (key) => this.#press(key));
    this.#tracer = new Query(solver, "keypad.trace", {
      onAnswer: (/** @type {Trace} */ trace) => {
        this.#accept(trace);
        onTrace(trace);
      },
      onRefusal: ({ field, message }) => {
        this.#presses = [];
        if (this.#trace) this.#trace = { ...this.#trace, keys: [], next: [], objection: "" };
        this.#showWays({ text: field === "keys" ? message : "Mend the rules first.", byKey: {} });
      },
    });
    this.#counter = new Query(solver, "keypad.ways", {
      onAnswer: (/** @type {import("./types.js").Ways} */ ways) => {
        this.#showWays(ways);
        if (this.#typed) announce(`${this.#standing()} ${ways.text}`);
      },
      onRefusal: ({ message }) => this.#showWays({ text: message, byKey: {} }),
      onProgress: (progress) => this.#progress.show(progress),
    });
    this.#progress = new ProgressBar(find(root, ".working", HTMLElement), () => {
      this.#counter.cancel();
      this.#showWays({ text: "The ways to finish were not counted.", byKey: {} });
      this.#button("undo").focus();
    });

    this.#button("undo").onclick = () => this.#undo();
    this.#button("clear").onclick = () => this.#cutTo([]);
    grid.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Backspace") this.#undo();
      else if (/^\S$/u.test(event.key)) this.#press(event.key);
      else return;
      event.preventDefault();
    };
  }

  /** @param {Params} params */
  show(params) {
    if (params.pad !== this.#params.pad || params.keys !== this.#params.keys) this.#presses = [];
    const name = namedPad(params);
    find(this.#root, ".pad-frame", HTMLElement).classList.toggle("own", !name);
    if (name && (!this.#trace || params.pad !== this.#params.pad))
      this.#trace = PRECOMPUTED.pads[name];
    this.#params = params;
    this.#starts = null;
    this.#ask(false);
  }

  /** @param {ByKey} starts */
  showCounts(starts) {
    this.#starts = starts;
    this.#countWays();
    this.#draw();
  }

  /** @param {string} key */
  #press(key) {
    this.#presses.push(key);
    this.#ask(true);
  }

  #undo() {
    if (this.#presses.pop()) this.#ask(true);
    else this.#cutTo(this.#sequence().slice(0, -1));
  }

  /** @param {string[]} keys */
  #cutTo(keys) {
    this.#presses = [];
    this.#keep(keys);
    this.#ask(true);
  }

  /** The keys as far as they are known: until Python has checked them, as they were given. */
  #sequence() {
    if (this.#traced && this.#trace) return this.#trace.keys;
    return [...(this.#params.keys ?? ""), ...this.#presses];
  }

  /** @param {string[]} keys */
  #keep(keys) {
    this.#params = { ...this.#params, keys: keys.join("") };
    this.#onKeys(keys.join(""));
  }

  /** @param {boolean} typed */
  #ask(typed) {
    this.#typed = typed;
    this.#traced = false;
    this.#counter.cancel();
    this.#progress.hide();
    this.#tracer.ask({ ...this.#params, presses: this.#presses.join("") });
    // Python usually answers within a frame, and then nothing in between need be seen.
    requestAnimationFrame(() => this.#draw());
  }

  /** @param {Trace} trace */
  #accept(trace) {
    // A change of rules may cut the sequence short, but only a press makes that final.
    if (this.#presses.length) this.#keep(trace.keys);
    this.#presses = [];
    this.#trace = trace;
    this.#traced = true;
    this.#ways = null;
    if (this.#typed) announce(this.#standing());
    this.#countWays();
    this.#draw();
  }

  #countWays() {
    if (this.#starts && this.#traced && this.#trace?.keys.length) this.#counter.ask(this.#params);
  }

  /** @param {import("./types.js").Ways} ways */
  #showWays(ways) {
    this.#ways = ways;
    this.#progress.hide();
    this.#draw();
  }

  /** Where the sequence stands, for a screen reader. */
  #standing() {
    const { objection = "", keys = [], next = [], vowelsUsed = "" } = this.#trace ?? {};
    const facts = [
      `On ${keys.at(-1) ?? "no key"}`,
      vowelsUsed,
      next.length && `Next: ${next.join(", ")}`,
    ];
    return objection || `${facts.filter(Boolean).join(". ")}.`;
  }

  #draw() {
    if (!this.#trace) return;
    const { keys, vowels, vowelsUsed, objection } = this.#trace;
    this.#pad.draw(this.#trace, (keys.length ? this.#ways?.byKey : this.#starts) ?? {});
    const chips = this.#sequence().map((key, place) => {
      const kind = key !== keys[place] ? "unchecked" : vowels.includes(key) && "vowel";
      return html("li", { class: kind }, key);
    });
    find(this.#root, ".typed-keys", HTMLElement).replaceChildren(...chips);
    const empty = !chips.length && !objection;
    for (const action of ["undo", "clear"]) this.#button(action).ariaDisabled = String(empty);
    const hint = chips.length ? "" : "Keys show how many start there.";
    this.#write(".typed-ways", this.#ways?.text ?? hint);
    this.#write(".typed-vowels", vowelsUsed);
    this.#write(".typed-objection", objection);
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  #write(selector, text) {
    find(this.#root, selector, HTMLElement).textContent = text;
  }

  /** @param {string} action */
  #button(action) {
    return find(this.#root, `[data-action=${action}]`, HTMLButtonElement);
  }
}
