// Plays sounds with Web Audio directly, which starts them sooner than a mixer in wasm would.

/** A context takes a moment to start. A sound that has waited longer than this is out of date. */
const LONGEST_WAIT_MS = 150;
const BUZZ_MS = 15;

/** @type {AudioContext | undefined} */
let context;

// Browsers only let sound start from a gesture, and differ in which events count as one.
for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
  addEventListener(gesture, wake, { capture: true });
}

/** @returns {AudioContext} */
function wake() {
  context ??= new AudioContext({ latencyHint: "interactive" });
  if (context.state !== "running") context.resume();
  return context;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples They lie in the game's memory, and must be copied at once.
 * @param {number} sampleRate
 * @param {number} loudness
 */
export async function playSound(samples, sampleRate, loudness) {
  // Before the first gesture, a browser would only refuse and print a warning.
  if (!context && !navigator.userActivation?.hasBeenActive) return;
  const output = wake();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  if (output.state !== "running") {
    const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    await Promise.race([output.resume(), tooLate]);
  }
  if (output.state !== "running") return;
  const source = new AudioBufferSourceNode(output, { buffer });
  const volume = new GainNode(output, { gain: loudness });
  source.connect(volume);
  volume.connect(output.destination);
  source.start();
}

/** Shakes a phone for a moment. Safari has no such function, and Chrome refuses before the first gesture. */
export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
