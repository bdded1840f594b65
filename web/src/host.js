// What the game asks of the browser. src/platform/page/bridge.rs is the other half.
import { canvas, liveRegion, problem, safeArea } from "./elements.js";

export { setTabStops } from "./keys.js";
export { addSound, playSound } from "./sound.js";

/** One byte past the largest file that the game takes, which is enough for it to refuse one. */
const READ_LIMIT = 16 * 2 ** 20 + 1;
/** Added to addresses by game portals, and by the sites that people share them on. */
const FOREIGN_PARAMETER = /^(utm_.*|fbclid|gclid|v)$/;

/** @type {(name: string, bytes: Uint8Array) => void} */
let deliverFile;
/** @type {(text: string) => void} */
let notify;

export const width = () => Math.max(1, canvas.clientWidth);
export const height = () => Math.max(1, canvas.clientHeight);
export const query = () =>
  [...new URLSearchParams(location.search)].filter(([name]) => !FOREIGN_PARAMETER.test(name)).flat();
export const fragment = () => location.hash;
export const pageAddress = () => location.origin + location.pathname;
export const hasFullscreen = () => Boolean(document.fullscreenEnabled);
export const isTouch = () => matchMedia("(pointer: coarse)").matches;

/**
 * @param {typeof deliverFile} onFile
 * @param {typeof notify} onNotice
 * @param {(prefersReducedMotion: boolean, insets: Float32Array) => void} onSurroundings
 */
export function listen(onFile, onNotice, onSurroundings) {
  [deliverFile, notify] = [onFile, onNotice];
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const report = () => {
    const safe = safeArea.getBoundingClientRect();
    onSurroundings(
      reducedMotion.matches,
      Float32Array.of(safe.left, safe.top, width() - safe.right, height() - safe.bottom),
    );
  };
  reducedMotion.addEventListener("change", report);
  addEventListener("resize", report);
  new ResizeObserver(report).observe(safeArea);
  addEventListener("hashchange", () => {
    if (location.hash.startsWith("#replay=")) onFile("The link", new TextEncoder().encode(location.hash));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  report();
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const buffer = await file
    .slice(0, READ_LIMIT)
    .arrayBuffer()
    .catch(() => notify(`${file.name} cannot be read.`));
  if (buffer) deliverFile(file.name, new Uint8Array(buffer));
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
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    prompt("The browser would not copy this. You can copy it from here:", text);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
