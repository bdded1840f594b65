// Chromium, and a plain static server that hosts the page under a sub-path.
import { existsSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/games/snake/";

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** Anything that is not a file of the page gets 403, as on many hosts. */
export async function serve(folder = DIST) {
  const files = sirv(folder, { dev: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    const refuse = () => response.writeHead(403).end();
    if (!request.url.startsWith(SUB_PATH)) return refuse();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response, refuse);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop };
}

export const attribute = (page, name, value) =>
  page.waitForSelector(`#game[data-${name}="${value}"]`, { state: "attached" });
export const phase = (page, name) => attribute(page, "phase", name);
export const data = (page) => page.locator("#game").evaluate((canvas) => ({ ...canvas.dataset }));
export const says = (page, words) =>
  page.locator("#status", { hasText: words }).waitFor({ state: "attached" });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
