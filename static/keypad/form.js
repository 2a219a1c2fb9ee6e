// The fields that set the question. Each is named after its parameter in the address.

import { find, findAll } from "../ui/dom.js";

/** @typedef {import("../router.js").Params} Params */

const FIELDS = ["length", "max-vowels", "start", "mod", "method"];
const FOLDED = ["pad", "max-vowels", "start", "mod", "method"];

/** @param {Params} params */
export function namedPad({ pad = PRECOMPUTED.defaults.pad }) {
  return Object.hasOwn(PRECOMPUTED.pads, pad) ? pad : "";
}

export class Form {
  #root;
  #strict;
  #rows;
  #pad = "";

  /**
   * @param {HTMLFormElement} root
   * @param {(changes: Params) => void} onChange
   */
  constructor(root, onChange) {
    this.#root = root;
    this.#strict = find(root, "[name=strict]", HTMLInputElement);
    this.#rows = find(root, "[name=pad]", HTMLTextAreaElement);

    /** @param {Params} changes */
    const change = (changes) => {
      this.#markButtons();
      onChange(changes);
    };
    root.onsubmit = (event) => event.preventDefault();
    for (const name of FIELDS) {
      const field = this.#field(name);
      field.oninput = () => change({ [name]: field.value });
    }
    this.#strict.oninput = () => change({ strict: this.#strict.checked ? "1" : "" });
    this.#rows.oninput = () => change({ pad: this.#ownPad() });
    for (const button of findAll(root, "[data-length]", HTMLButtonElement)) {
      button.onclick = () => {
        this.#field("length").value = button.dataset.length ?? "";
        change({ length: this.#field("length").value });
      };
    }
    for (const button of findAll(root, "[data-pad]", HTMLButtonElement)) {
      button.onclick = () => {
        if (button.dataset.pad === this.#pad) return;
        // A pad of one's own starts as a copy of the one on screen.
        if (!button.dataset.pad) this.#rows.value ||= this.#rowsOf(this.#pad);
        this.#pad = button.dataset.pad ?? "";
        change({ pad: this.#pad || this.#ownPad() });
      };
    }
  }

  /** @param {Params} params */
  fill(params) {
    const values = { ...PRECOMPUTED.defaults, ...params };
    for (const name of FIELDS) this.#field(name).value = values[name] ?? "";
    this.#strict.checked = values.strict === "1";
    this.#pad = namedPad(params);
    if (!this.#pad) this.#rows.value = values.pad.replaceAll("/", "\n");
    // Whatever changes the answer should be in sight.
    if (FOLDED.some((name) => params[name]))
      find(this.#root, "details", HTMLDetailsElement).open = true;
    this.#markButtons();
  }

  /** @param {import("./types.js").Trace} rules As Python read them, however they were spelled. */
  showRules({ vowelLimit, strict }) {
    this.#field("max-vowels").value = vowelLimit;
    this.#strict.checked = strict;
  }

  /** @param {string} method As Python read it. */
  showMethod(method) {
    this.#field("method").value = method;
  }

  /** @param {string} name */
  #field(name) {
    const field = find(this.#root, `[name=${name}]`, HTMLElement);
    return /** @type {HTMLInputElement | HTMLSelectElement} */ (field);
  }

  /** Slashes read better in an address than encoded line ends. */
  #ownPad() {
    return this.#rows.value.replace(/(\S)\n(?=\S)/g, "$1/");
  }

  /** @param {string} name */
  #rowsOf(name) {
    return PRECOMPUTED.pads[name].rows
      .map((row) => row.map((key) => key ?? ".").join(""))
      .join("\n");
  }

  #markButtons() {
    const length = this.#field("length").value.trim();
    for (const button of findAll(this.#root, "[data-length]", HTMLButtonElement))
      button.ariaPressed = String(button.dataset.length === length);
    for (const button of findAll(this.#root, "[data-pad]", HTMLButtonElement))
      button.ariaPressed = String(button.dataset.pad === this.#pad);
    find(this.#root, ".own-pad", HTMLElement).hidden = this.#pad !== "";
  }
}
