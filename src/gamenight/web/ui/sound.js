// Short synthesized sounds.

import { onActivation } from "./gestures.js";
import { isInstant } from "./motion.js";
import { settings } from "./settings.js";

/** @typedef {[start: number, seconds: number, fromHz: number, toHz: number]} Note */

/** @satisfies {Record<string, {wave: OscillatorType, notes: Note[]}>} */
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

// Longer than any sound. An audio context that is left running drains a battery in silence.
const REST_AFTER_MS = 5000;

let hasRun = false;

function wake() {
  audio ??= new AudioContext();
  audio.resume().then(
    () => {
      hasRun = true;
    },
    () => {},
  );
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.suspend().catch(() => {}), REST_AFTER_MS);
  return audio;
}

// iOS plays nothing until the page has started its audio inside a tap, and again after a call or
// a locked screen has interrupted it. Most sounds come later than the tap that led to them.
onActivation(() => {
  if (!hasRun || audio?.state === "interrupted") wake();
});

/**
 * Plays a sound that goes with an animation, and is skipped with it.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  if (!isInstant()) signal(name);
}

/** Plays a sound at any speed, even from a hidden tab. @param {keyof typeof SOUNDS} name */
export function signal(name) {
  // Safari: where it has no userActivation, sound waits for the first tap, as it must there.
  const isAllowed = audio || navigator.userActivation?.hasBeenActive;
  // Notes that cannot be played now would all sound together later.
  if (!settings.sound || !isAllowed) return;
  const context = wake();
  for (const [start, seconds, from, to] of SOUNDS[name].notes) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: SOUNDS[name].wave });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    volume.gain.setValueAtTime(0.14, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
