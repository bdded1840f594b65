// The arena against the computer, on the smallest phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { data, phase, savedScores, says } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { open } from "./support/suite.js";

const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

test("a finger steers in the arena, the place is spoken, and the score is kept", async (t) => {
  const page = await open(t, "?preset=arena&seed=1&step-ms=250&time-limit=40", PHONE);
  await phase(page, "ready");
  const row = async () => Number((await data(page)).head.split(",")[1]);
  const firstRow = await row();

  const touch = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await finger("touchStart", { x: 160, y: 400 });
  await finger("touchMove", { x: 160, y: 470 });
  await finger("touchEnd");
  await eventually(async () => assert.ok((await row()) > firstRow));

  await says(page, /Place \d+ of 13\. Score/);
  await phase(page, "over");
  const { score } = await data(page);
  await eventually(async () => assert.deepEqual(await savedScores(page), [Number(score)]));
});
