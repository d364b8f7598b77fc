// The two sides of a deal, and what can still be added to the viewer's.

import { html } from "/web/ui/dom.js";
import { picture } from "../art/pictures.js";
import { optionButton } from "../options.js";
import { crewToken, fact, facts } from "../pieces.js";
import { agreement } from "../talk/strip.js";
import { itemName, split } from "../words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */

/** @type {(frame: Frame, slug: string) => string} */
function about({ almanac, view }, slug) {
  const { text, weapon } = almanac.items[slug];
  return weapon ? `${view.ammo[slug] ?? 0} ammo. ${text}` : text;
}

/**
 * @param {Frame} frame
 * @returns {Child[]}
 */
export function deal(frame) {
  const { view, seats, choices } = frame;
  const sides = view.traders.map((seat, side) => {
    const lines = (view.offers?.[side] ?? []).map((slug) => {
      const name = html("b", itemName(frame, slug));
      return fact(picture("items", slug), name, html("small", about(frame, slug)));
    });
    const isToCome = frame.step === "offer" && side > view.traders.indexOf(view.seat ?? -1);
    const empty = isToCome ? "They answer once you have made your offer." : "Nothing";
    const who = seat === view.seat ? "You give" : `${seats[seat].name} gives`;
    return html(
      "section",
      html("h3", crewToken(frame, seat), who),
      facts(lines) || html("p.aside", empty),
    );
  });
  const spare = choices.withVerb("give").map((action) => {
    const { slug } = split(action);
    const button = optionButton(picture("items", slug), `Add ${itemName(frame, slug)}`, "");
    return frame.takes(button, [action]);
  });
  return [
    agreement(frame),
    html("div.deal", sides),
    spare.length > 0 && html("div.answers.spare", spare),
  ];
}
