// Replays and saved data in the browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { attribute, choose, data, phase, press, savedScores, says } from "./support/page.js";
import { LAST, course, snake } from "./support/native.js";
import { COLOURS, Picture, eventually } from "./support/picture.js";
import { newPage, open, site } from "./support/suite.js";

const GOLDEN = fileURLToPath(new URL("../../tests/fixtures/replays/", import.meta.url));
const STORED = JSON.parse(readFileSync(GOLDEN + "../store-2/scores.json")).data;
const link = (text) => `#replay=${deflateSync(text).toString("base64url")}`;

async function playUntilOver(page, key) {
  await phase(page, "ready");
  await press(page, key);
  await phase(page, "over");
}

test("every golden replay ends in wasm as it does natively", async (t) => {
  const page = await newPage(t);
  for (const file of readdirSync(GOLDEN)) {
    const native = snake("verify", GOLDEN + file);
    // The page only shows a replay once it has reached the claimed last board itself.
    const text = readFileSync(GOLDEN + file, "utf8");
    await page.goto(site.url + link(text));
    const isChallenge = native.snakes.length === 1 || /^mirror:/m.test(text);
    if (isChallenge && !/^(autopilot|rivals):/m.test(text)) {
      await says(page, `A friend scored ${native.snakes[0].score}. Beat it`);
      await press(page, "ArrowRight", "Enter");
    }
    await phase(page, "playing");
    await press(page, "ArrowUp", ...Array(20).fill("ArrowRight"));
    await phase(page, "over");
    const [{ body, score }] = native.snakes;
    assert.deepEqual(
      await data(page),
      { phase: "over", step: `${native.step}`, score: `${score}`, head: `${body[0]}` },
      file,
    );
  }
  await page.goto(site.url + link(readFileSync(GOLDEN + "classic.replay")).slice(0, -9));
  await says(page, "cut off or altered");
});

test("a copied link and a saved file both verify on the desktop", async (t) => {
  const page = await open(t, course, { permissions: ["clipboard-read", "clipboard-write"] });
  await playUntilOver(page, "ArrowUp");
  await says(page, "New best");
  await choose(page, "Share", "Copy link");
  await says(page, "Copied");
  assert.deepEqual(snake("verify", await page.evaluate(() => navigator.clipboard.readText())), LAST);
  await press(page, "Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save replay")]);
  assert.deepEqual(snake("verify", await download.path()), LAST);
});

test("two tabs keep each other's scores, and a full quota loses none", async (t) => {
  const first = await open(t, course);
  await phase(first, "ready");
  const second = await first.context().newPage();
  await second.goto(site.url + course);
  await playUntilOver(second, "ArrowUp");
  await playUntilOver(first, "ArrowUp");
  await says(first, /You hit the edge after [\d:.]+ Score 1/);
  assert.deepEqual(await savedScores(first), [1, 1]);

  await first.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // That much no longer fits.
      }
    }
  });
  await press(first, "Enter");
  await playUntilOver(first, "ArrowUp");
  await eventually(async () => assert.deepEqual(await savedScores(first), [1, 1, 1]));
});

test("damaged scores are set aside", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => (localStorage["snake.scores"] = '{"version":1,"da'));
  await page.goto(site.url + course);
  await says(page, "set aside");
  assert.equal(await page.evaluate(() => localStorage["snake.scores.damaged-1"]), '{"version":1,"da');
});

test("with storage blocked the game plays on and says so", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    window.spoken = "";
    new MutationObserver(() => (window.spoken += document.getElementById("status")?.textContent)).observe(
      document,
      { subtree: true, childList: true },
    );
  });
  await page.goto(site.url + course);
  await playUntilOver(page, "ArrowUp");
  await attribute(page, "score", 1);
  await page.waitForFunction(() =>
    window.spoken.includes("Could not save your scores: the browser blocks storage"),
  );
});

test("the browser is asked to keep the data once there is a score to lose", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => Boolean(++window.requests);
  });
  await page.goto(site.url + course);
  await phase(page, "ready");
  assert.equal(await page.evaluate(() => window.requests), 0);
  await playUntilOver(page, "ArrowUp");
  await page.waitForFunction(() => window.requests === 1);
});

test("where Safari will not keep the data, the page says so once and offers an export", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => false;
  });
  await page.goto(site.url + course);
  await phase(page, "ready");
  assert.equal(await page.isVisible("#warning"), false);
  await playUntilOver(page, "ArrowUp");
  await page.getByText("Add to Home Screen").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#warning-export")]);
  assert.match(download.suggestedFilename(), /^snake-export-/);

  await page.reload();
  await phase(page, "ready");
  await playUntilOver(page, "ArrowUp");
  assert.equal(await page.isVisible("#warning"), false);
});

test("a run survives a reload at the step it was on, and a closed tab", async (t) => {
  const page = await open(t, "?size=10x10&step-ms=200&wrap&length=1&apples=10&seed=2");
  await phase(page, "ready");
  await press(page, "Enter");
  await page.waitForFunction(() => Number(document.getElementById("game").dataset.step) > 14);
  await page.evaluate(() =>
    addEventListener("pagehide", () => {
      sessionStorage.lastStep = document.getElementById("game").dataset.step;
    }),
  );
  await page.reload();
  await says(page, "to go on");
  const reloaded = await data(page);
  assert.equal(reloaded.step, await page.evaluate(() => sessionStorage.lastStep));

  const later = await page.context().newPage();
  await page.close();
  await later.goto(site.url);
  await says(later, "Continue");
  await press(later, "Enter");
  await says(later, "to go on");
  assert.deepEqual(await data(later), reloaded);
});

test("hiding the page saves the step it was on, and the game goes on afterwards", async (t) => {
  const page = await open(t, "?size=10x10&step-ms=200&wrap&length=1&apples=10&seed=2");
  await phase(page, "ready");
  await press(page, "Enter");
  await page.waitForFunction(() => Number(document.getElementById("game").dataset.step) > 2);
  const { step, savedMs } = await page.evaluate(() => {
    // A browser that is driven by a test never hides a page, so this only says that it has.
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    const [run] = Object.values(JSON.parse(localStorage["snake.unfinished-runs"]).data);
    return { step: Number(document.getElementById("game").dataset.step), savedMs: run.time_ms };
  });
  assert.equal(savedMs, step * 200);
  await page.waitForFunction((step) => Number(document.getElementById("game").dataset.step) > step, step);
});

test("a link opens again after the menu, and a reload stays where the player was", async (t) => {
  const [{ replay }] = Object.values(STORED.tables)[0].runs;
  const address = `#replay=${replay}&by=%3Cb%3EZo%C3%AB`;
  const page = await open(t, address);
  await says(page, "<b>Zoë scored 1. Beat it");
  await page.reload();
  await says(page, "Beat it");
  await press(page, "Enter");
  await phase(page, "ready");
  await press(page, "Escape");
  await choose(page, "Main menu");
  await page.waitForFunction(() => history.state === null);
  await page.reload();
  await says(page, "Play.");
  await page.goto(site.url + address);
  await says(page, "Beat it");
});

test("a picture is downloaded, and on a phone a clip goes to the share sheet", async (t) => {
  const page = await open(t, course);
  await playUntilOver(page, "ArrowUp");
  await says(page, "New best");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Share", "Picture")]);
  assert.ok(new Picture(readFileSync(await download.path())).box(COLOURS.floor));

  await page.evaluate(() => {
    window.matchMedia = () => ({ matches: true });
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files }) => (window.shared = files[0]),
    });
  });
  await choose(page, "Clip");
  await page.waitForFunction(() => window.shared);
  const decoded = await page.evaluate(async () => [
    window.shared.type,
    (await createImageBitmap(window.shared)).width,
  ]);
  assert.deepEqual(decoded, ["image/gif", 436]);
});
