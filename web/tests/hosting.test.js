// Failing to load, and failing later.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../tools/browser.js";
import { course } from "./support/native.js";
import { attribute, phase, press, savedScores, says } from "./support/page.js";
import { Picture, eventually } from "./support/picture.js";
import { newPage, open, site } from "./support/suite.js";

test("a start that fails says why, and offers Reload", async (t) => {
  const answer = (pattern, response) => (page) => page.route(pattern, (route) => route.fulfill(response));
  const failures = [
    [
      /needs WebGL2/,
      (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
    ],
    [/could not be downloaded.*answered 403/, answer("**/*.wasm", { status: 403 })],
    [/could not start.*CompileError/, answer("**/*.wasm", { body: "\0asm" })],
    [
      /could not start.*RangeError: no table/,
      answer("**/snake.js", {
        contentType: "text/javascript",
        body: "export default async () => { throw new RangeError('no table'); }",
      }),
    ],
    [/could not be downloaded/, (page) => page.route("**/environment.js", (route) => route.abort())],
  ];
  for (const [message, sabotage] of failures) {
    const page = await newPage(t);
    await sabotage(page);
    await page.goto(site.url);
    await page.getByText(message).waitFor();
    await page.getByRole("button", { name: "Reload" }).waitFor();
    await phase(page, "loading");
  }
});

test("opened from disk, it says that it needs a server", async (t) => {
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await page.getByText("needs a web server").waitFor();
});

test("losing the graphics in the middle of a run keeps the run, and Reload plays on", async (t) => {
  const page = await open(t, `${course}&wrap`);
  await phase(page, "ready");
  await press(page, "ArrowUp");
  await attribute(page, "score", 1);
  await page.evaluate(() =>
    document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await page.getByText("The game has stopped").waitFor();
  await eventually(async () => assert.deepEqual(await savedScores(page), [1]));
  await page.getByRole("button", { name: "Reload" }).click();
  await says(page, "to go on");
});

test("a link to the page has a title and a picture of the size that it states", async (t) => {
  const page = await open(t);
  const tag = (name) => page.getAttribute(`meta[property="og:${name}"]`, "content");
  assert.equal(await tag("title"), "Snake");
  const file = new URL(await tag("image")).pathname.split("/").at(-1);
  const { width, height } = new Picture(readFileSync(join(DIST, file))).image;
  assert.deepEqual([await tag("image:width"), await tag("image:height")], [`${width}`, `${height}`]);
});
