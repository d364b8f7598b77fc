// The result's rows: what became of everyone, and what they were playing for.

import { html } from "/web/ui/dom.js";
import { avatar } from "./pieces.js";
import { checklist } from "./sidebar/objectives.js";

/** @import {Seat, Standing} from "/web/types.js" */
/** @import {Almanac, Character, Notes, Scene} from "./types.js" */

/** @type {(character: Character, almanac: Almanac) => string} */
function fate({ status, death, death_turn: turn, pod }, { harms }) {
  if (status === "dead") return `Died in turn ${turn}, ${harms[death ?? ""]}.`;
  if (status === "escaped") return `Escaped in pod ${pod}.`;
  return status === "hibernating" ? "Woke from hibernation." : "Still aboard.";
}

/** @type {(scene: Scene, seats: Seat[], almanac: Almanac) => Standing[]} */
export function standings({ view, outcome, notes, temperaments }, seats, almanac) {
  const lists = /** @type {Notes} */ (notes).objectives;
  const rows = view.crew.map((character, seat) => {
    const { name, pawn } = seats[seat];
    const won = outcome?.winners.includes(seat) ?? false;
    const wanted = lists.filter((it) => it.seat === seat);
    const detail = html(
      "div.final-report",
      html("p", fate(character, almanac)),
      temperaments?.[seat] && html("p", "Temperament: ", html("b", temperaments[seat]), "."),
      ...wanted.map((it) => [html("h3", almanac.objectives[it.objective].name), checklist(it)]),
    );
    const title = character.role && almanac.roles[character.role].name;
    const role = title && !name.endsWith(title) ? `, the ${title}` : "";
    const score = won ? "Won" : character.status === "dead" ? "Dead" : "Survived";
    return { picture: avatar(character.role, pawn), name: name + role, won, score, detail };
  });
  // A phone shows one row at a time, so my own comes straight after the winners'.
  const mine = rows[view.seat ?? 0];
  return rows.sort(
    (a, b) => Number(b.won) - Number(a.won) || Number(b === mine) - Number(a === mine),
  );
}
