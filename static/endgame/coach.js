// The card beside the board: how the position stands, and what the coach has to say.

import { action, find, html, redraw } from "../ui/dom.js";

/** @typedef {import("./report.js").Report} Report */

/**
 * @typedef {object} Asides
 * @property {string} hint
 * @property {string} lesson
 * @property {boolean} usersGame Whether the user plays one side.
 * @property {(() => void) | null} onLearn Offers the ladder, if there is nothing else to say.
 */

export class Coach {
  #headline;
  #ending;
  #detail;
  #says;
  #hint;
  #lesson;
  /** The verdict whose best moves the user asked to see. */
  #revealed = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#headline = find(root, ".headline", HTMLElement);
    this.#ending = find(root, ".coach-ending", HTMLElement);
    this.#detail = find(root, ".coach-detail", HTMLElement);
    this.#says = find(root, ".coach-says", HTMLElement);
    this.#hint = find(root, ".coach-hint", HTMLElement);
    this.#lesson = find(root, ".coach-lesson", HTMLElement);
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  showStatus(headline, detail) {
    this.#headline.textContent = headline;
    this.#detail.textContent = detail;
    this.#ending.textContent = "";
    this.#hint.textContent = "";
    this.#lesson.textContent = "";
    this.#says.replaceChildren();
  }

  /**
   * @param {Report} report
   * @param {Asides} asides
   */
  show(report, { hint, lesson, usersGame, onLearn }) {
    const { verdict, reply, warning, over, review } = report;
    this.#headline.textContent = report.headline;
    this.#detail.textContent = report.detail;
    this.#ending.textContent = report.exercise.title;
    this.#hint.textContent = hint;
    // The lesson has the stage until the first verdict, and then stays at hand.
    this.#lesson.textContent = verdict ? lesson : "";
    const said = [
      verdict && this.#verdict(verdict, report.start),
      reply && html("p", {}, reply),
      over && review && html("p", { class: "coach-sum" }, review.text),
      !verdict && lesson && html("p", { class: "remark" }, lesson),
      warning && html("p", { class: "remark slower" }, warning),
    ].flatMap((part) => part || []);
    redraw(this.#says, said.length || !usersGame || over ? said : [welcome(report.task, onLearn)]);
  }

  /**
   * @param {NonNullable<Report["verdict"]>} verdict
   * @param {string} start
   */
  #verdict({ move, grade, text, best }, start) {
    const key = `${start} ${move}`;
    const said = html("p", { class: `remark ${grade}` }, html("b", {}, move), ` ${text} `);
    const bestMoves = html("span", { tabindex: -1 }, `Best: ${best.join(", ")}.`);
    const ask = action("Show best", { class: "link" }, () => {
      this.#revealed = key;
      ask.replaceWith(bestMoves);
      bestMoves.focus();
    });
    if (grade !== "best" || best.length > 1) said.append(this.#revealed === key ? bestMoves : ask);
    return said;
  }
}

/**
 * @param {string} task
 * @param {(() => void) | null} onLearn
 */
function welcome(task, onLearn) {
  const said = html(
    "p",
    { class: "remark" },
    `${task} Drag a man, or press it and then its square.`,
  );
  if (onLearn)
    said.append(" New to this? ", action("Start with a mate in 1", { class: "link" }, onLearn));
  return said;
}

/**
 * What a screen reader should hear of the position just shown.
 * @param {Report} report
 */
export function spoken({ verdict, reply, headline, detail, warning, review, over }) {
  const status = over ? detail : `${headline}. ${detail}`;
  return [
    verdict && `${verdict.move}: ${verdict.text}`,
    reply,
    status,
    warning,
    over && review?.text,
  ]
    .filter(Boolean)
    .join(" ");
}
