// What each square looks like, and what it says to a screen reader.

import { html } from "../ui/dom.js";
import { grouped } from "./scene.js";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @type {WeakMap<HTMLElement, string>} What each button was last drawn as. */
const looks = new WeakMap();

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
    const text = short(spot.paths);
    const paths = counted(spot.paths, "path") + (text === spot.paths ? "" : `, about ${text}`);
    return {
      kind: spot.listed ? "walk-count" : "walk-count faded",
      text,
      words: `${spot.layer ? `move ${spot.layer} of` : "on"} ${paths}`,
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
    const className = [shade, ...roles].join(" ");
    const label = [square, ...roles, ...(figure ? [figure.words] : [])].join(", ");
    // Most squares outlast a change, and restyling hundreds of them takes several frames.
    const look = JSON.stringify([className, label, figure]);
    if (looks.get(button) === look) continue;
    looks.set(button, look);
    Object.assign(button, { className, ariaLabel: label, title: label });
    button.style.setProperty("--depth", String(figure?.depth ?? 0));
    button.replaceChildren(
      figure
        ? html("span", { class: figure.kind, "data-digits": figure.text.length }, figure.text)
        : "",
    );
  }
}
