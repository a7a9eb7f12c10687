/** The sounds of cards on cloth. Each is filtered noise, so that there is nothing to download. */

import { motionAllowed, pace } from "./appearance.js";
import { LANDING_MS, LIFT_MS } from "./motion.js";

/** @typedef {keyof typeof SOUNDS} Sound */
/**
 * One burst of noise. Its times are in seconds, and `hertz` is the middle of the band that is heard.
 * @typedef {{at: number, hertz: number, rise: number, fall: number, volume: number}} Burst
 */

/** A card slides over another. @param {number} at @returns {Burst} */
const slide = (at) => ({ at, hertz: 2400, rise: 0.05, fall: 0.14, volume: 0.06 });
/** A card drops on the cloth. @param {number} at @returns {Burst} */
const pat = (at) => ({ at, hertz: 330, rise: 0.004, fall: 0.08, volume: 0.75 });
/** A card's corner springs from a thumb. @param {number} at @returns {Burst} */
const flick = (at) => ({ at, hertz: 1700, rise: 0.003, fall: 0.04, volume: 0.16 });
/** @param {number} count @param {number} start @param {number} apart */
const riffle = (count, start, apart) =>
  Array.from({ length: count }, (_, index) => flick(start + index * apart));

const [LANDS, RUN_LANDS] = [LANDING_MS / 1000, LIFT_MS / 1000];
const SOUNDS = {
  move: [slide(0), pat(LANDS)],
  flip: [slide(0), pat(LANDS), flick(LANDS + 0.1)],
  deal: [slide(0), ...riffle(3, 0.05, 0.07), pat(LANDS)],
  refuse: [pat(0), pat(0.12)],
  lift: [slide(0), ...riffle(13, LANDS, 0.035), pat(RUN_LANDS)],
  win: [...riffle(26, 0.2, 0.028), slide(1), ...riffle(26, 1.15, 0.02), pat(1.85), pat(2.05)],
};
/** Where nothing glides, a sound has no landing to wait for. */
const PACE_WITHOUT_MOTION = 0.5;

/** @type {AudioBuffer | undefined} */
let noise;
/** @type {AudioContext | undefined} */
let context;

/** @param {Sound} sound @param {number} [wait] In seconds. */
export function playSound(sound, wait = 0) {
  // Browsers refuse, with a warning, to make a sound before the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!context || context.state === "closed") context = new AudioContext();
    // After a call or an alarm, iOS leaves the state at "interrupted".
    if (context.state !== "running") context.resume().catch(() => {});
    for (const burst of SOUNDS[sound]) playBurst(context, burst, wait);
  } catch {
    // Web Audio may be missing, as in Lockdown Mode, or have no device. The game goes on in silence.
  }
}

/** @param {AudioContext} audio @param {Burst} burst @param {number} wait */
function playBurst(audio, { at, hertz, rise, fall, volume }, wait) {
  noise ??= whiteNoise(audio.sampleRate);
  const start = audio.currentTime + wait + at * (motionAllowed() ? pace() : PACE_WITHOUT_MOTION);
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  // No two cards sound quite the same.
  const frequency = hertz * (0.85 + Math.random() * 0.3);
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(volume, start + rise);
  fade.gain.exponentialRampToValueAtTime(0.001, start + rise + fall);
  source.connect(filter).connect(fade).connect(audio.destination);
  source.start(start, Math.random() * 0.25, rise + fall);
}

/** Half a second of it. @param {number} sampleRate */
function whiteNoise(sampleRate) {
  const samples = new Float32Array(sampleRate / 2).map(() => Math.random() * 2 - 1);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
