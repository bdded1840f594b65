// The real desktop window, under Xvfb.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { startDisplay } from "./support/display.js";
import { BINARY, COURSE, FIRST, LAST, flags, snake } from "./support/native.js";
import { COLOURS, Picture, eventually, showsState } from "./support/picture.js";

const display = await startDisplay();
const folder = mkdtempSync(join(tmpdir(), "snake-"));
const env = { ...process.env, DISPLAY: display.name, WAYLAND_DISPLAY: "", SNAKE_DATA_DIR: folder };
const run = (program, ...args) => execFileSync(program, args, { env, timeout: 90_000, maxBuffer: 2 ** 26 });
after(() => (display.stop(), rmSync(folder, { recursive: true })));

test("keys steer to an apple, a game over and a restart, and the run is saved", async (t) => {
  const game = spawn(BINARY, flags(COURSE), { env, cwd: folder, stdio: "ignore" });
  t.after(() => game.kill());
  const window = String(run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Snake$")).trim();
  const screenshot = () => run("import", "-window", window, "png24:-");

  await showsState(screenshot, FIRST);
  run("xdotool", "windowfocus", "--sync", window, "key", "Up");
  await eventually(() => assert.ok(new Picture(screenshot()).box(COLOURS.accent), "the result is up"));
  await showsState(screenshot, LAST);
  run("xdotool", "key", "Return");
  await showsState(screenshot, FIRST);

  const { tables } = await eventually(() => JSON.parse(readFileSync(join(folder, "scores.json"))).data);
  assert.deepEqual(snake("verify", `#replay=${Object.values(tables)[0].runs[0].replay}`), LAST);
});

test("a missing display or graphics adapter is explained in a sentence", () => {
  const cases = {
    "no display": { DISPLAY: "" },
    "no graphics adapter": { VK_ICD_FILENAMES: "none", VK_DRIVER_FILES: "none" },
  };
  for (const [words, lack] of Object.entries(cases)) {
    const { status, stderr } = spawnSync(BINARY, {
      env: { ...env, ...lack },
      encoding: "utf8",
      timeout: 90_000,
    });
    assert.match(stderr, new RegExp(`^snake: there is ${words}`, "m"));
    assert.doesNotMatch(stderr, /panicked/);
    assert.equal(status, 1);
  }
});
