import { announce } from "../ui/announce.js";
import { ProgressBar } from "../ui/progress.js";

/** @typedef {{ cancel: () => void }} Job */

/** One progress bar for whichever of the view's requests are computing a table. */
export class Working {
  #bar;
  /** @type {Set<Job>} */
  #jobs = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#bar = new ProgressBar(root, () => {
      for (const job of this.#jobs) job.cancel();
      this.#jobs.clear();
      announce("Cancelled.");
    });
  }

  /**
   * @param {import("../solver/client.js").Progress} progress
   * @param {Job} job
   */
  show(progress, job) {
    this.#jobs.add(job);
    const [first] = this.#jobs;
    if (job === first) this.#bar.show(progress);
  }

  /** @param {Job} job */
  hide(job) {
    this.#jobs.delete(job);
    if (!this.#jobs.size) this.#bar.hide();
  }
}
