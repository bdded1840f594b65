// Good manners inside another site's page.
import { canvas } from "./elements.js";

export const isEmbedded = window.parent !== window;

let isScrollable = false;

/** @returns {boolean} Whether the game can take the focus without taking it from the page around it. */
export function mayTakeFocus() {
  return !isEmbedded || document.hasFocus();
}

/** @param {boolean} isNow Whether a menu is up that is too long for the window. */
export function setScrollable(isNow) {
  isScrollable = isNow;
}

/** @param {string} json A score or a result. Neither is private, so any origin may hear them. */
export function tellEmbedder(json) {
  if (isEmbedded) window.parent.postMessage(JSON.parse(json), "*");
}

/** @returns {string} What copied links begin with: the query's `links-to`, or else this page. */
export function pageAddress() {
  const asked = new URLSearchParams(location.search).get("links-to") ?? "";
  const [withoutFragment] = asked.split("#");
  const isWebAddress = /^https?:\/\/\S+$/.test(withoutFragment);
  return isWebAddress ? withoutFragment : location.origin + location.pathname;
}

/**
 * The wheel scrolls the page around the game, unless the player is in a menu that scrolls.
 * @param {WheelEvent} event
 */
function keepWheelForMenu(event) {
  const isZoom = event.ctrlKey;
  if (isScrollable && document.hasFocus() && !isZoom) event.preventDefault();
}

document.documentElement.classList.toggle("alone", !isEmbedded);
canvas.addEventListener("wheel", keepWheelForMenu, { passive: false });
