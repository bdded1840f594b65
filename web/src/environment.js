// Everything that the game can ask of the browser. src/app/platform/page/bridge.rs is the other half.
import { followPastes } from "./clipboard.js";
import { ask } from "./dialog.js";
import { canvas, liveRegion } from "./elements.js";
import { notify, setListener, tellGame } from "./events.js";
import { followDrops } from "./files.js";
import { followHistory } from "./history.js";
import { followLeaving } from "./leaving.js";
import { followLinks } from "./links.js";
import { followSurroundings } from "./surroundings.js";
import { words } from "./words.js";

export { copy, paste } from "./clipboard.js";
export { setTyping } from "./composing.js";
export { stopAsking } from "./dialog.js";
export { mayTakeFocus, pageAddress, setScrollable, tellEmbedder } from "./embedding.js";
export { download, pickFile, share } from "./files.js";
export { setAtTitle } from "./history.js";
export { setTabStops } from "./keys.js";
export { drawText, measureText } from "./lettering.js";
export { firstLink, ownAddress, pointBeforeReload, query, rememberLink, rememberPoint } from "./links.js";
export { askToKeepData } from "./persistence.js";
export { showProblem } from "./problems.js";
export * from "./socket.js";
export * from "./sound.js";
export * from "./surroundings.js";
export { browserLanguages, catalogue, pageLanguage, setPageLanguage } from "./words.js";

/** A run in another tab is saved every few seconds, which is not worth reading each time. */
const CHECKPOINTS = "snake.unfinished-runs";

/** @param {import("./events.js").Listener} onEvent The game's function, which hears of every event. */
export function listen(onEvent) {
  setListener(onEvent);
  followSurroundings();
  followLinks();
  followPastes();
  followDrops();
  followHistory();
  followLeaving();
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith("snake.") && key !== CHECKPOINTS) tellGame("stored");
  });
}

/**
 * Sets the canvas's `data-` attributes.
 * @param {string} phase
 * @param {number} step
 * @param {number} score
 * @param {string} head
 */
export function mirror(phase, step, score, head) {
  Object.assign(canvas.dataset, { step, score, head, phase });
}

/** @param {string} text A screen reader speaks it. */
export function say(text) {
  liveRegion.textContent = text;
}

/** @param {string} colour For the page behind the canvas, and for a phone's own bars. */
export function setBackdrop(colour) {
  document.documentElement.style.setProperty("--backdrop", colour);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/**
 * @param {string} title
 * @param {string} firstText
 */
export function askText(title, firstText) {
  ask(
    title,
    firstText,
    (answer) => tellGame("typed", answer),
    (text) => tellGame("typing", text),
  );
}

/** @returns {Promise<void>} */
export async function toggleFullscreen() {
  try {
    if (document.fullscreenElement) {
      await document.exitFullscreen();
    } else {
      await document.documentElement.requestFullscreen();
    }
  } catch {
    notify(words("page-no-fullscreen"));
  }
}
