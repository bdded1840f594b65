// The window with a desktop's real parts: Wayland, PulseAudio, an input method and AT-SPI.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { startDisplay } from "./support/display.js";
import { COURSE, FIRST, LAST, flags, snake } from "./support/native.js";
import { eventually, showsState } from "./support/picture.js";
import { scratchFolder, startProgram } from "./support/programs.js";
import { findWindow, openGame, savedRuns, startGame } from "./support/window.js";

const SCREEN_READER = fileURLToPath(new URL("support/screen_reader.py", import.meta.url));
const SAMPLE_RATE_HZ = 16_000;

const display = await startDisplay();
const { run } = display;
after(display.stop);

/** A desktop session in a folder of its own, so that no program finds the developer's real one. */
function newSession() {
  const folder = scratchFolder();
  const { PATH, DISPLAY } = display.env;
  const env = {
    PATH,
    DISPLAY,
    LANG: "C.UTF-8",
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${folder}/bus`,
    GSETTINGS_BACKEND: "memory",
  };
  return { folder, env };
}

const appears = (path) => eventually(() => assert.ok(existsSync(path), `there is no ${path}`));

test("on Wayland, keys steer to an apple and a game over, and the run is saved", async (t) => {
  const { folder, env } = newSession();
  // Weston runs in a window of the X display, where keys can be pressed and screenshots taken. Its
  // kiosk shell gives the game that whole window. Its pixman renderer crashes, so it draws with OpenGL.
  const options = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--width=480", "--height=800"];
  startProgram(t, "weston", [...options, "--no-config", "--socket=wayland"], env);
  await appears(join(folder, "wayland"));
  const { window, screenshot } = await findWindow(display, "--class", "^Weston");
  const onlyWayland = { ...env, DISPLAY: undefined, WAYLAND_DISPLAY: "wayland" };
  const { game, ended } = startGame(t, onlyWayland, folder, flags(COURSE));

  await showsState(screenshot, FIRST);
  run("xdotool", "windowfocus", "--sync", window, "key", "Up");
  const [{ replay }] = await eventually(() => savedRuns(folder));
  assert.deepEqual(snake("verify", `#replay=${replay}`), LAST);
  await showsState(screenshot, LAST);
  game.kill();
  assert.deepEqual(await ended, { code: 0, complaints: null });
});

/** How strong one pitch is in a recording of 16-bit samples, at its strongest in any 20 ms. */
function strengthOf(hz, recording) {
  const span = SAMPLE_RATE_HZ / 50;
  let strongest = 0;
  for (let start = 0; 2 * (start + span) <= recording.length; start += span) {
    let inPhase = 0;
    let outOfPhase = 0;
    for (let at = 0; at < span; at++) {
      const sample = recording.readInt16LE(2 * (start + at)) / 2 ** 15;
      const angle = (2 * Math.PI * hz * at) / SAMPLE_RATE_HZ;
      inPhase += sample * Math.cos(angle);
      outOfPhase += sample * Math.sin(angle);
    }
    strongest = Math.max(strongest, (2 * Math.hypot(inPhase, outOfPhase)) / span);
  }
  return strongest;
}

test("PulseAudio hears nothing until the first press, and then the apple's note and the music", async (t) => {
  const { folder, env } = newSession();
  const modules = ["--load=module-native-protocol-unix", "--load=module-null-sink norewinds=1"];
  startProgram(t, "pulseaudio", ["-n", "--exit-idle-time=-1", ...modules], env);
  await eventually(() => execFileSync("pactl", ["get-sink-mute", "null"], { env, stdio: "pipe" }));
  // The game plays through ALSA, which a desktop leads to PulseAudio like this.
  writeFileSync(join(folder, ".asoundrc"), "pcm.!default { type pulse }\n");
  const format = ["--format=s16le", `--rate=${SAMPLE_RATE_HZ}`, "--channels=1", "--latency-msec=100"];
  const chunks = [];
  const recorder = startProgram(t, "parec", ["--device=null.monitor", ...format], env);
  recorder.output.on("data", (chunk) => chunks.push(chunk));

  // Every step eats an apple, so a slow machine that drops a sound has more to hear.
  writeFileSync(
    join(folder, "row.txt"),
    `step-ms: 300\nlength: 1\n>${"*".repeat(9)}\n${"..........\n".repeat(3)}`,
  );
  const { window, screenshot } = await openGame(t, display, folder, ["row.txt"], env);
  await showsState(screenshot, snake("simulate", "--level", join(folder, "row.txt"), "--max-steps=0"));
  await once(recorder.output, "data");
  assert.ok(Buffer.concat(chunks).every((byte) => byte === 0));

  run("xdotool", "windowfocus", "--sync", window, "key", "Right");
  const recipes = JSON.parse(readFileSync(new URL("../../assets/sounds.json", import.meta.url)));
  const { hz } = recipes.eat.at(-1);
  await eventually(() => {
    const recording = Buffer.concat(chunks);
    const strength = strengthOf(hz, recording);
    assert.ok(strength > 0.05, `the note has a strength of only ${strength}`);
    // A wrong sample rate would move the note, and noise would be as strong elsewhere.
    assert.ok(strength > 3 * strengthOf(1.45 * hz, recording));
  });
  // No effect lasts a second, so only the music fills each of the last thirty tenths of one.
  await eventually(() => {
    const recording = Buffer.concat(chunks);
    const tenth = (2 * SAMPLE_RATE_HZ) / 10;
    assert.ok(recording.length > 30 * tenth);
    for (let end = recording.length; end > recording.length - 30 * tenth; end -= tenth) {
      assert.ok(recording.subarray(end - tenth, end).some((byte) => byte !== 0));
    }
  });
});

/** Opens the game in a session that has a screen reader switched on. */
async function openWithScreenReader(t) {
  const { folder, env } = newSession();
  const address = `--address=${env.DBUS_SESSION_BUS_ADDRESS}`;
  startProgram(t, "dbus-daemon", ["--session", "--nofork", address], env);
  await appears(join(folder, "bus"));
  const setProperty = [
    "--print-reply",
    "--dest=org.a11y.Bus",
    "/org/a11y/bus",
    "org.freedesktop.DBus.Properties.Set",
  ];
  const switchedOn = ["string:org.a11y.Status", "string:ScreenReaderEnabled", "variant:boolean:true"];
  await eventually(() => execFileSync("dbus-send", [...setProperty, ...switchedOn], { env }));
  // With less motion the title stands still, which leaves a slow machine time to answer.
  writeFileSync(join(folder, "settings.json"), '{"version":1,"data":{"reduced_motion":true}}');
  const { window } = await openGame(t, display, folder, [], env);
  run("xdotool", "windowfocus", "--sync", window);

  // Only the system's own Python has the library.
  const reader = (...args) =>
    execFileSync("/usr/bin/python3", [SCREEN_READER, ...args], { env, stdio: "pipe" });
  const click = (name) => eventually(() => reader(name));
  const readOnceThereIs = (name) =>
    eventually(() => {
      const nodes = JSON.parse(reader());
      assert.ok(names(nodes).includes(name), `${name} is not among ${names(nodes)}`);
      return nodes;
    });
  return { click, readOnceThereIs };
}

const names = (nodes) => nodes.map((node) => node.name);

/** These names must all be there in this order, and every control and image must have a name. */
function assertReadable(nodes, expected) {
  const controls = nodes.filter((node) => /button|slider|check box|image/.test(node.role));
  assert.deepEqual(
    controls.filter((node) => node.name === ""),
    [],
  );
  assert.deepEqual(
    names(controls).filter((name) => expected.includes(name)),
    expected,
  );
}

test("through AT-SPI, menus are read in the screen's order with names and values, and can be clicked", async (t) => {
  const { click, readOnceThereIs } = await openWithScreenReader(t);
  const title = await readOnceThereIs("Settings");
  assertReadable(title, ["Play", "Levels", "Daily: New", "Versus", "Set-up", "Scores", "Settings"]);
  assert.deepEqual(names(title.filter((node) => node.isFocused)), ["Play"]);

  await click("Settings");
  const settings = await readOnceThereIs("Theme: Meadow");
  assertReadable(settings, ["Theme: Meadow", "Text size: Normal", "Export", "Back", "How to play", "Quit"]);
  assert.ok(settings.find((node) => node.role === "slider").value > 0);
  await click("Next Theme");
  await readOnceThereIs("Theme: Daylight");

  await click("Back");
  await click("Play");
  await click("Pause");
  await readOnceThereIs("Main menu");
});

test("a dead key and a letter type one accented letter, through X11's input method", async (t) => {
  const { click, readOnceThereIs } = await openWithScreenReader(t);
  for (const name of ["Levels", "Editor", "More", "Name: Level 1"]) {
    await click(name);
  }
  await readOnceThereIs("Done");
  run("xdotool", "key", "--delay", "300", "dead_acute", "e");
  await readOnceThereIs("é");
});
