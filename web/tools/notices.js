// Prints the licences of everything that is built into the game, for the target that it is given.
// Any more arguments choose a package or features, as they do for Cargo.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string | null, authors: string[], manifest_path: string }} Crate */

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 28 });

const [target, ...choices] = process.argv.slice(2);
const tree = cargo("tree", `--target=${target}`, "--edges=normal,no-proc-macro", "--prefix=none", ...choices);
const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
/** @type {Crate[]} */
const crates = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target)).packages;

/** Each text with the crates that ship it. @type {Map<string, string[]>} */
const texts = new Map();
console.log(
  "Snake contains these works.\n\nNoto Sans, Copyright 2012 Google Inc., cut to Latin letters: Apache-2.0",
);
for (const { name, version, license, authors, manifest_path } of crates) {
  if (name.startsWith("snake") || !used.has(`${name} v${version}`)) continue;
  console.log(`${[`${name} ${version}`, ...authors].join(", ")}: ${license ?? "see below"}`);
  const folder = dirname(manifest_path);
  for (const file of readdirSync(folder, { withFileTypes: true })) {
    if (!file.isFile() || !/^(licen[cs]e|copying|copyright|notice)/i.test(file.name)) continue;
    const text = readFileSync(join(folder, file.name), "utf8").trim();
    texts.set(text, [...(texts.get(text) ?? []), name]);
  }
}
for (const [text, names] of texts) console.log(`\n${"=".repeat(80)}\nFrom ${names.join(", ")}:\n\n${text}`);
