// Makes the browser's Back pause a run or go up one screen. Only from the title does it leave.
import { isEmbedded } from "./embedding.js";

/**
 * As many as the deepest menu needs. They are added ahead, because Chrome's Back skips all entries of
 * a page that has added one since the last Back without a gesture.
 */
const SPARE_ENTRIES = 4;

let isAtTitle = true;
let isUnwinding = false;
/** @returns {number} How many entries of the game's own lie at or under this one. */
const depth = () => history.state?.snakeDepth ?? 0;
let lastDepth = depth();

/** @param {boolean} isGesture */
function settle(isGesture) {
  // An embedded game shares its history with the page around it, whose Back is not ours to take.
  if (isEmbedded || isUnwinding) return;
  if (isAtTitle && depth() > 0) {
    isUnwinding = true;
    history.go(-depth());
  }
  while (!isAtTitle && isGesture && depth() < SPARE_ENTRIES) {
    history.pushState({ snakeDepth: depth() + 1 }, "");
  }
  lastDepth = depth();
}

/** @param {boolean} isNow */
export function setAtTitle(isNow) {
  if (isNow === isAtTitle) return;
  isAtTitle = isNow;
  // A gamepad makes no event, but counts as a gesture.
  settle(Boolean(navigator.userActivation?.isActive));
}

/** @param {() => void} stepOut */
export function followHistory(stepOut) {
  addEventListener("popstate", () => {
    // A link that is opened in this tab comes as a new entry, which is no going back.
    if (!isUnwinding && depth() < lastDepth && !location.hash) stepOut();
    isUnwinding = false;
    settle(!isAtTitle && lastDepth === 0 && Boolean(navigator.userActivation?.isActive));
  });
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => settle(true), { capture: true });
  }
  settle(false);
}
