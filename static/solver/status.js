// The notice at the foot of the window: how far Python has loaded, or what went wrong.

import { find } from "../ui/dom.js";

/** @type {Record<import("./client.js").Fault, string>} */
const FAULTS = {
  unsupported:
    "This browser cannot run the solver, which needs WebAssembly. Allow WebAssembly for this site, or use a newer browser.",
  unreachable: "The solver could not be downloaded. Check your connection.",
  missing: "A part of the solver could not be loaded.",
  damaged: "The solver's download was cut short or damaged.",
  stalled: "The solver's download has stalled. Check your connection.",
  crashed: "The solver stopped unexpectedly, twice. The device may be short of memory.",
};

export class Status {
  /** @type {import("./client.js").Fault | undefined} */
  fault;
  #loading = find(document, "#loading", HTMLElement);
  #problem = find(document, "#problem", HTMLElement);

  /** @param {() => void} onRetry */
  constructor(onRetry) {
    find(this.#problem, "button", HTMLButtonElement).onclick = onRetry;
  }

  /** @param {import("./client.js").News} news */
  show({ loaded, fault }) {
    this.fault = fault;
    this.#loading.hidden = loaded === undefined;
    this.#problem.hidden = !fault;
    const text = fault ? `${FAULTS[fault]} Nothing on the page is lost.` : "";
    find(this.#problem, "p", HTMLElement).textContent = text;
    if (loaded === undefined) return;
    find(this.#loading, "progress", HTMLProgressElement).value = loaded;
    find(this.#loading, "span", HTMLElement).textContent =
      loaded < 1 ? `Loading Python: ${Math.floor(loaded * 100)}%` : "Starting Python";
  }
}
