// The address holds what is on screen: a view changes the address, and is then shown its
// parameters. Back, reload and sharing all come down the same road.

import { forgetWaitingHash, pushHash, replaceHash } from "./history.js";
import { find, findAll } from "./ui/dom.js";
import { keepFocusWithin } from "./ui/focus.js";

/** @typedef {Record<string, string>} Params */

/**
 * @typedef {object} Address
 * @property {(params: Params) => void} replace Show these parameters in place of the current ones.
 * @property {(params: Params) => void} push The same, but Back returns to the current ones.
 * @property {(params: Params) => void} note Put them in the address only: they are on screen.
 * @property {(params: Params) => string} link The full address of the view with these parameters.
 */

/**
 * @typedef {object} View
 * @property {(params: Params) => void} show
 * @property {() => void} [hide] Called when another view takes the screen.
 */

/**
 * Called once, when the view is first shown.
 * @callback Mount
 * @param {HTMLElement} root
 * @param {{ solver: import("./solver/client.js").Solver, address: Address }} services
 * @returns {View}
 */

/**
 * @param {string} view
 * @param {Params} params Empty values are left out.
 */
function formatHash(view, params) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value !== ""))
    .toString()
    .replaceAll("%2F", "/")
    .replaceAll("%2C", ",");
  return query ? `#/${view}?${query}` : `#/${view}`;
}

/** @param {string} hash */
function parseHash(hash) {
  const [, name, query] = /^#?\/?([^?/]*)\/?\??(.*)$/s.exec(hash) ?? ["", "", ""];
  return { name: name.toLowerCase(), params: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * @param {Record<string, Mount>} mounts By view name; the first is the default.
 * @param {import("./solver/client.js").Solver} solver
 */
export function startRouter(mounts, solver) {
  /** @type {Map<string, View>} */
  const views = new Map();
  let current = "";

  /** @param {string} name */
  const tab = (name) => find(document, `nav [data-view="${name}"]`, HTMLAnchorElement);

  /**
   * @param {string} name
   * @param {Params} params
   * @param {(hash: string) => void} how
   */
  function write(name, params, how) {
    // A tab leads back to where its view was left.
    tab(name).hash = formatHash(name, params);
    if (name === current) how(formatHash(name, params));
  }

  /**
   * @param {string} name
   * @returns {Address}
   */
  function addressOf(name) {
    /** @param {(hash: string) => void} how */
    const go = (how) => (/** @type {Params} */ params) => {
      write(name, params, how);
      if (name === current) views.get(name)?.show(params);
    };
    return {
      replace: go(replaceHash),
      push: go(pushHash),
      note: (params) => write(name, params, replaceHash),
      link: (params) => new URL(formatHash(name, params), location.href).href,
    };
  }

  /** @param {string} name */
  function switchTo(name) {
    views.get(current)?.hide?.();
    current = name;
    for (const section of findAll(document, ".view", HTMLElement)) {
      section.hidden = section.id !== name;
      tab(section.id).ariaCurrent = section.id === name ? "page" : null;
    }
    document.title = `${tab(name).textContent} · Knight & Rook`;
    if (views.has(name)) return;
    const root = find(document, `#${name}`, HTMLElement);
    keepFocusWithin(root);
    views.set(name, mounts[name](root, { solver, address: addressOf(name) }));
  }

  function followAddress() {
    forgetWaitingHash();
    const { name: asked, params } = parseHash(location.hash);
    const name = Object.hasOwn(mounts, asked) ? asked : Object.keys(mounts)[0];
    if (name !== current) switchTo(name);
    tab(name).hash = formatHash(name, params);
    views.get(name)?.show(params);
  }

  addEventListener("hashchange", followAddress);
  followAddress();
}
