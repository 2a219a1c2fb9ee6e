// Puts a refusal beside the field at fault. A view marks a place for each field's message as
// <p class="refusal" data-field="length" id="…">, which that field's aria-describedby names,
// and one with data-field="" for all the rest.

import { announce } from "./announce.js";
import { findAll } from "./dom.js";

/**
 * @param {HTMLElement} root
 * @param {import("../solver/client.js").Refusal | null} refusal `null` clears the messages.
 */
export function showRefusal(root, refusal) {
  const places = findAll(root, ".refusal", HTMLElement);
  const placeFor = (/** @type {string} */ field) =>
    places.find((place) => place.dataset.field === field);
  const chosen = refusal && (placeFor(refusal.field) ?? placeFor(""));
  for (const place of places) {
    place.textContent = refusal && place === chosen ? refusal.message : "";
    for (const input of findAll(root, `[aria-describedby~="${place.id}"]`, HTMLElement)) {
      input.ariaInvalid = place === chosen ? "true" : null;
    }
  }
  if (!refusal) return;
  const fold = chosen?.closest("details");
  if (fold) fold.open = true;
  announce(refusal.message);
}
