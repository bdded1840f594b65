// The archive for Linux, and the .deb in a Debian that has only what the package asks for.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startDisplay } from "../support/display.js";
import { COURSE, flags } from "../support/native.js";
import { scratchFolder, startProgram } from "../support/programs.js";
import { findWindow } from "../support/window.js";
import { VERSION, WORK, assertLicences, playAndSave, releaseFile } from "./release.js";

const DEBIAN = join(WORK, "debian");

test("the archive has a program that runs, and its licences", () => {
  const folder = scratchFolder();
  execFileSync("tar", ["-C", folder, "-xf", releaseFile(/linux.*\.tar\.gz$/)]);
  assertLicences(join(folder, "snake"));
  assert.equal(String(execFileSync(join(folder, "snake/snake"), ["--version"])), `snake ${VERSION}\n`);
});

test("the .deb has a menu entry with an icon, and teaches the system its file types", () => {
  assert.match(String(execFileSync("dpkg-deb", ["--field", releaseFile(/\.deb$/), "Depends"])), /libc6/);
  const read = (path) => readFileSync(join(DEBIAN, "usr/share", path), "utf8");
  assert.match(read("doc/snake/copyright"), /Permission is hereby granted/);
  const entry = read("applications/snake.desktop");
  assert.match(read(`icons/hicolor/scalable/apps/${/^Icon=(.*)/m.exec(entry)[1]}.svg`), /<svg/);
  for (const type of /^MimeType=(.*);/m.exec(entry)[1].split(";")) {
    assert.ok(read("mime/globs2").includes(type), type);
  }
});

test("the installed game is played, and saves the run", async (t) => {
  const [display, folder] = [await startDisplay(), scratchFolder()];
  t.after(display.stop);
  const inDebian = ["--bind", DEBIAN, "/", "--bind", "/tmp", "/tmp", "--dev", "/dev", "--proc", "/proc"];
  const env = { ...display.env, SNAKE_DATA_DIR: folder, PATH: "/usr/bin" };
  startProgram(t, "bwrap", [...inDebian, "snake", ...flags(COURSE)], env);
  await playAndSave(display, await findWindow(display, "--class", "^snake$"), folder);
});
