// Files that leave the game: as a download, or through a phone's share sheet.

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  save(new File([bytes], name));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes A picture, of the kind that its name ends in.
 */
export async function share(name, bytes) {
  const files = [new File([bytes], name, { type: `image/${name.split(".").at(-1)}` })];
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files })) return save(files[0]);
  // A browser refuses once the tap lies too far back, as after a long clip on a slow phone.
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || save(files[0]));
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
