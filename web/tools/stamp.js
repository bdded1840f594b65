// Finishes a build: moves its code into a folder named after its content, so that no cache can mix
// two releases, and fills in the marks in the page and the service worker.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";

const WORKER = "service-worker.js";
/** Only other sites fetch it, and most of them only from a whole address. */
const PREVIEW = "preview.png";
/** An empty variable counts as unset. */
const PAGE_URL = process.env.SNAKE_PAGE_URL || "http://127.0.0.1:8080/";
const ADDRESS = new URL(PAGE_URL).href.replace(/\/?$/, "/");

process.chdir(process.argv[2] ?? String(process.env.TRUNK_STAGING_DIR));
buildInEnglish();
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
  const isCode = /\.(js|wasm|ftl)$/.test(file);
  const path = isCode ? `${release}/${file}` : file;
  renameSync(file, path);
  // The service worker fetches a catalogue only once its visitor has used it.
  if (!file.endsWith(".ftl")) paths.push(path);
}

for (const file of ["index.html", WORKER]) {
  const text = readFileSync(file, "utf8")
    .replaceAll("@RELEASE@", release)
    .replaceAll("@ADDRESS@", ADDRESS)
    .replace("@FILES@", paths.filter((path) => path !== PREVIEW).join(" "))
    .replace("@WASM_BYTES@", String(statSync(`${release}/snake_bg.wasm`).size));
  writeFileSync(file, text);
}

/** Tells the page which languages there are, and gives it its own words in English. */
function buildInEnglish() {
  const catalogues = readdirSync(".").filter((file) => file.endsWith(".ftl"));
  const tags = catalogues.map((file) => file.replace(".ftl", ""));
  const messages = readFileSync("en.ftl", "utf8").match(/^page-.*/gm) ?? [];
  const script = readFileSync("words.js", "utf8")
    .replace("@LANGUAGES@", tags.join(" "))
    .replace('"@PAGE_MESSAGES@"', () => JSON.stringify(messages.join("\n")));
  writeFileSync("words.js", script);
  // The game has English built in.
  rmSync("en.ftl");
}
