// Runs the methods one after another, so that none is timed while it shares the worker.

import { Query } from "../solver/query.js";
import { announce } from "../ui/announce.js";
import { find, findAll, html } from "../ui/dom.js";
import { ProgressBar } from "../ui/progress.js";
import { drawGrowth, sample } from "./plot.js";
import { withPowers } from "./text.js";

/** @typedef {import("./types.js").Growth} Growth */
/** @typedef {import("./types.js").Race} Race */

const TABLE_END = Object.keys(PRECOMPUTED.counts).length;

/** @param {number} seconds */
function duration(seconds) {
  const figures = (/** @type {number} */ value) => Number(value.toPrecision(2));
  if (seconds < 0.0001) return "under 0.1 ms";
  return seconds < 1 ? `${figures(seconds * 1000)} ms` : `${figures(seconds)} s`;
}

/**
 * The lesson's fifth way: no counting at all.
 * @param {Growth} question
 * @returns {Race}
 */
function lookUp({ standard, length }) {
  const started = performance.now();
  const shown = PRECOMPUTED.counts[length];
  const seconds = (performance.now() - started) / 1000;
  if (standard && shown) return { shown, work: "1 look-up", seconds };
  return { excuse: `It holds only lengths 1 to ${TABLE_END}, under the default rules.`, work: "" };
}

export class Comparison {
  #root;
  #plotter;
  #racer;
  #progress;
  #again;
  /** @type {import("../router.js").Params | null} */
  #params = null;
  /** @type {string[]} The methods still to run, the one that is running first. */
  #waiting = [];
  #open = false;

  /**
   * @param {HTMLDetailsElement} root
   * @param {import("../solver/client.js").Solver} solver
   * @param {(open: boolean) => void} onToggle
   */
  constructor(root, solver, onToggle) {
    this.#root = root;
    this.#again = find(root, "[data-action=again]", HTMLButtonElement);
    this.#progress = new ProgressBar(find(root, ".working", HTMLElement), () => {
      this.#cancel();
      this.#again.focus();
    });
    const onRefusal = () => this.#giveUp("No count.");
    this.#plotter = new Query(solver, "keypad.growth", {
      onAnswer: (/** @type {Growth} */ growth) => this.#begin(growth),
      onRefusal,
    });
    this.#racer = new Query(solver, "keypad.race", {
      onAnswer: (/** @type {Race} */ race) => {
        this.#fill(this.#waiting.shift() ?? "", race);
        this.#runNext();
      },
      onRefusal,
      onProgress: (progress) => this.#progress.show(progress),
    });

    root.ontoggle = () => {
      if (root.open === this.#open) return;
      this.#open = root.open;
      onToggle(root.open);
      this.#restart();
    };
    this.#again.onclick = () => {
      find(root, "summary", HTMLElement).focus({ preventScroll: true });
      this.#restart();
    };
    const legend = find(root, ".legend", HTMLElement);
    for (const row of findAll(root, "[data-method]", HTMLElement)) {
      const name = find(row, "strong", HTMLElement).textContent;
      legend.append(html("li", {}, sample(row.dataset.method ?? ""), name));
    }
  }

  /** @param {boolean} open */
  set open(open) {
    this.#root.open = this.#open = open;
  }

  /** @param {import("../router.js").Params} params Compared now, or when the fold is opened. */
  compare(params) {
    this.#params = params;
    this.#restart();
  }

  /** @param {import("../router.js").Params} params Compared only if the user asks again. */
  postpone(params) {
    this.#params = params;
    this.#cancel();
  }

  reset() {
    this.#params = null;
    this.#restart();
  }

  #restart() {
    // The quick ones first, so that their rows do not wait for a slow one.
    this.#waiting = ["table", "recurrence", "memoised", "bottom-up", "recursive"];
    this.#giveUp("…");
    this.#again.hidden = true;
    find(this.#root, "caption", HTMLElement).textContent = "Each runs on your device.";
    find(this.#root, "figure", HTMLElement).classList.add("stale");
    if (this.#params && this.#open) this.#plotter.ask(this.#params);
  }

  /** @param {Growth} growth */
  #begin(growth) {
    const length = BigInt(growth.length).toLocaleString("en");
    find(this.#root, "caption", HTMLElement).textContent = `At length ${length}, on your device.`;
    find(this.#root, "figure", HTMLElement).classList.remove("stale");
    /** @type {[number, number][]} */
    const table = [1, TABLE_END].map((end) => [Math.log10(end), 0]);
    const curves = { ...growth.curves, table };
    drawGrowth(find(this.#root, ".growth", SVGSVGElement), { ...growth, curves }, length);
    this.#fill(this.#waiting.shift() ?? "", lookUp(growth));
    this.#runNext();
  }

  #runNext() {
    if (this.#waiting.length) {
      this.#racer.ask({ ...this.#params, method: this.#waiting[0] });
      return;
    }
    if (find(this.#root, ".working", HTMLElement).contains(document.activeElement))
      find(this.#root, "summary", HTMLElement).focus({ preventScroll: true });
    this.#progress.hide();
    announce("The comparison is ready.");
  }

  #cancel() {
    this.#giveUp("Cancelled.");
    this.#again.hidden = false;
  }

  /** @param {string} excuse What the rows that have no result yet should say. */
  #giveUp(excuse) {
    this.#plotter.cancel();
    this.#racer.cancel();
    this.#progress.hide();
    for (const method of this.#waiting) this.#fill(method, { excuse, work: "" });
  }

  /**
   * @param {string} method
   * @param {Race} race
   */
  #fill(method, race) {
    const row = find(this.#root, `[data-method="${method}"]`, HTMLElement);
    const work = withPowers(race.work);
    const ran = "shown" in race;
    row.classList.toggle("excused", !ran);
    row.replaceChildren(
      find(row, "th", HTMLElement),
      html("td", {}, ran ? race.shown : race.excuse),
      html("td", {}, ...(ran || !race.work ? work : ["would need ", ...work])),
      html("td", {}, ran ? duration(race.seconds) : ""),
    );
  }
}
