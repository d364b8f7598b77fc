// All that can be carried.

import { box } from "/web/board/drawing.js";
import { dots, oval, placed, star } from "../pen.js";
import { BOLT, BURST, CROSS, DROP, FLAME, FLASK, HEAD, POD, SHARED, SKULL } from "./motifs.js";

/** @typedef {import("./motifs.js").Drawing} Drawing */

/**
 * A key whose bow shows what it opens.
 * @param {string} emblem
 * @returns {Drawing}
 */
const key = (emblem) => ({
  body: box(9.5, 2, 12.5, 12.5, 4),
  line: "M10.5 13.5 2.5 21.5M4 20l2 2M7 17l2.5 2.5",
  solid: placed(emblem, 15.75, 8.25, 0.42),
});

const PLAN =
  "M6 4h15.5v16H5a2.5 2.5 0 0 1-2.5-2.5V5A1.75 1.75 0 0 1 6 4v11H5a2.5 2.5 0 0 0-2.5 2.5";
const PROTOTYPE = star(19, 19, 4, 4, 1.3);
const CHARGE = {
  body: box(6, 4.5, 12, 17, 2),
  solid: box(9.5, 1.5, 5, 3, 0.8) + placed(BOLT, 12, 13, 0.58),
};
const CLOTHES = {
  body: "M8.5 3.5a3.5 3 0 0 0 7 0L22 7l-2 4.5-2.5-1V21h-11V10.5l-2.5 1L2 7z",
  line: "M13 11h2",
};
const POD_KEY = key(POD + oval(12, 11, 2.6));
const PISTOL = {
  body: "M3.5 5.5h18v5H10L8.5 19.5H3l2-9H3.5z",
  line: "M14.5 10.5v2a1.5 1.5 0 0 1-1.5 1.5H9.5M19.5 5.5v-1M7 7.5v1",
};
const SHOTGUN = {
  body: "M1.5 18.5 7 12l2-.5 2.5-2.5 2.5 2.5-4 4H8.5L5 22z",
  line: "M11.5 9l8-7M13.3 10.7 21.2 3.7l-1.7-1.7M11 14.5l1 1.5",
  solid: "M14.2 10.7l3.7-3.3 1.8 2-3.7 3.3z",
};
const RIFLE = {
  body: "M1.5 10.5H6l1-1h11V13H9.5l-1 4.5H6l.5-4L1.5 15.5z",
  line: "M18 10.8h4.5M10 7v2.5M13.5 7v2.5",
  solid: box(8, 5, 8, 2.5, 0.8),
};
const CORPSE = { body: "M9.5 2h5l4 5.5-3 14.5h-7l-3-14.5z", line: "M12 6.5V15M9.3 9.5h5.4" };

/** @type {Record<string, Drawing>} */
export const ITEMS = {
  "red-energy-charge": CHARGE,
  grenade: {
    body: oval(11, 14.5, 6.3, 7),
    line: `M5 12.5h12M5 16.8h12M11 7.5v14M13 4.5c4 0 7 3.5 7.5 9${oval(6, 4.5, 2)}`,
    solid: box(8.5, 3, 5.5, 4.5, 0.8),
  },
  "smoke-grenade": {
    body: `${box(3, 11, 8, 10.5, 1.5)}M13.5 10.5a2.8 2.8 0 0 1-.5-5.5 3.5 3.5 0 0 1 6.3.3 2.6 2.6 0 0 1 0 5.2z`,
    line: "M5 11V8h4v3M7 8q0-3 3-3M11 12q3 2 3 7",
    solid: "M3 15h8v3H3z",
  },
  "recon-drone": {
    body: box(7, 10, 10, 7.5, 3),
    line: "M2 6h7M15 6h7M5.5 6v4L7 11.5M18.5 6v4L17 11.5M8.5 17.5l-2 3M15.5 17.5l2 3",
    solid: oval(12, 13.7, 1.8),
  },
  decoy: {
    body: "M7 18v-5a5 5 0 0 1 10 0v5z",
    line: "M12 2.5v2M4.5 5.5 6 7M19.5 5.5 18 7M2 12h1.8M20.2 12H22M12 13v5",
    solid: box(4.5, 18, 15, 3.5, 1),
  },
  "extended-magazine": {
    body: "M5.5 5h8c0 5 1.5 9 5.5 12l-5.5 5C8 17.5 5.5 12 5.5 5z",
    line: "M7 2.5h5M6.5 10.5l3-.5M8.5 15l2.7-1.3M19 4v5M16.5 6.5h5",
  },
  "prototype-pistol": { ...PISTOL, solid: PROTOTYPE },
  "prototype-rifle": { ...RIFLE, solid: RIFLE.solid + PROTOTYPE },
  "prototype-shotgun": { ...SHOTGUN, solid: SHOTGUN.solid + PROTOTYPE },
  "comms-key": key("M3 15h4v6H3zM10 9h4v12h-4zM17 3h4v18h-4z"),
  "red-evacuation-key": POD_KEY,
  "self-destruct-key": key(BURST),
  chemicals: {
    body: FLASK,
    line: "M8.5 3h7",
    solid: `M7 14.5h10l3 5-1 1.5H5l-1-1.5z${dots(1, 10, 18, 14, 17)}`,
  },
  tools: {
    body: box(2.5, 8, 19, 12.5),
    line: "M8.5 8V4.5h7V8M2.5 13h19",
    solid: box(6, 11.5, 2.6, 4.5, 0.6) + box(15.4, 11.5, 2.6, 4.5, 0.6),
  },
  "duct-tape": { body: "M10.5 20a8 8 0 1 1 7-4H22l-1 2 1 2z", line: oval(10.5, 12, 3.7) },
  "fire-extinguisher": {
    body: "M9 21.5V11a4 4 0 0 1 8 0v10.5z",
    line: "M13 7V4M18.5 2.5 13 4l5.5 1.5M13 4C7 4 5 6 5 11",
    solid: "M4 10.5h2l1 6H3zM9 13h8v4H9z",
  },
  "yellow-energy-charge": CHARGE,
  "yellow-clothes": CLOTHES,
  "technical-corridors-plans": { body: PLAN, line: "M10 8.5h7.5M10 12h7.5M10 15.5h7.5" },
  "space-suit": {
    body: "M6.5 18a9 9 0 1 1 11 0v3.5h-11z",
    line: "M6.5 18h11",
    solid: box(6, 7, 12, 7.5, 3.7) + oval(9.5, 10, 1.1),
  },
  "nemesis-plans": { body: PLAN, solid: "M13.7 6l1.8 3v3l3.5 3v2.5l-5.3-1-5.2 1V15l3.5-3V9z" },
  bandages: SHARED.bandage,
  medkit: {
    body: box(2.5, 7, 19, 14, 2),
    line: "M8.5 7V3.5h7V7",
    solid: placed(CROSS, 12, 14, 0.52),
  },
  "synthetic-food": {
    body: "M3 12h18c0 4-2 6.5-5 7.5V21H8v-1.5C5 18.5 3 16 3 12z",
    line: "M8 8.5c-2-2 2-3 0-5M12.5 8.5c-2-2 2-3 0-5M16 12l5-7",
  },
  "adrenaline-injection": {
    body: "M14 5.5l4.5 4.5-8.5 8.5H5.5V14z",
    line: "M5.5 18.5 2 22M12.5 4l7.5 7.5M16.3 7.7l3.2-3.2M17.5 2.5l4 4M8.5 11l2 2M11.3 8.3l2 2",
  },
  alcohol: {
    body: "M10 2.5h4V7c2 1 3 2.5 3 4.5v10H7v-10c0-2 1-3.5 3-4.5z",
    line: "M10 5h4",
    solid: placed(DROP, 12, 15, 0.42),
  },
  "green-clothes": CLOTHES,
  "military-drugs": {
    body: "M4 13.5 13.5 4a4.6 4.6 0 0 1 6.5 6.5L10.5 20A4.6 4.6 0 0 1 4 13.5z",
    line: "M15.5 19l3-2 3 2M15.5 22l3-2 3 2",
    solid: "M8.7 8.7l6.6 6.6-4.8 4.7A4.6 4.6 0 0 1 4 13.5z",
  },
  antidote: {
    body: "M5.5 5.5v12.5a3.5 3.5 0 0 0 7 0V5.5z",
    line: "M18.5 7v6M15.5 10h6",
    solid: `${box(4, 2, 10, 3.5, 1)}M5.5 12h7v6a3.5 3.5 0 0 1-7 0z`,
  },
  taser: {
    body: "M6 10h12v4l-3 2v5.5H9V16l-3-2z",
    line: "M7 10V7M17 10V7M6 4.5l3.5-2 1.5 4 2.5-4 1.5 3L18 4",
    solid: oval(12, 14, 1.3),
  },
  flamethrower: {
    body: `M2 11h11.5v3.5H7L6 20H2.5l1-5.5H2z${box(9, 16.5, 6, 4, 2)}`,
    line: "M13.5 12.7h2M12 14.5v2M5 11V8.5h5V11",
    solid: placed(FLAME, 19.2, 8.8, 0.6),
  },
  "molotov-cocktail": {
    body: "M12.5 8.5l2.5 2.5-2.5 2.5c.5 1.5 0 3-1 4L7 22l-5-5 4.5-4.5c1-1 2.5-1.5 3.5-1.5z",
    line: "M14 9.5l2-1.5M4.5 14.5l5 5",
    solid: placed(FLAME, 18.8, 5.8, 0.52),
  },
  "six-shooter": {
    body: "M6 7h16v3h-8.5v2.5H9c-1.5 1.5-1.5 4-1.5 7H2.5c0-5 1-8 3.5-10z",
    line: "M6 7 4.5 5M20.5 7V5.5M13 12.5c0 3-2 3.5-5 3",
    solid: box(8, 6, 6, 6, 1),
  },
  shotgun: SHOTGUN,
  pistol: PISTOL,
  rifle: RIFLE,
  "assault-rifle": {
    body: "M1.5 8.5h17V12H9l-1 5H5.5l.5-5-4.5 1.5z",
    line: "M18.5 10h4M7 8.5V6h6l1 2.5M17.5 8.5V6",
    solid: "M11 12h3.5c0 2.5.7 4.3 2.3 6l-2.8 2c-2-2.3-3-5-3-8z",
  },
  "sawed-off-shotgun": {
    body: "M9 7.5h12.5v5.5H9c-2 1-2.5 3-2.5 5.5H2C2 13 4.5 9 9 7.5z",
    line: "M10 10.2h11.5M10 7.5V13M7.5 8 6.5 6M13 13c0 3-3 3.5-5.5 2.5",
  },
  "log-key": key("M3 4h18v3.5H3zM3 10.2h18v3.5H3zM3 16.5h11V20H3z"),
  intercom: {
    body: box(6, 7.5, 11, 14, 2),
    line: "M9 7.5V2M9 15.5h5M9 18.3h5M16 2.5a5 5 0 0 1 4.5 4.5",
    solid: box(8.5, 10, 6, 3, 0.5),
  },
  "evacuation-key": POD_KEY,
  "orbital-maneuvering-system": {
    body: oval(12, 12, 4.5),
    line: "M13.5 2.6A9.5 9.5 0 1 0 21.5 12",
    solid: "M15.5 3.5 22 5l-3 1.5-.5 3.5z",
  },
  "laboratory-equipment": {
    body: "M5 3v12a2.2 2.2 0 0 0 4.4 0V3zM14.6 3v12a2.2 2.2 0 0 0 4.4 0V3z",
    line: "M2 8h20M2 8v13h20V8",
    solid: "M5 12h4.4v3A2.2 2.2 0 0 1 5 15zM14.6 10.5H19V15a2.2 2.2 0 0 1-4.4 0z",
  },
  "holo-computer": {
    body: "M12 2l4.5 2.5v5L12 12 7.5 9.5v-5z",
    line: "M7.5 4.5 12 7l4.5-2.5M12 7v5M8 16l-5-6M16 16l5-6",
    solid: "M7 17.5h10l2.5 4.5h-15z",
  },
  "security-key": key("M12 2l8.5 3v7c0 4.5-3.5 8-8.5 10-5-2-8.5-5.5-8.5-10V5z"),
  "motion-scanner": {
    body: "M12 21 2 8.5a14.5 14.5 0 0 1 20 0z",
    line: "M7.3 15a7 7 0 0 1 9.4 0M12 21 9.5 5",
    solid: oval(15, 9, 1.6),
  },
  autoloader: {
    line: "M20.5 8A9.3 9.3 0 1 0 21 14M21 3.5V8h-4.5",
    solid: "M9.5 17.5V11q0-2.5 2.3-5 2.3 2.5 2.3 5v6.5z",
  },
  armor: {
    body: "M6 3h3a3 3.5 0 0 0 6 0h3c0 4 .7 6 2.5 7.5L19 20l-7 1.5L5 20l-1.5-9.5C5.3 9 6 7 6 3z",
    line: "M12 7v7M7 12.5l5 1.5 5-1.5M8 17l4 1 4-1",
  },
  "plasma-torch": {
    body: "M2.5 19l6-6 3 3-6 6z",
    line: "M10 14.5l1.5-1.5V9l2-1.5",
    solid: star(17.5, 6, 4, 6, 1.8, 4, 1.8),
  },
  flashlight: {
    body: "M2 10h8l4.5-3v10L10 14H2z",
    line: "M10 10v4M18 12h4M17.5 8 21 5.5M17.5 16l3.5 2.5M5 8.5h2",
  },
  egg: SHARED.egg,
  carcass: {
    body: HEAD,
    line: "M7.5 10.5l3 3M10.5 10.5l-3 3M13.5 10.5l3 3M16.5 10.5l-3 3M2 22h20",
  },
  "blue-corpse": {
    ...CORPSE,
    line: "",
    solid: placed(SKULL + dots(2.5, 8.3, 11, 15.7, 11), 12, 9.5, 0.45),
  },
  corpse: CORPSE,
};
