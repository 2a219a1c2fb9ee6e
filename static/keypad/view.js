// The keypad view: holds the question, and has each part of the screen answer it.

import { find } from "../ui/dom.js";
import { showRefusal } from "../ui/refusals.js";
import { Comparison } from "./comparison.js";
import { Form } from "./form.js";
import { Total } from "./total.js";
import { Typing } from "./typing.js";

/** @typedef {import("../router.js").Params} Params */

/** @type {import("../router.js").Mount} */
export function mount(root, { solver, address }) {
  /** @type {Params} */
  let params = {};

  /** @param {Params} changes */
  function remember(changes) {
    params = { ...params, ...changes };
    address.note(params);
  }

  const form = new Form(find(root, "form", HTMLFormElement), (changes) => {
    // Keys pressed on one pad mean nothing on another.
    remember("pad" in changes ? { ...changes, keys: "" } : changes);
    ask();
  });

  const typing = new Typing(find(root, ".stage", HTMLElement), solver, {
    onKeys: (keys) => remember({ keys }),
    onTrace: (trace) => form.showRules(trace),
  });

  const comparison = new Comparison(find(root, ".comparison", HTMLDetailsElement), solver, (open) =>
    remember({ compare: open ? "1" : "" }),
  );

  // The rest waits for the count, so as not to slow it and to reuse what it has derived.
  const total = new Total(find(root, ".total", HTMLElement), solver, {
    onCount(count) {
      showRefusal(root, null);
      form.showMethod(count.method);
      typing.showCounts(count.byKey);
      comparison.compare(params);
    },
    onRefusal(refusal) {
      showRefusal(root, refusal);
      comparison.compare(params);
    },
    onCancel() {
      showRefusal(root, null);
      comparison.postpone(params);
    },
  });

  function ask() {
    comparison.reset();
    typing.show(params);
    total.count(params);
  }

  return {
    show(shown) {
      params = shown;
      form.fill(params);
      comparison.open = params.compare === "1";
      ask();
    },
    hide() {
      total.stop();
      comparison.reset();
    },
  };
}
