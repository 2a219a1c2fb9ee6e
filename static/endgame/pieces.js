// The pictures of the men, which glide from one arrangement to the next.

import { prefersReducedMotion } from "../ui/dom.js";
import { picture } from "./men.js";

const GLIDE_MS = 180;

export class Pieces {
  #layer;
  #centre;
  /** @type {Map<string, { man: string, element: SVGElement }>} By square. */
  #shown = new Map();

  /**
   * @param {HTMLElement} layer
   * @param {(square: string) => { x: number, y: number }} centre In squares from the top left.
   */
  constructor(layer, centre) {
    this.#layer = layer;
    this.#centre = centre;
  }

  /**
   * @param {import("./men.js").Men} men
   * @param {number} [delay] Before anything is seen to change, in milliseconds.
   */
  show(men, delay = 0) {
    /** @type {KeyframeAnimationOptions} */
    const timing = prefersReducedMotion()
      ? { duration: 0 }
      : { duration: GLIDE_MS, delay, easing: "ease-out", fill: "backwards" };
    const leaving = [...this.#shown].filter(([square, { man }]) => men.get(square) !== man);
    for (const [square] of leaving) this.#shown.delete(square);

    for (const [square, man] of men) {
      const index = this.#shown.has(square) ? -1 : leaving.findIndex(([, p]) => p.man === man);
      const piece = this.#shown.get(square) ?? (index < 0 ? null : leaving.splice(index, 1)[0][1]);
      const element = piece?.element ?? this.#layer.appendChild(picture(man));
      const [from, to] = [element.style.translate, this.#translation(this.#centre(square))];
      element.style.translate = to;
      element.classList.remove("held");
      if (!piece) element.animate({ opacity: [0, 1] }, timing);
      else if (from !== element.style.translate) element.animate({ translate: [from, to] }, timing);
      this.#shown.set(square, { man, element });
    }
    for (const [, { element }] of leaving) {
      element.animate({ opacity: [1, 0] }, timing).onfinish = () => element.remove();
    }
  }

  /**
   * Draw a man under the pointer, until the next `show`.
   * @param {string} square
   * @param {{ x: number, y: number }} point
   */
  hold(square, point) {
    const element = this.#shown.get(square)?.element;
    element?.classList.add("held");
    element?.style.setProperty("translate", this.#translation(point));
  }

  /** @param {{ x: number, y: number }} point */
  #translation = ({ x, y }) => `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;
}
