// The fold that shows what is kept on the device, and lets the user clear it.

import { announce } from "../ui/announce.js";
import { find, html } from "../ui/dom.js";
import { clearStoredTables, storedTables } from "./table-store.js";

/** @param {string} text */
const note = (text) => html("p", { class: "note" }, text);

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
function table(headings, rows) {
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, `${name}`),
      ...cells.map((c) => html("td", {}, `${c}`)),
    ),
  );
  return html("table", { class: "figures" }, html("thead", {}, head), html("tbody", {}, ...body));
}

/**
 * @param {HTMLElement} view
 * @param {import("./progress-store.js").ProgressStore} store
 * @returns {() => void} Call when a table may have been stored.
 */
export function startDeviceFold(view, store) {
  const fold = find(view, ".device", HTMLDetailsElement);
  const reset = find(fold, "[name=reset]", HTMLButtonElement);
  const tables = find(fold, ".device-tables", HTMLElement);
  /** @type {import("./progress-store.js").Achievements | undefined} */
  let beforeReset;

  function showProgress() {
    const rows = Object.entries(store.achievements.endings).map(([name, tally]) => [
      name,
      tally.played,
      tally.succeeded,
      tally.perfect,
    ]);
    if (rows.length) beforeReset = undefined;
    find(fold, ".device-progress", HTMLElement).replaceChildren(
      rows.length
        ? table(["Ending", "Games", "Solved", "Perfect"], rows)
        : note("No finished games yet."),
    );
    reset.hidden = !rows.length && !beforeReset;
    reset.textContent = beforeReset ? "Undo the reset" : "Reset progress";
    find(view, ".storage-notice", HTMLElement).textContent = store.notice;
  }

  async function showTables() {
    if (!fold.open) return;
    try {
      const rows = (await storedTables()).map(({ name, bytes }) => [
        name,
        `${Math.ceil(bytes / 1000).toLocaleString("en")} KB`,
      ]);
      tables.replaceChildren(
        rows.length
          ? table(["Table", "Size"], rows)
          : note("None stored. Tables are kept when computing them takes over a second."),
      );
    } catch {
      tables.replaceChildren(note("This browser stores no tables: each visit computes its own."));
    }
  }

  reset.onclick = () => {
    const restored = beforeReset;
    beforeReset = restored ? undefined : store.achievements;
    store.replace(restored);
    announce(restored ? "Progress restored." : "Progress reset.");
  };
  find(fold, "[name=clear-tables]", HTMLButtonElement).onclick = async () => {
    await clearStoredTables().then(
      () => announce("Stored tables cleared."),
      () => {},
    );
    showTables();
  };
  fold.ontoggle = showTables;
  store.addEventListener("change", showProgress);
  showProgress();
  return showTables;
}
