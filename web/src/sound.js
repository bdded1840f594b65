// Plays sounds with Web Audio directly, which starts them sooner than a mixer in wasm would.

/** @type {Promise<AudioBuffer>[]} */
const sounds = [];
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

/** @param {Uint8Array} wav */
export function addSound(wav) {
  sounds.push(new OfflineAudioContext(1, 1, 44100).decodeAudioData(wav.slice().buffer));
}

/**
 * @param {number} index In the order of `addSound`.
 * @param {number} loudness
 */
export async function playSound(index, loudness) {
  // Before any gesture they would pile up, and all burst out with the first.
  if (!context && !navigator.userActivation?.hasBeenActive) return;
  const output = wake();
  const source = new AudioBufferSourceNode(output, { buffer: await sounds[index] });
  source.connect(new GainNode(output, { gain: loudness })).connect(output.destination);
  source.start();
}
