// The places that the ship can fly to.

import { dots, oval, star } from "../pen.js";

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
