// Getting text out of the page: to the clipboard, or into a file.

import { announce } from "./announce.js";
import { html } from "./dom.js";

const NOTICE_MS = 2000;

/**
 * Copy `text`, and say on the button whether that worked.
 * @param {HTMLElement} button
 * @param {string | Promise<string>} text A promise, where Python has yet to produce it: Safari
 *   allows a write only while the click is still being handled.
 */
export async function copy(button, text) {
  let notice = "Copied";
  try {
    if (typeof text === "string") {
      await navigator.clipboard.writeText(text);
    } else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
  } catch {
    notice = "The browser did not allow copying";
  }
  announce(notice);
  const bubble = html("span", { class: "bubble", "aria-hidden": "true" }, notice);
  button.append(bubble);
  setTimeout(() => bubble.remove(), NOTICE_MS);
}

/**
 * @param {string} filename
 * @param {string} text
 */
export function download(filename, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href: url, download: filename }).click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
