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

async function retry() {
  if (status.fault !== "missing") return solver.start(true);
  // A new deployment may have taken this page's files away. The address holds all that is on it.
  const response = await fetch("./", { cache: "reload" }).catch(() => null);
  const page = (await response?.text().catch(() => "")) ?? "";
  if (response?.ok && !page.includes(WORKER_PATH)) return location.reload();
  await fetch(WORKER_PATH, { cache: "reload" }).then(
    (worker) => worker.blob(),
    () => {},
  );
  solver.start(true);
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
