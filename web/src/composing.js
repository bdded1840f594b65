// Lets an input method, as for Chinese, type into the game.
//
// Browsers offer input methods only to text fields, and the game is a canvas. So while the game
// takes text, an unseen field holds the focus and hands everything on to the canvas as keys.
import { canvas, composer, dialog } from "./elements.js";

/** The `keyCode` of every key that an input method has taken for itself. */
const TAKEN_BY_INPUT_METHOD = 229;

/**
 * Safari ends a composition before it reports the Enter that ended it, so `isComposing` is not enough.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
}

/** @param {boolean} isTyping Whether the game has a text field open. */
export function setTyping(isTyping) {
  if (!isTyping && document.activeElement === composer) {
    canvas.focus({ preventScroll: true });
  }
  composer.hidden = !isTyping;
  composer.value = "";
  takeFocusFromCanvas();
}

function takeFocusFromCanvas() {
  if (!composer.hidden && !dialog.open && document.activeElement === canvas) {
    composer.focus({ preventScroll: true });
  }
}

/** @param {KeyboardEvent} event */
function handKeyOn(event) {
  // The copy bubbles up in place of the original.
  event.stopPropagation();
  if (isComposing(event) || event.key === "Dead") return;
  const wasCancelled = !canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  const isLetter = [...event.key].length === 1;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  // A letter that also reached the field would be typed twice.
  if (wasCancelled || (isLetter && !isShortcut)) {
    event.preventDefault();
  }
}

function handTextOn() {
  for (const key of composer.value) {
    const code = key === " " ? "Space" : "";
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code }));
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code }));
  }
  composer.value = "";
}

composer.addEventListener("keydown", handKeyOn);
composer.addEventListener("keyup", handKeyOn);
composer.addEventListener("compositionend", handTextOn);
composer.addEventListener("input", (event) => {
  if (event instanceof InputEvent && !event.isComposing) handTextOn();
});
// The game takes a pasted text whole, from the window's listener.
composer.addEventListener("paste", (event) => event.preventDefault());
canvas.addEventListener("focus", () => setTimeout(takeFocusFromCanvas));

// Bevy ignores gamepads once its canvas has lost the focus, so it is not told of a move to the field.
addEventListener(
  "blur",
  (event) => {
    if (event.relatedTarget === composer) event.stopPropagation();
  },
  { capture: true },
);
// Bevy must still hear when the player leaves, or it would take the Alt of Alt+Tab for held.
composer.addEventListener("blur", (event) => {
  if (event.relatedTarget !== canvas) canvas.dispatchEvent(new FocusEvent("blur"));
});
