// The Nemesis table, as the shell loads it.

import { html } from "/web/dom.js";
import { standings } from "./drama/debrief.js";
import { isAside } from "./drama/events.js";
import { howTo } from "./how-to.js";
import { pawn, pawnOf } from "./pieces.js";
import { reference } from "./reference.js";
import { NemesisSetup, terms } from "./setup.js";
import { Table } from "./table.js";

/** @import {GameModule} from "/web/types.js" */
/** @import {Scene} from "./types.js" */

/** @type {GameModule} */
export default {
  cover: () => html("img", { src: "/games/nemesis/cover.svg", alt: "" }),
  pawn,
  nameOf: (name) => pawnOf(name).name,
  howTo,
  reference,
  standings,
  // The engines turn over one by one, so the prompt must not tell of all three first.
  isAside: (event) => isAside(event) || event.kind === "engines",
  fillsScreen: true,
  setUp: (seating) => new NemesisSetup(seating),
  terms,
  mount: (stage, host) => new Table(stage, host),
  isHalfMade: (/** @type {Scene} */ { view }) => ["declare", "pay"].includes(view.step),
  sharesSecrets: (options) => Boolean(options.open_hands),
};
