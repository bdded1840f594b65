// The engine only hears keys on its canvas. This sends them there, and keeps them from scrolling.
import { canvas, problem } from "./elements.js";

const SCROLLING_KEY = /^(Arrow|Page|Home|End|Space|Numpad)/;

export function routeKeysToCanvas() {
  const focus = () => canvas.focus({ preventScroll: true });
  const dismissProblem = () => {
    if (canvas.dataset.phase === "menu" && problem.className !== "fatal") problem.hidden = true;
  };
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && SCROLLING_KEY.test(event.code)) event.preventDefault();
    if (event.target !== canvas && event.code !== "Tab") {
      focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
    dismissProblem();
  });
  addEventListener("pointerup", dismissProblem);
  addEventListener("focus", focus);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  focus();
}
