// Playing on the page with a keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { attribute, data, phase, press, says } from "./support/page.js";
import { COURSE, FIRST, LAST } from "./support/native.js";
import { eventually, showsState } from "./support/picture.js";
import { newPage, open, site } from "./support/suite.js";

const course = `?${new URLSearchParams(COURSE)}`;

test("keys steer with no click to the desktop's apples, a game over and a restart, with sound", async (t) => {
  const page = await newPage(t, { viewport: { width: 480, height: 800 } });
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push(this);
      start.call(this);
    };
  });
  await page.goto(site.url + course);
  await phase(page, "ready");
  await showsState(() => page.screenshot(), FIRST);
  await press(page, "ArrowUp");
  await says(page, /Game Over.*Hit the edge.*Score 1/);
  assert.deepEqual(await data(page), { phase: "over", step: "6", score: "1", head: "5,0" });
  await showsState(() => page.screenshot(), LAST);
  // The turn, the apple and the crash.
  assert.deepEqual(
    await page.evaluate(() => window.played.map((sound) => sound.context.state)),
    Array(3).fill("running"),
  );
  await press(page, "Enter");
  await showsState(() => page.screenshot(), FIRST);
});

test("keys steer after a click beside the board, never scroll, and leave the browser its own", async (t) => {
  const page = await open(t, "?size=10x10&step-ms=1000&wrap");
  await phase(page, "ready");
  await page.evaluate(() => {
    window.cancelled = [];
    addEventListener(
      "keydown",
      (event) => event.isTrusted && event.defaultPrevented && window.cancelled.push(event.code),
    );
    document.activeElement.blur();
  });
  await press(page, "ArrowDown");
  await attribute(page, "head", "5,6");
  await page.mouse.click(1, 1);
  await press(page, "ArrowLeft");
  await page.waitForSelector('#game[data-head^="4,"]');
  await press(page, "Space", "F12", "Control+Equal", "Control+Shift+KeyI", "F5");
  assert.deepEqual(await page.evaluate(() => [scrollY, ...window.cancelled]), [
    0,
    "ArrowDown",
    "ArrowLeft",
    "Space",
  ]);
});

test("a hidden tab is paused on the same cell when it comes back", async (t) => {
  const page = await open(t, "?size=10x10&step-ms=100&wrap");
  await phase(page, "ready");
  await press(page, "Enter");
  await phase(page, "playing");
  const before = await page.evaluate(async () => {
    const setVisibility = (value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    const { head, step } = document.getElementById("game").dataset;
    setVisibility("hidden");
    await new Promise((resume) => setTimeout(resume, 1500));
    setVisibility("visible");
    return { head, step };
  });
  await phase(page, "paused");
  const { head, step } = await data(page);
  assert.deepEqual({ head, step }, before);
});

test("a bad query is shown as text over the title, whose menu is spoken", async (t) => {
  const page = await open(t, `?size=${encodeURIComponent("<img src=x>")}`, { reducedMotion: "reduce" });
  await phase(page, "menu");
  assert.match(
    await page.innerText("#problem"),
    /size must be WxH with 4 to 256 cells a side, not "<img src=x>"/,
  );
  assert.equal(await page.locator("#problem img").count(), 0);
  await press(page, "ArrowDown");
  await says(page, "Set-up.");
  assert.equal((await data(page)).step, "0", "reduced motion holds the demo still");
});

test("a level opens by picker and by drop, and a wrong one is explained", async (t) => {
  const page = await open(t);
  await phase(page, "menu");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["....\n.>?.\n....\n...."], "wrong.txt"));
    return transfer;
  });
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  await says(page, "wrong.txt, line 2: unknown character");

  await press(page, "ArrowDown", "ArrowRight", "Enter", "ArrowUp", "ArrowRight");
  await says(page, "Open a file");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Enter")]);
  await picker.setFiles({
    name: "mine.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("....\r\n....\r\n..^.\r\n...."),
  });
  await eventually(async () =>
    assert.deepEqual(await data(page), { phase: "ready", step: "0", score: "0", head: "2,2" }),
  );
});
