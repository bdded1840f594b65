// The page's main path in WebKit, the engine of Safari. WebKit's own driver speaks plain WebDriver.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../tools/browser.js";
import { startDisplay } from "./support/display.js";
import { FIRST, LAST, course, snake } from "./support/native.js";
import { savedScores } from "./support/page.js";
import { eventually, showsState } from "./support/picture.js";
import { freePort, scratchFolder, startProgram } from "./support/programs.js";

const [display, site] = await Promise.all([startDisplay(), serve()]);
after(display.stop);
after(site.stop);

async function openWebKit(t) {
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    DISPLAY: display.env.DISPLAY,
    HOME: scratchFolder(),
    NO_AT_BRIDGE: "1",
  };
  startProgram(t, "WebKitWebDriver", [`--port=${port}`], env);
  const driver = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${driver}/status`));
  const post = async (path, body) => {
    const response = await fetch(driver + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  const { sessionId } = await post("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  await post(`${session}/window/rect`, { x: 0, y: 0, width: 560, height: 840 });
  return {
    goto: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`, {}),
    evaluate: (read) => post(`${session}/execute/sync`, { script: `return (${read})()`, args: [] }),
  };
}

test("WebKit loads, plays with real keys, saves and reloads", async (t) => {
  const page = await openWebKit(t);
  const reaches = (phase) =>
    eventually(async () => {
      const problem = await page.evaluate(() => document.getElementById("problem").textContent);
      assert.equal(await page.evaluate(() => document.getElementById("game").dataset.phase), phase, problem);
    });
  const screenshot = () => display.run("import", "-window", "root", "png24:-");

  await page.goto(site.url + course);
  await reaches("ready");
  await showsState(screenshot, FIRST);
  display.run("xdotool", "key", "Up");
  await reaches("over");
  await showsState(screenshot, LAST);

  await page.reload();
  await reaches("ready");
  assert.deepEqual(await savedScores(page), [1]);
  const { tables } = await page.evaluate(() => JSON.parse(localStorage["snake.scores"]).data);
  assert.deepEqual(snake("verify", `#replay=${Object.values(tables)[0].runs[0].replay}`), LAST);
});
