// Answers the game's questions about the screen, the device and the player's preferences.
import { canvas, safeArea } from "./elements.js";
import { tellGame } from "./events.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {number} In CSS pixels. A hidden frame has no size, but Bevy's window needs one. */
export function width() {
  return Math.max(1, canvas.clientWidth);
}

/** @returns {number} In CSS pixels. */
export function height() {
  return Math.max(1, canvas.clientHeight);
}

/** @returns {Float32Array} How far notches reach into the canvas: left, top, right and bottom. */
export function insets() {
  const safe = safeArea.getBoundingClientRect();
  return Float32Array.of(safe.left, safe.top, width() - safe.right, height() - safe.bottom);
}

/**
 * @param {number} ms A moment, in milliseconds since 1970.
 * @returns {number} How many minutes the player's clocks are then ahead of UTC.
 */
export function utcOffset(ms) {
  const minutesBehind = new Date(ms).getTimezoneOffset();
  return Number.isNaN(minutesBehind) ? 0 : -minutesBehind;
}

/** @returns {boolean} */
export function hasFullscreen() {
  return Boolean(document.fullscreenEnabled);
}

/** @returns {boolean} Whether the main pointer is a finger. */
export function isTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @returns {boolean} */
export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/** Has the game ask again now, and whenever the answers may have changed. */
export function followSurroundings() {
  const report = () => tellGame("surroundings");
  reducedMotion.addEventListener("change", report);
  addEventListener("resize", report);
  new ResizeObserver(report).observe(safeArea);
  report();
}
