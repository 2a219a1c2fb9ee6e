// The plot of work against length. Places are percentages, so its text keeps one size at any width.

import { svg } from "../ui/dom.js";

const MOST_TICKS = 6;

/**
 * A short stretch of a method's line, for the legend.
 * @param {string} method
 */
export function sample(method) {
  const line = svg("path", { d: "M1 4H31", class: `curve ${method}` });
  return svg("svg", { width: 32, height: 8, "aria-hidden": "true" }, line);
}

/** @param {number} end */
function ticks(end) {
  const step = Math.ceil(end / MOST_TICKS);
  return Array.from({ length: Math.floor(end / step) + 1 }, (_, tick) => tick * step);
}

/** @param {number} power */
function powerOfTen(power) {
  return power < 3 ? [`${10 ** power}`] : ["10", svg("tspan", { dy: "-0.5em" }, `${power}`)];
}

/**
 * @param {SVGSVGElement} root
 * @param {import("./types.js").Growth} growth
 * @param {string} length The chosen length, as it is to be written.
 */
export function drawGrowth(root, { longest, most, here, curves }, length) {
  const x = (/** @type {number} */ power) => (100 * power) / longest;
  // One step is a little above the floor, so that the table's line does not hide in the axis.
  const y = (/** @type {number} */ power) => 97 - (97 * power) / most;

  const lengths = ticks(longest).flatMap((power) => {
    const at = `${x(power)}%`;
    return [
      svg("line", { x1: at, x2: at, y2: "100%" }),
      svg("text", { x: at, y: "100%", dy: "1.5em", class: "middle" }, ...powerOfTen(power)),
    ];
  });
  const steps = ticks(most).flatMap((power) => {
    const at = `${y(power)}%`;
    return [
      svg("line", { y1: at, y2: at, x2: "100%" }),
      svg("text", { y: at, dx: "-0.5em", dy: "0.35em", class: "end" }, ...powerOfTen(power)),
    ];
  });
  const lines = Object.entries(curves).map(([method, points]) =>
    svg("polyline", {
      class: `curve ${method}`,
      points: points.map(([across, up]) => `${x(across)},${y(up)}`).join(" "),
    }),
  );
  const chosen = `${x(here)}%`;
  const side = here > longest / 2 ? { dx: "-0.5em", class: "end" } : { dx: "0.5em" };
  root.replaceChildren(
    ...lengths,
    ...steps,
    svg("text", { dy: "-1.25em", class: "middle" }, "Steps"),
    svg("text", { x: "50%", y: "100%", dy: "3em", class: "middle" }, "Length"),
    svg("line", { x1: chosen, x2: chosen, y2: "100%", class: "chosen" }),
    svg("text", { x: chosen, y: "88%", ...side }, length),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...lines),
  );
}
