// Every sound is made here with Web Audio.

import { session } from "../session.js";

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  if (!session?.settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** Browsers allow sound only after a gesture. */
export function listenForGestures() {
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake);
  // Some remember a gesture from before a reload.
  addEventListener("settingschange", () => navigator.userActivation?.hasBeenActive && wake());
}

/** @param {AudioContext} context @param {AudioNode} source @param {number} at @param {number} length @param {number} volume */
function envelope(context, source, at, length, volume) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  source.connect(gain).connect(context.destination);
}

/** Card on felt: a burst of filtered noise. @param {AudioContext} context @param {number} delay @param {number} frequency @param {number} length */
function brush(context, delay, frequency, length) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * length), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 });
  envelope(context, noise.connect(filter), context.currentTime + delay, length, 0.3);
  noise.start(context.currentTime + delay);
}

/** @param {AudioContext} context @param {number[]} semitones above middle C @param {number} gap */
function chime(context, semitones, gap) {
  semitones.forEach((semitone, index) => {
    const at = context.currentTime + index * gap;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: 261.63 * 2 ** (semitone / 12) });
    envelope(context, tone, at, 0.55, 0.08);
    tone.start(at);
    tone.stop(at + 0.6);
  });
}

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  deal: (context) => {
    for (let card = 0; card < 8; card++) brush(context, card * 0.075, 2600, 0.08);
  },
  draw: (context) => brush(context, 0, 3000, 0.16),
  take: (context) => brush(context, 0, 2200, 0.24),
  undo: (context) => brush(context, 0, 1800, 0.16),
  discard: (context) => brush(context, 0.12, 1100, 0.1),
  meld: (context) => chime(context, [12, 16, 19], 0.07),
  layoff: (context) => chime(context, [19], 0),
  swap: (context) => chime(context, [19, 16], 0.08),
  rummy: (context) => chime(context, [19, 24, 28], 0.06),
  turn: (context) => chime(context, [14, 21], 0.13),
  chat: (context) => chime(context, [24], 0),
  refused: (context) => chime(context, [-5], 0),
  won: (context) => chime(context, [7, 12, 16, 19, 24], 0.11),
  lost: (context) => chime(context, [7, 4, 0], 0.16),
};

/** @param {string} name */
export function playSound(name) {
  if (session.settings.sound && audio?.state === "running") SOUNDS[name]?.(audio);
}
