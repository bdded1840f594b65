// Loading, failing to load, working offline, and living inside another page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, serve } from "../tools/browser.js";
import { attribute, phase, press } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { newPage, site } from "./support/suite.js";

async function serveScratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "snake-"));
  const server = await serve(folder);
  t.after(() => (server.stop(), rmSync(folder, { recursive: true })));
  return { folder, ...server };
}

test("a missing WebGL2 or a failed download gets a plain message", async (t) => {
  const failures = [
    [
      /needs WebGL2/,
      (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
    ],
    [/could not be downloaded/, (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 403 }))],
    [
      /could not be downloaded/,
      (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm" })),
    ],
    [/could not be downloaded/, (page) => page.route("**/host.js", (route) => route.abort())],
  ];
  for (const [message, sabotage] of failures) {
    const page = await newPage(t);
    await sabotage(page);
    await page.goto(site.url);
    await page.getByText(message).waitFor();
    await phase(page, "loading");
  }
});

test("losing the graphics in the middle of a game gets a plain message", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}?wrap`);
  await phase(page, "ready");
  await page.dispatchEvent("#game", "webglcontextlost");
  await page.getByText("The game has stopped").waitFor();
});

test("it can be installed, starts offline, and takes a new release on the next visit", async (t) => {
  const { folder, url, stop } = await serveScratch(t);
  cpSync(DIST, folder, { recursive: true });
  const page = await newPage(t, { serviceWorkers: "allow" });
  const visit = async (release) => {
    await page.goto(`${url}?wrap`);
    await phase(page, "ready");
    assert.equal(await page.getAttribute("script[src]", "src"), `${release}/boot.js`);
    await eventually(async () => {
      const caches = await page.evaluate(
        async () => navigator.serviceWorker.controller && (await window.caches.keys()),
      );
      assert.deepEqual(caches, [`snake ${url} ${release}`]);
    });
  };

  const first = readdirSync(folder).find((name) => name.startsWith("release-"));
  await visit(first);
  assert.equal(await page.locator("#progress").evaluate((bar) => bar.position), 1);
  const { installabilityErrors } = await (
    await page.context().newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  renameSync(join(folder, first), join(folder, "release-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(first, "release-next"));
  }
  await visit("release-next");
  stop();
  await visit("release-next");
});

test("a zip of the page plays in another site's iframe, without scrolling that site", async (t) => {
  const [files, portal] = [await serveScratch(t), await serveScratch(t)];
  execFileSync("zip", ["-qr1", join(portal.folder, "snake.zip"), "."], { cwd: DIST });
  execFileSync("unzip", ["-q", join(portal.folder, "snake.zip"), "-d", files.folder]);
  const frame = `<iframe src="${files.url}index.html?v=1732313552&size=10x10&step-ms=1000" width="400" height="400" sandbox="allow-scripts allow-same-origin"></iframe>`;
  writeFileSync(join(portal.folder, "index.html"), `<body style="height: 3000px">${frame}`);
  const page = await newPage(t);
  await page.goto(portal.url);
  const [game] = page.mainFrame().childFrames();
  await phase(game, "ready");
  await press(page, "ArrowDown");
  await attribute(game, "head", "5,7");
  assert.equal(await page.evaluate(() => scrollY), 0);
});
