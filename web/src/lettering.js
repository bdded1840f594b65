// Draws text in the browser's own fonts, for letters that the game's font lacks.

const LINE_HEIGHT = 1.4;

/**
 * @param {string} text
 * @param {number} fontPx
 * @param {number} widestPx
 * @param {string} colour
 * @returns {ImageData} Its lines, wrapped and centred.
 */
export function letter(text, fontPx, widestPx, colour) {
  const sheet = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
  const font = `bold ${fontPx}px system-ui, sans-serif`;
  pen.font = font;
  /** @param {string} line */
  const widthOf = (line) => pen.measureText(line.trimEnd()).width;
  const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, (line) => widthOf(line) <= widestPx));
  sheet.width = Math.ceil(Math.max(1, Math.min(widestPx, Math.max(...lines.map(widthOf)))));
  sheet.height = Math.ceil(lines.length * fontPx * LINE_HEIGHT);
  // A new size resets the pen.
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  lines.forEach((line, row) =>
    pen.fillText(line.trimEnd(), sheet.width / 2, (row + 0.5) * fontPx * LINE_HEIGHT, sheet.width),
  );
  return pen.getImageData(0, 0, sheet.width, sheet.height);
}

/**
 * @param {string} paragraph
 * @param {(line: string) => boolean} fits
 * @returns {string[]}
 */
function wrap(paragraph, fits) {
  const lines = [""];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(paragraph)) {
    const last = lines.length - 1;
    if (lines[last] === "" || fits(lines[last] + segment)) lines[last] += segment;
    else lines.push(segment);
  }
  return lines;
}
