// Synthesises the game's sounds into assets/sounds. Run it after changing a recipe.
import { writeFileSync } from "node:fs";

const RATE_HZ = 22050;

/**
 * @typedef {object} Note
 * @property {number} at Its start, in seconds.
 * @property {number} seconds
 * @property {number} hz
 * @property {number} [toHz] The pitch that it slides to.
 * @property {number} gain
 * @property {number} [grit] How much of it is a rough, inharmonic rumble, from 0 to 1.
 */

/**
 * @param {number[]} pitches
 * @param {number} gap Seconds between the notes.
 * @param {number} seconds
 * @returns {Note[]}
 */
const arpeggio = (pitches, gap, seconds) =>
  pitches.map((hz, index) => ({ at: index * gap, seconds, hz, gain: 0.36 }));

/** @type {Record<string, Note[]>} */
const RECIPES = {
  turn: [{ at: 0, seconds: 0.04, hz: 330, toHz: 260, gain: 0.16 }],
  eat: [
    { at: 0, seconds: 0.06, hz: 392, toHz: 620, gain: 0.45, grit: 0.2 },
    { at: 0.05, seconds: 0.12, hz: 784, toHz: 880, gain: 0.42 },
  ],
  bonus: arpeggio([784, 988, 1175, 1568], 0.055, 0.16),
  crash: [
    { at: 0, seconds: 0.14, hz: 190, toHz: 70, gain: 0.55, grit: 0.7 },
    { at: 0.05, seconds: 0.33, hz: 262, toHz: 98, gain: 0.4, grit: 0.1 },
  ],
  win: [...arpeggio([523, 659, 784], 0.1, 0.2), { at: 0.3, seconds: 0.42, hz: 1047, gain: 0.42 }],
  move: [{ at: 0, seconds: 0.04, hz: 587, gain: 0.18 }],
  select: [{ at: 0, seconds: 0.09, hz: 587, toHz: 880, gain: 0.3 }],
};

/**
 * A plucked tone: three harmonics under a quick attack and a smooth decay to silence.
 * @param {Note} note
 * @param {number} now
 * @returns {number}
 */
function sample({ at, seconds, hz, toHz = hz, gain, grit = 0 }, now) {
  const time = now - at;
  if (time < 0 || time > seconds) return 0;
  const phase = 2 * Math.PI * (hz + ((toHz - hz) * time) / seconds / 2) * time;
  const tone = 0.75 * Math.sin(phase) + 0.18 * Math.sin(2 * phase) + 0.07 * Math.sin(3 * phase);
  const rumble = Math.sin(phase * 2.7 + 9 * Math.sin(phase * 1.43));
  const envelope = Math.min(1, time / 0.003) * (1 - time / seconds) ** 2;
  return gain * envelope * ((1 - grit) * tone + grit * rumble);
}

/**
 * @param {Note[]} notes
 * @returns {Buffer} A mono 16-bit WAV file.
 */
function wav(notes) {
  const count = Math.ceil(RATE_HZ * Math.max(...notes.map((note) => note.at + note.seconds)));
  const file = Buffer.alloc(44 + 2 * count);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(file.length - 8, 4);
  const [formatBytes, monoPcm, twoBytesOf16Bits] = [16, 0x00010001, 0x00100002];
  [formatBytes, monoPcm, RATE_HZ, 2 * RATE_HZ, twoBytesOf16Bits].forEach((field, index) =>
    file.writeUInt32LE(field, 16 + 4 * index),
  );
  file.write("data", 36);
  file.writeUInt32LE(2 * count, 40);
  for (let index = 0; index < count; index++) {
    const level = notes.reduce((sum, note) => sum + sample(note, index / RATE_HZ), 0);
    file.writeInt16LE(Math.round(32767 * level), 44 + 2 * index);
  }
  return file;
}

for (const [name, notes] of Object.entries(RECIPES)) {
  writeFileSync(new URL(`../../assets/sounds/${name}.wav`, import.meta.url), wav(notes));
}
