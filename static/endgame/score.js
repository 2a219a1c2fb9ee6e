// Moves in a row, numbered as in a book, each a button.

import { html } from "../ui/dom.js";

/** @typedef {import("./report.js").Numbered & { grade?: string, cost?: number }} Entry */

/** @param {Entry} entry */
function gradeMark({ grade, cost }) {
  if (grade === "slower") return { mark: `+${cost}`, words: `, costs ${cost}` };
  return grade === "thrown" ? { mark: "??", words: ", a blunder" } : { mark: "", words: "" };
}

/**
 * @param {Entry[]} entries
 * @param {number} current The index of the move to mark, or -1.
 * @param {(index: number) => void} onChoose
 */
export function scoreButtons(entries, current, onChoose) {
  return entries.map((entry, index) => {
    const numbering = `${entry.number}${entry.white ? "." : "…"}`;
    const { mark, words } = gradeMark(entry);
    const button = html(
      "button",
      {
        type: "button",
        class: entry.grade,
        "aria-label": `${numbering} ${entry.san}${words}`,
        "aria-current": index === current && "step",
      },
      entry.white || index === 0 ? html("span", { class: "numbering" }, numbering) : "",
      entry.san,
      mark && html("b", {}, mark),
    );
    button.onclick = () => onChoose(index);
    return button;
  });
}
