// Living inside another site's page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../tools/browser.js";
import { LAST, course, snake } from "./support/native.js";
import { attribute, choose, phase, press, says } from "./support/page.js";
import { newPage, serveScratch, site } from "./support/suite.js";

async function embed(t, html, prepare = () => {}, options = {}) {
  const portal = await serveScratch(t);
  writeFileSync(join(portal.folder, "index.html"), `<body style="height: 3000px; margin: 0">${html}`);
  const page = await newPage(t, options);
  await prepare(page);
  await page.goto(portal.url);
  const frame = async () => (await page.waitForSelector("iframe")).contentFrame();
  return { page, portal, frame, game: await frame() };
}

const iframe = (address) =>
  `<iframe src="${address}" width="400" height="500" sandbox="allow-scripts allow-same-origin"></iframe>`;

test("a zip of the page takes neither focus nor wheel, and once clicked plays without scrolling", async (t) => {
  const [files, scratch] = [await serveScratch(t), await serveScratch(t)];
  execFileSync("zip", ["-qr1", join(scratch.folder, "snake.zip"), "."], { cwd: DIST });
  execFileSync("unzip", ["-q", join(scratch.folder, "snake.zip"), "-d", files.folder]);
  const address = `${files.url}index.html?v=1732313552&size=10x10&step-ms=1000&wrap`;
  const { page, game } = await embed(t, `${iframe(address)}<input autofocus>`);
  await phase(game, "ready");
  await page.keyboard.type("was");
  assert.equal(await page.inputValue("input"), "was");

  await page.mouse.click(200, 450);
  await phase(game, "playing");
  await press(page, "ArrowDown");
  await game.waitForSelector('#game:not([data-head$=",5"])');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("the manual's snippet hears the score and result, and its links lead back to it", async (t) => {
  const manual = readFileSync(new URL("../../docs/page.md", import.meta.url), "utf8");
  const snippet = /```html\n(.*?)```/s
    .exec(manual)[1]
    .replace("https://example.org/snake/?theme=daylight", site.url + course);
  const listen = (page) =>
    page.addInitScript(() => {
      window.heard = [];
      addEventListener("message", ({ data }) => window.heard.push(data));
      if (navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
  const { page, portal, game, frame } = await embed(t, snippet, listen);
  await phase(game, "ready");
  const allowed = await game.evaluate(() => document.featurePolicy.allowedFeatures());
  for (const feature of ["fullscreen", "gamepad", "clipboard-read", "clipboard-write"]) {
    assert.ok(allowed.includes(feature), feature);
  }
  await game.focus("#game");
  await press(page, "ArrowUp");
  await says(game, "New best");
  assert.deepEqual(await page.evaluate(() => window.heard), [
    { type: "snake:score", score: 0 },
    { type: "snake:score", score: 1 },
    { type: "snake:result", outcome: "lost", winner: null, scores: [1], steps: 6, time_ms: 2400 },
  ]);
  assert.equal(await page.innerText("output"), "1");

  await choose(game, "Share", "Copy link");
  await says(game, "Copied");
  const link = await game.evaluate(() => window.copied);
  assert.ok(link.startsWith(`${portal.url}#replay=`), link);
  await page.goto("about:blank");
  await page.goto(link);
  await says(await frame(), "A friend scored 1. Beat it");
});

test("where the clipboard is denied, Copy link copies the old way, or shows the whole link", async (t) => {
  const { page, game } = await embed(t, `${iframe(site.url + course)}<input>`);
  await phase(game, "ready");
  await game.focus("#game");
  await press(page, "ArrowUp");
  await says(game, "New best");
  await choose(game, "Share", "Copy link");
  await says(game, "Copied");
  await page.press("input", "Control+KeyV");
  assert.deepEqual(snake("verify", await page.inputValue("input")), LAST);

  await game.evaluate(() => {
    document.execCommand = () => false;
    window.snakeEnvironment.copy("x".repeat(5000));
  });
  await game.getByRole("dialog").waitFor();
  assert.equal((await game.inputValue("textarea")).length, 5000);
  await game.getByRole("button", { name: "Close" }).click();
  await game.getByRole("dialog").waitFor({ state: "hidden" });
});

test("in the barest sandbox, a phone types a name, and a denied Paste says so and takes the code by hand", async (t) => {
  const phone = { isMobile: true, hasTouch: true, reducedMotion: "reduce" };
  const { page, game } = await embed(t, iframe(site.url), undefined, phone);
  await phase(game, "menu");
  await game.focus("#game");
  await choose(game, "Levels", "Editor", "More", "Name");
  await game.getByRole("textbox").fill("迷宫");
  await press(page, "Enter");
  await says(game, "迷宫");

  await game.evaluate(() => window.snakeEnvironment.paste());
  await game
    .getByRole("textbox", { name: "does not let the game read the clipboard" })
    .fill("10x9 W3,0 A7,4 S2,2");
  await game.getByRole("button", { name: "Done" }).click();
  await attribute(game, "head", "2,2");
});
