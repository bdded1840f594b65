// `snake host` on loopback, and computer players that join its rooms.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { BINARY } from "./native.js";
import { startProgram } from "./programs.js";

export async function startHost(test, flags = [], address = "127.0.0.1:0") {
  const binary = process.env.SNAKE_HOST ?? BINARY;
  const { output, stop } = startProgram(test, binary, ["host", `--listen=${address}`, ...flags]);
  const greeting = String(await once(output, "data"));
  const [url] = /http:\S+/.exec(greeting);
  const health = async () => (await fetch(`${url}/health`)).json();
  return { url, greeting, health, stop };
}

/** Plays one round for that many people in the link's room, and gives its last state. */
export async function playRound(link, flags, env = process.env, people = 2) {
  const args = ["join", link, "--headless", `--players=${people}`, ...flags];
  const { stdout } = await promisify(execFile)(BINARY, args, { env, timeout: 120_000 });
  return JSON.parse(stdout);
}
