// The Practise and Analyse modes: joins the game to the board, the cards and the buttons.

import { announce } from "../ui/announce.js";
import { action, find, redraw } from "../ui/dom.js";
import { showRefusal } from "../ui/refusals.js";
import { AnalysisCards } from "./analysis.js";
import { Coach, spoken } from "./coach.js";
import { Game } from "./game.js";
import { GameBoard } from "./game-board.js";
import { Picker } from "./picker.js";
import { showReview } from "./review.js";
import { scoreButtons } from "./score.js";

/** @typedef {import("./report.js").Report} Report */

export class Play {
  game;
  #view;
  #shared;
  #card;
  #coach;
  #picker;
  #analysis;
  #board;
  #typed;
  /** 0, then 1 for the piece and 2 for the move. */
  #hints = 0;
  /** The start of the last game in which a hint was taken. */
  #helped = "";

  /**
   * @param {HTMLElement} view
   * @param {import("./view.js").Shared} shared
   * @param {() => void} onReport
   */
  constructor(view, shared, onReport) {
    this.#view = view;
    this.#shared = shared;
    this.#card = find(view, ".coach", HTMLElement);
    this.#coach = new Coach(this.#card);
    this.#typed = find(this.#card, "[name=move]", HTMLInputElement);
    this.#picker = new Picker(view, shared, () => this.#showCoach());
    const game = new Game(shared, {
      onReport: (report, accepted) => {
        onReport();
        this.#receive(report, accepted);
      },
      onRefusal: (refusal) => {
        // A position that cannot be played goes to where it can be mended.
        if (refusal.field !== "position") this.#interrupt("No answer", refusal.message);
        else shared.address.replace({ fen: game.params.fen, mode: "setup" });
      },
      onComputing: () => {
        this.#button("resume").hidden = true;
        if (!game.report) this.#coach.showStatus("Computing", "The table is made on this device.");
      },
      onCancelled: () => {
        this.#board.open();
        this.#interrupt("Cancelled", "This position needs its table.");
      },
    });
    this.game = game;
    this.#board = new GameBoard(view, shared.board, game);
    this.#analysis = new AnalysisCards(view, shared.solver, {
      onMove: (move) => game.play(move),
      onLine: (line, steps) => this.#enter(line, steps),
      onPlayOut: (line) => {
        this.#enter(line, 1);
        game.run();
      },
      onChooseHeat: (heat) => game.note({ heat }),
      onHeat: (heat) => this.#board.mark({ heat }),
    });
    this.#wireControls();
  }

  /** @param {import("../router.js").Params} params */
  show(params) {
    if (!this.game.matches(params)) this.#picker.stop();
    this.game.open(params);
    this.#analysis.stop();
    this.#button("resume").hidden = true;
    find(this.#view, ".review", HTMLElement).hidden = true;
    for (const name of ["dots", "box"]) this.#aid(name).checked = params[name] !== "0";
    this.#board.open();
    if (!this.game.report) this.#showMoves({ plies: [], ply: 0, moves: [], legal: [] });
  }

  stop() {
    this.game.stop();
    this.#picker.stop();
    this.#analysis.stop();
    this.#board.close();
    find(this.#view, ".review", HTMLElement).hidden = true;
  }

  /** @param {string} name */
  #button = (name) => find(this.#view, `button[name=${name}]`, HTMLButtonElement);

  /** @param {string} name */
  #aid = (name) => find(this.#view, `input[name=${name}]`, HTMLInputElement);

  #wireControls() {
    const { game } = this;
    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => game.step(-Infinity),
      previous: () => game.step(-1),
      next: () => game.step(1),
      last: () => game.step(Infinity),
      hint: () => this.#giveHint(),
      "take-back": () => game.report?.verdict && this.#retryFrom(game.report.verdict.ply),
      again: () => this.#picker.startAnother(),
      resume: () => this.show(game.params),
      run: () => {
        game.running ? game.pause() : game.run();
        this.#showButtons();
      },
    };
    for (const [name, act] of Object.entries(actions))
      this.#button(name).onclick = () => void act();
    for (const name of ["dots", "box"]) {
      this.#aid(name).onchange = () => {
        game.note({ [name]: this.#aid(name).checked ? "" : "0" });
        this.#board.mark();
      };
    }
    find(this.#card, "form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      game.play(this.#typed.value);
    };
  }

  /**
   * @param {import("./report.js").Line} line
   * @param {number} steps
   */
  #enter(line, steps) {
    if (!this.game.report) return;
    const { moves, ply } = this.game.report;
    this.game.goTo([...moves.slice(0, ply), ...line.map(({ uci }) => uci)], ply + steps);
  }

  /** @param {number} ply */
  #retryFrom(ply) {
    this.game.goTo(this.game.report?.moves.slice(0, ply) ?? []);
  }

  #giveHint() {
    if (!this.game.report?.hint) return;
    this.#hints = Math.min(2, this.#hints + 1);
    this.#showCoach();
    this.#showButtons();
    this.#markHint();
    announce(this.#hintText());
    this.#helped = this.game.report.start;
    find(this.#view, ".chessboard", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  #hintText() {
    const hint = this.game.report?.hint;
    return hint ? ["", hint.piece, hint.move][this.#hints] : "";
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  #interrupt(headline, detail) {
    this.#coach.showStatus(headline, detail);
    this.#button("resume").hidden = false;
    this.#button("resume").focus({ preventScroll: true });
  }

  /**
   * @param {Report} report
   * @param {string | null} accepted
   */
  #receive(report, accepted) {
    const { store } = this.#shared;
    const { params } = this.game;
    if (accepted === this.#typed.value) this.#typed.value = "";
    if (!report.refusal) this.#hints = 0;
    this.#board.show(report);
    this.#picker.follow(report, params);
    if (report.review && report.played.length) {
      const { succeeded, perfect } = report.review;
      const merit = { succeeded, perfect: perfect && this.#helped !== report.start };
      const step = this.#picker.step?.name ?? "";
      store.record(`${report.start} ${report.side}`, report.exercise.ending, step, merit);
    }

    this.#analysis.show(report, params.heat ?? "");
    this.#showCoach();
    this.#showMoves(report);
    this.#showButtons();
    this.#markHint();
    showReview(find(this.#view, ".review", HTMLElement), report, (ply) => this.#retryFrom(ply));
    showRefusal(this.#card, report.refusal);
    if (!report.refusal && !this.#view.hidden) announce(spoken(report));
  }

  #showCoach() {
    const { report, analysing, watching } = this.game;
    if (!report) return;
    const { step, stepForNewcomer } = this.#picker;
    this.#coach.show(report, {
      hint: this.#hintText(),
      lesson: step && !analysing ? step.lesson : "",
      usersGame: !analysing && !watching,
      onLearn: stepForNewcomer ? () => this.#picker.startStep(stepForNewcomer) : null,
    });
  }

  /** @param {Pick<Report, "plies" | "ply" | "moves" | "legal">} report */
  #showMoves({ plies, ply, moves, legal }) {
    const score = find(this.#view, ".game-score .score", HTMLElement);
    redraw(
      score,
      scoreButtons(plies, ply - 1, (index) => this.game.goTo(moves, index + 1)),
    );
    const current = score.querySelector("[aria-current]");
    if (current instanceof HTMLElement)
      score.scrollTop = current.offsetTop - score.clientHeight / 2;
    redraw(
      find(this.#view, ".legal-moves", HTMLElement),
      legal.map(({ uci, san }) => action(san, {}, () => this.game.play(uci))),
    );
  }

  #showButtons() {
    const { report, running, watching, analysing } = this.game;
    if (!report) return;
    const atEnd = report.ply === report.moves.length;
    const idle = {
      first: !report.ply,
      previous: !report.ply,
      next: atEnd && (report.over || !(analysing || watching)),
      last: atEnd,
      hint: !report.hint || this.#hints === 2,
      "take-back": !report.verdict,
    };
    // Not `disabled`, which would take the focus away.
    for (const [name, off] of Object.entries(idle)) this.#button(name).ariaDisabled = String(off);
    this.#button("hint").textContent = this.#hints ? "Show move" : "Hint";
    this.#button("run").hidden = !running && !(watching && !report.over);
    this.#button("run").textContent = running ? "Pause" : "Play on";
    this.#button("again").textContent = this.#picker.stepAbove ? "Next step" : "New position";
    this.#button("again").classList.toggle("primary", Boolean(report.review?.succeeded));
  }

  #markHint() {
    const move = this.#hints ? this.game.report?.hint?.uci : undefined;
    this.#board.mark({ hinted: move?.slice(0, 2), arrow: this.#hints > 1 ? move : undefined });
  }
}
