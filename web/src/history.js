// Makes the browser's Back pause a run or go up one screen. Only from the title does Back leave.
//
// Away from the title, the page adds spare entries to the tab's history for Back to use up.
import { isEmbedded } from "./embedding.js";
import { tellGame } from "./events.js";

/**
 * The deepest menu needs this many. They are all added ahead, because Chrome's Back skips every
 * entry of a page that has added one since the last Back without a gesture.
 */
const SPARE_ENTRIES = 4;

let isAtTitle = true;
/** Whether the page itself is going back, to be rid of its spare entries. */
let isUnwinding = false;
let lastDepth = depth();

/** @returns {number} How many spare entries lie at or under the current one. */
function depth() {
  return history.state?.snakeDepth ?? 0;
}

/** @returns {boolean} A gamepad's press counts too, though it makes no event. */
function isAfterGesture() {
  return Boolean(navigator.userActivation?.isActive);
}

/**
 * Removes the spare entries at the title, and tops them up anywhere else.
 * @param {boolean} mayAdd
 */
function adjustEntries(mayAdd) {
  // An embedded game shares its history with the page around it, and Back belongs to that page.
  if (isEmbedded || isUnwinding) return;
  if (isAtTitle && depth() > 0) {
    isUnwinding = true;
    history.go(-depth());
  }
  if (!isAtTitle && mayAdd) {
    while (depth() < SPARE_ENTRIES) {
      history.pushState({ snakeDepth: depth() + 1 }, "");
    }
  }
  lastDepth = depth();
}

/** @param {boolean} isNow */
export function setAtTitle(isNow) {
  if (isNow === isAtTitle) return;
  isAtTitle = isNow;
  adjustEntries(isAfterGesture());
}

export function followHistory() {
  addEventListener("popstate", () => {
    // A link that is opened in this tab also changes the entry, but the player has not gone back.
    const hasGoneBack = !isUnwinding && depth() < lastDepth && !location.hash;
    if (hasGoneBack) tellGame("back");
    isUnwinding = false;
    adjustEntries(lastDepth === 0 && isAfterGesture());
  });
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => adjustEntries(true), { capture: true });
  }
  adjustEntries(false);
}
