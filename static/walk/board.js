// The board in its scrolling frame, and the knight that walks on it.

import { find, html, prefersReducedMotion, svg } from "../ui/dom.js";
import { Grid } from "../ui/grid.js";
import { drawLines } from "./lines.js";
import { FILES } from "./scene.js";
import { drawSquares } from "./squares.js";

const STEP_MS = 420;

export class Board {
  #frame;
  #grid;
  #knight = html(
    "div",
    { class: "walk-knight", hidden: true },
    svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, svg("use", { href: "#wn" })),
  );
  #size = "";
  #standsOn = "";
  #nextStep = 0;

  /**
   * @param {HTMLElement} frame
   * @param {(square: string) => void} onPress
   */
  constructor(frame, onPress) {
    this.#frame = frame;
    this.#grid = new Grid(find(frame, ".grid", HTMLElement), onPress);
  }

  /**
   * Draw the scene, with the knight at the end of its route.
   * @param {import("./scene.js").Scene} scene
   */
  draw(scene) {
    clearTimeout(this.#nextStep);
    this.#layOut(scene.width, scene.height);
    drawSquares(this.#grid, scene);
    drawLines(this.#grid, scene);
    const { route = [], start } = scene;
    this.#frame.classList.toggle("routed", route.length > 1);
    const square = route.at(-1) ?? start;
    if (square !== this.#standsOn) this.#put(square, route.at(-2) === this.#standsOn);
  }

  /**
   * Walk the knight along a path that has been drawn.
   * @param {string[]} path
   */
  walk(path) {
    if (prefersReducedMotion()) return;
    const step = (/** @type {number} */ index) => {
      this.#put(path[index], index > 0);
      if (index + 1 < path.length) {
        this.#nextStep = setTimeout(step, index ? STEP_MS : STEP_MS / 2, index + 1);
      }
    };
    clearTimeout(this.#nextStep);
    step(0);
  }

  /** @param {string} [square] */
  focus(square) {
    this.#grid.focus(square);
  }

  /** On a phone the list is below the board, which may have left the window. */
  bringIntoView() {
    this.#frame.scrollIntoView({
      block: "nearest",
      behavior: prefersReducedMotion() ? "auto" : "smooth",
    });
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #layOut(width, height) {
    if (this.#size === `${width}x${height}`) return;
    this.#size = `${width}x${height}`;
    const files = [...FILES.slice(0, width)];
    const ranks = Array.from({ length: height }, (_, row) => String(height - row));
    this.#grid.layOut(ranks.map((rank) => files.map((file) => file + rank)));
    this.#grid.overlay.after(this.#knight);
    this.#frame.classList.toggle("crowded", Math.max(width, height) > 12);
    this.#frame.style.setProperty("--columns", String(width));
    this.#frame.style.setProperty("--rows", String(height));
    for (const [axis, labels] of Object.entries({ files, ranks })) {
      find(this.#frame, `.walk-${axis}`, HTMLElement).replaceChildren(
        ...labels.map((label) => html("span", {}, label)),
      );
    }
    this.#frame.scrollTo(0, this.#frame.scrollHeight); // to a1
    this.#put("", false);
  }

  /**
   * @param {string} square Empty takes the knight off the board.
   * @param {boolean} glide
   */
  #put(square, glide) {
    this.#standsOn = square;
    const cell = this.#grid.cells.get(square);
    this.#knight.hidden = !cell;
    if (!cell) return;
    this.#grid.enterAt(square);
    this.#knight.classList.toggle("gliding", glide);
    this.#knight.style.translate = `${cell.column * 100}% ${cell.row * 100}%`;
    this.#scrollTo(cell.button, glide);
  }

  /**
   * Centre a square that is out of the frame's sight. `scrollIntoView` would move the page too.
   * @param {HTMLElement} button
   * @param {boolean} glide
   */
  #scrollTo(button, glide) {
    const [frame, square] = [this.#frame.getBoundingClientRect(), button.getBoundingClientRect()];
    const left = square.x + square.width / 2 - (frame.x + frame.width / 2);
    const top = square.y + square.height / 2 - (frame.y + frame.height / 2);
    if (Math.max(Math.abs(left), Math.abs(top)) < frame.width / 2 - square.width * 1.5) return;
    const behavior = glide && !prefersReducedMotion() ? "smooth" : "auto";
    this.#frame.scrollBy({ left, top, behavior });
  }
}
