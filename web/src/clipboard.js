// Copies and pastes text.
//
// The clipboard API is missing on a plain http address, and a frame may be denied it. The player
// then copies or pastes by hand, in the page's dialog.
import { ask, show } from "./dialog.js";
import { dialog } from "./elements.js";
import { notify, tellGame } from "./events.js";
import { READ_LIMIT } from "./files.js";
import { words } from "./words.js";

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    show(words("page-copy-by-hand"), text);
    // This older way copies what is selected, and is allowed in more places.
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  notify(words("page-copied"));
}

/** @returns {Promise<void>} */
export async function paste() {
  try {
    openPasted(await navigator.clipboard.readText());
  } catch {
    ask(words("page-paste-by-hand"), "", openPasted);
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
    notify(words("page-nothing-to-paste"));
    return;
  }
  const bytes = new TextEncoder().encode(text.slice(0, READ_LIMIT));
  tellGame("file", words("page-clipboard"), bytes);
}
