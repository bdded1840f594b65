// Chromium, and a plain static server that hosts the page under a sub-path.
import { existsSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const SUB_PATH = "/games/snake/";

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = String(process.env.PATH)
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/**
 * Anything that is not a file of the page gets 403, as on many hosts.
 * @param {string} folder
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export async function serve(folder = DIST) {
  const files = sirv(folder, { dev: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    const refuse = () => void response.writeHead(403).end();
    if (!request.url?.startsWith(SUB_PATH)) return refuse();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response, refuse);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop };
}
