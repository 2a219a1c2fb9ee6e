// What the site bundles, with each licence that asks to travel with it.

import { readFileSync } from "node:fs";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").trim();

export function creditsText() {
  const sections = [
    read("static/site/credits.txt"),
    `Knight & Rook\n\n${read("LICENSE")}`,
    `idb-keyval\n\n${read("node_modules/idb-keyval/LICENCE")}`,
  ];
  return `${sections.join(`\n\n${"-".repeat(78)}\n`)}\n`;
}
