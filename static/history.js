// Writing the address. Browsers ignore or refuse more than about a hundred writes in half a minute,
// so past a burst the writes are spaced out, and only the latest is made.

const BURST = 30;
const SPACING_MS = 500;

let allowance = BURST;
let waiting = "";

function earnAllowance() {
  allowance += 1;
  if (allowance < BURST) setTimeout(earnAllowance, SPACING_MS);
  if (waiting) replaceHash(waiting);
}

/** @param {string} hash */
export function replaceHash(hash) {
  waiting = hash === location.hash ? "" : hash;
  if (!waiting || allowance <= 0) return;
  waiting = "";
  if (allowance === BURST) setTimeout(earnAllowance, SPACING_MS);
  allowance -= 1;
  history.replaceState(null, "", hash);
}

/** @param {string} hash */
export function pushHash(hash) {
  if (waiting) history.replaceState(null, "", waiting);
  waiting = "";
  history.pushState(null, "", hash);
}

/** The address has changed by other means, so a write that was waiting is out of date. */
export function forgetWaitingHash() {
  waiting = "";
}
