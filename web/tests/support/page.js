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

/** Works the controls that are spoken with these words, one after another, by keyboard. */
export async function choose(page, ...labels) {
  // A frame has no keyboard of its own.
  const keyboard = page.keyboard ?? page.page().keyboard;
  const spoken = () => page.innerText("#status");
  const afterFrames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  for (const label of labels) {
    // A control is only spoken by itself once the highlight has moved to it.
    const keys = [...Array(45).fill("Tab"), ...Array(45).fill("Shift+Tab")];
    while (!(await spoken()).startsWith(label)) {
      if (keys.length === 0) throw new Error(`there is no ${label}`);
      const before = await spoken();
      const key = keys.shift();
      await keyboard.press(key);
      const hasLeftGame = await page.evaluate(() => document.activeElement?.id !== "game");
      await page.focus("#game");
      await afterFrames();
      // Past the last control, Tab leaves the game, and the search turns back.
      if (key === "Tab" && hasLeftGame && (await spoken()) === before)
        keys.splice(0, keys.indexOf("Shift+Tab"));
    }
    await keyboard.press("Enter");
    await afterFrames();
  }
}
