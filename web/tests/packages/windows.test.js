// The zip for Windows, under Wine.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startDisplay } from "../support/display.js";
import { playRound, startHost } from "../support/host.js";
import { COURSE, flags, snake } from "../support/native.js";
import { eventually } from "../support/picture.js";
import { scratchFolder, startProgram } from "../support/programs.js";
import { findWindow } from "../support/window.js";
import { assertLicences, playAndSave, unzipped } from "./release.js";

const FIXTURES = fileURLToPath(new URL("../../../tests/fixtures", import.meta.url));
const folder = join(unzipped(/windows.*\.zip$/), "snake");
const [GAME, CONSOLE] = ["snake.exe", "snake-console.exe"].map((name) => join(folder, name));

const display = await startDisplay();
after(() => spawnSync("wineserver", ["--kill"]));
after(display.stop);

async function underWine(...args) {
  const { stdout } = await promisify(execFile)("wine", [CONSOLE, ...args], { env: display.env });
  return JSON.parse(stdout);
}

/** Starts the game as Explorer would. Xvfb has no refresh rate, which winit needs, but Wine's own desktop has. */
function startOnDesktop(t, args, variables) {
  // Wine's Direct3D 12 cannot compile the shaders.
  const env = { ...display.env, WGPU_BACKEND: "vulkan", ...variables };
  startProgram(t, "wine", ["explorer", "/desktop=snake,960x800", GAME, ...args], env);
  t.after(() => spawnSync("wineserver", ["--kill"]));
}

test("the programs have the icon and their licences, and need no runtime", () => {
  assertLicences(folder);
  for (const [program, kind] of [
    [GAME, "GUI"],
    [CONSOLE, "CUI"],
  ]) {
    assert.match(String(execFileSync("wrestool", ["--list", program])), /group_icon/);
    const headers = String(
      execFileSync("x86_64-w64-mingw32-objdump", ["-p", program], { maxBuffer: 2 ** 30 }),
    );
    assert.ok(headers.includes(`(Windows ${kind})`), kind);
    assert.doesNotMatch(headers.match(/DLL Name: .*/g).join(), /vcruntime|libgcc|libwinpthread/i);
  }
});

test("every golden replay ends as it does on Linux", async () => {
  const replays = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".replay"));
  assert.ok(replays.length > 10);
  for (const name of replays) {
    const path = join(FIXTURES, name);
    assert.deepEqual(await underWine("verify", path), snake("verify", path), name);
  }
});

test("a game is played in the window, and saved", async (t) => {
  const data = scratchFolder();
  startOnDesktop(t, flags(COURSE), { SNAKE_DATA_DIR: `Z:${data}` });
  await playAndSave(display, await findWindow(display, "--name", "^snake - Wine"), data);
});

test("a room is played against a guest on Linux", async (t) => {
  const link = `${(await startHost(t)).url}/#room=TESTROOM`;
  const rules = ["--step-ms=100", "--max-steps=40", "--wings"];
  const [onWindows, onLinux] = await Promise.all([
    underWine("join", link, "--headless", "--players=2", ...rules),
    playRound(link, rules),
  ]);
  assert.deepEqual([onWindows.seat, onLinux.seat].sort(), [0, 1]);
  const ownFields = { seat: 0, rollbacks: 0 };
  assert.deepEqual({ ...onWindows, ...ownFields }, { ...onLinux, ...ownFields });
});

test("a bot's children end with the game", async (t) => {
  const isChildRunning = () => spawnSync("pgrep", ["-f", "^[^ ]*snake-console.exe +host"]).status === 0;
  const bot = `cmd /c Z:${CONSOLE.replaceAll("/", "\\")} host --listen=127.0.0.1:0 >NUL`;
  const { stop } = startProgram(
    t,
    "wine",
    [CONSOLE, "simulate", "--bot-timeout-ms=60000", "--bot", bot],
    display.env,
  );
  await eventually(() => assert.ok(isChildRunning()));
  // Only the game itself is killed, and not its group.
  spawnSync("pkill", ["-KILL", "-f", "^[^ ]*snake-console.exe +simulate"]);
  await eventually(() => assert.ok(!isChildRunning()));
  await stop();
});

test("with no console, a game that cannot start shows a message box", async (t) => {
  const lack = { VK_ICD_FILENAMES: "none", VK_DRIVER_FILES: "none" };
  const env = { ...display.env, ...lack, WGPU_BACKEND: "vulkan", SNAKE_DATA_DIR: `Z:${scratchFolder()}` };
  startProgram(t, "wine", ["start", "/unix", GAME], env);
  const { window } = await findWindow(display, "--name", "^Snake$");
  // Wine gives the box the same type as the game's own window, but it is far lower.
  assert.match(String(display.run("xdotool", "getwindowgeometry", "--shell", window)), /^HEIGHT=1?\d\d$/m);
});
