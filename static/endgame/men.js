// Men on squares, for drawing and editing. Whether they make a position is Python's to say.

import { svg } from "../ui/dom.js";

/** @typedef {Map<string, string>} Men From a square such as "e1" to a FEN letter. */

/** @type {Record<string, string>} */
const KINDS = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** From the top left, as White sees them. */
export const ROWS = [..."87654321"].map((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @param {string} man */
export const isWhite = (man) => man === man.toUpperCase();

/** @param {string} man */
export const kindOf = (man) => KINDS[man.toLowerCase()];

/** @param {string} man */
export const nameOf = (man) => `${isWhite(man) ? "white" : "black"} ${kindOf(man)}`;

/** @param {string} man */
export function picture(man) {
  const href = `#${isWhite(man) ? "w" : "b"}${man.toLowerCase()}`;
  return svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, svg("use", { href }));
}

/**
 * @param {string} fen
 * @returns {Men} None, unless `fen` starts as a plain FEN does.
 */
export function menOf(fen) {
  const board = /^(?:[1-8kqrbnp]{1,8}\/){7}[1-8kqrbnp]{1,8}/i.exec(fen)?.[0] ?? "";
  const letters = board.replace(/\d/g, (gap) => ".".repeat(Number(gap))).replaceAll("/", "");
  if (letters.length !== 64) return new Map();
  return new Map(
    ROWS.flat().flatMap((square, i) => (letters[i] === "." ? [] : [[square, letters[i]]])),
  );
}

/**
 * @param {Men} men
 * @param {string} turn "w" or "b"
 */
export function fenOf(men, turn) {
  const rows = ROWS.map((row) => row.map((square) => men.get(square) ?? ".").join(""));
  return `${rows.join("/").replace(/\.+/g, (gap) => String(gap.length))} ${turn} - - 0 1`;
}

/** @param {string} fen */
export const turnOf = (fen) => (/[ _]b\b/.test(fen) ? "b" : "w");

/**
 * The men with one picked up and put down again.
 * @param {Men} men
 * @param {string} move Such as "h5h1".
 * @returns {Men}
 */
export function shifted(men, move) {
  const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
  const after = new Map(men);
  const man = men.get(from);
  if (man && ROWS.flat().includes(to)) after.delete(from) && after.set(to, man);
  return after;
}
