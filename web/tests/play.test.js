// Playing on the page with a keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { attribute, choose, data, phase, press, says } from "./support/page.js";
import { FIRST, LAST, course } from "./support/native.js";
import { COLOURS, Picture, eventually, showsState } from "./support/picture.js";
import { newPage, open, site } from "./support/suite.js";

test("keys steer with no click to the desktop's apples, a game over and a restart, with sound", async (t) => {
  const page = await newPage(t, { viewport: { width: 480, height: 800 } });
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop) window.played.push(this);
      start.call(this);
    };
  });
  await page.goto(site.url + course);
  await phase(page, "ready");
  await showsState(() => page.screenshot(), FIRST);
  await press(page, "ArrowUp");
  await says(page, /New best.*You hit the edge.*Score 1/);
  assert.deepEqual(await data(page), { phase: "over", step: "6", score: "1", head: "5,0" });
  await showsState(() => page.screenshot(), LAST);
  // The turn, the apple and the cheer.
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
  await says(page, "Levels.");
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

  await choose(page, "Scores", "Open");
  await press(page, "ArrowDown");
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

test("Tab moves the highlight, and past the last control leaves the canvas", async (t) => {
  const page = await open(t);
  await says(page, "Play.");
  const hasFocus = () => page.evaluate(() => document.activeElement.id === "game");
  await page.evaluate(() => document.body.append(document.createElement("input")));
  await press(page, "Tab");
  await says(page, "Levels.");
  await press(page, ...Array(6).fill("Tab"));
  await says(page, "Settings.");
  assert.equal(await hasFocus(), true);
  await press(page, "Tab");
  assert.equal(await hasFocus(), false);
});

test("Back pauses a run, then goes up a screen at a time, and leaves only from the title", async (t) => {
  const page = await open(t, "icon.svg");
  await page.goto(`${site.url}?size=10x10&step-ms=1000&wrap`);
  const back = () => page.evaluate(() => history.back());
  await phase(page, "ready");
  await press(page, "Enter");
  await phase(page, "playing");
  await back();
  await says(page, "Paused.");
  await press(page, "ArrowDown", "ArrowRight", "Enter");
  await says(page, "Language");
  await back();
  await says(page, "Paused.");
  await back();
  await says(page, "Snake.");
  await page.waitForFunction(() => history.state === null);
  await back();
  await page.waitForURL("**/icon.svg");
});

test("sounds are dropped while the audio context is suspended", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    Object.assign(window, { isSuspended: true, started: 0 });
    Object.defineProperty(BaseAudioContext.prototype, "state", {
      get: () => (window.isSuspended ? "suspended" : "running"),
    });
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop) window.started++;
    };
    // The music has never really started, and so could not be stopped.
    AudioBufferSourceNode.prototype.stop = () => {};
  });
  await page.goto(site.url + course);
  await phase(page, "ready");
  await press(page, "ArrowUp");
  await says(page, "New best");
  await page.evaluate(() => (window.isSuspended = false));
  await press(page, "ArrowDown");
  await says(page, "Main menu");
  await page.waitForFunction(() => window.started > 0);
  assert.equal(await page.evaluate(() => window.started), 1);
});

test("another site's parameters are ignored, a near miss is pointed out, and a theme is not saved", async (t) => {
  const page = await open(t, "?size=17x15&ref=somewhere&warp&theme=daylight");
  await says(page, 'There is no option "warp". Did you mean wrap?');
  assert.deepEqual(await data(page), { phase: "ready", step: "0", score: "0", head: "8,7" });
  assert.doesNotMatch(await page.innerText("#status"), /ref/);
  await eventually(async () => {
    const picture = new Picture(await page.screenshot());
    assert.ok(picture.box("#ffffff") && !picture.box(COLOURS.panel), "the card is Daylight's white");
  });
  await press(page, "m");
  await page.waitForFunction(() => localStorage["snake.settings"]?.includes('"theme":"meadow"'));
});

test("names in other scripts are drawn in the browser's fonts, even without Intl.Segmenter", async (t) => {
  const page = await open(t);
  await phase(page, "menu");
  // Firefox 115 has none.
  await page.evaluate(() => delete Intl.Segmenter);
  const shots = new Set();
  // Empty boxes would look the same for every name of one length.
  for (const name of ["はじめて", "迷路の森", "متاه", "حديق", "🐍🍎🐍🍎"]) {
    const dataTransfer = await page.evaluateHandle((name) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([`name: ${name}\nseed: 1\n....\n.>..\n....\n....`], "a.txt"));
      return transfer;
    }, name);
    await page.dispatchEvent("#game", "drop", { dataTransfer });
    await says(page, name);
    const shot = async () => (await page.screenshot()).toString("base64");
    await eventually(async () => {
      const [first, second] = [await shot(), await shot()];
      assert.ok(first === second && !shots.has(first), name);
      shots.add(first);
    });
  }
});
