// The board while a game is on it: what may be lifted, how a move is made, and what is marked.

import { find } from "../ui/dom.js";
import { isWhite, menOf, shifted, turnOf } from "./men.js";
import { PromotionChooser } from "./promotion.js";

// Long enough to see one's own move land before the reply sets off.
const REPLY_DELAY_MS = 280;

export class GameBoard {
  #board;
  #game;
  #promotion;
  /** @type {Pick<import("./board.js").Marks, "hinted" | "arrow" | "heat">} */
  #extraMarks = {};

  /**
   * @param {HTMLElement} view
   * @param {import("./board.js").Board} board
   * @param {import("./game.js").Game} game
   */
  constructor(view, board, game) {
    this.#board = board;
    this.#game = game;
    this.#promotion = new PromotionChooser(find(view, ".promotion", HTMLElement));
  }

  /** Sketch the game from its address, for as long as Python takes to say how it really stands. */
  open() {
    const { fen, moves = "", ply } = this.#game.params;
    this.#promotion.close();
    this.#board.giveTo({
      mayLift: (man) => this.#mayLift(man),
      targets: (from) =>
        this.#game.params.dots === "0" ? [] : this.#legal(from).map((move) => move.slice(2, 4)),
      onMove: (from, to) => this.#move(from, to),
    });
    const played = moves.split(",").slice(0, ply ? Number(ply) : undefined);
    this.#board.show(played.reduce(shifted, menOf(fen)));
    this.#board.mark({});
  }

  close() {
    this.#promotion.close();
  }

  /** @param {import("./report.js").Report} report */
  show({ fen, played }) {
    this.#promotion.close();
    if (played.length > 1) this.#board.show(menOf(played[0]));
    this.#board.show(menOf(fen), played.length > 1 ? REPLY_DELAY_MS : 0);
    this.mark();
  }

  /** @param {import("./board.js").Marks} [changes] To the hint or the heat map. */
  mark(changes) {
    Object.assign(this.#extraMarks, changes);
    const { report, analysing, params } = this.#game;
    if (!report) return;
    this.#board.mark({
      last: report.moves[report.ply - 1],
      check: report.check,
      verdict: analysing || report.side === "none" ? null : report.verdict,
      box: params.box === "0" || analysing ? [] : report.box,
      ...this.#extraMarks,
    });
  }

  /** @param {string} man */
  #mayLift(man) {
    const { report, settled, params, analysing } = this.#game;
    if (report && settled) {
      return report.legal.length > 0 && isWhite(man) === (turnOf(report.fen) === "w");
    }
    const side = report?.side ?? params.side?.toLowerCase() ?? "";
    return analysing || isWhite(man) === ((side[0] ?? turnOf(params.fen)) === "w");
  }

  /** @param {string} start The first square of a move, or both. */
  #legal(start) {
    const moves = this.#game.settled ? (this.#game.report?.legal ?? []) : [];
    return moves.map(({ uci }) => uci).filter((uci) => uci.startsWith(start));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #move(from, to) {
    const ways = this.#legal(from + to);
    if (ways.length > 1) return this.#promote(from, to);
    // A move that is known to be illegal still goes to Python, which says why.
    if (ways.length || !this.#game.settled) this.#board.show(shifted(this.#board.men, from + to));
    this.#game.play(from + to);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #promote(from, to) {
    const white = isWhite(this.#board.men.get(from) ?? "");
    const byKeyboard = document.activeElement?.matches(".chessboard *");
    this.#promotion.open([...(white ? "QRBN" : "qrbn")], (man) => {
      if (byKeyboard) this.#board.focus(to);
      if (man) this.#game.play(from + to + man.toLowerCase());
    });
  }
}
