// The Nemesis table, as the shell loads it.

import { isMinor } from "./animations/animator.js";
import { differences, howTo } from "./how-to.js";
import { pawn, pawnOf } from "./pieces.js";
import { reference } from "./reference.js";
import { NemesisSetup, terms } from "./setup.js";
import { standings } from "./standings.js";
import { NemesisTable } from "./table.js";

/** @import {GameModule} from "/web/types.js" */
/** @import {Scene} from "./types.js" */

/** @type {GameModule} */
export default {
  pawn,
  nameOf: (name) => pawnOf(name).name,
  howTo,
  differences,
  reference,
  standings,
  // The engines turn over one by one, so the prompt must not tell of all three first.
  isMinor: (event) => isMinor(event) || event.kind === "engines",
  fillsScreen: true,
  sameSetUp: "Same ship again",
  setUp: (seating) => new NemesisSetup(seating),
  terms,
  mount: (stage, host) => new NemesisTable(stage, host),
  isHalfMade: (/** @type {Scene} */ { view }) => ["declare", "pay"].includes(view.step),
  sharesSecrets: (options) => Boolean(options.open_hands),
};
