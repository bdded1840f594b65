// The engine only hears keys on its canvas. This sends them there, and keeps them from scrolling.
import { canvas, copyBox, problem } from "./elements.js";
import { mayTakeFocus } from "./embedding.js";

const SCROLLING_KEY = /^(Arrow|Page|Home|End|Space|Numpad)/;

/** How many controls lie before and after the highlighted one. */
let tabStops = [0, 0];

/**
 * @param {number} before
 * @param {number} after
 */
export function setTabStops(before, after) {
  tabStops = [before, after];
}

/**
 * Tab stays in the game while there is a control to move to. It counts along, as frames may lag.
 * @param {KeyboardEvent} event
 */
function holdTab(event) {
  const by = event.shiftKey ? -1 : 1;
  const [before, after] = [tabStops[0] + by, tabStops[1] - by];
  if (before < 0 || after < 0) return event.stopPropagation();
  event.preventDefault();
  if (!event.repeat) tabStops = [before, after];
}

export function routeKeysToCanvas() {
  const isBusy = () => copyBox.open || problem.className === "fatal";
  const focus = () => isBusy() || canvas.focus({ preventScroll: true });
  const dismissProblem = () => {
    if (canvas.dataset.phase === "menu" && problem.className !== "fatal") problem.hidden = true;
  };
  addEventListener("keydown", (event) => {
    if (isBusy()) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && SCROLLING_KEY.test(event.code)) event.preventDefault();
    if (event.target !== canvas && event.code !== "Tab") {
      focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
    dismissProblem();
  });
  addEventListener(
    "keydown",
    (event) => event.code === "Tab" && event.target === canvas && !event.ctrlKey && holdTab(event),
    { capture: true },
  );
  addEventListener("pointerup", dismissProblem);
  addEventListener("focus", focus);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  if (mayTakeFocus()) focus();
}
