// Online play between the page and the desktop program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../tools/browser.js";
import { playRound, startHost } from "./support/host.js";
import { choose, phase, says } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { newPage, open, serveScratch } from "./support/suite.js";

test("Chromium and the desktop play one round, and a reload after watching it leads to the room", async (t) => {
  const host = await startHost(t, ["--page", DIST]);
  const { folder } = await serveScratch(t);
  const page = await newPage(t, { viewport: { width: 400, height: 560 } });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto(host.url);
  await says(page, "Play.");
  assert.deepEqual(sockets, []);

  const link = `${host.url}/#room=TESTROOM`;
  const desktop = playRound(link, [
    "--size=14x14",
    "--step-ms=250",
    "--wings",
    "--record",
    join(folder, "desktop.replay"),
  ]);
  await eventually(async () => assert.equal((await host.health()).players, 1));
  await page.goto(link);
  await says(page, "Room TESTROOM");
  await page.keyboard.press("Enter");
  await phase(page, "playing");
  await page.keyboard.press("ArrowUp");
  await says(page, "Computer wins the round");
  const state = await desktop;
  assert.deepEqual([state.seat, state.snakes[1].heading, state.snakes[1].cause], [0, "up", "edge"]);

  await choose(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save replay")]);
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    readFileSync(join(folder, "desktop.replay"), "utf8"),
  );

  await choose(page, "Back", "Replay");
  await page.keyboard.press("Escape");
  await says(page, "Computer wins the round");
  await page.reload();
  await says(page, "Room TESTROOM");
  await says(page, "Player 1 (you)");

  host.stop();
  await says(page, "The connection is lost");
  await page.keyboard.press("Escape");
  await says(page, "Play.");
  await choose(page, "Play");
  await phase(page, "ready");
});

test("on a static host, Online says that there is no server and offers a match on this device", async (t) => {
  const page = await open(t);
  await says(page, "Play.");
  await choose(page, "Versus", "Online");
  await says(page, "snake host");
  await choose(page, "Play on this device", "Start");
  await phase(page, "ready");
});

test("a mistyped code is refused again after a reload", async (t) => {
  const host = await startHost(t, ["--page", DIST]);
  const page = await newPage(t);
  await page.goto(host.url);
  await says(page, "Play.");
  await choose(page, "Versus", "Online", "Join a room");
  await page.locator("#composer:focus").waitFor();
  await page.keyboard.type("clash");
  await page.keyboard.press("Enter");
  await says(page, "There is no room with the code CLASH");
  await page.reload();
  await says(page, "There is no room with the code CLASH");
  assert.equal((await host.health()).rooms, 0);
});
