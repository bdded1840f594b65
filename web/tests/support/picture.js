// Reads the board back from a screenshot in the default theme, skin and world.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

const asset = (name) => JSON.parse(readFileSync(new URL(`../../../assets/${name}.json`, import.meta.url)));
export const COLOURS = { ...asset("themes")[0].colours, ...asset("worlds")[0].colours };
const FLOOR = [COLOURS.floor, COLOURS["floor-alt"]];

export class Picture {
  constructor(png) {
    this.image = PNG.sync.read(png);
  }

  /** The red, green and blue of a pixel. */
  channels(x, y) {
    const at = 4 * (Math.floor(y) * this.image.width + Math.floor(x));
    return this.image.data.subarray(at, at + 3);
  }

  /** The snake is shaded, so this asks only for its strong green, or the yellow of its spots. */
  isSnake(x, y) {
    const [red, green, blue] = this.channels(x, y);
    return green > 140 && blue < 125 && (red < 120 || red > 235);
  }

  is(x, y, colour) {
    const at = 4 * (Math.floor(y) * this.image.width + Math.floor(x));
    const value = parseInt(colour.slice(1), 16);
    const isNear = (shift, index) => Math.abs(((value >> shift) & 255) - this.image.data[at + index]) < 5;
    return isNear(16, 0) && isNear(8, 1) && isNear(0, 2);
  }

  /** The box around all long runs of these colours; text and smoothed edges make only short ones. */
  box(...colours) {
    const box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
    for (let y = 0; y < this.image.height; y++) {
      for (let x = 0; x < this.image.width - 40; x++) {
        const matches = (along) => colours.some((colour) => this.is(x + along, y, colour));
        if ([0, 10, 20, 30, 40].every(matches)) {
          Object.assign(box, {
            left: Math.min(box.left, x),
            top: Math.min(box.top, y),
            right: Math.max(box.right, x + 41),
            bottom: y + 1,
          });
        }
      }
    }
    return box.right < 0 ? null : box;
  }

  /** The cells whose middles are red and green, in reading order. */
  board({ width, height }) {
    const found = { apples: [], body: [] };
    const floor = this.box(...FLOOR);
    if (!floor) return found;
    const side = (floor.right - floor.left) / width;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const middle = [floor.left + (x + 0.5) * side, floor.top + (y + 0.5) * side];
        if (this.is(...middle, COLOURS.apple)) found.apples.push([x, y]);
        if (this.isSnake(...middle)) found.body.push([x, y]);
      }
    }
    return found;
  }
}

/** Tries until `attempt` passes, because a software renderer takes its time. */
export async function eventually(attempt) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(150);
    }
  }
}

/** Waits for a screenshot with the state's apples, and its snake from the neck back. */
export const showsState = (screenshot, state) =>
  eventually(async () => {
    const { apples, body } = new Picture(await screenshot()).board(state);
    assert.deepEqual(apples, state.apples);
    const [head, ...rest] = state.snakes[0].body.map(String);
    assert.deepEqual(
      body
        .map(String)
        .filter((cell) => cell !== head)
        .sort(),
      rest.sort(),
    );
  });
