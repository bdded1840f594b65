// The files of a release, and the checks that several of them get. `scripts/test-packages` runs these tests.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { FIRST, LAST, snake } from "../support/native.js";
import { eventually, showsState } from "../support/picture.js";
import { scratchFolder } from "../support/programs.js";
import { savedRuns } from "../support/window.js";

export const { SNAKE_RELEASE_FILES: FILES, SNAKE_VERSION: VERSION, SNAKE_WORK: WORK } = process.env;

/** The path of this version's file with that ending, whose checksum must hold. */
export function releaseFile(ending) {
  const name = readdirSync(FILES).find((file) => file.includes(VERSION) && ending.test(file));
  execFileSync("sha256sum", ["--check", `${name}.sha256`], { cwd: FILES });
  return join(FILES, name);
}

export function unzipped(ending, folder = scratchFolder()) {
  execFileSync("unzip", ["-q", releaseFile(ending), "-d", folder]);
  return folder;
}

export function assertLicences(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  assert.match(read("LICENSE-MIT"), /Permission is hereby granted/);
  assert.match(read("LICENSE-APACHE"), /Apache License/);
  assert.match(read("THIRD-PARTY.txt"), /^serde \d/m);
}

/** Plays `COURSE` in a window that shows it, and finds the run among the data in `folder`. */
export async function playAndSave({ run }, { window, screenshot }, folder) {
  await showsState(screenshot, FIRST);
  run("xdotool", "windowfocus", "--sync", window, "key", "Up");
  await showsState(screenshot, LAST);
  const [{ replay }] = await eventually(() => savedRuns(folder));
  assert.deepEqual(snake("verify", `#replay=${replay}`), LAST);
}
