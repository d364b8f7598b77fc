// My cards. A tap plays one, pays with it or discards it, whichever is asked.

import { html } from "/web/ui/dom.js";
import { actionFace, card, intruderFace } from "../cards.js";
import { ruleOn } from "../words.js";

/** @import {Frame} from "../frame.js" */

const VERBS = ["play", "pay", "discard", "card", "intrude"];

/** @param {Frame} frame */
export function hand(frame) {
  const { view, almanac, choices, me } = frame;
  const [slugs, makeFace] = frame.playsIntruders
    ? [view.intruder_hand ?? [], intruderFace]
    : [me?.hand ?? [], actionFace];
  if (!slugs.length) return [html("p.aside", whyEmpty(frame))];
  const suggested = frame.step === "pay" ? choices.payment() : [];
  return slugs.map((slug, at) => {
    const face = makeFace(almanac, slug);
    const button = card(face, "button");
    // While cards lie turned up, a choice of card is among those.
    const verbs = VERBS.filter((it) => it !== "card" || !me?.shown.length);
    const actions = verbs.map((verb) => `${verb} ${slug}`);
    const action =
      actions.find((it) => choices.has(it)) ?? actions.find((it) => choices.reasons.has(it)) ?? "";
    if (suggested.includes(action)) {
      suggested.splice(suggested.indexOf(action), 1);
      button.classList.add("suggested");
      button.querySelector(".card-art")?.append(html("span.ribbon", "Suggested"));
    }
    return frame.tries(button, action, `${face.entry.name}: ${face.entry.text}`, `hand ${at}`);
  });
}

/** @param {Frame} frame */
function whyEmpty({ me, playsIntruders, view, almanac }) {
  if (view.step === "over") return "The game is over. Tap a player to see all that they held.";
  if (!me) return "You are watching. Hands and objectives are secret.";
  if (!view.turn) return "Your cards are dealt once everyone has a character.";
  if (me.status === "dead" && view.options.mode === "coop") return ruleOn(almanac, "Revival");
  const isOut = me.status !== "awake" && !playsIntruders;
  if (isOut) return "You play no more cards.";
  return `No cards in hand.${view.time > 1 ? " You draw when the next turn begins." : ""}`;
}
