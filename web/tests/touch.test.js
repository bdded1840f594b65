// Playing on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { attribute, phase, says } from "./support/page.js";
import { COLOURS, Picture, eventually } from "./support/picture.js";
import { newPage, site } from "./support/suite.js";

const PHONES = [
  { width: 412, height: 915, ratio: 1, head: [3, 11] },
  { width: 412, height: 915, ratio: 2, head: [3, 11] },
  { width: 412, height: 915, ratio: 3.5, head: [3, 11] },
  { width: 915, height: 412, ratio: 1, head: [3, 7] },
];

for (const { width, height, ratio, head } of PHONES) {
  test(`at ${width}x${height} and pixel ratio ${ratio}, a tap hits Play and one finger chains turns`, async (t) => {
    const page = await newPage(t, {
      viewport: { width, height },
      deviceScaleFactor: ratio,
      isMobile: true,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    await page.addInitScript(() => {
      window.largestSide = 0;
      const measure = ([{ target }]) =>
        (window.largestSide = Math.max(window.largestSide, target.width, target.height));
      new MutationObserver(measure).observe(document, {
        subtree: true,
        attributeFilter: ["width", "height"],
      });
    });
    await page.goto(site.url);
    await phase(page, "menu");
    const play = await eventually(
      async () =>
        new Picture(await page.screenshot({ scale: "css" })).box(COLOURS.accent) ??
        assert.fail("no Play button"),
    );
    assert.ok(play.bottom - play.top >= 44);
    await page.touchscreen.tap((play.left + play.right) / 2, (play.top + play.bottom) / 2);
    await says(page, "Swipe to start");
    await attribute(page, "head", head);

    const touch = await page.context().newCDPSession(page);
    const finger = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await finger("touchStart", { x: 200, y: 100 });
    await finger("touchMove", { x: 200, y: 160 });
    await finger("touchMove", { x: 140, y: 160 });
    await page.waitForFunction((start) => {
      const [x, y] = document.getElementById("game").dataset.head.split(",").map(Number);
      return x < start[0] && y > start[1];
    }, head);
    await finger("touchEnd");
    const [largestSide, scrolled] = await page.evaluate(() => [window.largestSide, scrollY]);
    assert.ok(Math.abs(largestSide - 915 * ratio) <= 1, `the largest surface had a side of ${largestSide}`);
    assert.equal(scrolled, 0);
  });
}
