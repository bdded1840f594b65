// The desktop game in a window on a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY } from "./native.js";
import { eventually } from "./picture.js";

/** Starts the game with its saved data in `folder`. */
export function startGame(test, env, folder, args) {
  const game = spawn(BINARY, args, { env: { ...env, SNAKE_DATA_DIR: folder }, cwd: folder });
  let complaints = "";
  game.stderr.on("data", (text) => (complaints += text));
  const ended = once(game, "close").then(([code]) => ({ code, complaints: complaints.match(/^snake:.*/gm) }));
  test.after(() => game.kill("SIGKILL"));
  return { game, ended };
}

/** Waits for the window that xdotool finds by these criteria. */
export async function findWindow({ run }, ...criteria) {
  // A search fails if any other window closes while it looks.
  const found = await eventually(() =>
    run("xdotool", "search", "--sync", "--all", "--onlyvisible", ...criteria),
  );
  const window = String(found).trim();
  return { window, screenshot: () => run("import", "-window", window, "png24:-") };
}

/** Starts the game on the display, and waits for its window. */
export async function openGame(test, display, folder, args, env = display.env) {
  const started = startGame(test, env, folder, args);
  const found = await findWindow(display, "--pid", started.game.pid, "--name", "^Snake$");
  return { ...started, ...found };
}

/** The runs of the first table of scores that is saved in `folder`. */
export function savedRuns(folder) {
  const { tables } = JSON.parse(readFileSync(join(folder, "scores.json"))).data;
  return Object.values(tables)[0].runs;
}
