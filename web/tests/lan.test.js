// `snake host` with the page: what --lan prints, and the page as a phone on that network gets it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { DIST, LAN_NAME } from "../tools/browser.js";
import { startHost } from "./support/host.js";
import { LAST, course, snake } from "./support/native.js";
import { choose, phase, press, savedScores, says } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { scratchFolder } from "./support/programs.js";
import { newPage } from "./support/suite.js";

/** A picture of block characters in black on white, where each character is two squares high. */
function photograph(lines) {
  const side = 6;
  const picture = new PNG({ width: lines[0].length * side, height: lines.length * 2 * side });
  picture.data.fill(255);
  for (let y = 0; y < picture.height; y++) {
    const row = Math.floor(y / side);
    const darkHere = row % 2 === 0 ? "█▀" : "█▄";
    for (let x = 0; x < picture.width; x++) {
      const character = lines[Math.floor(row / 2)][Math.floor(x / side)];
      const at = 4 * (y * picture.width + x);
      if (darkHere.includes(character)) picture.data.fill(0, at, at + 3);
    }
  }
  return PNG.sync.write(picture);
}

test("--lan prints the page's address, and a QR code that a scanner reads as that address", async (t) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "the page");
  const { url, greeting } = await startHost(t, ["--lan", "--page", folder]);
  assert.ok(greeting.includes(`Open ${url}/ on every device`), greeting);

  writeFileSync(join(folder, "code.png"), photograph(greeting.match(/^[ █▀▄]+$/gm)));
  const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", join(folder, "code.png")]);
  assert.equal(String(scanned).trim(), `${url}/`);
});

test("without --lan, the host says that only this computer can open the page", async (t) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "the page");
  const { greeting } = await startHost(t, ["--page", folder]);
  assert.match(greeting, /Only this computer .* --lan/);
});

test("where the page is no secure context, it plays, saves, copies a link and joins a room", async (t) => {
  const host = await startHost(t, ["--lan", "--page", DIST]);
  const address = host.url.replace("127.0.0.1", LAN_NAME);
  const page = await newPage(t, { serviceWorkers: "allow" });
  await page.goto(address + course);
  assert.deepEqual(await page.evaluate(() => [isSecureContext, "clipboard" in navigator]), [false, false]);
  await phase(page, "ready");
  await press(page, "ArrowUp");
  await says(page, "New best");
  await choose(page, "Share", "Copy link");
  await says(page, "Copied");

  const message = await page.context().newPage();
  await message.setContent("<input>");
  await message.press("input", "Control+KeyV");
  const link = await message.inputValue("input");
  assert.ok(link.startsWith(`${address}/#replay=`), link);
  assert.deepEqual(snake("verify", link), LAST);

  await page.reload();
  await phase(page, "ready");
  assert.deepEqual(await savedScores(page), [1]);
  await page.goto(`${address}/#room=TESTROOM`);
  await eventually(async () => assert.equal((await host.health()).players, 1));
});

test("a server sends the page precompressed, with the manual's headers", async (t) => {
  const folder = scratchFolder();
  cpSync(DIST, folder, { recursive: true, dereference: true });
  const compress = fileURLToPath(new URL("../tools/compress.js", import.meta.url));
  execFileSync(process.execPath, [compress, folder, "1"]);
  const { url } = await startHost(t, ["--page", folder]);

  const index = await fetch(url);
  assert.equal(index.headers.get("cache-control"), "no-cache");
  const [release] = /release-\w+/.exec(await index.text());
  const request = { method: "HEAD", headers: { "Accept-Encoding": "br" } };
  const { headers } = await fetch(`${url}/${release}/snake_bg.wasm`, request);
  assert.equal(headers.get("cache-control"), "public, max-age=31536000, immutable");
  assert.equal(headers.get("content-encoding"), "br");
  assert.equal(headers.get("content-type"), "application/wasm");
});
