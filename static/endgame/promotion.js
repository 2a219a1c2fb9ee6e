import { action, html } from "../ui/dom.js";
import { kindOf, picture } from "./men.js";

/** Asks, over the board, what a pawn should become. */
export class PromotionChooser {
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {string[]} men The letters on offer.
   * @param {(man: string | null) => void} onDone `null` if the user backed out.
   */
  open(men, onDone) {
    /** @param {string | null} man */
    const finish = (man) => {
      this.close();
      onDone(man);
    };
    const choices = men.map((man) => {
      const kind = kindOf(man);
      const label = kind[0].toUpperCase() + kind.slice(1);
      return action(picture(man), { "aria-label": label }, () => finish(man));
    });
    const cancel = action("Cancel", {}, () => finish(null));
    this.#root.onkeydown = ({ key }) => (key === "Escape" ? finish(null) : undefined);
    this.#root.replaceChildren(html("div", {}, ...choices, cancel));
    this.#root.hidden = false;
    choices[0].focus();
  }

  close() {
    this.#root.hidden = true;
  }
}
