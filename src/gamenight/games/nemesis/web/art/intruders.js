// The intruders on a grid of 200: one brood of horned, four-eyed things with scythes for hands.

import { svg } from "/web/ui/dom.js";
import { dots, limb, oval } from "./pen.js";

/**
 * Each ink is one path. A creature that faces us draws its left half, and is mirrored.
 * `far` is dimmed behind the rest, and `plates` are the shapes that are not limbs.
 * @typedef {Partial<Record<"far" | "limbs" | "plates" | "cuts" | "head" | "maw" | "eyes", string>>} Inks
 * @typedef {Inks & { mirrored?: boolean }} Creature
 */

const DARK = "#070b12";
const BRIGHT = "#fffbe6";

/**
 * Several limbs, with a slash after each but the last. Their knots are as `limb` takes them.
 * @param {string} text
 */
const limbs = (text) =>
  text
    .split("/")
    .map((it) =>
      limb(
        ...it
          .trim()
          .split(/[\s,]+/)
          .map(Number),
      ),
    )
    .join("");

/** @type {Record<string, () => Creature>} */
const CREATURES = {
  larva: () => ({
    far: limbs(`84 84 8, 108 100 5, 112 116 0 / 72 100 8, 96 116 5, 98 130 0`),
    limbs: limbs(`
      118 56 46, 80 56 48, 52 90 46, 58 134 42, 98 160 34, 144 160 24, 170 138 13, 168 104 0 /
      104 42 16, 92 20 7, 72 8 0 / 76 46 18, 54 28 8, 32 26 0 / 52 68 18, 28 60 8, 8 68 0 /
      42 100 16, 20 104 7, 6 120 0 / 48 138 14, 32 152 6, 28 170 0 / 76 164 12, 70 178 5, 76 192 0 /
      112 170 10, 116 182 4, 126 190 0 / 148 162 8, 162 172 4, 176 172 0 /
      124 38 20, 154 26 13, 178 36 7, 188 58 0 / 122 76 20, 144 96 12, 168 94 6, 184 78 0 /
      72 82 10, 94 94 6, 98 110 0 / 68 108 10, 86 116 5, 88 130 0`),
    cuts: limbs(`
      86 33 0, 82 54 5, 92 78 0 / 54 48 0, 60 68 5, 78 84 0 / 31 82 0, 50 94 5, 74 96 0 /
      34 122 0, 56 122 5, 74 112 0 / 58 159 0, 76 148 5, 84 134 0 / 96 176 0, 106 162 4, 106 146 0 /
      134 174 0, 138 162 3, 132 151 0 / 166 157 0, 160 150 3, 152 146 0`),
    head: "M102 36c14-8 32-6 46 2l8 20-10 26c-14 4-32 2-42-6-6-12-7-28-2-42z",
    maw: `${oval(145, 61, 17, 21)}M102 42l22 6-2 9-14-3zM102 60l19 2-2 8-12-1z`,
    eyes: `M107 46l14 4-1 4-9-2zM107 63l11 1.5-1 3-7-.5z${limbs(`
      144 40 6, 145 55 0 / 134 46 6, 141 57 0 / 129 60 6, 140 61 0 / 133 75 6, 141 65 0 /
      144 82 6, 145 67 0 / 156 76 6, 149 65 0 / 156 46 6, 149 57 0 / 162 61 6, 151 61 0`)}`,
  }),
  creeper: () => ({
    mirrored: true,
    far: limbs(`86 104 10, 66 70 7, 52 48 9 / 52 48 9, 30 52 6, 12 76 0 / 52 52 8, 56 32 0 /
      80 122 9, 50 118 8 / 50 116 10, 40 146 7, 46 176 0`),
    limbs: limbs(`80 114 14, 54 96 8, 30 80 12 / 31 78 13, 12 112 10, 4 162 0 / 32 84 12, 24 60 0 /
      80 124 12, 56 118 7, 38 110 10 / 38 108 11, 24 140 8, 24 180 0 /
      80 130 12, 62 140 9 / 62 136 12, 60 162 10, 76 186 0 /
      84 88 12, 76 72 6, 78 56 0 / 100 84 14, 100 58 0`),
    plates: "M101 76c-20 0-36 14-38 36l14 22h24z",
    cuts: limbs(`76 92 0, 88 87 3, 101 90 4 / 22 92 0, 13 118 2.5, 9 136 0`),
    head: "M101 104l-14-4-20-10 6 20-3 12 12 14c-4 10 0 22 12 30-4-10-3-17 1-22h6z",
    maw: "M74 108l23 11v9l-18-6zM84 104l13 5v6l-11-5zM101 131l-12 2 4 13 8 6z",
    eyes: "M79 113l16 8v4l-13-5zM88 107.5l7 3v2l-6-2.5zM90 133l5-1-1 11zM96 132h4l-2 8z",
  }),
  adult: () => ({
    far: limbs(`108 116 26, 82 138 17 / 82 135 17, 92 164 10 / 92 162 12, 76 192 9 / 82 190 11, 52 196 0 /
      88 62 16, 58 48 11, 42 26 12 / 46 24 16, 24 22 17, 9 44 11, 6 82 0 / 42 28 10, 54 4 0`),
    limbs: limbs(`
      80 64 28, 104 62 48, 122 84 40, 122 108 24, 122 122 32 /
      124 116 32, 116 136 26, 108 153 17 / 106 149 18, 126 162 13, 146 168 13 /
      146 165 14, 139 182 10, 135 194 11 / 140 192 11, 122 192 8, 104 198 0 / 142 169 10, 166 158 0 /
      112 150 12, 94 154 0 /
      126 114 24, 156 128 18, 182 114 13, 187 84 10, 180 56 7, 160 30 0 /
      158 130 10, 174 146 0 / 180 116 9, 198 124 0 / 186 90 8, 200 80 0 / 182 64 7, 192 46 0 /
      96 48 18, 100 24 10, 116 3 0 / 112 52 18, 126 32 10, 148 20 0 / 122 66 18, 140 54 9, 160 54 0 /
      130 84 15, 148 80 7, 164 88 0 / 128 102 10, 152 104 0 /
      104 72 22, 96 96 14, 88 114 15 / 90 113 15, 68 113 11, 48 107 14 /
      52 105 17, 29 120 22, 20 150 14, 34 188 0 / 46 108 10, 24 94 0`),
    cuts: limbs(`108 50 0, 114 68 4, 104 90 0 / 126 62 0, 124 76 3.5, 110 86 0 /
      132 78 0, 125 88 3.5, 111 93 0 / 130 94 0, 122 100 3, 113 100 0 /
      42 112 0, 27 128 4, 22 156 0 / 126 114 0, 120 130 3, 110 144 0`),
    head: "M70 54l10-2c8-5 11-13 10-26 9 14 8 28 0 38l-3 14-13 22 1-15-8 4-7-4 0 15-11-22-1-14c-9-8-12-22-5-37 1 13 6 21 15 25z",
    maw: "M51 61l15 8v7l-12-5zM86 61l-16 8v7l13-5zM56 56l10 6v4l-8-4zM81 56l-11 6v4l9-4zM58 79l10-2 10 2-4 9-7 4-6-4z",
    eyes: "M54 65l10 5.5v3l-8-3.5zM83 65l-11 5.5v3l9-3.5zM59 59l6 4-5-1.5zM78 59l-7 4 6-1.5zM59 79l4-1-1 9zM64 78h4l-2 7zM69 78h4l-2 7zM74 78l3 1-3 8z",
  }),
  breeder: () => ({
    mirrored: true,
    far: limbs(`86 130 26, 70 158 20, 78 184 13 / 84 186 12, 62 192 0`),
    limbs: limbs(`50 66 44, 28 100 26, 22 118 22 / 22 110 20, 26 142 38, 32 166 28 /
      22 162 12, 14 180 8, 18 197 0 / 33 166 12, 33 184 8, 40 198 0 / 42 160 11, 54 172 7, 56 190 0 /
      44 58 22, 24 42 11, 18 16 0 / 34 74 18, 14 66 8, 3 50 0 / 64 46 20, 54 26 9, 58 6 0 /
      86 38 16, 82 22 7, 88 10 0 / 18 116 14, 2 100 0`),
    plates: "M101 28C70 28 46 44 42 70l20 34 12 34 27 22z",
    cuts: `${limbs(`60 46 0, 64 70 5, 48 98 0 / 28 84 0, 38 70 3, 54 64 0 / 14 124 0, 26 120 4, 38 126 0 /
      16 142 0, 28 138 3, 42 144 0 / 18 158 0, 30 154 3, 44 158 0 / 72 42 0, 86 42 3, 101 48 4 /
      72 54 0, 88 54 3, 101 60 4`)}${dots(7, 81, 128, 93, 143)}${oval(100, 128, 6)}`,
    head: "M101 70l-15-4-18-8 4 20-3 14 8 8C66 102 60 96 56 86c-3 18 8 28 24 28l8 7h13z",
    maw: "M75 75l22 10v8l-18-6zM84 71l13 6v5l-11-5zM101 97l-19-1 4 15 15 5z",
    eyes: `M79 80l16 7v3l-13-5zM88 75l7 3.5v1.5l-6-2.5zM83 96l6 .5-2 12zM90 97h5l-2.5 9zM96 97h4l-2 7zM89 112l5 2-1-7zM95 114l5 2-2-9z${dots(3.5, 81, 128, 93, 143)}${oval(100, 128, 3)}`,
  }),
  queen: () => ({
    mirrored: true,
    far: limbs(`84 150 16, 58 176 11, 40 192 0`),
    limbs:
      limbs(`100 44 16, 100 20 11, 100 0 0 / 94 46 14, 80 26 11, 76 1 0 / 90 52 14, 64 36 12, 48 4 0 /
      88 60 14, 52 52 13, 28 34 8, 18 8 0 /
      88 90 16, 68 96 11, 48 84 12 / 52 83 14, 30 92 17, 17 120 11, 22 158 0 / 46 86 10, 28 68 0 /
      92 106 11, 74 118 8, 60 114 9 / 61 112 10, 49 128 10, 51 156 0 /
      78 168 14, 66 182 9, 68 200 0`),
    plates: "M101 78l-22 6 4 20 9 16c-16 8-26 22-26 38 0 18 18 28 35 41z",
    cuts: `${limbs(`84 96 0, 92 102 3, 100 100 0 / 87 106 0, 94 111 3, 100 109 0 /
      42 87 0, 26 100 3.5, 18 126 0 / 80 130 0, 90 134 3, 101 128 0`)}M101 136c-14 4-26 12-26 24s14 20 26 29z`,
    head: "M101 34l-9 9-12-3 2 14-3 8 8 14c-2 8 1 15 8 21-2-7-1-11 1-14l5 4z",
    maw: "M83 56l15 9v7l-12-7zM86 48l12 9v5l-10-7zM101 74l-9 1 4 8 5 3zM101 42l-4 6 4 7z",
    eyes: `M86 60l10.5 6v3l-8.5-5zM89 52.5l7.5 5.5v1.5l-6.5-4.5zM93 75h3l-.5 7zM97 75h3l-1.5 6z${oval(100, 148, 4.5, 6.5)}${oval(87, 157, 4.5, 6.5)}${oval(100, 164, 4.5, 6.5)}${oval(91, 171, 2.5, 3.5)}${oval(100, 178, 2.5, 3.5)}`,
  }),
};

/** @type {Map<string, Creature>} */
const traced = new Map();

/** For a kind that has no picture of its own. @returns {Creature} */
const plainCreature = () => ({
  mirrored: true,
  limbs: limbs(`
    72 84 16, 38 56 10, 16 76 0 / 66 110 16, 28 108 10, 10 140 0 / 76 134 16, 46 156 10, 42 190 0`),
  head: oval(100, 106, 44, 54),
  eyes: oval(83, 88, 8, 11),
});

/** @param {Creature} creature */
function inked(creature) {
  /** @type {[string | undefined, Record<string, string | number>][]} */
  const inks = [
    [creature.far, { "fill-opacity": 0.55 }],
    [creature.limbs, {}],
    [creature.plates, {}],
    [creature.cuts, { fill: DARK }],
    [creature.head, { fill: "none", stroke: DARK, "stroke-width": 5, "stroke-linejoin": "round" }],
    [creature.head, {}],
    [creature.maw, { fill: DARK }],
    [creature.eyes, { fill: BRIGHT }],
  ];
  const sides = creature.mirrored ? [null, "matrix(-1 0 0 1 200 0)"] : [null];
  return inks.flatMap(([d, props]) =>
    d ? sides.map((transform) => svg("path", { d, transform, ...props })) : [],
  );
}

/** @param {string} kind an intruder's, or "blank" for the empty token */
export function silhouette(kind) {
  if (!traced.has(kind) && kind !== "blank")
    traced.set(kind, Object.hasOwn(CREATURES, kind) ? CREATURES[kind]() : plainCreature());
  const creature = traced.get(kind);
  return svg(
    "svg",
    { class: "silhouette", viewBox: "0 0 200 200", "aria-hidden": "true", fill: "currentColor" },
    creature
      ? inked(creature)
      : svg("circle", {
          cx: 100,
          cy: 100,
          r: 72,
          "fill-opacity": 0.08,
          stroke: "currentColor",
          "stroke-width": 9,
          pathLength: 24,
          "stroke-dasharray": "2 1",
        }),
  );
}
