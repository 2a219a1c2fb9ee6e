// Moves in a row, numbered as in a book, each a button.

import { action, html, unseen } from "../ui/dom.js";
import { gradeLabel } from "./results.js";

/** @typedef {import("./report.js").Numbered & { grade?: string, cost?: number }} Entry */

/** @param {Entry} entry */
function gradeMark(entry) {
  if (entry.grade !== "slower" && entry.grade !== "thrown") return [];
  const words = entry.grade === "slower" ? " costs " : " a blunder ";
  return [unseen(words), html("b", {}, gradeLabel(entry))];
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
