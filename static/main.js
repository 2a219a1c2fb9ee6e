import { mount as endgame } from "./endgame/view.js";
import { mount as keypad } from "./keypad/view.js";
import { startRouter } from "./router.js";
import { Solver } from "./solver/client.js";
import { Status } from "./solver/status.js";
import { find } from "./ui/dom.js";
import { mount as walk } from "./walk/view.js";

const status = new Status(retry);
const solver = new Solver((news) => {
  if (news.handedOver) keepForOffline();
  else status.show(news);
});

const RETRY_PATIENCE_MS = 3000;

/**
 * Replaces what the browser has cached of a file. Empty if it cannot be had just now.
 * @param {string} path
 */
async function refetch(path) {
  try {
    const signal = AbortSignal.timeout(RETRY_PATIENCE_MS);
    const response = await fetch(path, { cache: "reload", signal });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}

async function retry() {
  status.show({ loaded: 0 });
  const [page] = await Promise.all([refetch("./"), refetch(WORKER_PATH)]);
  // A new deployment has taken this page's files away. The address holds all that is on it.
  if (page && !page.includes(WORKER_PATH)) location.reload();
  else solver.start(true);
}

/** Only once Python has arrived, so that the two never compete for the connection. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Not offered, or storage is refused: the site then needs the network, and no more.
  }
}

if (location.protocol === "file:") find(document, "#unserved", HTMLElement).hidden = false;
else solver.start(false);
addEventListener("online", () => status.fault && retry());
startRouter({ walk, endgame, keypad }, solver);
