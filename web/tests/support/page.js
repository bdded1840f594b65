// Waits on what the page says about itself, never on the clock.

export const attribute = (page, name, value) =>
  page.waitForFunction(
    ([name, value]) => document.getElementById("game")?.dataset[name] === value,
    [name, String(value)],
  );
export const phase = (page, name) => attribute(page, "phase", name);
export const data = (page) => page.locator("#game").evaluate((canvas) => ({ ...canvas.dataset }));
export const says = (page, words) =>
  page.locator("#status", { hasText: words }).waitFor({ state: "attached" });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const savedScores = (page) =>
  page.evaluate(() =>
    Object.values(JSON.parse(localStorage["snake.scores"]).data.tables).flatMap((table) =>
      table.runs.map((run) => run.score),
    ),
  );
