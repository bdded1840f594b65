// A virtual X display of its own for each use, with a window manager.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { eventually } from "./picture.js";

export async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x860x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: "", LANGUAGE: "en" };
  const manager = spawn("openbox", { env, stdio: "ignore" });
  const run = (program, ...args) =>
    execFileSync(program, args, { env, timeout: 90_000, maxBuffer: 2 ** 26, stdio: "pipe" });
  await eventually(() => run("xdotool", "get_desktop"));
  const stop = () => {
    manager.kill();
    server.kill();
  };
  return { env, run, stop };
}
