// Draws the keys: which may come next, how many sequences go by each, and the knight's last moves.

import { html, svg, unseen } from "../ui/dom.js";
import { Grid } from "../ui/grid.js";
import { withPowers } from "./text.js";

/** @typedef {import("./types.js").Trace} Trace */

const TRAIL_MOVES = 2;
// How far, in keys, a move's arrow stays from the middles of the two keys.
const TAIL = 0.36;
const TIP = 0.55;

// Past either of these, a count on a phone no longer fits its key on one line.
const ROOMY_SIDE = 5;
const ROOMY_COUNT = 9;

const SPOKEN_STATES = {
  first: "",
  next: "can come next",
  here: "last pressed",
  shut: "out of reach",
};

export class Pad {
  #grid;

  /**
   * @param {HTMLElement} root
   * @param {(key: string) => void} onPress
   */
  constructor(root, onPress) {
    this.#grid = new Grid(root, onPress);
  }

  /**
   * @param {Trace} trace
   * @param {import("./types.js").ByKey} counts For the keys that may come next, once known.
   */
  draw({ rows, vowels, keys, next }, counts) {
    this.#grid.layOut(rows);
    const smallKeys = Math.max(rows.length, rows[0].length) > ROOMY_SIDE;
    for (const [key, { button }] of this.#grid.cells) {
      const count = counts[key];
      const vowel = vowels.includes(key);
      const open = keys.length ? "next" : "first";
      const state = key === keys.at(-1) ? "here" : next.includes(key) ? open : "shut";
      button.dataset.state = state;
      button.classList.toggle("vowel", vowel);
      button.classList.toggle("cramped", smallKeys || count?.short.length > ROOMY_COUNT);
      button.style.setProperty("--share", String(count?.share ?? 0));
      const meaning = keys.length ? "to finish this way" : "start here";
      const standing = SPOKEN_STATES[state];
      button.title = count ? `${count.shown} ${meaning}` : "";
      button.replaceChildren(
        html("span", { class: "key-name" }, key),
        unseen(` ${[vowel && "vowel", standing].filter(Boolean).join(", ")} `),
        ...(count ? [html("small", {}, ...withPowers(count.short)), unseen(` ${meaning} `)] : []),
      );
    }
    this.#grid.overlay.replaceChildren(...this.#trail(keys));
  }

  /** @param {string[]} keys */
  #trail(keys) {
    const trail = keys.slice(-TRAIL_MOVES - 1);
    if (!trail.length) return [];
    const here = this.#grid.centre(trail[trail.length - 1]);
    const arrows = trail.slice(1).map((to, move) => {
      const { length, transform } = this.#grid.span(trail[move], to);
      return svg("path", {
        d: `M${TAIL} 0H${length - TIP}m-.12 -.08l.12 .08l-.12 .08`,
        transform,
        opacity: 0.8 / (trail.length - 1 - move),
      });
    });
    const place = `translate(${here.x - 0.17} ${here.y + 0.02}) scale(${0.34 / 40})`;
    return [...arrows, svg("use", { href: "#wn", transform: place })];
  }
}
