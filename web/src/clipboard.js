// Copies and pastes text.
//
// The clipboard API is missing on a plain http address, and a frame may be denied it. The player
// then copies or pastes by hand, in the page's dialog.
import { ask, show } from "./dialog.js";
import { dialog } from "./elements.js";
import { notify, tellGame } from "./events.js";
import { READ_LIMIT } from "./files.js";

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    show("The browser would not copy this. You can copy it from here:", text);
    // This older way copies what is selected, and is allowed in more places.
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  notify("Copied.");
}

/** @returns {Promise<void>} */
export async function paste() {
  try {
    openPasted(await navigator.clipboard.readText());
  } catch {
    ask("The browser does not let the game read the clipboard. Paste a link or a code here:", "", openPasted);
  }
}

/** Hands the game whatever the player pastes with the browser's own keys or menu. */
export function followPastes() {
  addEventListener("paste", (event) => {
    if (!dialog.open) openPasted(event.clipboardData?.getData("text") ?? "");
  });
}

/** @param {string} text */
function openPasted(text) {
  if (text === "") {
    notify("Copy a link or a code first.");
    return;
  }
  const bytes = new TextEncoder().encode(text.slice(0, READ_LIMIT));
  tellGame("file", "The clipboard", bytes);
}
