// The ship's hum. With danger it rises, sharpens, goes out of tune, and throbs faster.

import { onActivation } from "/web/ui/gestures.js";
import { painted } from "/web/ui/motion.js";
import { settings } from "/web/ui/settings.js";
import { speaker } from "/web/ui/sound.js";

// It fades when nothing has happened for this long, so a table left open does not drain a battery.
const LASTS_MS = 90_000;
const GLIDE_SECONDS = 2;
const HUSH_SECONDS = 0.15;

/** @type {(param: AudioParam, value: number, now: number, seconds: number) => void} */
function glide(param, value, now, seconds) {
  const from = param.value;
  param.cancelScheduledValues(now).setValueAtTime(from, now);
  param.linearRampToValueAtTime(value, now + seconds);
}

/** The sound itself, from when it is made until it is stopped. */
export class Drone {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.low = new OscillatorNode(context, { type: "sawtooth", frequency: 49 });
    this.high = new OscillatorNode(context, { type: "sawtooth", frequency: 73.5 });
    this.throb = new OscillatorNode(context, { frequency: 0.15 });
    this.muffler = new BiquadFilterNode(context, { frequency: 170, Q: 6 });
    this.volume = new GainNode(context, { gain: 0 });
    const swell = new GainNode(context, { gain: 0.7 });
    this.throb.connect(new GainNode(context, { gain: 0.3 })).connect(swell.gain);
    for (const it of [this.low, this.high]) it.connect(this.muffler);
    this.muffler.connect(swell).connect(this.volume).connect(context.destination);
    for (const it of [this.low, this.high, this.throb]) it.start();
  }

  /** @param {number} danger from 0 to 1 */
  tighten(danger) {
    const pitch = 49 + 13 * danger;
    /** @type {[AudioParam, number][]} */
    const targets = [
      [this.low.frequency, pitch],
      [this.high.frequency, pitch * (1.5 - 0.086 * danger)], // from a fifth to a tritone
      [this.throb.frequency, 0.15 + 2 * danger ** 2],
      [this.muffler.frequency, 170 + 480 * danger],
      [this.volume.gain, 0.018 + 0.022 * danger],
    ];
    for (const [param, it] of targets) glide(param, it, this.context.currentTime, GLIDE_SECONDS);
  }

  /** @param {number} seconds that it takes to fade */
  stop(seconds) {
    const now = this.context.currentTime;
    glide(this.volume.gain, 0, now, seconds);
    for (const it of [this.low, this.high, this.throb]) it.stop(now + seconds);
  }
}

/** Keeps a drone going for as long as there is somebody to hear it. */
export class Hum {
  /** @type {number | null} */
  #danger = null;
  /** @type {Drone | undefined} */
  #drone;
  #timer = 0;
  #isTablePainted = false;

  constructor() {
    const resume = () => this.follow(this.#danger);
    onActivation(resume);
    addEventListener("settings", resume);
    document.addEventListener("visibilitychange", resume);
    // Starting a browser's sound is slow, and would hold up the table.
    painted().then(() => {
      this.#isTablePainted = true;
      resume();
    });
  }

  /** @param {number | null} danger with none, it falls silent */
  follow(danger) {
    const isChanged = danger !== this.#danger || !this.#drone;
    this.#danger = danger;
    if (danger === null) return this.#stop(GLIDE_SECONDS);
    // The instant speed has no sounds but the signals.
    const isWanted = this.#isTablePainted && !document.hidden && settings.speed !== "instant";
    const context = isWanted && speaker(LASTS_MS + 2000 * GLIDE_SECONDS);
    if (!context) return this.#stop(HUSH_SECONDS);
    this.#drone ??= new Drone(context);
    if (isChanged) this.#drone.tighten(danger);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(GLIDE_SECONDS), LASTS_MS);
  }

  /** @param {number} seconds */
  #stop(seconds) {
    this.#drone?.stop(seconds);
    this.#drone = undefined;
  }
}
