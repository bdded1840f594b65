// Times navigation to a playable title against navigation to the engine floor's third frame.
// Takes the folder of the floor's page; scripts/bench builds that.
import { launch, serve } from "./browser.js";

const ROUNDS = 7;

const browser = await launch();
const [game, floor] = await Promise.all([serve(), serve(process.argv[2])]);

/**
 * @param {string} url
 * @param {string} selector What appears once it has started.
 * @returns {Promise<number>} Milliseconds, in a fresh profile.
 */
async function time(url, selector) {
  const page = await browser.newPage({ viewport: { width: 860, height: 720 }, serviceWorkers: "block" });
  await page.goto(url, { waitUntil: "commit" });
  const started = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  const ms = Number(await started.jsonValue());
  await page.close();
  return ms;
}

/** @type {[number[], number[]]} */
const times = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  times[0].push(await time(game.url, "[data-phase=menu]"));
  times[1].push(await time(floor.url, "[alt='third frame']"));
}
const [ours, bare] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(
  `To the title: ${ours.toFixed()} ms against the floor's ${bare.toFixed()} ms, ${(ours / bare).toFixed(2)} times`,
);
game.stop();
floor.stop();
await browser.close();
