// A game in progress: what the address says of it, Python's report, and the moves on their way.

import { Query } from "../solver/query.js";

/** @typedef {import("./report.js").Report} Report */
/** @typedef {import("../router.js").Params} Params */

/**
 * @typedef {object} Audience
 * @property {(report: Report, accepted: string | null) => void} onReport `accepted` is the user's
 *   move, as given, if the report answers one and it was played.
 * @property {(refusal: import("../solver/client.js").Refusal) => void} onRefusal
 * @property {() => void} onComputing
 * @property {() => void} onCancelled
 */

const AUTOPLAY_MS = 900;

export class Game {
  /** @type {Params} */
  params = {};
  /** Null while the report on another position is on its way. @type {Report | null} */
  report = null;
  /** Whether the game moves on by itself. */
  running = false;
  #shared;
  #audience;
  #query;
  #asking = false;
  /** The user's moves that Python has yet to answer, oldest first. @type {string[]} */
  #unanswered = [];
  #timer = 0;

  /**
   * @param {import("./view.js").Shared} shared
   * @param {Audience} audience
   */
  constructor(shared, audience) {
    this.#shared = shared;
    this.#audience = audience;
    this.#query = new Query(shared.solver, "endgame.play", {
      onAnswer: (/** @type {Report} */ report) => this.#receive(report),
      onRefusal: (refusal) => {
        this.stop();
        audience.onRefusal(refusal);
      },
      onProgress: (progress) => {
        shared.working.show(progress, this);
        audience.onComputing();
      },
    });
  }

  get analysing() {
    return this.params.mode === "analyse";
  }

  get watching() {
    return !this.analysing && this.report?.side === "none";
  }

  /** Whether the report still describes the board, with no move on its way. */
  get settled() {
    return this.report !== null && !this.#unanswered.length;
  }

  /**
   * Whether these parameters give the game that is open.
   * @param {Params} params
   */
  matches(params) {
    return ["fen", "moves", "side", "mode", "ply"].every(
      (name) => (params[name] || "") === (this.params[name] || ""),
    );
  }

  /** @param {Params} params */
  open(params) {
    // A move may be on its way.
    const waiting = this.#asking && this.matches(params);
    this.params = params;
    if (waiting) return;
    this.stop();
    this.report = null;
    this.running = params.side?.toLowerCase() === "none" && !this.analysing && !params.ply;
    this.#ask();
  }

  /** @param {string} move As typed, or such as "h5h1". */
  play(move) {
    this.pause();
    if (this.#unanswered.push(move) === 1) this.#ask();
  }

  /**
   * Show the game with these moves, so many plies in.
   * @param {string[]} moves
   * @param {number} [ply]
   */
  goTo(moves, ply = moves.length) {
    this.stop();
    this.#place(moves, ply);
    this.#ask();
  }

  /** @param {number} plies Forward or, if negative, back. */
  step(plies) {
    const { moves, ply } = this.#placeInAddress();
    // Beyond the last move, analysis follows the best line and a watched game plays on.
    if (plies === 1 && ply === moves.length && (this.analysing || this.watching)) {
      this.pause();
      return this.#ask({ advance: true });
    }
    this.goTo(moves, Math.max(0, Math.min(moves.length, ply + plies)));
  }

  /** @param {Params} changes That alter nothing in Python's report. */
  note(changes) {
    this.params = { ...this.params, ...changes };
    this.#shared.address.note(this.params);
  }

  run() {
    this.running = true;
    this.#keepRunning();
  }

  pause() {
    this.running = false;
    clearTimeout(this.#timer);
  }

  stop() {
    this.pause();
    this.#query.cancel();
    this.#shared.working.hide(this);
    this.#asking = false;
    this.#unanswered = [];
  }

  cancel() {
    this.stop();
    this.#audience.onCancelled();
  }

  #placeInAddress() {
    const moves = this.params.moves ? this.params.moves.split(",") : [];
    return { moves, ply: this.params.ply ? Number(this.params.ply) : moves.length };
  }

  /**
   * @param {string[]} moves
   * @param {number} ply
   */
  #place(moves, ply) {
    this.note({ moves: moves.join(","), ply: ply < moves.length ? String(ply) : "" });
  }

  /** @param {object} [extra] */
  #ask(extra) {
    this.#asking = true;
    this.#query.ask({ ...this.params, move: this.#unanswered[0], ...extra });
  }

  /** @param {Report} report */
  #receive(report) {
    this.#shared.working.hide(this);
    this.#asking = false;
    this.report = report;
    const move = this.#unanswered.shift() ?? null;
    if (report.refusal) this.#unanswered = [];
    this.params = { ...this.params, fen: report.start, side: this.params.side && report.side };
    this.#place(report.moves, report.ply);
    this.#keepRunning();
    this.#audience.onReport(report, report.refusal?.field === "move" ? null : move);
    if (this.#unanswered.length) this.#ask();
  }

  #keepRunning() {
    clearTimeout(this.#timer);
    if (!this.running || this.#asking || !this.report) return;
    const { moves, ply, over } = this.report;
    this.running = ply < moves.length || (this.watching && !over);
    if (!this.running) return;
    this.#timer = setTimeout(() => {
      if (ply < moves.length) this.#place(moves, ply + 1);
      this.#ask({ advance: ply === moves.length });
    }, AUTOPLAY_MS);
  }
}
