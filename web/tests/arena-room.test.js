// The arena in a room: a page that plays in it, and a page that hosts it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../tools/browser.js";
import { playRound, startHost } from "./support/host.js";
import { BINARY } from "./support/native.js";
import { choose, data, phase, says } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { startProgram } from "./support/programs.js";
import { newPage } from "./support/suite.js";

const SMALL_WINDOW = { viewport: { width: 400, height: 560 } };

test("a page plays the arena with five others, and has its snake back after a reload", async (t) => {
  const host = await startHost(t, ["--page", DIST]);
  const link = `${host.url}/#room=ARENA`;
  const flags = ["--preset=arena", "--step-ms=400", "--time-limit=120"];
  const guests = Array.from({ length: 5 }, () => playRound(link, flags, process.env, 6));
  await eventually(async () => assert.equal((await host.health()).players, 5));

  const page = await newPage(t, SMALL_WINDOW);
  await page.goto(link);
  await says(page, "Playing: 6");
  await page.keyboard.press("Enter");
  await phase(page, "playing");
  await page.goto("about:blank");
  // The snake of a player who is away leaves the board after three seconds.
  await page.waitForTimeout(5000);
  await page.goto(link);
  await phase(page, "playing");

  const states = await Promise.all(guests);
  for (const state of states) assert.deepEqual(state.snakes, states[0].snakes);
  assert.equal(states[0].snakes.length, 13);
  assert.notEqual(states[0].snakes[5].cause, "gave-up");
  await phase(page, "over");
  assert.equal(Number((await data(page)).score), states[0].snakes[0].score);
});

test("a page hosts a class with no snake of its own, and is the host again after a reload", async (t) => {
  const host = await startHost(t, ["--page", DIST]);
  const page = await newPage(t, SMALL_WINDOW);
  await page.goto(host.url);
  await says(page, "Play.");
  await choose(page, "Versus", "Online", "Host a class");
  await says(page, "Only this computer can open this link");
  const [code] = /\b[A-Z\d]{3,} [A-Z\d]{3,}\b/.exec(await page.innerText("#status"));
  for (let guest = 0; guest < 3; guest++) {
    startProgram(t, BINARY, ["join", `${host.url}/#room=${code.replace(" ", "")}`, "--headless"]);
  }
  await eventually(async () => assert.deepEqual(await host.health(), { rooms: 1, players: 4 }));

  await page.reload();
  await says(page, "Playing: 3");
  await page.keyboard.press("Enter");
  await phase(page, "playing");
  await page.reload();
  await phase(page, "playing");
});
