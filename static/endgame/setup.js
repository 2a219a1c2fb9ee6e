// The Set up mode. Each edit goes into the address; Python says whether it can be played.

import { Query } from "../solver/query.js";
import { announce } from "../ui/announce.js";
import { find, findAll, html } from "../ui/dom.js";
import { showRefusal } from "../ui/refusals.js";
import { fenOf, menOf, nameOf, picture, shifted, turnOf } from "./men.js";

/** @typedef {{ fen: string, verdict: string, problem: string }} Checked */

export class Setup {
  /** The diagram on the board, legal or not. */
  fen = "";
  #root;
  #shared;
  #text;
  #query;
  #asked = "";
  #tool = "move";
  /** @type {import("../router.js").Params} */
  params = {};
  /** What to do as soon as Python finds the position legal. @type {(() => void) | null} */
  #whenLegal = null;

  /**
   * @param {HTMLElement} view
   * @param {import("./view.js").Shared} shared
   */
  constructor(view, shared) {
    const root = find(view, ".setup", HTMLElement);
    this.#root = root;
    this.#shared = shared;
    this.#text = find(root, "[name=position]", HTMLInputElement);
    this.#query = new Query(shared.solver, "endgame.setup", {
      onAnswer: (/** @type {Checked} */ checked) => this.#showChecked(checked),
      onRefusal: ({ message }) => this.#showVerdict("", message),
    });

    const palette = find(root, ".palette", HTMLElement);
    for (const man of "KQRBNPkqrbnp") {
      const attributes = { type: "button", value: man, "aria-label": `Place a ${nameOf(man)}` };
      palette.append(html("button", attributes, picture(man)));
    }
    for (const button of findAll(palette, "button", HTMLButtonElement)) {
      button.onclick = () => this.#chooseTool(button.value);
    }
    for (const button of findAll(root, "[name=turn]", HTMLButtonElement)) {
      button.onclick = () => this.#edit(shared.board.men, button.value);
    }
    for (const button of findAll(root, "[name=start]", HTMLButtonElement)) {
      button.onclick = () => this.leaveFor({ side: button.value });
    }
    find(root, "[name=clear]", HTMLButtonElement).onclick = () => this.#edit(new Map());
    find(root, "form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#check();
    };
    // A text box drops the line ends of a pasted PGN, and with them the gaps between its words.
    this.#text.onpaste = (event) => {
      event.preventDefault();
      const pasted = event.clipboardData?.getData("text").replace(/\s+/g, " ") ?? "";
      const { selectionStart, selectionEnd } = this.#text;
      this.#text.setRangeText(pasted, selectionStart ?? 0, selectionEnd ?? 0, "end");
      this.#check();
    };
    this.#text.oninput = () => this.#dimStart(false);
    this.#text.onfocus = () => this.#text.select();
  }

  /** @param {import("../router.js").Params} params */
  show(params) {
    const { board } = this.#shared;
    this.params = params;
    board.giveTo({
      mayLift: () => this.#tool === "move",
      onMove: (from, to) => this.#edit(shifted(board.men, from + to)),
      onPress: (square) => this.#useTool(square),
    });
    board.mark({});
    this.#chooseTool(this.#tool);
    this.#text.value = params.fen;
    this.#draw(params.fen);
    this.#check();
  }

  /** @param {import("../router.js").Params} changes */
  note(changes) {
    this.params = { ...this.params, ...changes };
    this.#shared.address.note(this.params);
  }

  /** What the text box holds, which may not be on the board yet. */
  get typed() {
    return this.#text.value;
  }

  stop() {
    this.#query.cancel();
  }

  /**
   * Go on to play or analyse the position in the text box, if it is legal.
   * @param {import("../router.js").Params} params
   */
  leaveFor(params) {
    this.#check();
    this.#whenLegal = () => this.#shared.address.push({ fen: this.fen, ...params });
  }

  #check() {
    this.#whenLegal = null;
    this.#asked = this.#text.value;
    this.#query.ask({ fen: this.#asked });
  }

  /** @param {string} fen */
  #draw(fen) {
    this.fen = fen;
    this.#shared.board.show(menOf(fen));
    for (const button of findAll(this.#root, "[name=turn]", HTMLButtonElement)) {
      button.ariaPressed = String(button.value === turnOf(fen));
    }
  }

  /** @param {Checked} checked */
  #showChecked({ fen, verdict, problem }) {
    // Whatever was typed since the asking stays in the box.
    if (this.#text.value === this.#asked) this.#text.value = fen;
    this.#draw(fen);
    this.note({ fen });
    this.#showVerdict(verdict, problem);
    if (!problem) this.#whenLegal?.();
  }

  /**
   * @param {string} verdict
   * @param {string} problem
   */
  #showVerdict(verdict, problem) {
    find(this.#root, ".setup-verdict", HTMLElement).textContent = verdict;
    showRefusal(this.#root, problem ? { message: problem, field: "position" } : null);
    this.#dimStart(Boolean(problem));
    if (verdict) announce(verdict);
  }

  /** @param {boolean} dim */
  #dimStart(dim) {
    for (const button of findAll(this.#root, "[name=start]", HTMLButtonElement)) {
      button.ariaDisabled = String(dim);
    }
  }

  /** @param {string} tool "move", "remove" or a man's letter. */
  #chooseTool(tool) {
    this.#tool = tool;
    for (const button of findAll(this.#root, ".palette button", HTMLButtonElement)) {
      button.ariaPressed = String(button.value === tool);
    }
    this.#shared.board.mark({});
  }

  /** @param {string} square */
  #useTool(square) {
    const tool = this.#tool;
    if (tool === "move") return;
    const { men } = this.#shared.board;
    // Placing a king moves the one there is. Placing a man on its like removes it.
    const kept = [...men].filter(([at, man]) => at !== square && !(man === tool && /k/i.test(man)));
    const adds = tool !== "remove" && men.get(square) !== tool;
    this.#edit(new Map(adds ? [...kept, [square, tool]] : kept));
  }

  /**
   * @param {import("./men.js").Men} men
   * @param {string} [turn]
   */
  #edit(men, turn = turnOf(this.fen)) {
    this.#shared.address.replace({ ...this.params, fen: fenOf(men, turn) });
  }
}
