// What the board shows. Python sends it; until then the address gives a sketch of it.

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {string[]} blocked
 * @property {string} start Empty until chosen, as is `target`.
 * @property {string} target
 * @property {Record<string, number>} [distances] Of every square that can be reached.
 * @property {Picture} [picture]
 * @property {string} [via] The square that the list is narrowed to.
 * @property {string[]} [route] The chosen path, or the user's own.
 * @property {number} [slip] The move at which the route first went astray, counted from 1.
 * @property {string[]} [legal] Where the user may move next.
 */

/**
 * All the shortest paths at once.
 * @typedef {object} Picture
 * @property {number} distance
 * @property {Record<string, { layer: number, paths: string, listed: boolean }>} squares
 * @property {[from: string, to: string, shareOfPaths: number][]} moves
 */

/**
 * @typedef {object} Page
 * @property {string} count Of the whole list. Such numbers can outgrow a double.
 * @property {string} page
 * @property {string} pages
 * @property {string} first The number of the page's first path, counted from 1.
 * @property {string[]} paths
 * @property {string} caption What the list is narrowed to, if anything.
 * @property {number} exportLimit
 */

/**
 * @typedef {object} Answer
 * @property {Scene} scene
 * @property {string} [headline]
 * @property {string} [detail]
 * @property {Page} [list]
 * @property {string} [objection] Why the user's last click was no move.
 * @property {boolean} [over] The user's attempt has its verdict.
 * @property {import("../solver/client.js").Refusal | null} [refusal] Of a part that was passed over.
 */

export const FILES = "abcdefghijklmnopqrstuvwxyz";

const GROUPED = new Intl.NumberFormat("en");

/** @param {string} count */
export const grouped = (count) => GROUPED.format(BigInt(count));

/**
 * As much of the scene as plainly written parameters give away, so that the board takes clicks
 * before Python is ready or when it refuses a field. What they mean is still for Python to say.
 * @param {import("../router.js").Params} params
 * @returns {Scene}
 */
export function sketch({ size = "", block = "", from = "", to = "" }) {
  const sides = size.match(/\d+/g)?.map(Number) ?? [];
  const drawable = sides.every((side) => side >= 1 && side <= FILES.length);
  const [width = 8, height = width] = drawable ? sides : [];
  /** @type {string[]} */
  const blocked = block.toLowerCase().match(/[^\s,]+/g) ?? [];
  const open = (/** @type {string} */ text) => {
    const [name = "", file = "", rank] =
      /^([a-z])([1-9]\d?)$/.exec(text.trim().toLowerCase()) ?? [];
    const onBoard = FILES.indexOf(file) < width && Number(rank) <= height;
    return onBoard && !blocked.includes(name) ? name : "";
  };
  return { width, height, blocked, start: open(from), target: open(to) };
}
