// Runs the Python package. Requests take turns, so long work never holds up a short question.

import { runErrand } from "../endgame/table-store.js";

/** @typedef {{ id: number, op: string, args?: object }} Request */

/** @type {Request[]} */
let queue = [];
/** @type {((request: string) => string) | undefined} */
let handle;

// A message to ourselves lets the page's messages in between turns, without a timer's delay.
const turns = new MessageChannel();
const scheduleTurn = () => turns.port2.postMessage(null);

/** @param {Request} request */
function enqueue(request) {
  queue = [...queue.filter(({ id }) => id !== request.id), request];
  scheduleTurn();
}

turns.port1.onmessage = async () => {
  const request = handle && queue.shift();
  if (!handle || !request) return;
  const reply = handle(JSON.stringify(request));
  const { progress } = JSON.parse(reply);
  if (queue.length) scheduleTurn();
  if (progress?.errand) await runErrand(progress.errand, pyodide.FS);
  else postMessage(reply);
  if (progress) enqueue({ id: request.id, op: "resume" });
};

self.onmessage = (/** @type {MessageEvent<Request>} */ { data }) => enqueue(data);

const indexURL = new URL("pyodide/", import.meta.url).href;
const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
const pyodide = await loadPyodide({ indexURL });
const archive = await fetch(new URL("knightrook.zip", import.meta.url));
pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
handle = pyodide.pyimport("knightrook.bridge").handle;
scheduleTurn();
