// Choosing the next exercise: from the form, or from the ladder.

import { Query } from "../solver/query.js";
import { action, find, html, redraw } from "../ui/dom.js";
import { showRefusal } from "../ui/refusals.js";

/** @typedef {import("./report.js").Step} Step */

/** @type {Record<string, string>} */
const STEP_MARKS = { done: "✓ done", perfect: "★ perfect" };

export class Picker {
  /** @type {Step[]} */
  #ladder = [];
  /** @type {import("./report.js").Report | null} */
  #report = null;
  #stepName = "";
  /** Whether the form holds a choice that the user has yet to start. */
  #edited = false;
  #view;
  #store;
  #fields;
  /** @type {Query<{ fen: string, side: string }>} */
  #exercise;
  #working;
  /** What the address should remember of the exercise being made. @type {Record<string, string>} */
  #kind = {};

  /**
   * @param {HTMLElement} view
   * @param {import("./view.js").Shared} shared
   * @param {() => void} onReady The ladder has arrived.
   */
  constructor(view, { solver, address, store, working }, onReady) {
    this.#view = view;
    this.#store = store;
    this.#working = working;
    const fold = find(view, ".picker", HTMLDetailsElement);
    /** @param {string} name */
    const select = (name) => find(fold, `[name=${name}]`, HTMLSelectElement);
    const moves = find(fold, "[name=moves]", HTMLInputElement);
    this.#fields = { ending: select("ending"), role: select("role"), task: select("task"), moves };

    this.#exercise = new Query(solver, "endgame.exercise", {
      onProgress: (progress) => working.show(progress, this.#exercise),
      onAnswer: (/** @type {{ fen: string, side: string }} */ start) => {
        working.hide(this.#exercise);
        showRefusal(fold, null);
        this.#edited = false;
        address.push({ ...start, ...this.#kind });
        const workbench = find(view, ".workbench", HTMLElement);
        if (workbench.getBoundingClientRect().top < 0) workbench.scrollIntoView();
      },
      onRefusal: (refusal) => {
        working.hide(this.#exercise);
        showRefusal(fold, refusal);
      },
    });
    solver.send(
      "endgame.catalogue",
      {},
      {
        onAnswer: (/** @type {import("./report.js").Catalogue} */ catalogue) => {
          this.#fill(catalogue);
          onReady();
        },
        onRefusal: (refusal) => showRefusal(fold, refusal),
      },
    );

    find(fold, "form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#startChosen();
    };
    fold.oninput = () => {
      this.#edited = true;
    };
    this.#fields.task.onchange = () => this.#showMovesField();
    store.addEventListener("change", () => this.#showLadder());
  }

  /** The step of the ladder that the game on the board is, if any. */
  get step() {
    const ending = this.#report?.exercise.ending;
    return this.#ladder.find((step) => step.name === this.#stepName && step.ending === ending);
  }

  /** The step after that one, once it is done. */
  get stepAbove() {
    const { step } = this;
    const done = step && this.#report?.review?.succeeded;
    return done ? this.#ladder[this.#ladder.indexOf(step) + 1] : undefined;
  }

  /** The first step, if the game is in its ending and the user has done none. */
  get stepForNewcomer() {
    const [first] = this.#ladder;
    const isNew = !Object.keys(this.#store.achievements.steps).length;
    return isNew && first?.ending === this.#report?.exercise.ending ? first : undefined;
  }

  /**
   * Take note of the game on the board. If it is a new one, set the form to give more like it.
   * @param {import("./report.js").Report} report
   * @param {import("../router.js").Params} params `task` is "longest", "draw" or a number of moves.
   */
  follow(report, { task = "", step = "" }) {
    const { start, side, exercise } = report;
    const isNew = start !== this.#report?.start || side !== this.#report.side;
    this.#report = report;
    this.#stepName = step;
    if (!isNew) return;
    this.#showLadder();
    if (this.#edited) return;
    const { ending, role, moves } = this.#fields;
    ending.value = exercise.ending;
    if (!ending.value) ending.value = "KRK";
    role.value = exercise.role;
    const exact = /^\d+$/.test(task);
    if (exact) moves.value = task;
    this.#fields.task.value = exact ? "exact" : ["longest", "draw"].includes(task) ? task : "any";
    this.#showMovesField();
  }

  /** Give up on an exercise that is being made. */
  stop() {
    this.#exercise.cancel();
    this.#working.hide(this.#exercise);
  }

  /** The next step of the ladder, or another game like this one. */
  startAnother() {
    const step = this.stepAbove ?? this.step;
    if (step) this.startStep(step);
    else this.#startChosen();
  }

  #startChosen() {
    const entries = Object.entries(this.#fields).map(([name, field]) => [name, field.value]);
    const choice = Object.fromEntries(entries);
    const task = { any: "", exact: choice.moves.trim() }[String(choice.task)] ?? choice.task;
    this.#start(choice, { task });
  }

  /** @param {Step} step */
  startStep({ name }) {
    this.#start({ step: name }, { step: name });
  }

  /**
   * @param {object} choice
   * @param {Record<string, string>} kind
   */
  #start(choice, kind) {
    this.#kind = kind;
    this.stop();
    this.#exercise.ask(choice);
  }

  #showMovesField() {
    find(this.#view, ".picker-moves", HTMLElement).hidden = this.#fields.task.value !== "exact";
  }

  /** @param {import("./report.js").Catalogue} catalogue */
  #fill({ groups, ladder }) {
    this.#fields.ending.replaceChildren(
      ...groups.map(({ title, endings }) =>
        html(
          "optgroup",
          { label: title },
          ...endings.map(({ name, title }) => new Option(`${title} (${name})`, name)),
        ),
      ),
    );
    this.#ladder = ladder;
    this.#showLadder();
  }

  #showLadder() {
    const items = this.#ladder.map((step) => {
      const button = action(step.title, { "aria-current": step === this.step && "step" }, () =>
        this.startStep(step),
      );
      button.append(html("span", {}, STEP_MARKS[this.#store.achievements.steps[step.name]] ?? ""));
      return html("li", {}, button);
    });
    redraw(find(this.#view, ".ladder", HTMLElement), items);
  }
}
