// The real desktop window, under Xvfb.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { startDisplay } from "./support/display.js";
import { BINARY, COURSE, FIRST, LAST, flags, snake } from "./support/native.js";
import { COLOURS, Picture, eventually, showsState } from "./support/picture.js";
import { scratchFolder } from "./support/programs.js";
import { openGame, savedRuns } from "./support/window.js";

const display = await startDisplay();
const { run } = display;
after(display.stop);

const start = (t, folder, ...args) => openGame(t, display, folder, args);

const QUIET = { code: 0, complaints: null };

test("keys steer to an apple, a game over and a restart, and the run is saved", async (t) => {
  const folder = scratchFolder();
  const { window, screenshot, game, ended } = await start(t, folder, ...flags(COURSE));

  await showsState(screenshot, FIRST);
  run("xdotool", "windowfocus", "--sync", window, "key", "Up");
  await eventually(() => assert.ok(new Picture(screenshot()).box(COLOURS.accent), "the result is up"));
  await showsState(screenshot, LAST);
  run("xdotool", "key", "Return");
  await showsState(screenshot, FIRST);

  const [{ replay }] = await eventually(() => savedRuns(folder));
  assert.deepEqual(snake("verify", `#replay=${replay}`), LAST);
  game.kill();
  await ended;
});

test("a signal in the middle of a run ends the game quietly, and keeps the run", async (t) => {
  for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) {
    const folder = scratchFolder();
    // As Open With would give it. One step eats the apple, and the snake then goes round for ever.
    writeFileSync(join(folder, "lap.txt"), "wrap: yes\nlength: 1\napple-every: 1000\n....\n.>*.\n....\n....");
    const { window, screenshot, game, ended } = await start(t, folder, "lap.txt");
    const apples = () => new Picture(screenshot()).board({ width: 4, height: 4 }).apples;
    await eventually(() => assert.ok(new Picture(screenshot()).box(COLOURS.apple)));
    run("xdotool", "windowfocus", "--sync", window, "key", "Return");
    await eventually(() =>
      assert.deepEqual([apples(), new Picture(screenshot()).box(COLOURS.apple)], [[], null]),
    );
    game.kill(signal);
    assert.deepEqual(await ended, QUIET);
    assert.deepEqual(
      savedRuns(folder).map((run) => run.score),
      [1],
      signal,
    );
  }
});

test("the window has an icon, quits on Ctrl+Q, and opens as it was left", async (t) => {
  const folder = scratchFolder();
  const geometry = (window) => String(run("xdotool", "getwindowgeometry", window)).replace(/^.*\n/, "");
  const isFullscreen = (window) =>
    String(run("xprop", "-id", window, "_NET_WM_STATE")).includes("FULLSCREEN");
  const session = async (act) => {
    const { window, ended, screenshot } = await start(t, folder, ...flags(COURSE));
    await showsState(screenshot, FIRST);
    run("xdotool", "windowfocus", "--sync", window);
    await act(window, screenshot);
    run("xdotool", "key", "ctrl+q");
    assert.deepEqual(await ended, QUIET);
  };
  let left;
  await session(async (window, screenshot) => {
    assert.match(String(run("xprop", "-id", window, "-len", "16", "32c", "_NET_WM_ICON")), /128, 128/);
    run("xdotool", "windowsize", "--sync", window, "520", "640", "windowmove", "--sync", window, "130", "70");
    await showsState(screenshot, FIRST);
    left = geometry(window);
  });
  await session(async (window) => {
    assert.equal(geometry(window), left);
    run("xdotool", "key", "f");
    await eventually(() => assert.ok(isFullscreen(window)));
  });
  await session(async (window) => {
    await eventually(() => assert.ok(isFullscreen(window)));
    run("xdotool", "key", "f");
    await eventually(() => assert.equal(geometry(window), left));
  });
});

test("a name in another script is drawn in the system's fonts", async (t) => {
  const [folder, shots] = [scratchFolder(), new Set()];
  // Empty boxes would look the same for both.
  for (const name of ["はじめて", "迷路の森"]) {
    writeFileSync(join(folder, "a.txt"), `name: ${name}\nseed: 1\n....\n.>..\n....\n....`);
    const { screenshot, game, ended } = await start(t, folder, "a.txt");
    await eventually(() => {
      const [first, second] = [0, 1].map(() => new Picture(screenshot()));
      assert.ok(first.box(COLOURS.panel) && first.image.data.equals(second.image.data));
      shots.add(first.image.data.toString("base64"));
    });
    game.kill();
    await ended;
  }
  assert.equal(shots.size, 2);
});

/** Starts a game that is to fail, as a desktop's menu would. A stand-in for zenity notes what it is to show. */
function failToStart(lack, ...args) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "zenity"), `#!/bin/sh\necho "$@" >"${folder}/box"`, { mode: 0o755 });
  const env = { ...display.env, PATH: folder, SNAKE_DATA_DIR: folder, ...lack };
  const { status, stderr } = spawnSync(BINARY, args, { env, cwd: folder, encoding: "utf8", timeout: 90_000 });
  assert.doesNotMatch(stderr, /panicked/);
  const printed = /^snake: (.*)/m.exec(stderr)[1];
  assert.ok(readFileSync(join(folder, "box"), "utf8").includes(printed));
  return `${status} ${printed}`;
}

test("a game that cannot start says why in a message box, in the player's language", () => {
  const noGraphics = { VK_ICD_FILENAMES: "none", VK_DRIVER_FILES: "none" };
  assert.match(failToStart({ DISPLAY: "" }), /^1 There is no display/);
  assert.match(failToStart(noGraphics), /^1 Snake cannot use this computer.s graphics/);
  assert.match(failToStart({ ...noGraphics, LANGUAGE: "de" }), /^1 Snake kann die Grafik/);
  assert.match(failToStart({}, "gone.replay"), /^2 gone.replay: /);
});
