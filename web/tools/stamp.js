// Finishes a build: moves its code into a folder named after its content, so that no cache can mix
// two releases, and fills in the marks in the page and the service worker.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";

const WORKER = "service-worker.js";
/** Only other sites fetch it, and most of them only from a whole address. */
const PREVIEW = "preview.png";
/** An empty variable counts as unset. */
const PAGE_URL = process.env.SNAKE_PAGE_URL || "http://127.0.0.1:8080/";
const ADDRESS = new URL(PAGE_URL).href.replace(/\/?$/, "/");

process.chdir(process.argv[2] ?? String(process.env.TRUNK_STAGING_DIR));
const files = readdirSync(".").sort();
const hash = createHash("sha256");
for (const file of files) {
  hash.update(readFileSync(file));
}
const release = `release-${hash.digest("hex").slice(0, 12)}`;

mkdirSync(release);
const paths = [];
for (const file of files) {
  if (file === WORKER) continue;
  const isCode = /\.(js|wasm)$/.test(file);
  const path = isCode ? `${release}/${file}` : file;
  renameSync(file, path);
  paths.push(path);
}

for (const file of ["index.html", WORKER]) {
  const text = readFileSync(file, "utf8")
    .replaceAll("@RELEASE@", release)
    .replaceAll("@ADDRESS@", ADDRESS)
    .replace("@FILES@", paths.filter((path) => path !== PREVIEW).join(" "))
    .replace("@WASM_BYTES@", String(statSync(`${release}/snake_bg.wasm`).size));
  writeFileSync(file, text);
}
