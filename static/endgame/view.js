// The endgame view: its three modes round one board, and what all of them offer.

import { find, findAll } from "../ui/dom.js";
import { copy, download } from "../ui/export.js";
import { showRefusal } from "../ui/refusals.js";
import { Board } from "./board.js";
import { startDeviceFold } from "./device.js";
import { turnOf } from "./men.js";
import { Play } from "./play.js";
import { ProgressStore } from "./progress-store.js";
import { Setup } from "./setup.js";
import { Working } from "./working.js";

/**
 * @typedef {object} Shared
 * @property {import("../solver/client.js").Solver} solver
 * @property {import("../router.js").Address} address
 * @property {Board} board
 * @property {ProgressStore} store
 * @property {Working} working
 */

// Fixed rather than random, so that the board can be drawn and played on before Python is ready.
const FIRST_POSITION = "8/8/5k2/8/3R4/2K5/8/8 w - - 0 1";

/** @type {Record<string, string>} */
const MODES = { analyse: "analyse", analyze: "analyse", setup: "setup" };

/** @type {import("../router.js").Mount} */
export function mount(root, { solver, address }) {
  const board = new Board(find(root, ".chessboard", HTMLElement));
  const store = new ProgressStore();
  const working = new Working(find(root, ".working", HTMLElement));
  const shared = { solver, address, board, store, working };
  const refreshDevice = startDeviceFold(root, store);
  const play = new Play(root, shared, () => {
    face();
    refreshDevice();
  });
  const setup = new Setup(root, shared);
  const { game } = play;
  let mode = "practise";

  const active = () => (mode === "setup" ? setup : game);
  const shownFen = () => (mode === "setup" ? setup.fen : (game.report?.fen ?? game.params.fen));

  /** The user's side is at the bottom, unless the board is flipped. */
  function face() {
    const { side, fen, flip } = active().params;
    const plays =
      mode === "setup" ? "w" : (game.report?.side ?? side?.toLowerCase() ?? turnOf(fen));
    board.turn(plays.startsWith("b") !== (flip === "1"));
  }

  /**
   * The practice game as it was left, and the position that the other mode was opened with. As
   * long as that mode has the same one, Practise leads back to the game.
   * @type {{ game: import("../router.js").Params, fen: string } | null}
   */
  let left = null;

  /** @param {string} next */
  function switchMode(next) {
    if (next === mode) return;
    const unchanged = left?.fen === (mode === "setup" ? setup.typed : game.params.fen);
    const fen = next === "setup" ? shownFen() : game.params.fen;
    if (mode === "practise") left = { game: game.params, fen };
    const inAddress = next === "practise" ? "" : next;

    if (next === "practise" && left && unchanged) address.push(left.game);
    else if (mode === "setup") setup.leaveFor({ mode: inAddress });
    else if (next === "setup")
      address.push({ fen, mode: next, flip: board.blackAtBottom ? "1" : "" });
    else address.push({ ...game.params, mode: inAddress });
  }

  /** @returns {Promise<string>} */
  const pgn = () =>
    solver.ask("endgame.pgn", active().params).then(
      (/** @type {{ pgn: string }} */ answer) => answer.pgn,
      (refusal) => {
        showRefusal(find(root, ".share", HTMLElement), refusal);
        throw new Error(refusal.message);
      },
    );

  /** @type {Record<string, (button: HTMLButtonElement) => unknown>} */
  const actions = {
    mode: (button) => switchMode(button.value),
    flip() {
      active().note({ flip: active().params.flip === "1" ? "" : "1" });
      face();
    },
    "copy-link": (button) => copy(button, address.link(active().params)),
    "copy-fen": (button) => copy(button, shownFen()),
    "copy-pgn": (button) => copy(button, pgn()),
    "save-pgn": () =>
      pgn().then(
        (text) => download("endgame.pgn", text),
        () => {},
      ),
  };
  for (const [name, act] of Object.entries(actions)) {
    for (const button of findAll(root, `button[name=${name}]`, HTMLButtonElement)) {
      button.onclick = () => void act(button);
    }
  }

  addEventListener("keydown", (event) => {
    const plies = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const { target } = event;
    const typing =
      target instanceof HTMLInputElement ? target.value : target instanceof HTMLSelectElement;
    const taken = event.defaultPrevented || event.altKey || event.metaKey || typing;
    if (!plies || taken || root.hidden || mode === "setup") return;
    event.preventDefault();
    game.step(plies);
  });

  return {
    show(asked) {
      const name = asked.mode?.toLowerCase() ?? "";
      mode = Object.hasOwn(MODES, name) ? MODES[name] : "practise";
      const params = {
        ...asked,
        fen: asked.fen || FIRST_POSITION,
        mode: mode === "practise" ? "" : mode,
      };
      for (const button of findAll(root, "[name=mode]", HTMLButtonElement)) {
        button.ariaPressed = String(button.value === mode);
      }
      for (const part of findAll(root, "[data-modes]", HTMLElement)) {
        part.hidden = !part.dataset.modes?.includes(mode);
      }
      showRefusal(find(root, ".share", HTMLElement), null);
      (mode === "setup" ? play : setup).stop();
      (mode === "setup" ? setup : play).show(params);
      face();
    },
    hide: () => game.pause(),
  };
}
