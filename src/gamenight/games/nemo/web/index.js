// Finding Nemo's table, as the shell loads it.

import { portrait } from "./art/creatures.js";
import { howTo, promptPicture } from "./art/pictures.js";
import { hasOtherShape } from "./choices.js";
import { rulePictures } from "./rule-pictures.js";
import { NemoTable } from "./table.js";

/** @import {GameModule} from "/web/types.js" */
/** @import {Scene} from "./types.js" */

/** @type {GameModule} */
export default {
  pawn: portrait,
  howTo,
  promptPicture,
  rulePictures,
  isAnnounced: ({ kind }) => ["stuck", "no-tile", "no-removal"].includes(kind),
  mount: (stage, host) => new NemoTable(stage, host),
  isHalfMade: (/** @type {Scene} */ { view }) => view.step === "at" && hasOtherShape(view),
  standings(/** @type {Scene} */ { view, outcome }, seats) {
    const rows = seats.map(({ name, pawn }, seat) => {
      const space = view.pawns[seat];
      const won = outcome?.winners.includes(seat) ?? false;
      const where = view.board.ocean.includes(space) ? "In the ocean" : "In the pipes";
      return { picture: portrait(pawn), name, won, score: won ? "HOME!" : where };
    });
    return rows.sort((a, b) => Number(b.won) - Number(a.won));
  },
};
