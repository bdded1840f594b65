// When the page is heard, and when it keeps silent.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phase, press, says } from "./support/page.js";
import { newPage, site } from "./support/suite.js";

/** Opens the page with a meter on all that reaches the speakers. */
async function openMetered(t, address) {
  const page = await newPage(t);
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        window.meter ??= new AnalyserNode(this.context);
        connect.call(this, window.meter);
      }
      return connect.call(this, target);
    };
    window.peak = () => {
      if (window.meter?.context.state !== "running") return 0;
      const samples = new Float32Array(window.meter.fftSize);
      window.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
  });
  await page.goto(site.url + address);
  return page;
}

/** Waits until the sound has been on, or off, for longer than any one effect or any rest in a tune. */
function staysAudible(page, isAudible) {
  return page.waitForFunction(
    (isAudible) => {
      const now = performance.now();
      if (window.peak() > 0 !== isAudible || window.awaited !== isAudible) window.since = now;
      window.awaited = isAudible;
      return now - window.since > 1500;
    },
    isAudible,
    { polling: 50 },
  );
}

/** A headless browser never hides a tab, so this acts that out. */
function setHidden(page, isHidden) {
  return page.evaluate((isHidden) => {
    const visibility = isHidden ? "hidden" : "visible";
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: visibility, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

test("nothing sounds before the first press, though the snake eats", async (t) => {
  const page = await openMetered(t, "?size=10x10&apples=20&autopilot");
  await page.waitForFunction(() => Number(document.getElementById("game").dataset.score) > 3);
  assert.equal(await page.evaluate(() => window.meter), undefined);
  await press(page, "x");
  await staysAudible(page, true);
});

test("the music goes on in a paused game, and stops when muted or in a hidden tab", async (t) => {
  const page = await openMetered(t, "?size=10x10");
  await phase(page, "ready");
  await press(page, "p");
  await staysAudible(page, true);

  await press(page, "m");
  await says(page, "Sound off");
  await staysAudible(page, false);
  await press(page, "m");
  await staysAudible(page, true);

  await setHidden(page, true);
  await staysAudible(page, false);
  assert.equal(await page.evaluate(() => window.meter.context.state), "suspended");
  await setHidden(page, false);
  await staysAudible(page, true);
});
