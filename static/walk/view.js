// The knight walk: one board, used either to explore or to try a task.

import { find, findAll } from "../ui/dom.js";
import { Board } from "./board.js";
import { explorer } from "./explore.js";
import { practice } from "./practice.js";

/**
 * @typedef {object} Mode
 * @property {(params: import("../router.js").Params) => void} show
 * @property {() => void} hide
 * @property {(square: string) => void} press
 */

/** @typedef {Parameters<import("../router.js").Mount>[1] & { board: Board }} Services */

/** @type {import("../router.js").Mount} */
export function mount(root, services) {
  const board = new Board(find(root, ".walk-frame", HTMLElement), (square) =>
    modes[current].press(square),
  );
  const modes = {
    explore: explorer(root, { ...services, board }),
    try: practice(root, { ...services, board }),
  };
  /** @type {keyof typeof modes} */
  let current = "explore";

  /** @param {keyof typeof modes} mode */
  function switchTo(mode) {
    modes[current].hide();
    current = mode;
    const losesFocus = root.contains(document.activeElement?.closest("[data-mode]") ?? null);
    for (const part of findAll(root, "[data-mode]", HTMLElement)) {
      part.hidden = part.dataset.mode !== mode;
    }
    if (losesFocus) board.focus();
  }

  return {
    show(params) {
      const mode = params.mode?.toLowerCase() === "try" ? "try" : "explore";
      if (mode !== current) switchTo(mode);
      modes[mode].show(params);
    },
    hide: () => modes[current].hide(),
  };
}
