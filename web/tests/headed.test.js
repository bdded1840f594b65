// Real browser windows under Xvfb: Chromium with real keys, and the main path in Firefox.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { CHROMIUM, CHROMIUM_FLAGS, findProgram, serve } from "../tools/browser.js";
import { startDisplay } from "./support/display.js";
import { FIRST, LAST, course, snake } from "./support/native.js";
import { savedScores } from "./support/page.js";
import { eventually, showsState } from "./support/picture.js";

const [display, site] = await Promise.all([startDisplay(), serve()]);
after(() => (display.stop(), site.stop()));

const keys = (...names) => display.run("xdotool", "key", "--delay", "60", ...names);

// Not Playwright, which drives only its own Firefox, and tells every page that it has the focus.
async function openWindow(t, options) {
  const browser = await puppeteer.launch({
    headless: false,
    defaultViewport: null,
    env: display.env,
    timeout: 90_000,
    ...options,
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(90_000);
  const phase = (name) => page.waitForSelector(`#game[data-phase=${name}]`);
  const says = (words) =>
    page.waitForFunction((words) => document.getElementById("status").textContent.includes(words), {}, words);
  return { browser, page, phase, says };
}

test("after Ctrl+Tab away and back in Chromium, every key that resumes still does", async (t) => {
  const { browser, page, phase } = await openWindow(t, {
    executablePath: CHROMIUM,
    args: [...CHROMIUM_FLAGS, "--window-size=600,600", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  });
  await browser.newPage();
  await page.bringToFront();
  await page.goto(`${site.url}?size=10x10&step-ms=1000&wrap`);
  await phase("ready");
  const becomes = (state) =>
    eventually(async () => assert.equal(await page.evaluate(() => document.visibilityState), state));
  display.run(
    "xdotool",
    "mousemove",
    "--window",
    String(display.run("xdotool", "getactivewindow")).trim(),
    "300",
    "520",
    "click",
    "1",
  );
  await phase("playing");
  for (const key of ["Return", "space", "p", "Escape"]) {
    keys("p");
    await phase("paused");
    // Ctrl is let go in the other tab, where the game cannot hear it.
    display.run("xdotool", "keydown", "ctrl", "sleep", "0.3", "key", "Tab");
    await becomes("hidden");
    display.run("xdotool", "keyup", "ctrl");
    await page.bringToFront();
    await becomes("visible");
    await page.waitForFunction(() => document.hasFocus());
    keys(key);
    await phase("playing");
  }
});

test("Firefox loads, plays, saves, reloads and opens a link", async (t) => {
  const { page, phase, says } = await openWindow(t, {
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox", "firefox-esr"),
    args: ["--width=600", "--height=840"],
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  const press = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const screenshot = async () => Buffer.from(await page.screenshot());
  await page.goto(site.url + course);
  await phase("ready");
  await showsState(screenshot, FIRST);
  await press("ArrowUp");
  await says("New best");
  await showsState(screenshot, LAST);

  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await press("ArrowDown", "ArrowLeft", "Enter");
  await says("Copy link");
  await press("Enter");
  await says("Copied");
  const link = await page.evaluate(() => window.copied);
  assert.deepEqual(snake("verify", link), LAST);

  await page.reload();
  await phase("ready");
  assert.deepEqual(await savedScores(page), [1]);
  await page.goto(link);
  await says("Beat it");
  await press("ArrowRight", "Enter");
  await page.waitForSelector("#game[data-phase=over][data-score='1'][data-step='6']");
});
