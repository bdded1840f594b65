// After one visit the game starts whatever the network does, and takes a new release once it is whole.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../tools/browser.js";
import { phase } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { newPage, serveScratch } from "./support/suite.js";

const FIRST = readdirSync(DIST).find((name) => name.startsWith("release-"));
const NEXT = "release-next";

async function visitOnce(t) {
  const host = { intercept: () => false };
  Object.assign(host, await serveScratch(t, (...request) => host.intercept(...request)));
  cpSync(DIST, host.folder, { recursive: true });
  const page = await newPage(t, { serviceWorkers: "allow" });
  const visit = async () => {
    await page.goto(`${host.url}?wrap`);
    await phase(page, "ready");
    return (await page.getAttribute("script[src]", "src")).split("/")[0];
  };
  const holdsJust = async (release) => {
    const found = await page.evaluate(async () => [
      await caches.keys(),
      navigator.serviceWorker.controller?.state,
    ]);
    assert.deepEqual(found, [[`snake ${host.url} ${release}`], "activated"]);
  };
  assert.equal(await visit(), FIRST);
  await eventually(() => holdsJust(FIRST));
  return { host, page, visit, holdsJust };
}

function publishNext(folder) {
  renameSync(join(folder, FIRST), join(folder, NEXT));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(FIRST, NEXT));
  }
}

test("it can be installed, and starts with a server that stalls, fails or is gone", async (t) => {
  const { host, page, visit } = await visitOnce(t);
  assert.equal(await page.locator("#progress").evaluate((bar) => bar.position), 1);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  for (const trouble of [(_, response) => Boolean(response.writeHead(503).end("Busy")), () => true]) {
    const asked = [];
    host.intercept = (path, response) => (asked.push(path), trouble(path, response));
    assert.equal(await visit(), FIRST);
    assert.deepEqual(
      asked.filter((path) => path !== "/service-worker.js"),
      [],
      "the start waits for no request",
    );
  }
  host.stop();
  assert.equal(await visit(), FIRST);
});

test("a new release takes over only once it is whole", async (t) => {
  const { host, page, visit, holdsJust } = await visitOnce(t);
  publishNext(host.folder);
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => (installing ? installing.addEventListener("statechange", done) : done()));
    });
  for (const [status, body] of [
    [503, "Busy"],
    [200, "<h1>Not found</h1>"],
  ]) {
    host.intercept = (path, response) =>
      path.endsWith(".wasm") && Boolean(response.writeHead(status).end(body));
    await update();
    assert.equal(await visit(), FIRST);
  }
  host.intercept = () => false;
  // With Playwright attached to the workers, a navigation at the moment that one takes over can hang.
  await eventually(async () => (await update(), holdsJust(NEXT)));
  assert.equal(await visit(), NEXT);
  host.stop();
  assert.equal(await visit(), NEXT);
});
