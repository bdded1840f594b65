// The parts of index.html that scripts touch.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
export const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
export const liveRegion = /** @type {HTMLElement} */ (document.getElementById("status"));
export const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
export const copyBox = /** @type {HTMLDialogElement} */ (document.getElementById("copy"));
export const copyText = /** @type {HTMLTextAreaElement} */ (copyBox.querySelector("textarea"));
