// Events, attacks, wounds, weaknesses and the intruder player's cards.

import { box } from "/web/board/drawing.js";
import { oval, placed, star } from "../pen.js";
import {
  BOLT,
  CLAWS,
  COG,
  CROSS,
  DROP,
  EGG,
  EYE,
  FANGS,
  FLAME,
  FLASK,
  GRUB,
  HEART,
  MASK,
  SHARED,
  SHIELD,
} from "./motifs.js";

/** @typedef {import("./motifs.js").Drawing} Drawing */

const TRACK =
  "M12 13c3 0 6 3.5 6 6.5 0 4-4 2-6 2s-6 2-6-2C6 16.5 9 13 12 13zM12 0c3 5 4 11 0 11s-3-6 0-11zM1 4c4 3 7.5 8.5 4 10S1 9 1 4zM23 4c-4 3-7.5 8.5-4 10s4-5 4-10z";
const HUNT = { solid: placed(TRACK, 12, 12.3, 0.92) };
const ECLOSION = {
  body: `${oval(12, 4.8, 2.8)}M3.5 21.5V15c0-3 2-5 5-5h7c3 0 5 2 5 5v6.5z`,
  solid: placed(GRUB, 12, 15.8, 0.42),
};
const HEALING = { body: placed(CROSS, 17.5, 17.5, 0.5), solid: placed(MASK, 9, 9, 0.78) };

/**
 * An intruder beside what hurts it.
 * @param {string} bane
 * @returns {Drawing}
 */
const weakTo = (bane) => ({
  body: placed(bane, 17.5, 15.5, 0.64),
  solid: placed(MASK, 8, 8.5, 0.72),
});

/** @type {Record<string, Drawing>} */
export const EVENTS = {
  "damaging-fire": {
    body: placed(FLAME, 12, 12, 1.05),
    solid: placed(COG, 12, 16.7, 0.42) + oval(12, 16.7, 1.3),
  },
  regeneration: HEALING,
  "bulkheads-open": {
    body: "M2.5 3.5h4v17h-4zM17.5 3.5h4v17h-4z",
    line: "M2.5 3.5h19M2.5 20.5h19",
    solid: "M11 8.5v7L7.8 12zM13 8.5v7l3.2-3.5z",
  },
  eclosion: ECLOSION,
  "coolant-leak": {
    body: "M2 4.5h8l1.5 2.5-1.5 3H2zM22 4.5h-8l1 2.5-1 3h8z",
    line: "M5 3v8.5M19 3v8.5M12 13v9M8.1 15.2l7.8 4.6M8.1 19.8l7.8-4.6",
  },
  hunt: HUNT,
  damage: { body: box(3, 3, 18, 18, 2), solid: placed(CLAWS, 12, 12, 0.75) },
  "egg-protection": {
    body: placed(EGG, 12, 13, 0.62),
    solid: "M9 2C0 6-1 16 7 22 3 15 4 8 9 2zM15 2c9 4 10 14 2 20 4-7 3-14-2-20z",
  },
  malfunction: SHARED.malfunction,
  "life-support-failure": {
    body: "M9.5 7C5 7 2.5 13 2.5 20c3 1 7-1 7-4zM14.5 7c4.5 0 7 6 7 13-3 1-7-1-7-4z",
    line: "M12 2.5V10l-2.5 2M12 10l2.5 2M3 3l18 18",
  },
  "scent-of-prey": {
    body: placed(DROP, 12, 16.5, 0.6),
    line: "M5 14c-3-3 3-5 0-8.5M12 8c-2.5-2 2.5-3.5 0-6M19 14c-3-3 3-5 0-8.5",
  },
  nest: SHARED.nest,
  hatching: {
    body: "M4.8 14l3.5 3L12 15l3.7 2 3.5-3c0 10.5-14.4 10.5-14.4 0z",
    line: "M4 10.5 2.5 9M20 10.5 21.5 9",
    solid: placed(MASK, 12, 7.5, 0.62),
  },
  "evacuation-pod-ejection": SHARED.ejection,
  "flammable-compounds": {
    body: "M5 3h14v18H5z",
    line: "M3.5 3h17M3.5 21h17",
    solid: placed(FLAME, 12, 12, 0.62),
  },
  "consuming-fire": {
    body: placed(FLAME, 12, 10, 0.9),
    line: "M2 22h20",
    solid: placed(FLAME, 4, 17, 0.4) + placed(FLAME, 20, 17, 0.4) + placed(DROP, 12, 15, 0.36),
  },
  "short-circuit": {
    body: placed(BOLT, 12, 12, 0.9),
    line: "M2 6h4M18 18h4M4 17.5l1.5-1M18.5 7.5l1.5-1.5",
  },
  lurking: {
    solid:
      "M1 6.5 11 13c-2 5-10 4-10-6.5zM23 6.5 13 13c2 5 10 4 10-6.5zM6 10.3q-1.5 2 0 4 1.5-2 0-4zM18 10.3q-1.5 2 0 4 1.5-2 0-4z",
  },
  "noise-in-technical-corridors": {
    body: box(1.5, 5.5, 13, 13, 2),
    line: "M17.5 9a5 5 0 0 1 0 6M20.2 6a9.5 9.5 0 0 1 0 12",
    solid: placed(SHARED.vent.solid, 8, 12, 0.65),
  },
};

/** @type {Record<string, Drawing>} */
export const ATTACKS = {
  scratch: { solid: CLAWS },
  claw: {
    body: "M2.5 21.5 4 14l3.5-3 5 5-2.5 4z",
    solid:
      "M4 12.5C3 6 7 1.5 14 1.5 9.5 4 8 7 8 10.5zM8.5 11C10 6 16 3 22.5 5.5 17 6 14 9 12 14.5zM12.5 15c4-4 9-3 10.5 3-3.5-2.5-7-2-11 1z",
  },
  bite: { body: FANGS },
  tail: {
    body: "M3 21.5C1 12 5 4 13 4.5L14 2c4 2 7 6.5 7.5 12-2-2.5-5.5-4-9.5-4l.5-2C7 9 6.5 15 10 21.5z",
    line: "M3 16.5l4.8-.5M4 11l4 1.5M7.5 6l2.3 3",
  },
  frenzy: { body: star(12, 12, 6, 11, 7, 9.5, 7), solid: placed(MASK, 12, 12.3, 0.52) },
  transformation: {
    line: "M3 12V9a4 4 0 0 1 4-4M5 3l2.3 2L5.5 7.3",
    solid: placed(MASK, 15.7, 11, 0.8) + placed(MASK, 5.5, 18.5, 0.4),
  },
  slime: SHARED.slime,
  summoning: {
    line: "M7 19.5q5 4 10 0M3 11q-1.5 4 1 7M21 11q1.5 4-1 7",
    solid: placed(MASK, 12, 9.5, 0.78),
  },
};

/** @type {Record<string, Drawing>} */
export const WOUNDS = {
  body: {
    line: "M12 2.5v13M12 6Q8 3 5.5 6.5M12 6q4-3 6.5.5M12 10Q6.5 7 4 11.5M12 10q5.5-3 8 1.5M12 14q-5.5-2.5-8 2.5M12 14q5.5-2.5 8 2.5M12 15.5q-2 5-6.5 5.5M12 15.5q2 5 6.5 5.5",
  },
  leg: {
    body: "M6 2.5h7.5l1.5 7-2.5 8 6 2v2H8l-.5-3C8.5 15 7 13 8.5 10z",
    line: "M18 8l3-1.5M18.5 11.5l3 .5",
  },
  hand: {
    body: "M7 13 5 5.5l2.5-.8L10 10l.3-7.5h2.7l.5 7.5L16 3.5l2.5 1-2 8.5 3.5-2 1.5 2-5.5 6v2.5H8.5V19z",
    solid: placed(DROP, 12, 15.5, 0.32),
  },
  arm: {
    body: "M2.5 12.5c3-3 8-2.5 10.5 1l1-6-2.5-.5V3.5l5-1c3 5 5 11 4.5 16-5 2.5-12 2.5-18.5 1.5z",
    line: "M8 14l2 2-2 2",
  },
  bleeding: {
    body: placed(DROP, 9, 11, 0.98),
    solid: placed(DROP, 19.3, 18, 0.48) + placed(DROP, 18.5, 6.5, 0.34),
  },
};

/** @type {Record<string, Drawing>} */
export const WEAKNESSES = {
  "vital-places": {
    body: oval(12, 12, 8.5),
    line: "M12 1.5V5M12 19v3.5M1.5 12H5M19 12h3.5",
    solid: placed(HEART, 12, 12.2, 0.52),
  },
  "vulnerability-to-fire": weakTo(FLAME),
  "vulnerability-to-energy": weakTo(BOLT),
  "reaction-to-danger": weakTo("M9 3h6l-1 12h-4zM10.5 20h3v2h-3z"),
  "the-way-of-moving": { body: "M18 3h3.5v18H18z", solid: placed(TRACK, 8.5, 12, 0.75) },
  "the-way-of-fighting": { body: SHIELD, solid: placed(FANGS, 12, 11.3, 0.6) },
  "susceptibility-to-phosphates": weakTo(placed(FLASK, 11, 12, 0.95)),
  "brink-of-extinction": {
    body: "M6 2.5h12c0 5-2 7-4.5 9.5 2.5 2.5 4.5 4.5 4.5 9.5H6c0-5 2-7 4.5-9.5C8 9.5 6 7.5 6 2.5z",
    line: "M4 2.5h16M4 21.5h16",
    solid: "M6.5 21.5 8 17.5l4-2 4 2 1.5 4z",
  },
};

/** @type {Record<string, Drawing>} */
export const INTRUDER_CARDS = {
  pursuit: { line: "M2 8h4M1.5 12.5H7M4 17h4.5", solid: placed(MASK, 15, 12, 0.88) },
  "coordinated-hunt": HUNT,
  planning: { body: EYE, solid: "M12 6q4 6 0 12-4-6 0-12z" },
  metamorphosis: ECLOSION,
  "self-healing": HEALING,
};
