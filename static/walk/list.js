// The list of paths: a page at a time, with Copy and Download.

import { find, html } from "../ui/dom.js";
import { copy, download } from "../ui/export.js";
import { button, input } from "./controls.js";
import { grouped } from "./scene.js";

/** @typedef {import("./scene.js").Page} Page */

/**
 * @typedef {object} Actions
 * @property {(number: string, byPointer: boolean) => void} choose A path, by its place in the list.
 * @property {(page: string) => void} turnTo
 * @property {() => void} widen
 * @property {() => Promise<string>} text Of the whole list, up to the limit.
 */

/**
 * Left alone, a long path would wrap between the two characters of an arrow.
 * @param {string} path
 */
function unbroken(path) {
  return path.split(/(->)/).map((part) => (part === "->" ? html("span", {}, part) : part));
}

export class PathList {
  #root;
  #box;
  #actions;
  /** @type {Page | undefined} */
  #page;
  #chosen = -1;

  /**
   * @param {HTMLElement} root
   * @param {Actions} actions
   */
  constructor(root, actions) {
    this.#root = root;
    this.#actions = actions;
    this.#box = find(root, ".walk-paths", HTMLElement);
    this.#box.onkeydown = (event) => this.#onKey(event);
    input(root, "page").onchange = () => actions.turnTo(input(root, "page").value);
    button(root, "widen").onclick = () => {
      actions.widen();
      button(root, "copy").focus(); // this button is about to go
    };
    button(root, "copy").onclick = () => copy(button(root, "copy"), this.#text());
    button(root, "download").onclick = async () => download("knight-walk.txt", await this.#text());
  }

  /**
   * @param {Page | undefined} page
   * @param {string} chosen The number of a path.
   * @returns {string[] | undefined} That path's squares, if it is on the page.
   */
  show(page, chosen) {
    this.#root.hidden = !page;
    if (page && JSON.stringify(page) !== JSON.stringify(this.#page)) this.#fill(page);
    this.#page = page;
    const options = [...this.#box.children];
    this.#chosen = options.findIndex((option) => option.id === `walk-path-${chosen}`);
    for (const [index, option] of options.entries()) {
      option.ariaSelected = String(index === this.#chosen);
    }
    const option = options[this.#chosen];
    if (option instanceof HTMLElement) {
      this.#box.setAttribute("aria-activedescendant", option.id);
      const lowest = option.offsetTop + option.offsetHeight - this.#box.clientHeight;
      this.#box.scrollTop = Math.min(Math.max(this.#box.scrollTop, lowest), option.offsetTop);
    } else {
      this.#box.removeAttribute("aria-activedescendant");
    }
    return page?.paths[this.#chosen]?.match(/\w+/g) ?? undefined;
  }

  /** @param {Page} page */
  #fill(page) {
    const numbers = page.paths.map((_, index) => String(BigInt(page.first) + BigInt(index)));
    this.#box.hidden = !numbers.length;
    this.#box.replaceChildren(
      ...numbers.map((number, index) => {
        const attributes = { id: `walk-path-${number}`, role: "option" };
        const option = html("div", attributes, ...unbroken(page.paths[index]));
        option.onclick = () => this.#actions.choose(number, true);
        return option;
      }),
    );
    this.#box.scrollTop = 0;
    find(this.#root, ".walk-narrowed", HTMLElement).hidden = !page.caption;
    find(this.#root, ".walk-narrowed p", HTMLElement).textContent = page.caption;
    this.#showPager(page);
    const range =
      `Page ${grouped(page.page)} of ${grouped(page.pages)}: paths ${grouped(page.first)} ` +
      `to ${grouped(numbers.at(-1) ?? "0")} of ${grouped(page.count)}.`;
    const limit =
      Number(page.count) > page.exportLimit
        ? ` Copy and Download take the first ${grouped(String(page.exportLimit))}.`
        : "";
    const note = find(this.#root, "#walk-range", HTMLElement);
    note.textContent = range + limit;
    note.hidden = page.pages === "1";
  }

  /** @param {Page} page */
  #showPager({ page, pages }) {
    find(this.#root, ".walk-pager", HTMLElement).hidden = pages === "1";
    const [now, last] = [BigInt(page), BigInt(pages)];
    const turns = { first: 1n, previous: now - 1n, next: now + 1n, last };
    for (const [name, turn] of Object.entries(turns)) {
      const possible = turn !== now && turn >= 1n && turn <= last;
      // Not `disabled`, which would drop the focus on reaching the last page.
      button(this.#root, name).ariaDisabled = String(!possible);
      button(this.#root, name).onclick = () => possible && this.#actions.turnTo(String(turn));
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#page) return;
    const [now, last] = [this.#chosen, this.#page.paths.length - 1];
    const index = {
      ArrowDown: now + 1,
      ArrowUp: now - 1,
      PageDown: now + 10,
      PageUp: now - 10,
      Home: 0,
      End: last,
      Enter: now,
      " ": now,
    }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    const onPage = Math.min(Math.max(index, 0), last);
    this.#actions.choose(String(BigInt(this.#page.first) + BigInt(onPage)), false);
  }

  #text() {
    if (this.#page?.pages !== "1") return this.#actions.text();
    return this.#page.paths.map((path) => `${path}\n`).join("");
  }
}
