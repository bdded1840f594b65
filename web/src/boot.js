// Downloads the game, showing progress, and starts it.
import { canvas, progress } from "./elements.js";
import * as environment from "./environment.js";
import { tellGame } from "./events.js";
import { routeKeysToCanvas } from "./keys.js";
import { giveUp } from "./problems.js";
import { loadFirstLanguage, words } from "./words.js";

/** How far rounding can take a size in device pixels from the size that the pixel ratio gives. */
const ROUNDING_PX = 2;

/** @returns {Promise<void>} */
async function start() {
  ifAllowed(welcomeNewRelease);
  // snake.js is the JavaScript that wasm-bindgen writes, to connect the wasm file to the browser.
  const glueAddress = new URL("snake.js", import.meta.url).href;
  const download = Promise.all([import(glueAddress), WebAssembly.compileStreaming(downloadWasm())]);
  // A failure is reported below, once there are words for it.
  download.catch(console.warn);
  const language = loadFirstLanguage();
  // The browser takes a while to start its graphics, and the downloads go on meanwhile.
  const hasWebGl = document.createElement("canvas").getContext("webgl2") !== null;
  await language;
  if (!hasWebGl) {
    giveUp(words("page-needs-webgl"));
    return;
  }

  let glue;
  let wasm;
  try {
    [glue, wasm] = await download;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) {
      giveUp(words("page-cannot-start"), error);
    } else {
      giveUp(words("page-cannot-download"), error);
    }
    return;
  }

  reportCrashes();
  Object.assign(globalThis, { snakeEnvironment: environment });
  await distrustFalseDevicePixels();
  routeKeysToCanvas();
  try {
    await glue.default({ module_or_path: wasm });
  } catch (error) {
    giveUp(words("page-cannot-start"), error);
    return;
  }
  await ifAllowed(() => navigator.serviceWorker?.register("service-worker.js"));
}

/** @returns {Promise<Response>} The wasm file, which moves the progress bar as it is read. */
async function downloadWasm() {
  const response = await fetch(new URL("snake_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // With this type the browser compiles the file as it arrives, whatever type the server gave it.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/** Tells the player if the game stops, which would otherwise leave a frozen picture. */
function reportCrashes() {
  canvas.addEventListener("webglcontextlost", () => {
    tellGame("stop");
    giveUp(words("page-graphics-lost"));
  });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      giveUp(words("page-stopped"), error);
    }
  });
}

/**
 * When Chromium emulates a phone, it reports CSS pixels as device pixels, and the game would be
 * drawn several times too large. Without that report, Bevy multiplies by the pixel ratio itself.
 * @returns {Promise<void>}
 */
async function distrustFalseDevicePixels() {
  if (!("devicePixelContentBoxSize" in ResizeObserverEntry.prototype)) return;
  const size = await measureCanvas();
  const reportedWidth = size.devicePixelContentBoxSize[0].inlineSize;
  const trueWidth = size.contentRect.width * devicePixelRatio;
  if (Math.abs(reportedWidth - trueWidth) > ROUNDING_PX) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @returns {Promise<ResizeObserverEntry>} */
function measureCanvas() {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([size]) => {
      observer.disconnect();
      resolve(size);
    });
    observer.observe(canvas);
  });
}

/** A new release takes over at once if nobody has begun to use this one, and else at the next visit. */
function welcomeNewRelease() {
  const workers = navigator.serviceWorker;
  if (!workers?.controller) return;
  workers.addEventListener("controllerchange", () => {
    const phase = canvas.dataset.phase;
    const isUntouched = navigator.userActivation?.hasBeenActive === false;
    if (phase === "loading" || (phase === "menu" && isUntouched)) {
      location.reload();
    }
  });
}

/**
 * A portal's frame may forbid service workers. The game then runs all the same, though not offline.
 * @param {() => unknown} useServiceWorker
 * @returns {Promise<void>}
 */
async function ifAllowed(useServiceWorker) {
  try {
    await useServiceWorker();
  } catch (error) {
    console.warn(error);
  }
}

start();
