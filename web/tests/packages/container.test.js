// The server's container, as its archive has it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { playRound } from "../support/host.js";
import { phase, says } from "../support/page.js";
import { eventually } from "../support/picture.js";
import { freePort, scratchFolder, startProgram } from "../support/programs.js";
import { newPage } from "../support/suite.js";
import { assertLicences, releaseFile } from "./release.js";

const buildah = (...args) => execFileSync("buildah", args, { encoding: "utf8" }).trim();

test("it serves the page, on which a room is played against the desktop", async (t) => {
  // Docker reads the compressed archive, but Debian's buildah does not.
  const archive = join(scratchFolder(), "container.tar");
  writeFileSync(archive, gunzipSync(readFileSync(releaseFile(/container\.tar\.gz$/))));
  const container = buildah("from", "--quiet", `docker-archive:${archive}`);
  assertLicences(join(buildah("mount", container), "usr/local/share/doc/snake"));
  const { Entrypoint, User } = JSON.parse(buildah("inspect", container)).OCIv1.config;
  assert.equal(User, "nobody");
  // The container shares this machine's network, so it gets a free port on loopback.
  const address = `127.0.0.1:${await freePort()}`;
  const command = Entrypoint.map((word) => word.replace("0.0.0.0:8080", address));
  const server = startProgram(t, "buildah", ["run", container, "--", ...command]);
  t.after(() => buildah("rm", container));
  await once(server.output, "data");

  const url = `http://${address}/`;
  const link = `${url}#room=TESTROOM`;
  const desktop = playRound(link, ["--size=14x14", "--step-ms=250"]);
  await eventually(async () => assert.equal((await (await fetch(`${url}health`)).json()).players, 1));
  const page = await newPage(t);
  await page.goto(link);
  assert.equal(await page.getAttribute('meta[property="og:url"]', "content"), url);
  await says(page, "Room TESTROOM");
  await page.keyboard.press("Enter");
  await phase(page, "playing");
  await says(page, "Computer wins the round");
  assert.equal((await desktop).winner, 0);
});
