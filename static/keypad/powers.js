import { html } from "../ui/dom.js";

/**
 * Nodes for text such as "1.3×10^17 calls", with the power raised.
 * @param {string} text
 */
export function withPowers(text) {
  const [, mantissa, power, rest] = /^(.*×)10\^(\d+)(.*)$/.exec(text) ?? [];
  return power ? [mantissa, html("wbr"), "10", html("sup", {}, power), rest] : [text];
}
