// Short synthesized sounds, and speech.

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

/** Browsers allow sound and speech only after the user has touched the page. */
function isAllowed() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** @param {keyof typeof SOUNDS} name it goes with a movement, and is skipped with it */
export function sound(name) {
  if (!isInstant()) signal(name);
}

/** @param {keyof typeof SOUNDS} name it sounds at any speed, and from a hidden tab */
export function signal(name) {
  if (!settings.sound || !isAllowed()) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.suspend().catch(() => {}), REST_AFTER_MS);
  for (const [start, seconds, from, to] of SOUNDS[name].notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: SOUNDS[name].wave });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    volume.gain.setValueAtTime(0.14, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

export const canSpeak = "speechSynthesis" in window;

let wasNews = false;

/**
 * @param {string} text cuts short what is being said, unless that is news
 * @param {boolean} [isNews]
 */
export function speak(text, isNews = false) {
  if (!canSpeak || !isAllowed()) return;
  if (!wasNews) speechSynthesis.cancel();
  wasNews = isNews;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" }));
}
