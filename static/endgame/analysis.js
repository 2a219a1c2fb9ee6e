// The Analyse mode's cards: every move, the best line, the heat map and the histogram.

import { Query } from "../solver/query.js";
import { action, find, findAll, html, redraw, unseen } from "../ui/dom.js";
import { resultWords } from "./results.js";
import { scoreButtons } from "./score.js";

/** @typedef {import("./report.js").Line} Line */

/**
 * @typedef {object} Wishes
 * @property {(move: string) => void} onMove
 * @property {(line: Line, steps: number) => void} onLine Go so many moves into a line.
 * @property {(line: Line) => void} onPlayOut
 * @property {(man: string) => void} onChooseHeat
 * @property {(squares: import("./report.js").Heat["squares"]) => void} onHeat
 */

export class AnalysisCards {
  #root;
  #wishes;
  #heatChoice;
  #histogramFold;
  #heat;
  #histogram;
  #fen = "";

  /**
   * @param {HTMLElement} view
   * @param {import("../solver/client.js").Solver} solver
   * @param {Wishes} wishes
   */
  constructor(view, solver, wishes) {
    this.#root = find(view, ".analysis", HTMLElement);
    this.#wishes = wishes;
    this.#heatChoice = find(view, "[name=heat]", HTMLSelectElement);
    this.#histogramFold = find(view, ".histogram", HTMLDetailsElement);
    const table = find(this.#histogramFold, "table", HTMLElement);

    this.#heat = new Query(solver, "endgame.heat", {
      onAnswer: (/** @type {import("./report.js").Heat} */ heat) => this.#showHeat(heat),
      onRefusal: ({ message }) => this.#showHeat({ squares: {}, legend: message }),
    });
    this.#histogram = new Query(solver, "endgame.histogram", {
      onAnswer: (/** @type {import("./report.js").Histogram} */ histogram) =>
        drawHistogram(table, histogram),
      onRefusal: ({ message }) => drawHistogram(table, { caption: message, bars: [] }),
    });
    this.#heatChoice.onchange = () => {
      wishes.onChooseHeat(this.#heatChoice.value);
      this.#askHeat();
    };
    this.#histogramFold.ontoggle = () => this.#askHistogram();
  }

  /**
   * @param {import("./report.js").Report} report
   * @param {string} heatMan
   */
  show({ analysis, fen }, heatMan) {
    if (!analysis) return this.stop();
    this.#fen = fen;
    const { groups, line, cooperative, men } = analysis;
    redraw(
      find(this.#root, ".analysis-moves", HTMLElement),
      groups.map((group) => this.#moveGroup(group)),
    );

    find(this.#root, ".analysis-line", HTMLElement).hidden = !line.length;
    const steps = scoreButtons(line, -1, (index) => this.#wishes.onLine(line, index + 1));
    redraw(find(this.#root, ".score", HTMLElement), steps);

    const cooperate = find(this.#root, "[name=cooperate]", HTMLButtonElement);
    const plies = cooperative.length;
    cooperate.hidden = !plies;
    cooperate.textContent = `Cooperative mate: ${plies} ${plies === 1 ? "ply" : "plies"}`;
    cooperate.onclick = () => this.#wishes.onPlayOut(cooperative);

    this.#heatChoice.replaceChildren(
      new Option("Off", ""),
      ...men.map(({ id, name }) => new Option(name, id, false, id === heatMan)),
    );
    this.#askHeat();
    this.#askHistogram();
  }

  stop() {
    this.#fen = "";
    for (const moves of findAll(this.#root, ".analysis-moves, .score", HTMLElement))
      moves.replaceChildren();
    this.#heat.cancel();
    this.#histogram.cancel();
    this.#showHeat({ squares: {}, legend: "" });
  }

  /** @param {import("./report.js").Analysis["groups"][number]} group */
  #moveGroup({ standing, title, moves }) {
    const chips = moves.map(({ uci, san, moves }) => {
      const chip = action(san, { class: standing }, () => this.#wishes.onMove(uci));
      const words = standing === "win" ? " mates in " : " is mated in ";
      if (moves !== null) chip.append(unseen(words), html("b", {}, String(moves)));
      return chip;
    });
    const unit = standing === "draw" ? "" : html("span", { class: "note" }, " with moves to mate");
    return html(
      "div",
      { role: "group", "aria-label": `${title} moves` },
      html("h3", {}, title, unit),
      html("div", { class: "chips" }, ...chips),
    );
  }

  #askHeat() {
    const man = this.#heatChoice.value;
    if (this.#fen && man) return this.#heat.ask({ fen: this.#fen, man });
    this.#heat.cancel();
    this.#showHeat({ squares: {}, legend: "" });
  }

  /** @param {import("./report.js").Heat} heat */
  #showHeat({ squares, legend }) {
    find(this.#root, "#endgame-heat-legend", HTMLElement).textContent = legend;
    this.#wishes.onHeat(squares);
  }

  #askHistogram() {
    if (this.#fen && this.#histogramFold.open) this.#histogram.ask({ fen: this.#fen });
  }
}

/**
 * @param {HTMLElement} table
 * @param {import("./report.js").Histogram} histogram
 */
function drawHistogram(table, { caption, bars }) {
  // The draws can outnumber any one distance many times over: their bar is cut short.
  const most = Math.max(1, ...bars.map(({ standing, count }) => (standing === "draw" ? 0 : count)));
  const rows = bars.map((bar) => {
    const fill = html("span", { class: `bar ${bar.standing} ${bar.count > most ? "cut" : ""}` });
    fill.style.width = `${Math.min(100, (100 * bar.count) / most)}%`;
    return html(
      "tr",
      { "aria-current": bar.here && "true" },
      html("th", { scope: "row" }, resultWords(bar)),
      html("td", {}, bar.count.toLocaleString("en")),
      html("td", {}, fill, bar.here ? html("span", { class: "here" }, "this position") : ""),
    );
  });
  table.replaceChildren(html("caption", {}, caption), html("tbody", {}, ...rows));
}
