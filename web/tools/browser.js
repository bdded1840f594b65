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

/** Another name for loopback. A page from there is no secure context, like one from a home network. */
export const LAN_NAME = "snake.test";

export const CHROMIUM_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

/**
 * @param {string[]} names
 * @returns {string | undefined} The first of these programs on the path.
 */
export const findProgram = (...names) =>
  String(process.env.PATH)
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

/** @returns {Promise<import("playwright-core").Browser>} */
export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });

/**
 * Anything that is not a file of the page gets 403, as on many hosts.
 * @param {string} folder
 * @param {(path: string, response: import("node:http").ServerResponse) => boolean} intercept True keeps the file back.
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export async function serve(folder = DIST, intercept = () => false) {
  const files = sirv(folder, { dev: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    const refuse = () => void response.writeHead(403).end();
    if (!request.url?.startsWith(SUB_PATH)) return refuse();
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (!intercept(request.url, response)) files(request, response, refuse);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop };
}
