/** Quiet sounds, synthesised so that there is nothing to download. */

/** @typedef {keyof typeof TUNES} Sound */

/** Notes are in hertz. Low short ones thud like a card on felt; high long ones chime. */
const TUNES = {
  move: { notes: [190], apart: 0, seconds: 0.07 },
  flip: { notes: [190, 420], apart: 0.12, seconds: 0.07 },
  deal: { notes: [200, 215, 230], apart: 0.06, seconds: 0.06 },
  refuse: { notes: [150, 115], apart: 0.09, seconds: 0.1 },
  lift: { notes: [523, 659, 784], apart: 0.1, seconds: 0.45 },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], apart: 0.13, seconds: 0.7 },
};
const VOLUME = 0.08;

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
    playTune(context, TUNES[sound], wait);
  } catch {
    // Web Audio may be missing, as in Lockdown Mode, or have no device. The game goes on in silence.
  }
}

/** @param {AudioContext} audio @param {(typeof TUNES)[Sound]} tune @param {number} wait */
function playTune(audio, { notes, apart, seconds }, wait) {
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + wait + index * apart;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start);
    fade.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
