import { html, unseen } from "../ui/dom.js";

/**
 * Nodes for text such as "1.3×10^17 calls", with the power raised.
 * @param {string} text
 */
export function withPowers(text) {
  const [, mantissa, power, rest] = /^(.*×)10\^(\d+)(.*)$/.exec(text) ?? [];
  if (!power) return [text];
  return [mantissa, html("wbr"), "10", unseen(" to the power "), html("sup", {}, power), rest];
}
