// Servers behind nginx, with the configuration that is shipped and real TLS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { DIST } from "../tools/browser.js";
import { playRound, startHost } from "./support/host.js";
import { eventually } from "./support/picture.js";
import { freePort, scratchFolder, startProgram } from "./support/programs.js";

const SHORT_ROUND = ["--step-ms=50", "--max-steps=10"];

/** Makes an authority of the test's own, and a certificate from it for 127.0.0.1. */
function makeCertificates(folder) {
  const request = (options) =>
    execFileSync("openssl", `req -x509 -newkey rsa:2048 -nodes ${options}`.split(" "), {
      cwd: folder,
      stdio: "pipe",
    });
  request("-subj /CN=authority -keyout authority-key.pem -out authority.pem");
  request(
    "-subj /CN=server -keyout key.pem -out certificate.pem -CA authority.pem -CAkey authority-key.pem " +
      "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
  );
  return join(folder, "authority.pem");
}

/** Starts nginx in front of the servers, changing only what the manual tells its reader to change. */
async function startProxy(t, hosts) {
  const folder = scratchFolder();
  const authority = makeCertificates(folder);
  const address = `127.0.0.1:${await freePort()}`;
  const oneLineEach = (line) =>
    hosts.map((host) => line.replace("127.0.0.1:8081", new URL(host.url).host)).join("\n");
  const shipped = readFileSync(new URL("../deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/server 127.0.0.1:8081.*/, oneLineEach)
    .replace("listen 443", `listen ${address}`)
    .replaceAll("/etc/ssl/snake", folder);
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const scratchPaths = kinds.map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(" ");
  const configuration = join(folder, "nginx.conf");
  writeFileSync(
    configuration,
    `daemon off; pid ${folder}/pid; error_log stderr; events {}
     http { access_log /dev/null; ${scratchPaths} ${shipped} }`,
  );
  const nginx = startProgram(t, "nginx", ["-e", "stderr", "-c", configuration]);

  const url = `https://${address}`;
  const ask = async (path) => {
    const [response] = await once(get(url + path, { ca: readFileSync(authority), agent: false }), "response");
    return { status: response.statusCode, body: await text(response) };
  };
  const statusOf = async (path) => (await ask(path)).status;
  await eventually(async () => assert.equal(await statusOf("/health"), 200, nginx.errors()));
  // This variable names the file of the system's certificates.
  const trusting = { ...process.env, SSL_CERT_FILE: authority };
  return { url, ask, statusOf, trusting, errorLog: nginx.errors };
}

async function assertTwoPlayersMeet(link, env) {
  const states = await Promise.all([playRound(link, SHORT_ROUND, env), playRound(link, SHORT_ROUND, env)]);
  assert.deepEqual(states.map((state) => state.seat).sort(), [0, 1]);
  assert.deepEqual(states[0].snakes, states[1].snakes);
}

test("`join` plays over TLS if the system trusts the certificate, and else says that it does not", async (t) => {
  const proxy = await startProxy(t, [await startHost(t)]);
  const link = `${proxy.url}/#room=TESTROOM`;
  await assertTwoPlayersMeet(link, proxy.trusting);
  await assert.rejects(playRound(link, SHORT_ROUND), { code: 1, stderr: /certificate/ });
});

test("the preview of a link names the proxy's address", async (t) => {
  const proxy = await startProxy(t, [await startHost(t, ["--page", DIST])]);
  const { body } = await proxy.ask("/");
  assert.equal(/"og:image" content="(.*)"/.exec(body)[1], `${proxy.url}/preview.png`);
});

test("a room waits for its own server to restart, and no code or address is logged", async (t) => {
  const [steady, restarting] = [await startHost(t), await startHost(t)];
  const proxy = await startProxy(t, [steady, restarting]);
  const codes = Array.from({ length: 40 }, (_, number) => `ROOM${number}`);
  const codesWithNoServer = async () => {
    const unserved = [];
    for (const code of codes) {
      if ((await proxy.statusOf(`/rooms/${code}`)) === 502) unserved.push(code);
    }
    return unserved;
  };
  assert.deepEqual(await codesWithNoServer(), []);

  await restarting.stop();
  const waiting = await codesWithNoServer();
  assert.ok(waiting.length > 0 && waiting.length < codes.length, "each server has some of the rooms");
  assert.deepEqual(await codesWithNoServer(), waiting);
  assert.equal(await proxy.statusOf("/health"), 200);

  await startHost(t, [], new URL(restarting.url).host);
  await assertTwoPlayersMeet(`${proxy.url}/#room=${waiting[0]}`, proxy.trusting);
  assert.equal((await steady.health()).rooms, 0);
  assert.doesNotMatch(proxy.errorLog(), /ROOM|127\.0\.0\.1/);
});
