// Exploring: choosing the ends and the board, and reading the answer.

import { Query } from "../solver/query.js";
import { announce } from "../ui/announce.js";
import { find } from "../ui/dom.js";
import { showRefusal } from "../ui/refusals.js";
import { button, input, showWords } from "./controls.js";
import { PathList } from "./list.js";
import { sketch } from "./scene.js";

/** @typedef {import("../router.js").Params} Params */
/** @typedef {import("./scene.js").Answer} Answer */

/** The parameters that make up the question. `via`, `page` and `path` only look at its answer. */
const FIELDS = ["from", "to", "size", "block"];
// Python answers well within this, so the old picture gives way to the new without a blink.
const PATIENCE_MS = 120;
// "d" is not yet a mistake for someone who is typing "d3".
const TYPING_MS = 800;

/**
 * @param {import("./scene.js").Scene} scene
 * @param {boolean} blocking
 */
function hintFor({ start, target, picture, distances }, blocking) {
  if (blocking) return "Click squares to block or unblock them. The knight jumps over them.";
  if (!start) return "Click the square where the knight starts.";
  const legend = distances ? "Numbers count moves from the knight. " : "";
  if (!target) return `${legend}Click a target.`;
  if (!picture) return `${legend}Click a square to start again.`;
  return "Numbers count paths. Click one to list them, or any other square to start again.";
}

/**
 * @param {HTMLElement} root
 * @param {import("./view.js").Services} services
 * @returns {import("./view.js").Mode}
 */
export function explorer(root, { solver, address, board }) {
  /** @type {Params} */
  let params = {};
  /** @type {Answer} */
  let answer = { scene: sketch({}) };
  let question = "";
  let waiting = false;
  let blocking = false;
  let typing = false;
  let timer = 0;
  const examples = find(root, ".walk-examples", HTMLElement);

  /** @type {Query<Answer>} */
  const query = new Query(solver, "walk.explore", {
    onAnswer: receive,
    onRefusal: (refusal) => receive({ scene: sketch(params), refusal }),
  });

  const list = new PathList(find(root, ".walk-list", HTMLElement), {
    choose(path, byPointer) {
      params = { ...params, path };
      address.note(params);
      drawAndWalk();
      if (byPointer) board.bringIntoView();
    },
    turnTo: (page) => address.replace({ ...params, page, path: "" }),
    widen: () => narrow(""),
    text: () =>
      solver
        .ask("walk.export", { ...params, via: answer.scene.via })
        .then((/** @type {{ text: string }} */ { text }) => text),
  });

  /** @param {Params} changes */
  function change(changes) {
    address.replace({ ...params, ...changes, via: "", page: "", path: "" });
  }

  /** @param {string} via */
  function narrow(via) {
    address.replace({ ...params, via, page: "", path: "" });
  }

  function prompt() {
    const { start, target } = answer.scene;
    if (answer.refusal) return { headline: "No answer yet", detail: "Correct the marked field." };
    if (!start) return { headline: "Choose a start", detail: "Click a square, or type its name." };
    if (!target)
      return { headline: "Choose a target", detail: "Click a square, or type its name." };
    return { headline: "Finding the paths…", detail: `From ${start} to ${target}.` };
  }

  function draw() {
    const route = list.show(answer.list, params.path);
    board.draw({ ...answer.scene, route });
    showWords(root, { ...prompt(), ...answer, hint: hintFor(answer.scene, blocking) });
    if (answer.scene.start && examples.contains(document.activeElement)) board.focus();
    examples.hidden = Boolean(answer.scene.start);
    return route;
  }

  function drawAndWalk() {
    const route = draw();
    if (route) board.walk(route);
  }

  /** @param {Answer} received */
  function receive(received) {
    clearTimeout(timer);
    [answer, waiting] = [received, false];
    const { refusal = null, headline, detail, list: page } = answer;
    if (refusal && typing) {
      board.draw(answer.scene);
      timer = setTimeout(() => {
        typing = false;
        receive(received);
      }, TYPING_MS);
      return;
    }
    drawAndWalk();
    if (page) input(root, "page").value = refusal?.field === "page" ? params.page : page.page;
    if (headline) {
      const turned = page && params.page ? `Page ${page.page} of ${page.pages}.` : "";
      announce(turned || page?.caption || `${headline}. ${detail}`);
    }
    showRefusal(root, refusal);
  }

  for (const name of FIELDS) {
    const field = input(root, name);
    field.oninput = () => {
      change({ [name]: field.value });
      typing = true;
    };
  }
  button(root, "swap").onclick = () => change({ from: params.to ?? "", to: params.from ?? "" });
  button(root, "clear").onclick = () => change({ from: "", to: "" });
  button(root, "unblock").onclick = () => change({ block: "" });
  button(root, "blocking").onclick = () => {
    blocking = !blocking;
    button(root, "blocking").ariaPressed = String(blocking);
    draw();
    if (blocking) board.bringIntoView();
  };
  button(root, "practise").onclick = () =>
    address.push({ mode: "try", size: params.size ?? "", block: params.block ?? "" });

  return {
    show(shown) {
      [params, typing] = [shown, false];
      for (const name of FIELDS) {
        const [field, value] = [input(root, name), params[name] ?? ""];
        if (field.value !== value) field.value = value;
      }
      const asked = JSON.stringify(FIELDS.map((name) => params[name] ?? ""));
      if (asked !== question) {
        clearTimeout(timer);
        answer = { scene: sketch(params) };
        if (waiting || !question) draw();
        else timer = setTimeout(draw, PATIENCE_MS);
      }
      [question, waiting] = [asked, true];
      query.ask(params);
    },

    hide() {
      query.cancel();
      clearTimeout(timer);
      showRefusal(root, null);
      question = "";
    },

    press(square) {
      const { start, target, blocked, picture, via } = answer.scene;
      if (blocking) {
        const others = blocked.filter((other) => other !== square);
        change({ block: (others.length < blocked.length ? others : [...others, square]).join() });
      } else if (!start) {
        change({ from: square });
      } else if (!target) {
        change(square === start ? { from: "" } : { to: square });
      } else if (picture?.squares[square] && square !== start && square !== target) {
        narrow(square === via ? "" : square);
      } else {
        change({ from: square, to: "" });
      }
    },
  };
}
