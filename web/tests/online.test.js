// Online play between the page and the desktop program, and several hosts behind nginx.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { DIST } from "../tools/browser.js";
import { BINARY } from "./support/native.js";
import { choose, phase, says } from "./support/page.js";
import { eventually } from "./support/picture.js";
import { newPage, open, serveScratch } from "./support/suite.js";

const run = promisify(execFile);
const guest = (link, ...flags) =>
  run(BINARY, ["join", link, "--headless", "--players=2", ...flags], { timeout: 120_000 });

async function startHost(t, ...flags) {
  const host = spawn(process.env.SNAKE_HOST ?? BINARY, ["host", "--listen=127.0.0.1:0", ...flags]);
  t.after(() => host.kill());
  const [url] = /http:\S+/.exec(String(await once(host.stdout, "data")));
  const health = async () => (await fetch(`${url}/health`)).json();
  return { url, health, stop: () => host.kill() };
}

test("Chromium and the desktop play a round, and their replays are the same", async (t) => {
  const [host, { folder }] = [await startHost(t, "--page", DIST), await serveScratch(t)];
  const page = await newPage(t, { viewport: { width: 400, height: 560 } });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto(host.url);
  await says(page, "Play.");
  assert.deepEqual(sockets, []);

  const link = `${host.url}/#room=TESTROOM`;
  const desktop = guest(
    link,
    "--size=14x14",
    "--step-ms=250",
    "--wings",
    "--record",
    join(folder, "desktop.replay"),
  );
  await eventually(async () => assert.equal((await host.health()).players, 1));
  await page.goto(link);
  await phase(page, "playing");
  await page.keyboard.press("ArrowUp");
  await says(page, "Computer wins the round");
  const state = JSON.parse((await desktop).stdout);
  assert.deepEqual([state.seat, state.snakes[1].heading, state.snakes[1].cause], [0, "up", "edge"]);

  await choose(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save replay")]);
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    readFileSync(join(folder, "desktop.replay"), "utf8"),
  );

  host.stop();
  await choose(page, "Back", "Room");
  await says(page, "cannot be reached");
  await page.keyboard.press("Escape");
  await says(page, "Play.");
  await choose(page, "Play");
  await phase(page, "ready");
});

test("on a static host, Online says how to get one", async (t) => {
  const page = await open(t);
  await says(page, "Play.");
  await choose(page, "Versus", "Online");
  await says(page, "snake host");
});

test("a host sends the page precompressed, with the manual's headers", async (t) => {
  const { folder } = await serveScratch(t);
  cpSync(DIST, folder, { recursive: true });
  execFileSync(process.execPath, [
    fileURLToPath(new URL("../tools/compress.js", import.meta.url)),
    folder,
    "1",
  ]);
  const { url } = await startHost(t, "--page", folder);
  const index = await fetch(url);
  const [release] = /release-\w+/.exec(await index.text());
  const { headers } = await fetch(`${url}/${release}/snake_bg.wasm`, {
    method: "HEAD",
    headers: { "Accept-Encoding": "br" },
  });
  assert.deepEqual(
    [
      index.headers.get("cache-control"),
      ...["cache-control", "content-encoding", "content-type"].map((name) => headers.get(name)),
    ],
    ["no-cache", "public, max-age=31536000, immutable", "br", "application/wasm"],
  );
});

test("behind the shipped nginx configuration, rooms spread over two hosts and their players meet", async (t) => {
  const [hosts, { folder }] = [[await startHost(t), await startHost(t)], await serveScratch(t)];
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${probe.address().port}`;
  await promisify(probe.close.bind(probe))();
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(folder, name));
  await run("openssl", [
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    "-subj",
    "/CN=test",
    "-keyout",
    key,
    "-out",
    certificate,
  ]);
  const shipped = readFileSync(new URL("../deploy/nginx.conf", import.meta.url), "utf8")
    .replace("127.0.0.1:8081", new URL(hosts[0].url).host)
    .replace("127.0.0.1:8082", new URL(hosts[1].url).host)
    .replace("listen 443 ssl", `listen ${address}`)
    .replaceAll("/etc/ssl/snake", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid ${folder}/pid; events {} http { access_log off; ${scratch.join(" ")} ${shipped} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { env, stdio: "inherit" });
  t.after(() => nginx.kill());
  await eventually(() => fetch(`http://${address}/health`));

  const links = [];
  const firsts = [];
  const rooms = () => Promise.all(hosts.map(async (host) => (await host.health()).rooms));
  const play = (link) => guest(link, "--step-ms=50", "--max-steps=10");
  while ((await rooms()).includes(0)) {
    assert.ok(links.length < 30, "all rooms go to one host");
    links.push(`http://${address}/#room=ROOM${links.length}`);
    firsts.push(play(links.at(-1)));
    await eventually(async () =>
      assert.equal(
        (await rooms()).reduce((one, other) => one + other),
        links.length,
      ),
    );
  }
  for (const [place, link] of links.entries()) {
    const [one, other] = (await Promise.all([firsts[place], play(link)])).map(({ stdout }) =>
      JSON.parse(stdout),
    );
    assert.deepEqual([one.seat, other.seat, one.snakes], [0, 1, other.snakes]);
  }
});
