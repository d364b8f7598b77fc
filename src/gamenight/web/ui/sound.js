// Short synthesized sounds.

import { onActivation } from "./gestures.js";
import { isInstant } from "./motion.js";
import { settings } from "./settings.js";

/** @typedef {[start: number, seconds: number, fromHz: number, toHz: number]} Note */

/**
 * @typedef {object} Sound
 * @property {OscillatorType} wave
 * @property {Note[]} notes
 * @property {number} [rasp] how many times a second its pitch shakes, as a throat's does
 */

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  tap: { wave: "sine", notes: [[0, 0.06, 620, 520]] },
  place: { wave: "triangle", notes: [[0, 0.12, 240, 110]] },
  lift: { wave: "triangle", notes: [[0, 0.14, 220, 480]] },
  dice: { wave: "triangle", notes: [0, 0.07, 0.16, 0.28].map((at) => [at, 0.04, 520, 260]) },
  spin: { wave: "sine", notes: [0, 0.05, 0.11, 0.2, 0.33].map((at) => [at, 0.03, 980, 880]) },
  splash: { wave: "sine", notes: [0, 0.09, 0.2].map((at) => [at, 0.09, 300 + at * 900, 900]) },
  chomp: { wave: "sawtooth", notes: [0, 0.16].map((at) => [at, 0.11, 170, 55]) },
  score: { wave: "sine", notes: [660, 880].map((hz, n) => [n * 0.1, 0.18, hz, hz]) },
  shot: { wave: "sawtooth", notes: [[0, 0.16, 900, 60]] },
  creak: { wave: "sawtooth", notes: [0, 0.12].map((at) => [at, 0.09, 95, 70]) },
  dread: { wave: "sawtooth", notes: [55, 58, 82].map((hz) => [0, 1.3, hz * 1.6, hz]) },
  alarm: { wave: "triangle", notes: [0, 0.3].map((at) => [at, 0.26, 440, 700]) },
  turn: { wave: "sine", notes: [587, 880].map((hz, n) => [n * 0.16, 0.45, hz, hz]) },
  said: { wave: "sine", notes: [[0, 0.1, 740, 990]] },
  win: { wave: "triangle", notes: [523, 659, 784, 1047].map((hz, n) => [n * 0.13, 0.3, hz, hz]) },
  lose: { wave: "triangle", notes: [392, 330, 262].map((hz, n) => [n * 0.18, 0.3, hz, hz]) },
};

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;
let restsAt = 0;

// Longer than any sound. An audio context that is left running drains a battery in silence.
const REST_AFTER_MS = 5000;

const RASP_CENTS = 700;

let hasRun = false;

function wake(ms = REST_AFTER_MS) {
  // No sound needs to be prompter than this, and a long one then costs far fewer wake-ups.
  audio ??= new AudioContext({ latencyHint: 0.05 });
  audio.resume().then(
    () => {
      hasRun = true;
    },
    () => {},
  );
  clearTimeout(restTimer);
  restsAt = Math.max(restsAt, Date.now() + ms);
  restTimer = setTimeout(() => audio?.suspend().catch(() => {}), restsAt - Date.now());
  return audio;
}

// iOS plays nothing until the page has started its audio inside a tap, and again after a call or
// a locked screen has interrupted it. Most sounds come later than the tap that led to them.
onActivation(() => {
  if (!hasRun || audio?.state === "interrupted") wake();
});

/**
 * Somewhere to play, unless sound is muted or cannot start yet.
 * @param {number} [ms] how long it is needed for
 */
export function speaker(ms) {
  // Safari: where it has no userActivation, sound waits for the first tap, as it must there.
  const isAllowed = audio || navigator.userActivation?.hasBeenActive;
  // Notes that cannot be played now would all sound together later.
  return settings.sound && isAllowed ? wake(ms) : undefined;
}

/**
 * Plays a sound that goes with an animation, and is skipped with it.
 * @param {keyof typeof SOUNDS | Sound} which
 */
export function sound(which) {
  if (!isInstant()) signal(which);
}

/**
 * Plays a sound at any speed, even from a hidden tab.
 * @param {keyof typeof SOUNDS | Sound} which
 */
export function signal(which) {
  const context = speaker();
  if (!context) return;
  /** @type {Sound} */
  const { wave, notes, rasp } = typeof which === "string" ? SOUNDS[which] : which;
  for (const [start, seconds, from, to] of notes) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    volume.gain.setValueAtTime(0.14, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(context.destination);
    const shake = rasp ? [new OscillatorNode(context, { frequency: rasp })] : [];
    shake[0]?.connect(new GainNode(context, { gain: RASP_CENTS })).connect(tone.detune);
    for (const it of [tone, ...shake]) {
      it.start(at);
      it.stop(at + seconds);
    }
  }
}
