// The intruders' voices. Each is made from its kind's size and name, so a new kind has one too.

/** @import {Note, Sound} from "/web/ui/sound.js" */

/** @typedef {"call" | "strike" | "death"} Cry */

/** How each cry differs from a call: its length, and the pitch that it ends on. */
const CRIES = {
  call: { length: 1, bend: 0.75 },
  strike: { length: 0.5, bend: 1.7 },
  death: { length: 1.3, bend: 0.3 },
};

const LARGEST = 5;

/**
 * A small kind chitters, in many high notes. A large one roars, in one that is long and low.
 * @type {(kind: string, size: number, cry: Cry) => Sound}
 */
export function voice(kind, size, cry) {
  const bulk = Math.max(0, Math.min(size, LARGEST));
  // From 0 to 1. It tells two kinds of one size apart.
  const accent = [...kind].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) % 101, 0) / 100;
  const { length, bend } = CRIES[cry];
  const hz = 1500 * 0.47 ** (bulk + 0.6 * accent - 0.3);
  const syllables = Math.max(1, Math.round(7 * 0.55 ** bulk));
  const each = (length * (0.55 + 0.45 * bulk)) / syllables;
  const notes = Array.from({ length: syllables }, (_, at) => {
    const from = hz * bend ** (at / syllables);
    // A second tone, out of tune with the first, makes it a shriek.
    return [1, 1.38 + 0.12 * accent].map(
      (ratio) => /** @type {Note} */ ([at * each, each * 1.3, from * ratio, from * ratio * bend]),
    );
  });
  return { wave: "sawtooth", notes: notes.flat(), rasp: 70 - 10 * bulk + 20 * accent };
}
