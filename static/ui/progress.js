import { action, html } from "./dom.js";

/** A progress bar with Cancel, on screen only while long work reports progress. */
export class ProgressBar {
  #root;
  #label = html("span");
  #bar = html("progress", { max: 1 });

  /**
   * @param {HTMLElement} root An empty `<div class="working" hidden>`.
   * @param {() => void} onCancel
   */
  constructor(root, onCancel) {
    this.#root = root;
    const cancel = action("Cancel", {}, () => {
      this.hide();
      onCancel();
    });
    root.append(html("label", {}, this.#label, this.#bar), cancel);
  }

  /** @param {import("../solver/client.js").Progress} progress */
  show({ label, fraction }) {
    this.#label.textContent = label;
    this.#bar.value = fraction;
    this.#root.hidden = false;
  }

  hide() {
    this.#root.hidden = true;
  }
}
