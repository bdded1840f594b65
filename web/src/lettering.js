// Draws text in the browser's own fonts, for letters that the game's font lacks.

const LINE_HEIGHT = 1.4;

// `Intl.Segmenter` knows words and letters better, but Firefox has it only since version 125.
/** A word with the spaces after it. */
const WORD = /\S+\s*|\s+/gu;
/** A flag, or a character with its accents, its skin tone and whatever is joined to it. */
const LETTER = /\p{Regional_Indicator}{2}|.(?:\u200d.|\p{Mark}|\p{Emoji_Modifier})*/gu;

/**
 * @param {string} text
 * @param {number} fontPx
 * @param {number} widestPx
 * @param {string} colour
 * @returns {ImageData} A picture of the text's lines, wrapped and centred.
 */
export function drawText(text, fontPx, widestPx, colour) {
  const sheet = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
  const font = `bold ${fontPx}px system-ui, sans-serif`;
  pen.font = font;
  /** @param {string} line */
  const widthOf = (line) => pen.measureText(line.trimEnd()).width;
  /** @param {string} line */
  const fits = (line) => widthOf(line) <= widestPx;

  const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, fits));
  const longestPx = Math.max(...lines.map(widthOf));
  const linePx = fontPx * LINE_HEIGHT;
  sheet.width = Math.ceil(Math.max(1, Math.min(widestPx, longestPx)));
  sheet.height = Math.ceil(lines.length * linePx);

  // A canvas forgets its font when its size is set.
  pen.font = font;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const [row, line] of lines.entries()) {
    pen.fillText(line.trimEnd(), sheet.width / 2, (row + 0.5) * linePx, sheet.width);
  }
  return pen.getImageData(0, 0, sheet.width, sheet.height);
}

/**
 * Breaks a paragraph into lines at its spaces. A word that is longer than a line, as a sentence in
 * Chinese is, breaks between its letters.
 * @param {string} paragraph
 * @param {(line: string) => boolean} fits
 * @returns {string[]}
 */
export function wrap(paragraph, fits) {
  const lines = [];
  let line = "";
  for (const word of paragraph.match(WORD) ?? []) {
    const pieces = fits(word) ? [word] : (word.match(LETTER) ?? []);
    for (const piece of pieces) {
      if (line !== "" && !fits(line + piece)) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
  }
  lines.push(line);
  return lines;
}
