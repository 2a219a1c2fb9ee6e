// The moves drawn over the board: all the shortest paths, and one route on top of them.

import { svg } from "../ui/dom.js";

/** @typedef {import("../ui/grid.js").Grid} Grid */

// In squares.
const THINNEST = 0.022;
const THICKEST = 0.13;
const ARROWHEAD = "M0.22 0L-0.18 0.16L-0.1 0L-0.18 -0.16Z";

/**
 * @param {Grid} grid
 * @param {string} from
 * @param {string} to
 */
function ends(grid, from, to) {
  const [tail, head] = [grid.centre(from), grid.centre(to)];
  return { x1: tail.x, y1: tail.y, x2: head.x, y2: head.y };
}

/**
 * A line for each move: the more paths make it, the thicker; its colour is that of its layer.
 * @param {Grid} grid
 * @param {import("./scene.js").Picture} picture
 */
function pictureLines(grid, { moves, squares, distance }) {
  return moves.map(([from, to, share]) => {
    const line = svg("line", {
      ...ends(grid, from, to),
      class: squares[from].listed && squares[to].listed ? "walk-move" : "walk-move faded",
      "stroke-width": THINNEST + (THICKEST - THINNEST) * share ** 0.75,
    });
    line.style.setProperty("--depth", String((squares[from].layer + 0.5) / distance));
    return line;
  });
}

/**
 * An arrow for each move. From the slip on they are dashed.
 * @param {Grid} grid
 * @param {string[]} route
 * @param {number} slip
 */
function routeArrows(grid, route, slip) {
  return route.slice(1).map((to, index) => {
    const line = ends(grid, route[index], to);
    const { length, transform } = grid.span(route[index], to);
    return svg(
      "g",
      { class: slip && index + 1 >= slip ? "walk-arrow astray" : "walk-arrow" },
      svg("line", { ...line, class: "halo" }),
      svg("line", line),
      svg("path", { d: ARROWHEAD, transform: `${transform} translate(${length / 2})` }),
    );
  });
}

/**
 * @param {Grid} grid
 * @param {import("./scene.js").Scene} scene
 */
export function drawLines(grid, { picture, route = [], slip = 0 }) {
  grid.overlay.replaceChildren(
    svg(
      "g",
      { opacity: route.length > 1 ? 0.4 : 1 },
      ...(picture ? pictureLines(grid, picture) : []),
    ),
    ...routeArrows(grid, route, slip),
  );
}
