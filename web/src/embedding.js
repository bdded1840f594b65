// Good manners inside another site's page.
import { canvas } from "./elements.js";

export const isEmbedded = window.parent !== window;

let isScrollable = false;

/** @returns {boolean} Whether taking the focus takes it from nobody. */
export const mayTakeFocus = () => !isEmbedded || document.hasFocus();

/** @param {boolean} isNow Whether a menu is up that is too long for the window. */
export function setScrollable(isNow) {
  isScrollable = isNow;
}

/** @param {string} json It holds nothing private, so any origin may hear it. */
export function tellEmbedder(json) {
  if (isEmbedded) window.parent.postMessage(JSON.parse(json), "*");
}

/** @returns {string} What links to replays begin with. */
export function pageAddress() {
  const [asked] = (new URLSearchParams(location.search).get("links-to") ?? "").split("#");
  return /^https?:\/\/\S+$/.test(asked) ? asked : location.origin + location.pathname;
}

document.documentElement.classList.toggle("alone", !isEmbedded);
canvas.addEventListener(
  "wheel",
  (event) => isScrollable && document.hasFocus() && !event.ctrlKey && event.preventDefault(),
  { passive: false },
);
