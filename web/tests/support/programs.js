// Folders, ports and programs that do not outlast the tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "snake-"));
/** Each program leads a process group of its own, which Ctrl+C in the terminal does not reach. */
const running = new Set();

process.on("exit", () => {
  for (const child of running) killGroup(child);
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.exit(1));
}

function killGroup(child) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch (error) {
    // The program may have ended by itself a moment ago, as a recorder does with its server.
    if (error.code !== "ESRCH") throw error;
  }
}

/** An empty folder, which is removed once the tests of this file have ended. */
export const scratchFolder = () => mkdtempSync(join(scratch, "test-"));

/** A port on loopback, for a program that cannot pick its own. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a program, which is stopped with all its children when the test ends. */
export function startProgram(test, program, args, env = process.env) {
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  running.add(child);
  child.on("exit", () => running.delete(child));
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const stop = async () => {
    if (running.has(child)) {
      killGroup(child);
      await once(child, "exit");
    }
    child.stdout.destroy();
    child.stderr.destroy();
  };
  test.after(stop);
  return { output: child.stdout, errors: () => errors, stop };
}
