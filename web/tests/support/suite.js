// One browser and one server for a file of tests, and a fresh profile for each test.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch, serve } from "../../tools/browser.js";
import { scratchFolder } from "./programs.js";

let browser;
export let site;

before(async () => {
  [browser, site] = await Promise.all([launch(), serve()]);
});
after(() => {
  site.stop();
  return browser.close();
});

/** A blank page in a fresh profile. An uncaught error on it fails the test. */
export async function newPage(test, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 480, height: 640 },
    locale: "en-US",
    serviceWorkers: "block",
    ...options,
  });
  const errors = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => errors.push(error.error().message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

/** An empty folder with a server of its own, and so an origin of its own. */
export async function serveScratch(test, intercept) {
  const folder = scratchFolder();
  const server = await serve(folder, intercept);
  test.after(server.stop);
  return { folder, ...server };
}

export async function open(test, address = "", options = {}) {
  const page = await newPage(test, options);
  await page.goto(site.url + address);
  return page;
}
