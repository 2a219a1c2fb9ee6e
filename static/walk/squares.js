// What each square looks like, and what it says to a screen reader.

import { html } from "../ui/dom.js";
import { grouped } from "./scene.js";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/**
 * A count in four characters or so, to fit the smallest square.
 * @param {string} count
 */
function short(count) {
  if (count.length <= 3) return count;
  return count.length < 15 ? COMPACT.format(Number(count)) : `${count[0]}e${count.length - 1}`;
}

/**
 * @param {string} count
 * @param {string} noun
 */
const counted = (count, noun) => `${grouped(count)} ${noun}${count === "1" ? "" : "s"}`;

/**
 * The number that a square shows, in figures and in words, and how deep its layer is, from 0 to 1.
 * @param {string} square
 * @param {import("./scene.js").Scene} scene
 * @param {number} farthest
 */
function figureOn(square, { picture, distances, start, blocked }, farthest) {
  const spot = picture?.squares[square];
  if (spot) {
    return {
      kind: spot.listed ? "walk-count" : "walk-count faded",
      text: short(spot.paths),
      words: `${spot.layer ? `move ${spot.layer} of` : "on"} ${counted(spot.paths, "path")}`,
      depth: spot.layer / (picture.distance || 1),
    };
  }
  if (!distances || blocked.includes(square)) return null;
  const distance = distances[square];
  if (distance === undefined) {
    return { kind: "walk-distance unreached", text: "–", words: "unreachable", depth: 0 };
  }
  const text = String(distance);
  const words = `${counted(text, "move")} away`;
  return square === start
    ? null
    : { kind: "walk-distance", text, words, depth: distance / farthest };
}

/**
 * @param {import("../ui/grid.js").Grid} grid
 * @param {import("./scene.js").Scene} scene
 */
export function drawSquares(grid, scene) {
  const { route = [], legal = [], slip } = scene;
  const farthest = Math.max(0, ...Object.values(scene.distances ?? {}));
  for (const [square, { button, column, row }] of grid.cells) {
    const roles = Object.entries({
      start: square === scene.start,
      target: square === scene.target,
      blocked: scene.blocked.includes(square),
      selected: square === scene.via,
      visited: route.includes(square, 1),
      legal: legal.includes(square),
      astray: Boolean(slip) && square === route[slip ?? 0],
    }).flatMap(([role, holds]) => (holds ? role : []));
    const figure = figureOn(square, scene, farthest);
    const shade = (column + scene.height - row) % 2 ? "dark" : "light";
    button.className = [shade, ...roles].join(" ");
    button.ariaLabel = button.title = [square, ...roles, ...(figure ? [figure.words] : [])].join(
      ", ",
    );
    button.style.setProperty("--depth", String(figure?.depth ?? 0));
    button.replaceChildren(
      figure
        ? html("span", { class: figure.kind, "data-digits": figure.text.length }, figure.text)
        : "",
    );
  }
}
