// Moves in a row, numbered as in a book, each a button.

import { action, html, unseen } from "../ui/dom.js";

/** @typedef {import("./report.js").Numbered & { grade?: string, cost?: number }} Entry */

/** @param {Entry} entry */
function gradeMark({ grade, cost }) {
  if (grade === "slower") return [unseen(" costs "), html("b", {}, `+${cost}`)];
  return grade === "thrown" ? [unseen(" a blunder "), html("b", {}, "??")] : [];
}

/**
 * @param {Entry[]} entries
 * @param {number} current The index of the move to mark, or -1.
 * @param {(index: number) => void} onChoose
 */
export function scoreButtons(entries, current, onChoose) {
  return entries.map((entry, index) => {
    const { number, white, san, grade } = entry;
    const numbering = `${number}${white ? "." : "…"} `;
    const attributes = { class: grade, "aria-current": index === current && "step" };
    const button = action(san, attributes, () => onChoose(index));
    button.prepend(
      white || index === 0 ? html("span", { class: "numbering" }, numbering) : unseen(numbering),
    );
    button.append(...gradeMark(entry));
    return button;
  });
}
