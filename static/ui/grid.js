// A rectangle of real buttons under an SVG overlay: both boards and the keypad.
// It is one tab stop, and the arrow keys move within it.

import { html, svg } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Grid {
  /** Lies over the buttons. One cell is one unit, from the top left. */
  overlay = svg("svg", { class: "grid-overlay", "aria-hidden": "true" });
  /** @type {Map<string, { button: HTMLButtonElement, column: number, row: number }>} */
  cells = new Map();
  #root;
  #onPress;
  /** @type {(string | null)[][]} */
  #rows = [];

  /**
   * @param {HTMLElement} root An empty `<div class="grid" role="group" aria-label="…">`.
   * @param {(id: string) => void} onPress
   */
  constructor(root, onPress) {
    this.#root = root;
    this.#onPress = onPress;
  }

  /**
   * Make a button for each id; the same layout twice keeps the buttons, and so the focus.
   * @param {(string | null)[][]} rows From the top, all of one length; `null` is a gap.
   */
  layOut(rows) {
    if (JSON.stringify(rows) === JSON.stringify(this.#rows)) return;
    this.#rows = rows;
    const hadFocus = this.#root.contains(document.activeElement);
    this.cells.clear();
    this.#root.style.setProperty("--columns", String(rows[0].length));
    this.#root.style.setProperty("--rows", String(rows.length));
    this.overlay.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
    const children = rows.flatMap((ids, row) =>
      ids.map((id, column) => (id === null ? html("span") : this.#addCell(id, column, row))),
    );
    this.#root.replaceChildren(...children, this.overlay);
    if (hadFocus) this.focus();
  }

  /**
   * Make this cell the grid's tab stop, unless the user is on another.
   * @param {string} id
   */
  enterAt(id) {
    if (this.cells.has(id) && !this.#root.contains(document.activeElement)) this.#setTabStop(id);
  }

  /** @param {string} [id] Without it, the cell that is the tab stop. */
  focus(id = "") {
    if (this.cells.has(id)) this.#setTabStop(id);
    [...this.cells.values()].find(({ button }) => button.tabIndex === 0)?.button.focus();
  }

  /** @param {string} id */
  #setTabStop(id) {
    for (const [other, { button }] of this.cells) button.tabIndex = other === id ? 0 : -1;
  }

  /**
   * The middle of a cell, in the overlay's units.
   * @param {string} id
   */
  centre(id) {
    const cell = this.cells.get(id);
    if (!cell) throw new Error(`The grid has no cell ${id}`);
    return { x: cell.column + 0.5, y: cell.row + 0.5 };
  }

  /**
   * How far one cell is from another, and a transform that lays the x axis along that line.
   * @param {string} from
   * @param {string} to
   */
  span(from, to) {
    const [tail, head] = [this.centre(from), this.centre(to)];
    const [right, down] = [head.x - tail.x, head.y - tail.y];
    const degrees = (Math.atan2(down, right) * 180) / Math.PI;
    const transform = `translate(${tail.x} ${tail.y}) rotate(${degrees})`;
    return { length: Math.hypot(right, down), transform };
  }

  /**
   * @param {string} id
   * @param {number} column
   * @param {number} row
   */
  #addCell(id, column, row) {
    const button = html("button", { type: "button", tabindex: this.cells.size ? -1 : 0 });
    button.onclick = () => this.#onPress(id);
    button.onfocus = () => this.#setTabStop(id);
    button.onkeydown = (event) => {
      if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#nearest(column, row, ARROWS[event.key])?.focus();
    };
    this.cells.set(id, { button, column, row });
    return button;
  }

  /**
   * The closest button ahead, in line if there is one, so that gaps cut no button off.
   * @param {number} column
   * @param {number} row
   * @param {[number, number]} direction
   */
  #nearest(column, row, [right, down]) {
    const ahead = [...this.cells.values()]
      .map((cell) => ({
        button: cell.button,
        along: (cell.column - column) * right + (cell.row - row) * down,
        aside: Math.abs((cell.column - column) * down + (cell.row - row) * right),
      }))
      .filter(({ along }) => along > 0);
    return ahead.sort((a, b) => a.aside - b.aside || a.along - b.along)[0]?.button;
  }
}
