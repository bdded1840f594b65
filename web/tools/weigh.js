// Prints all that a visitor downloads of a built page, with brotli, and fails if it is over the budget.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const BUDGET_BYTES = 3_300_000;

/** Compressed copies, the preview of a link, and the licences. */
const NOT_FETCHED = /\.(br|gz)$|preview\.png$|LICENSE-|THIRD-PARTY/;

/** As the `brotli` command compresses by default. */
const SETTINGS = { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } };

const folder = process.argv[2];
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((file) => join(folder, file))
  .filter((path) => statSync(path).isFile() && !NOT_FETCHED.test(path));

let bytes = 0;
let largestLanguage = 0;
for (const path of paths) {
  const size = brotliCompressSync(readFileSync(path), SETTINGS).length;
  if (path.endsWith(".ftl")) {
    largestLanguage = Math.max(largestLanguage, size);
  } else {
    bytes += size;
  }
}
// A visitor downloads one language.
bytes += largestLanguage;

console.log(`The download is ${bytes} bytes with brotli; the budget is ${BUDGET_BYTES}.`);
process.exitCode = bytes > BUDGET_BYTES ? 1 : 0;
