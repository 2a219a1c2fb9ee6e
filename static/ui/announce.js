import { find, html } from "./dom.js";

/**
 * Tell screen readers of a result.
 * @param {string} text
 */
export function announce(text) {
  // A new node is read out even when its words are the same as the last one's.
  find(document, "#announcer", HTMLElement).replaceChildren(html("p", {}, text));
}
