// Writes a .br and a .gz beside the code of a built page, for `snake host` and nginx to send.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const [folder, quality = "11"] = process.argv.slice(2);
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: Number(quality) };

for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  if (!/\.(wasm|js|ftl)$/.test(file)) continue;
  const bytes = readFileSync(join(folder, file));
  writeFileSync(join(folder, `${file}.br`), brotliCompressSync(bytes, { params }));
  writeFileSync(join(folder, `${file}.gz`), gzipSync(bytes));
}
