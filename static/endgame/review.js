// The end of a game: a plot of the distance to mate with a button at each slip.

import { action, find, html, redraw, svg } from "../ui/dom.js";
import { resultWords } from "./results.js";

/** @typedef {import("./report.js").Point} Point */

/**
 * @param {HTMLElement} root
 * @param {import("./report.js").Report} report
 * @param {(ply: number) => void} onRetry
 */
export function showReview(root, { review, plies }, onRetry) {
  // One move, and the right one, makes no picture.
  root.hidden = !review || (review.perfect && review.points.length < 3);
  if (!review) return;
  const { points } = review;
  const deepest = Math.max(1, ...points.map(({ moves }) => moves));
  const draws = points.some(({ standing }) => standing === "draw");
  // A draw is farther from mate than any distance, so it has a line of its own above them.
  const top = draws ? deepest * 1.3 : deepest;
  const places = points.map(({ standing, moves }, index) => ({
    x: (100 * index) / Math.max(1, points.length - 1),
    y: standing === "draw" ? 0 : 100 - (100 * moves) / top,
  }));

  /**
   * @template {HTMLElement} E
   * @param {E} element
   * @param {{ x: number, y: number }} place
   */
  const at = (element, { x, y }) => {
    Object.assign(element.style, { left: `${x}%`, top: `${y}%` });
    return element;
  };
  /** @type {[string, number][]} */
  const ticks = [["mate", 100]];
  if (points.some(({ moves }) => moves)) ticks.push([`${deepest}`, 100 - (100 * deepest) / top]);
  if (draws) ticks.push(["draw", 0]);

  const slips = points.flatMap((point, index) => {
    if (point.grade !== "slower" && point.grade !== "thrown") return [];
    const { number, san } = plies[point.ply];
    const label = `Retry move ${number}, ${san}, after which your side ${resultWords(point)}`;
    const attributes = { class: `slip ${point.grade}`, "aria-label": label, title: label };
    const mark = point.grade === "thrown" ? "??" : "?";
    return at(
      action(mark, attributes, () => onRetry(point.ply)),
      places[index],
    );
  });

  find(root, "figcaption", HTMLElement).textContent =
    `Moves to mate after each of yours.${slips.length ? " Press a slip to try again from there." : ""}`;
  const plot = find(root, ".plot", HTMLElement);
  plot.style.setProperty("--gaps", String(slips.length ? points.length - 1 : 0));
  redraw(plot, [
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      ...ticks.map(([, y]) => svg("line", { x2: 100, y1: y, y2: y })),
      svg("polyline", { points: places.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ),
    ...ticks.map(([text, y]) => at(html("span", { class: "tick" }, text), { x: 0, y })),
    ...slips,
  ]);
}
