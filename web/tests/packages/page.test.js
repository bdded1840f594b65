// The page's zip, as a game portal would show it.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LAST, course } from "../support/native.js";
import { data, phase, savedScores } from "../support/page.js";
import { eventually } from "../support/picture.js";
import { newPage, serveScratch } from "../support/suite.js";
import { assertLicences, unzipped } from "./release.js";

const DEEP_PATH = "html/4711/Snake 2/v-3";

test("it is played under a deep path, in a frame of another site", async (t) => {
  const [files, portal] = [await serveScratch(t), await serveScratch(t)];
  const folder = join(files.folder, DEEP_PATH);
  mkdirSync(folder, { recursive: true });
  assertLicences(unzipped(/page\.zip$/, folder));
  const address = encodeURI(`${files.url}${DEEP_PATH}/index.html${course}`);
  writeFileSync(
    join(portal.folder, "index.html"),
    `<iframe src="${address}" width="400" height="500"></iframe>`,
  );

  const page = await newPage(t);
  await page.goto(portal.url);
  const game = await (await page.waitForSelector("iframe")).contentFrame();
  await phase(game, "ready");
  await game.focus("#game");
  await page.keyboard.press("ArrowUp");
  await phase(game, "over");
  assert.equal((await data(game)).step, String(LAST.step));
  await eventually(async () => assert.deepEqual(await savedScores(game), [1]));
});
