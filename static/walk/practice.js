// "Try it yourself": the user moves the knight, and Python judges the route.

import { Query } from "../solver/query.js";
import { announce } from "../ui/announce.js";
import { showRefusal } from "../ui/refusals.js";
import { button, showWords } from "./controls.js";
import { sketch } from "./scene.js";

/** @typedef {import("../router.js").Params} Params */
/** @typedef {import("./scene.js").Answer} Answer */

const MOVING_HINT = "Click a marked square to move the knight there. The flag is the target.";
const VERDICT_HINT = "Arrows are your route. Numbers count the shortest paths through a square.";

/**
 * @param {HTMLElement} root
 * @param {import("./view.js").Services} services
 * @returns {import("./view.js").Mode}
 */
export function practice(root, { solver, address, board }) {
  /** @type {Params} */
  let params = {};
  let over = false;
  let blank = true;

  const moves = () => (params.moves ? params.moves.split(",") : []);
  const boardParams = () => ({ size: params.size ?? "", block: params.block ?? "" });

  /** @param {import("../solver/client.js").Refusal} refusal */
  function onRefusal(refusal) {
    draw({ scene: sketch(params), headline: "No task", detail: "" });
    // The fields are out of sight here, so every message goes to the general place.
    showRefusal(root, { ...refusal, field: "" });
  }

  /** @type {Query<{ from: string, to: string }>} */
  const task = new Query(solver, "walk.task", {
    onAnswer(ends) {
      address.replace({ mode: "try", ...ends, ...boardParams() });
      if (root.contains(document.activeElement)) board.focus(ends.from);
    },
    onRefusal,
  });

  /** @type {Query<Answer>} */
  const attempt = new Query(solver, "walk.attempt", {
    onAnswer(answer) {
      // Wrong clicks leave the address, so that Take back always takes back a move.
      params = { ...params, moves: answer.scene.route?.slice(1).join() ?? "" };
      address.note(params);
      draw(answer);
      announce(answer.objection || `${answer.headline}. ${answer.detail}`);
      showRefusal(root, null);
    },
    onRefusal,
  });

  /** @param {Answer} answer */
  function draw(answer) {
    const { scene, headline = "Setting a task…", detail = "", objection } = answer;
    [over, blank] = [Boolean(answer.over), false];
    board.draw(scene);
    showWords(root, { headline, detail, objection, hint: over ? VERDICT_HINT : MOVING_HINT });
    button(root, "undo").ariaDisabled = String(!moves().length);
    button(root, "reveal").ariaDisabled = String(over || !scene.target);
    button(root, "task").classList.toggle("primary", over);
  }

  button(root, "undo").onclick = () => {
    if (!moves().length) return;
    address.replace({ ...params, moves: moves().slice(0, -1).join(), reveal: "" });
  };
  button(root, "reveal").onclick = () => {
    if (!over && params.from) address.replace({ ...params, reveal: "1" });
  };
  button(root, "task").onclick = () => address.push({ mode: "try", ...boardParams() });
  button(root, "leave").onclick = () =>
    address.push({ from: params.from ?? "", to: params.to ?? "", ...boardParams() });

  return {
    show(shown) {
      params = shown;
      task.cancel();
      attempt.cancel();
      if (blank) draw({ scene: sketch(params) });
      if (params.from || params.to) attempt.ask(params);
      else task.ask({ ...boardParams(), seed: Math.random() });
    },

    hide() {
      task.cancel();
      attempt.cancel();
      showRefusal(root, null);
      blank = true;
    },

    press(square) {
      if (over || !params.from) return;
      address.replace({ ...params, moves: [...moves(), square].join() });
    },
  };
}
