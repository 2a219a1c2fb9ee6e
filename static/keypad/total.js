// The main answer: how many sequences there are.

import { Query } from "../solver/query.js";
import { announce } from "../ui/announce.js";
import { find } from "../ui/dom.js";
import { copy } from "../ui/export.js";
import { ProgressBar } from "../ui/progress.js";

/** @typedef {import("./types.js").Count} Count */

export class Total {
  #root;
  #query;
  #progress;
  #copy;
  #again;
  #digits = "";
  #params = {};

  /**
   * @param {HTMLElement} root
   * @param {import("../solver/client.js").Solver} solver
   * @param {object} listener
   * @param {(count: Count) => void} listener.onCount
   * @param {(refusal: import("../solver/client.js").Refusal) => void} listener.onRefusal
   * @param {() => void} listener.onCancel
   */
  constructor(root, solver, { onCount, onRefusal, onCancel }) {
    this.#root = root;
    this.#copy = find(root, "[data-action=copy]", HTMLButtonElement);
    this.#again = find(root, "[data-action=again]", HTMLButtonElement);
    this.#progress = new ProgressBar(find(root, ".working", HTMLElement), () => {
      this.stop();
      this.#draw("Cancelled", "");
      this.#again.hidden = false;
      this.#again.focus();
      announce("Cancelled");
      onCancel();
    });
    this.#query = new Query(solver, "keypad.count", {
      onAnswer: (/** @type {Count} */ count) => {
        this.#draw(count.shown, count.caption, count.digits);
        announce(`${count.shown} ${count.caption}`);
        onCount(count);
      },
      onRefusal: (refusal) => {
        this.#draw("No count", "");
        onRefusal(refusal);
      },
      onProgress: (progress) => this.#progress.show(progress),
    });
    this.#copy.onclick = () => this.#digits && copy(this.#copy, this.#digits);
    this.#again.onclick = () => {
      this.#draw("Counting…", "");
      this.#copy.focus();
      this.count(this.#params);
    };
    this.#draw("Counting…", "");
  }

  /** @param {import("../router.js").Params} params */
  count(params) {
    this.#params = params;
    this.#digits = "";
    this.#root.ariaBusy = "true";
    this.#query.ask(params);
  }

  stop() {
    this.#query.cancel();
    this.#progress.hide();
  }

  /**
   * @param {string} headline
   * @param {string} caption
   * @param {string} [digits] The whole count, if there is one.
   */
  #draw(headline, caption, digits = "") {
    const bar = find(this.#root, ".working", HTMLElement);
    const hadFocus = bar.contains(document.activeElement);
    this.#progress.hide();
    this.#digits = digits;
    this.#root.ariaBusy = null;
    this.#root.classList.toggle("counted", digits !== "");
    this.#root.style.setProperty("--characters", String(headline.length));
    find(this.#root, ".headline", HTMLElement).textContent = headline;
    find(this.#root, ".note", HTMLElement).textContent = caption;
    this.#copy.ariaDisabled = String(!digits);
    this.#again.hidden = true;
    if (hadFocus) this.#copy.focus();
  }
}
