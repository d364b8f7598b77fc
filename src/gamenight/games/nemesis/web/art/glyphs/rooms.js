// The ship's rooms, and the places that it can fly to.

import { box } from "/web/board/drawing.js";
import { dots, oval, placed, star } from "../pen.js";
import { BOLT, CROSS, FLAME, KEYHOLE, SHARED } from "./motifs.js";

const LAUNCH_BAY = "M12 2c4.5 1.5 7.5 7 8 14.5L17.5 19h-11L4 16.5C4.5 9 7.5 3.5 12 2z";
const EXHAUST = "M8.5 21.5v.7M12 21.5v1.2M15.5 21.5v.7";

/** @type {Record<string, import("./motifs.js").Drawing>} */
export const ROOMS = {
  armory: {
    body: [5, 12, 19].map((x) => `M${x - 2.2} 20.5V9q0-3 2.2-5.5 2.2 2.5 2.2 5.5v11.5z`).join(""),
    line: "M2.8 10h4.4M9.8 10h4.4M16.8 10h4.4",
  },
  "comms-room": {
    body: "M5 6a8.8 8.8 0 0 0 12.5 12.5z",
    line: "M11.3 12.2 15 8.5M7 18.5l-2 3h8M15.5 2.5a6 6 0 0 1 6 6",
    solid: oval(15.5, 8.3, 2),
  },
  "emergency-room": { body: CROSS },
  "evacuation-a": { body: LAUNCH_BAY, line: `M9 15.5 12 7.5l3 8M10 13.3h4${EXHAUST}` },
  "evacuation-b": {
    body: LAUNCH_BAY,
    line: `M10 11.5h2.7a2 2 0 0 1 0 4H10V8h2.3a1.75 1.75 0 0 1 0 3.5${EXHAUST}`,
  },
  "fire-control": {
    body: placed(FLAME, 12, 16, 0.62),
    line: "M4 2.5h16M7 8l-2.5 2.5M17 8l2.5 2.5M4.5 14l-1 2M19.5 14l1 2",
    solid: "M9 2.5h6V5l1.5 2h-9L9 5z",
  },
  generator: { body: "M12 2l8.7 5v10L12 22l-8.7-5V7z", solid: placed(BOLT, 12, 12, 0.68) },
  laboratory: {
    body: "M12.5 2.5l4 2.3-4.5 7.7-4-2.3z",
    line: "M15 8.5a6.5 6.5 0 0 1-2 12.5M4 21h16M5 16.5h8M9.8 11.7l-.9 1.5",
  },
  nest: SHARED.nest,
  storage: {
    body: box(2.5, 12, 9.5, 9, 1) + box(12, 12, 9.5, 9, 1) + box(7.2, 3, 9.6, 9, 1),
    solid: "M10.7 3h2.6v4h-2.6zM6 12h2.6v4H6zM15.4 12H18v4h-2.6z",
  },
  surgery: {
    body: "M18 3.5a1.8 1.8 0 0 1 2.7 2.5L13 14l-2.8-2.7z",
    line: "M12.5 20.5h9M15 18.8v3.4M19 18.8v3.4",
    solid: "M9.8 11.5l3 3C10.5 18.5 7 21 1.5 21z",
  },
  "airlock-control": SHARED.airlock,
  cabins: {
    body: "M3 5.5h18v4H3zM3 15h18v4H3z",
    line: "M3 2.5v19M21 2.5v19M15.5 9.5V15",
    solid: box(5, 2.8, 5, 2.5, 1.2) + box(5, 12.3, 5, 2.5, 1.2),
  },
  canteen: {
    body: "M19 2.5c-3.5 2-4.5 6.5-4.5 11.5H19z",
    line: "M19 14v7.5M4.5 3v5a3.2 3.2 0 0 0 6.4 0V3M7.7 3v18.5",
  },
  "command-center": {
    body: `M5 12.5h14l3 8H2z${box(5, 3, 14, 6.5, 1)}`,
    line: "M9 6.2h6",
    solid: dots(1.3, 7.5, 16.5, 12, 16.5, 16.5, 16.5),
  },
  "engine-control": {
    body: "M4 19.5a10 10 0 1 1 16 0z",
    line: "M12 14.5l4.5-6M5.5 13.5h1M7.5 8.8l.7.7M12 6.5v1M17.5 13.5h1",
    solid: oval(12, 14.5, 2),
  },
  "hatch-control": {
    body: box(3.5, 2, 17, 20, 6),
    line: "M9.8 11V9a2.2 2.2 0 0 1 4.4 0v2",
    solid: box(7.8, 11, 8.4, 6.5, 1) + placed(KEYHOLE, 12, 11.5, 0.7),
  },
  "monitoring-room": {
    body: "M4.5 4 20 8.5l-3.3 6L3 10.5z",
    line: "M9.5 12.5 8 18H3M3 15v6.5M21.5 12l-1.5 3",
    solid: oval(15, 10.3, 1.3),
  },
  "slime-room": SHARED.slime,
  "shower-room": {
    body: "M8.5 12a6 5 0 0 1 12 0z",
    line: "M3.5 21.5V7.5c0-6.5 11-6.5 11-.5M10.5 15l-.4 1.5M14.5 15v1.5M18.5 15l.4 1.5M9.4 19.5 9 21M14.5 19.5V21M19.6 19.5 20 21",
  },
  cockpit: {
    body: "M6 4h12l4 9.5-6-2H8l-6 2z",
    line: "M9.5 4 8.5 11.5M14.5 4l1 7.5M7 15.5v2l2 1.5h6l2-1.5v-2M12 19v3",
    solid: oval(12, 18.5, 1.8),
  },
  engine: SHARED.engine,
  hibernatorium: SHARED.sleeper,
};

/** @type {Record<string, import("./motifs.js").Drawing>} */
export const PLACES = {
  earth: {
    body: oval(12, 12, 9.5),
    solid:
      "M5 5.5 9.5 3l2 2.5-1 2.5-3 2 1 2 3.5 1.5-.5 3-2.5 4-1.5-5-2-3-2.5-3zM17 4l4 5 .3 5-2.8 4-1.5-5-3-1.5.5-3L16 7z",
  },
  mars: {
    body: oval(10, 14, 7.3),
    line: "M15.3 8.7 21 3M15.8 3H21v5.2",
    solid: oval(7.8, 12, 1.7) + oval(12, 16.5, 1.3) + oval(12.5, 11.5, 0.8),
  },
  venus: {
    body: oval(12, 8.8, 6.7),
    line: "M12 15.5v7M8.5 19.2h7M6 7q3-1.5 6 0t6 0M6 11q3-1.5 6 0t6 0",
  },
  space: {
    body: star(10, 13, 4, 8.3, 2.6),
    solid: star(18.5, 5.5, 4, 4, 1.3) + dots(1.1, 19.5, 19, 4, 4.5),
  },
};
