// What the game asks of the browser. src/platform/page/bridge.rs is the other half.
import { copyOrShow } from "./clipboard.js";
import { canvas, copyBox, liveRegion, problem, safeArea } from "./elements.js";
import { followHistory } from "./history.js";
import { takeLink } from "./links.js";

export { mayTakeFocus, pageAddress, setScrollable, tellEmbedder } from "./embedding.js";
export { download, share } from "./files.js";
export { firstLink, isReload, rememberLink } from "./links.js";
export { closeSocket, openSocket, sendMessage, takeMessage } from "./socket.js";
export { setAtTitle } from "./history.js";
export { setTabStops } from "./keys.js";
export { letter } from "./lettering.js";
export { playSound } from "./sound.js";

/** One byte past the largest file that the game takes, which is enough for it to refuse one. */
const READ_LIMIT = 16 * 2 ** 20 + 1;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {"file" | "link" | "typed" | "stored" | "notice" | "back" | "stop" | "surroundings"} Kind */
/** @typedef {(kind: Kind, text: string, bytes: Uint8Array) => void} Listener */
/** @type {Listener | undefined} */
let listener;
let hasAskedToKeepData = false;

/**
 * @param {Kind} kind
 * @param {string} text
 * @param {Uint8Array} bytes
 */
export const tellGame = (kind, text = "", bytes = new Uint8Array()) => listener?.(kind, text, bytes);
/** @param {string} text */
const notify = (text) => tellGame("notice", text);

export const width = () => Math.max(1, canvas.clientWidth);
export const height = () => Math.max(1, canvas.clientHeight);
export const query = () => [...new URLSearchParams(location.search)].flat();
export const ownAddress = () => new URL(".", location.href).href;
/** @param {number} ms */
export const utcOffset = (ms) => -new Date(ms).getTimezoneOffset() || 0;
export const hasFullscreen = () => Boolean(document.fullscreenEnabled);
export const isTouch = () => matchMedia("(pointer: coarse)").matches;
export const prefersReducedMotion = () => reducedMotion.matches;

/** @returns {Float32Array} Left, top, right and bottom. */
export function insets() {
  const safe = safeArea.getBoundingClientRect();
  return Float32Array.of(safe.left, safe.top, width() - safe.right, height() - safe.bottom);
}

/** @param {Listener} onEvent */
export function listen(onEvent) {
  listener = onEvent;
  const report = () => tellGame("surroundings");
  reducedMotion.addEventListener("change", report);
  addEventListener("resize", report);
  new ResizeObserver(report).observe(safeArea);
  addEventListener("hashchange", () => {
    const fragment = takeLink();
    if (fragment) tellGame("link", fragment);
  });
  addEventListener("paste", (event) => copyBox.open || openPasted(event.clipboardData?.getData("text")));
  // A run in another tab saves every few seconds, and that is no reason to read everything again.
  addEventListener(
    "storage",
    ({ key }) => /^snake\.(scores|settings|levels)$/.test(key ?? "") && tellGame("stored"),
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  followHistory(() => tellGame("back"));
  report();
}

/** Safari otherwise clears a site's data after seven days of use without a visit to it. */
export function askToKeepData() {
  if (!hasAskedToKeepData) navigator.storage?.persist().catch(console.warn);
  hasAskedToKeepData = true;
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const buffer = await file
    .slice(0, READ_LIMIT)
    .arrayBuffer()
    .catch(() => notify(`${file.name} cannot be read.`));
  if (buffer) tellGame("file", file.name, new Uint8Array(buffer));
}

/**
 * @param {string} phase
 * @param {number} step
 * @param {number} score
 * @param {string} head
 */
export function mirror(phase, step, score, head) {
  Object.assign(canvas.dataset, { step, score, head, phase });
}

/** @param {string} text */
export function say(text) {
  liveRegion.textContent = text;
}

/** @param {string} text */
export function showProblem(text) {
  problem.textContent = text;
  problem.hidden = false;
}

/** @param {string} colour */
export function setBackdrop(colour) {
  document.documentElement.style.setProperty("--backdrop", colour);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/** @param {string} text */
export async function copy(text) {
  if (await copyOrShow(text)) notify("Copied.");
}

/** @param {string | null | undefined} text */
function openPasted(text) {
  if (text) tellGame("file", "The clipboard", new TextEncoder().encode(text.slice(0, READ_LIMIT)));
}

export async function paste() {
  try {
    openPasted(await navigator.clipboard.readText());
  } catch {
    openPasted(prompt("Paste a link or a code"));
  }
}

/**
 * @param {string} title
 * @param {string} text
 */
export function askText(title, text) {
  // After the frame that asks, which must not be held up.
  setTimeout(() => {
    const answer = prompt(title, text);
    if (answer !== null) tellGame("typed", answer);
  });
}

export function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => open(picker.files?.[0]));
  picker.click();
}

export async function toggleFullscreen() {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    notify("The browser does not allow fullscreen here.");
  }
}
