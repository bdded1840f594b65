// A level's whole trip: drawn by touch, kept over a reload, shared, and won by someone else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, data, phase, press, says } from "./support/page.js";
import { COLOURS, Picture, eventually } from "./support/picture.js";
import { newPage, open } from "./support/suite.js";

const savedLevel = (page) =>
  page.evaluate(() => Object.values(JSON.parse(localStorage["snake.levels"]).data)[0].draft);

test("a level is drawn by touch, survives a reload, and is won from its link", async (t) => {
  const page = await open(t, "", { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
  await says(page, "Play.");
  await choose(page, "Levels", "Editor");
  await says(page, "Fill the board to win");
  const rim = await eventually(async () => {
    const box = new Picture(await page.screenshot()).box(COLOURS.rim);
    assert.ok(box.bottom < 400 && Math.abs(box.right - box.left - (box.bottom - box.top)) < 3);
    return box;
  });
  const side = (rim.right - rim.left) / 10.25;
  const spot = (x, y) => ({ x: rim.left + (x + 0.625) * side, y: rim.top + (y + 0.625) * side });
  const touch = await page.context().newCDPSession(page);
  const stroke = async (first, ...rest) => {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest)
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await stroke(spot(2, 2), spot(4, 2), spot(7, 2));
  await eventually(async () => assert.equal((await savedLevel(page)).rows[2], "..######.."));
  await choose(page, "Apple");
  await stroke(spot(6, 5));
  await eventually(async () => assert.equal((await savedLevel(page)).rows[5], "...>..*..."));
  await choose(page, "More", "Win at");
  await choose(page, "Name");
  await page.getByRole("textbox").fill("<i>Yard</i>");
  await page.getByRole("button", { name: "Done" }).tap();
  await eventually(async () => assert.equal((await savedLevel(page)).name, "<i>Yard</i>"));

  await page.reload();
  await says(page, "Play.");
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await choose(page, "Levels", "Editor", "<i>Yard</i>", "Copy link");
  await says(page, "Copied");

  const friend = await newPage(t);
  await friend.goto(await page.evaluate(() => window.copied));
  await says(friend, "<i>Yard</i> · Eat 1 apple");
  await press(friend, "Enter");
  await says(friend, "You win!");
});

test("a pasted share code opens", async (t) => {
  const page = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await says(page, "Play.");
  await page.evaluate(() => navigator.clipboard.writeText("10x9 W3,0 A7,4 S2,2"));
  await press(page, "Control+KeyV");
  await phase(page, "ready");
  assert.equal((await data(page)).head, "2,2");
});
