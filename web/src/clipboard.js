// Copies text, also in a frame that is denied the clipboard API.
import { canvas, copyBox, copyText } from "./elements.js";

copyBox.addEventListener("close", () => canvas.focus({ preventScroll: true }));

/**
 * @param {string} text
 * @returns {Promise<boolean>} If not, the text is left selected for the player to copy.
 */
export async function copyOrShow(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    copyText.value = text;
    copyBox.showModal();
    copyText.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) copyBox.close();
    return isCopied;
  }
}
