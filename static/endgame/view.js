/** @type {import("../router.js").Mount} */
export function mount() {
  return { show() {} };
}
