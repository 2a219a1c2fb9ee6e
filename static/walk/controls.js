// The view's controls by name, and the words beside the board.

import { find } from "../ui/dom.js";

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export const button = (root, name) => find(root, `button[name="${name}"]`, HTMLButtonElement);

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export const input = (root, name) => find(root, `input[name="${name}"]`, HTMLInputElement);

/**
 * @param {HTMLElement} root
 * @param {{ headline: string, detail: string, hint: string, objection?: string }} words Under the
 *   board stands the `hint`, which says what a click does, or else an `objection` to the last one.
 */
export function showWords(root, { headline, detail, hint, objection }) {
  find(root, ".headline", HTMLElement).textContent = headline;
  find(root, ".walk-detail", HTMLElement).textContent = detail;
  const underBoard = find(root, "#walk-hint", HTMLElement);
  underBoard.textContent = objection || hint;
  underBoard.classList.toggle("objection", Boolean(objection));
}
