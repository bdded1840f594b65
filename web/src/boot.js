// Downloads the game, showing progress, and starts it.
import { canvas, problem, progress } from "./elements.js";
import * as host from "./host.js";
import { routeKeysToCanvas } from "./keys.js";

/** @returns {Promise<Response>} The wasm file, which moves the progress bar as it is read. */
async function download() {
  const response = await fetch(new URL("snake_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Setting the type here lets it compile while it downloads, whatever the server calls it.
  return new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
}

/**
 * Under device emulation Chromium reports CSS pixels as device pixels, which would draw the game
 * several times too large. Without that figure the engine multiplies by the pixel ratio itself.
 * @returns {Promise<void>}
 */
async function distrustFalseDevicePixels() {
  if (!("devicePixelContentBoxSize" in ResizeObserverEntry.prototype)) return;
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    new ResizeObserver(([first], observer) => (observer.disconnect(), resolve(first))).observe(canvas);
  });
  if (
    Math.abs(entry.devicePixelContentBoxSize[0].inlineSize - entry.contentRect.width * devicePixelRatio) > 2
  ) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/**
 * @param {string} message
 * @param {unknown} [cause]
 */
function giveUp(message, cause) {
  if (problem.className === "fatal") return;
  progress.hidden = true;
  problem.className = "fatal";
  host.showProblem(cause instanceof Error ? `${message} (${cause.name}: ${cause.message})` : message);
  document.getElementById("reload")?.focus({ preventScroll: true });
}

/** A new release takes over at once if nobody has begun to use this one, and else at the next visit. */
function welcomeNewRelease() {
  const workers = navigator.serviceWorker;
  if (!workers?.controller) return;
  workers.addEventListener("controllerchange", () => {
    const isUnused = canvas.dataset.phase === "menu" && navigator.userActivation?.hasBeenActive === false;
    if (isUnused || canvas.dataset.phase === "loading") location.reload();
  });
}

/** @param {() => unknown} action A portal's iframe or a plain http address may forbid service workers. */
const ifAllowed = (action) => Promise.resolve().then(action).catch(console.warn);

async function start() {
  ifAllowed(welcomeNewRelease);
  if (!document.createElement("canvas").getContext("webgl2")) {
    return giveUp("Snake needs WebGL2, which this browser lacks or has switched off.");
  }
  let game, module;
  try {
    const glue = new URL("snake.js", import.meta.url).href;
    [game, module] = await Promise.all([import(glue), WebAssembly.compileStreaming(download())]);
  } catch (error) {
    const isUnfit = error instanceof WebAssembly.CompileError;
    return giveUp(
      isUnfit ? "The game could not start." : "The game could not be downloaded. Check your connection.",
      error,
    );
  }
  canvas.addEventListener("webglcontextlost", () => {
    host.tellGame("stop");
    giveUp("The game has stopped, because the browser took its graphics away. Your scores are saved.");
  });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError)
      giveUp("The game has stopped. Your earlier scores are saved.", error);
  });
  Object.assign(globalThis, { snakeHost: host });
  await distrustFalseDevicePixels();
  routeKeysToCanvas();
  try {
    await game.default({ module_or_path: module });
  } catch (error) {
    return giveUp("The game could not start.", error);
  }
  await ifAllowed(() => navigator.serviceWorker.register("service-worker.js"));
}

start();
