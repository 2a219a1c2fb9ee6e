// The chess board. Each square is a real button, so that mouse, touch, keyboard and screen reader
// all come in by one road. It knows no rules: whoever uses it says what may be lifted.

import { find, html, svg } from "../ui/dom.js";
import { Grid } from "../ui/grid.js";
import { nameOf, ROWS } from "./men.js";
import { Pieces } from "./pieces.js";
import { gradeLabel, resultLabel, resultWords } from "./results.js";

/**
 * @typedef {object} Hand
 * @property {(man: string) => boolean} mayLift
 * @property {(from: string, to: string) => void} onMove
 * @property {(from: string) => string[]} [targets] The squares to mark when a man is lifted.
 * @property {(square: string) => void} [onPress] For a press that lifts or moves nothing.
 */

/**
 * @typedef {object} Marks
 * @property {string} [last] A move, such as "h5h1".
 * @property {string | null} [check]
 * @property {string[]} [box]
 * @property {import("./report.js").Verdict | null} [verdict] Badged on its move's square.
 * @property {string} [hinted] A square.
 * @property {string} [arrow] A move.
 * @property {import("./report.js").Heat["squares"]} [heat]
 */

const DRAG_PIXELS = 5;

export class Board {
  /** @type {Hand} */
  #hand = { mayLift: () => false, onMove() {} };
  /** @type {import("./men.js").Men} */
  men = new Map();
  blackAtBottom = false;
  #root;
  #grid;
  #pieces;
  #badge;
  #rows = ROWS;
  /** @type {Marks} */
  #marks = {};
  #lifted = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = find(root, ".grid", HTMLElement);
    this.#grid = new Grid(this.#root, (square) => this.#press(square));
    this.#pieces = new Pieces(find(root, ".chessmen", HTMLElement), (s) => this.#grid.centre(s));
    this.#badge = find(root, ".badge", HTMLElement);
    this.#root.onpointerdown = (event) => this.#startDrag(event);
    this.#root.onkeydown = ({ key }) => (key === "Escape" ? this.#lift("") : undefined);
    // With the focus left outside the board, the arrow keys go on stepping through the game.
    this.#root.onmousedown = (event) => event.preventDefault();
    this.#grid.layOut(ROWS);
  }

  /** @param {Hand} hand */
  giveTo(hand) {
    this.#hand = hand;
    this.#lift("");
  }

  /** @param {boolean} blackAtBottom */
  turn(blackAtBottom) {
    if (blackAtBottom === this.blackAtBottom) return;
    this.blackAtBottom = blackAtBottom;
    this.#rows = blackAtBottom ? ROWS.map((row) => row.toReversed()).toReversed() : ROWS;
    this.#grid.layOut(this.#rows);
    this.show(this.men);
  }

  /**
   * @param {import("./men.js").Men} men
   * @param {number} [delay]
   */
  show(men, delay) {
    if (men.get(this.#lifted) !== this.men.get(this.#lifted)) this.#lifted = "";
    this.men = men;
    this.#pieces.show(men, delay);
    this.#grid.enterAt([...men].find(([, man]) => this.#hand.mayLift(man))?.[0] ?? "");
    this.#draw();
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    this.#draw();
  }

  /** @param {string} square */
  focus(square) {
    this.#grid.focus(square);
  }

  /** @param {string} square */
  #mayLift(square) {
    const man = this.men.get(square);
    return man !== undefined && this.#hand.mayLift(man);
  }

  /** @param {string} square */
  #lift(square) {
    this.#lifted = square;
    this.#draw();
  }

  /** @param {string} square */
  #press(square) {
    if (square === this.#lifted) this.#lift("");
    else if (this.#mayLift(square)) this.#lift(square);
    else if (this.#mayLift(this.#lifted)) this.#move(this.#lifted, square);
    else this.#hand.onPress?.(square);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #move(from, to) {
    this.#lift("");
    this.#hand.onMove(from, to);
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const { left, top, width } = this.#root.getBoundingClientRect();
    const point = { x: ((clientX - left) / width) * 8, y: ((clientY - top) / width) * 8 };
    return { point, square: this.#rows[Math.floor(point.y)]?.[Math.floor(point.x)] ?? "" };
  }

  /** @param {PointerEvent} down */
  #startDrag(down) {
    const from = this.#locate(down).square;
    if (down.button !== 0 || !down.isPrimary || !this.#mayLift(from)) return;
    const drag = new AbortController();
    const { signal } = drag;
    let away = false;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      away ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS;
      if (!away) return;
      const { point, square } = this.#locate(event);
      // A wobble within the square is still a click, which does the lifting itself.
      if (square !== from && this.#lifted !== from) this.#lift(from);
      this.#pieces.hold(from, point);
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      drag.abort();
      const to = event.type === "pointerup" ? this.#locate(event).square : "";
      if (away && to && to !== from && this.#mayLift(from)) this.#move(from, to);
      this.#pieces.show(this.men);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  }

  #draw() {
    const { last = "", check, box = [], verdict, hinted, arrow, heat = {} } = this.#marks;
    const targets = (this.#lifted && this.#hand.targets?.(this.#lifted)) || [];
    for (const [square, { button, column, row }] of this.#grid.cells) {
      const man = this.men.get(square);
      const result = heat[square];
      const states = {
        dark: (column + row) % 2 === 1,
        occupied: man,
        liftable: this.#mayLift(square),
        last: last.includes(square),
        "in-check": square === check,
        boxed: box.includes(square),
        hinted: square === hinted,
        target: targets.includes(square),
      };
      for (const [name, on] of Object.entries(states)) button.classList.toggle(name, Boolean(on));
      button.ariaPressed = states.liftable ? String(square === this.#lifted) : null;
      button.ariaLabel = [
        square,
        man && nameOf(man),
        states["in-check"] && "in check",
        states.boxed && "in the box",
        states.target && "legal move",
        result && resultWords(result),
      ]
        .filter(Boolean)
        .join(", ");
      button.dataset.rank = column === 0 ? square[1] : "";
      button.dataset.file = row === 7 ? square[0] : "";
      button.replaceChildren(result ? heatTile(result, Object.values(heat)) : "");
    }
    this.#showBadge(verdict);
    this.#grid.overlay.replaceChildren(
      box.length ? this.#outline(box) : "",
      arrow ? this.#arrow(arrow) : "",
    );
  }

  /** @param {Marks["verdict"]} verdict */
  #showBadge(verdict) {
    this.#badge.hidden = !verdict;
    if (!verdict) return;
    const { x, y } = this.#grid.centre(verdict.square);
    this.#badge.className = `badge ${verdict.grade}`;
    this.#badge.textContent = gradeLabel(verdict);
    Object.assign(this.#badge.style, {
      right: `${(7.5 - x) * 12.5}%`,
      top: `${(y - 0.5) * 12.5}%`,
    });
  }

  /** @param {string[]} box A rectangle of squares. */
  #outline(box) {
    const centres = box.map((square) => this.#grid.centre(square));
    const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - 0.475, Math.min(...ys) - 0.475];
    const [width, height] = [Math.max(...xs) + 0.475 - x, Math.max(...ys) + 0.475 - y];
    return svg("rect", { class: "box-outline", x, y, width, height });
  }

  /** @param {string} move */
  #arrow(move) {
    const { length, transform } = this.#grid.span(move.slice(0, 2), move.slice(2, 4));
    return svg("path", {
      class: "move-arrow",
      d: `M0 -.08H${length - 0.36}v-.16l.42 .24l-.42 .24v-.16H0z`,
      transform,
    });
  }
}

/**
 * @param {import("./report.js").Result} result
 * @param {import("./report.js").Result[]} all The colours span the distances among these.
 */
function heatTile(result, all) {
  const alike = all.filter(({ standing }) => standing === result.standing).map((r) => r.moves ?? 0);
  const [least, most] = [Math.min(...alike), Math.max(...alike)];
  const strength = (most - (result.moves ?? 0) + 1) / (Math.max(most - least, 2) + 1);
  const tile = html("span", { class: `heat ${result.standing}` }, resultLabel(result));
  tile.style.setProperty("--strength", String(strength));
  return tile;
}
