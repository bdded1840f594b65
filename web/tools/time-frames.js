// Times the page's main thread late in an arena of 32, against the engine floor with 300 sprites.
// Takes the folder of the floor's page; scripts/bench builds that.
import { launch, serve } from "./browser.js";

const ARENA = "?preset=arena&rivals=31&seed=1";
/** The round has 888 steps. */
const LATE_STEP = 700;
const ROUNDS = 3;
const ROUND_MS = 6000;

const browser = await launch();
const [game, floor] = await Promise.all([serve(), serve(process.argv[2])]);

/**
 * @param {string} url
 * @param {string} selector What appears once it has started.
 */
async function open(url, selector) {
  const page = await browser.newPage({ viewport: { width: 860, height: 720 }, serviceWorkers: "block" });
  await page.goto(url);
  await page.waitForSelector(selector);
  await page.focus(selector);
  await page.keyboard.press("Space", { delay: 300 });
  return page;
}

/**
 * Runs in the page.
 * @param {number} ms
 * @returns {Promise<number>}
 */
async function countFrames(ms) {
  const end = performance.now() + ms;
  let frames = 0;
  for (; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
  return frames;
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<number>} The main thread's CPU time in milliseconds a frame, in the best round.
 */
async function timeFrames(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const threadMs = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "ThreadTime")?.value);
  };
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await threadMs();
    const frames = await page.evaluate(countFrames, ROUND_MS);
    rounds.push(((await threadMs()) - before) / frames);
  }
  await page.close();
  return Math.min(...rounds);
}

const bare = await timeFrames(await open(floor.url, "[alt='third frame']"));
const arena = await open(game.url + ARENA, "[data-phase=ready]");
await arena.waitForFunction(
  (step) => Number(document.getElementById("game")?.dataset.step) >= step,
  LATE_STEP,
  { timeout: 0, polling: 200 },
);
const ours = await timeFrames(arena);
console.log(
  `A frame of the arena: ${ours.toFixed(2)} ms against the floor's ${bare.toFixed(2)} ms, ${(ours / bare).toFixed(2)} times`,
);
game.stop();
floor.stop();
await browser.close();
