// Plays sounds and music with Web Audio directly, which starts them sooner than a mixer in wasm would.

/** A context takes a moment to start. A sound that has waited longer than this is out of date. */
const LONGEST_WAIT_MS = 150;
const BUZZ_MS = 15;
/** The music glides to a new loudness in about this time, since a jump would click. */
const GLIDE_SECONDS = 0.02;

/** @type {AudioContext | undefined} */
let context;
/**
 * The tune that the game wants. A gamepad's press may be no gesture, and then the tune has no nodes
 * until there is one.
 * @type {{ buffer: AudioBuffer, loudness: number, source?: AudioBufferSourceNode, volume?: GainNode } | undefined}
 */
let music;

// Browsers only let sound start from a gesture, and differ in which events count as one.
for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
  addEventListener(gesture, wake, { capture: true });
}

// A hidden page gets no frames, so the game itself could not stop its music.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) context?.suspend();
  else context?.resume();
});

/** @returns {AudioContext} */
function wake() {
  context ??= new AudioContext({ latencyHint: "interactive" });
  if (context.state !== "running") context.resume();
  if (music && !music.source) {
    music.source = new AudioBufferSourceNode(context, { buffer: music.buffer, loop: true });
    music.volume = start(music.source, music.loudness);
  }
  return context;
}

/** @returns {boolean} Before the first gesture, a browser would only refuse and print a warning. */
function maySound() {
  return !document.hidden && Boolean(context ?? navigator.userActivation?.hasBeenActive);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples They lie in the game's memory, and must be copied at once.
 * @param {number} sampleRate
 * @returns {AudioBuffer}
 */
function copied(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/**
 * @param {AudioBufferSourceNode} source
 * @param {number} loudness
 * @returns {GainNode}
 */
function start(source, loudness) {
  const volume = new GainNode(source.context, { gain: loudness });
  source.connect(volume);
  volume.connect(source.context.destination);
  source.start();
  return volume;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} loudness
 */
export async function playSound(samples, sampleRate, loudness) {
  if (!maySound()) return;
  const output = wake();
  const buffer = copied(samples, sampleRate);
  if (output.state !== "running") {
    const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    await Promise.race([output.resume(), tooLate]);
  }
  if (output.state === "running") start(new AudioBufferSourceNode(output, { buffer }), loudness);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function startMusic(samples, sampleRate) {
  stopMusic();
  music = { buffer: copied(samples, sampleRate), loudness: 0 };
  if (maySound()) wake();
}

/** @param {number} loudness */
export function setMusicLoudness(loudness) {
  if (!music) return;
  music.loudness = loudness;
  music.volume?.gain.setTargetAtTime(loudness, music.volume.context.currentTime, GLIDE_SECONDS);
}

/** @returns {void} */
export function stopMusic() {
  setMusicLoudness(0);
  music?.source?.stop(music.source.context.currentTime + 5 * GLIDE_SECONDS);
  music = undefined;
}

/** Shakes a phone for a moment. Safari has no such function, and Chrome refuses before the first gesture. */
export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
