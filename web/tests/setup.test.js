// What scripts/setup.sh asks of a machine that has nothing yet. Stand-ins take the place of its tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./support/programs.js";

const SETUP = fileURLToPath(new URL("../../scripts/setup.sh", import.meta.url));

const EMPTY_MACHINE = `
  note() { echo "$*" >>"$XDG_CACHE_HOME/calls"; }
  has() { [[ $1 = apt-get || $1 = dpkg-query || $1 = node ]]; }
  pkg-config() { false; }
  dpkg-query() { false; }
  as_root() { note "$@"; }
  apt-get() {
    if [ "$1" = download ]; then note apt-get "$@"; touch package.deb; else echo "Inst \${!#} (1.0)"; fi
  }
  dpkg-deb() { mkdir -p "$3/modules"; touch "$3/modules/module-null-sink.so"; }
  cmp() { true; }
  npx() { note npx "$@"; echo /downloaded; }
  command() { echo "/usr/bin/$2"; }
`;

function setUp(isUbuntu) {
  const cache = scratchFolder();
  const script = `set -euo pipefail; source "$0"; ${EMPTY_MACHINE}
    is_ubuntu() { ${isUbuntu}; }; need_test_tools; echo -n "$FIREFOX"`;
  const env = { PATH: process.env.PATH, XDG_CACHE_HOME: cache };
  const firefox = execFileSync("bash", ["-c", script, SETUP], { env, encoding: "utf8", stdio: "pipe" });
  const calls = readFileSync(join(cache, "calls"), "utf8").split("\n");
  const argumentsOf = (command) => calls.filter((call) => call.includes(command)).join(" ");
  return { firefox, installed: argumentsOf("apt-get install"), unpacked: argumentsOf("apt-get download") };
}

test("servers are unpacked, and never installed as services", () => {
  const { installed, unpacked } = setUp(false);
  assert.match(unpacked, /nginx.*pulseaudio/);
  assert.match(installed, /firefox-esr/);
  assert.doesNotMatch(installed, /nginx|pulseaudio( |$)/);
});

test("on Ubuntu, browsers come from their makers", () => {
  const { installed, firefox } = setUp(true);
  assert.doesNotMatch(installed, /firefox|chromium/);
  assert.equal(firefox, "/downloaded");
});
