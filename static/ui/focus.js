/**
 * When the control that has the focus is hidden or removed, the focus goes to the view's answer
 * and not back to the top of the page.
 * @param {HTMLElement} view
 */
export function keepFocusWithin(view) {
  /** @type {Element | null} */
  let last = null;
  /** @param {Element} element */
  const isShown = (element) => element.getClientRects().length > 0;

  view.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  new MutationObserver(() => {
    if (!last || view.hidden || isShown(last)) return;
    const lost = [last, document.body].includes(document.activeElement ?? document.body);
    last = null;
    const home = [...view.querySelectorAll(".headline")].find(isShown) ?? view.querySelector("h1");
    if (!lost || !(home instanceof HTMLElement)) return;
    home.tabIndex = -1;
    home.focus({ preventScroll: true });
  }).observe(view, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
