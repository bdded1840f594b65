// The desktop binary, as the reference for what a game should do.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.SNAKE_BINARY ?? fileURLToPath(new URL("../../../target/debug/snake", import.meta.url));

export const snake = (...args) => JSON.parse(execFileSync(BINARY, args, { encoding: "utf8" }));
export const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

// One game for the window and the page: Up at once leads over an apple and then into the edge.
export const COURSE = { size: "10x10", "step-ms": 400, seed: findSeed() };
export const course = `?${new URLSearchParams(COURSE)}`;
export const FIRST = snake("simulate", ...flags(COURSE), "--max-steps=0");
export const LAST = snake("simulate", ...flags(COURSE), "--moves=U.....");

function findSeed() {
  const args = ["simulate", "--size=10x10", "--seed=0", "--games=400", "--moves=U....."];
  const games = execFileSync(BINARY, args, { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  // The second apple must be where neither the result's card nor the prompt will cover it.
  const isInView = ([x, y]) => y < 4 && Math.abs(x - 5) > 1;
  return games.find((game) => game.snakes[0].score === 1 && isInView(game.apples[0])).seed;
}
