// Reads the board back from a screenshot in the default theme.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

const [{ colours, snakes }] = JSON.parse(
  readFileSync(new URL("../../../assets/themes.json", import.meta.url)),
);
export const COLOURS = { ...colours, body: snakes[0].body, mark: snakes[0].mark };

export class Picture {
  constructor(png) {
    this.image = PNG.sync.read(png);
  }

  is(x, y, colour) {
    const at = 4 * (Math.floor(y) * this.image.width + Math.floor(x));
    const value = parseInt(colour.slice(1), 16);
    const isNear = (shift, index) => Math.abs(((value >> shift) & 255) - this.image.data[at + index]) < 5;
    return isNear(16, 0) && isNear(8, 1) && isNear(0, 2);
  }

  /** The box around all long runs of a colour; text and smoothed edges make only short ones. */
  box(colour) {
    const box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
    for (let y = 0; y < this.image.height; y++) {
      for (let x = 0; x < this.image.width - 40; x++) {
        if ([0, 10, 20, 30, 40].every((along) => this.is(x + along, y, colour))) {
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
    const rim = this.box(COLOURS.rim);
    if (!rim) return found;
    const side = (rim.right - rim.left) / (width + 0.5);
    const corner = [rim.left + side / 4, rim.top + side / 4];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const has = (colour) => this.is(corner[0] + (x + 0.5) * side, corner[1] + (y + 0.5) * side, colour);
        if (has(COLOURS.apple)) found.apples.push([x, y]);
        if (has(COLOURS.body) || has(COLOURS.mark)) found.body.push([x, y]);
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
