// The row under the ship: the basic actions, the payment, or whatever has no control elsewhere.

import { html } from "/web/ui/dom.js";
import { joined } from "/web/ui/wording.js";
import { glyph } from "../art/glyphs.js";
import { offerButton, optionButton } from "../options.js";
import { actionIcon, bareButton, mark, price } from "../pieces.js";
import { doorOf } from "../ship/corridors.js";
import { endsOf, isTechnical, oddsSentence, split, stepName, theRoom } from "../words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */

/** @type {Record<string, string | undefined>} */
const GUIDANCE = {
  "discard-any":
    "Tap any cards to discard them. Those that you keep guard against surprise attacks.",
  "discard-to-draw": "Tap the cards to swap.",
  "discard-action-card": "Tap the card to lose.",
  "keep-one-card": "Tap the cards to discard.",
  "next-intruder": "Which is next?",
  "choose-noise": "Tap the corridor to put your noise in.",
  "switch-doors": "Tap a glowing corridor to open or close its door.",
  "close-door": "No door token is left. Tap the door to take one from.",
};

/** @param {string} text */
const line = (text) => html("p.guidance", text);

/**
 * Draw it last: it offers each step that no other part has given a control.
 * @param {Frame} frame
 * @returns {Child[]}
 */
export function dock(frame) {
  const { step, choices } = frame;
  if (step === "pay") return payment(frame);
  const isIdle = !step && frame.view.turn > 0 && !frame.isWatching;
  const row = frame.here && (step === "round" || isIdle) ? [basics(frame)] : [];
  const rest = choices
    .unplaced()
    .map((action) => offerButton(frame, action, leadsTo(frame, action)));
  const text = guidance(frame);
  return [...row, text && line(text), ...rest];
}

/** @param {Frame} frame */
function guidance({ step, choices, playsIntruders, me }) {
  if (step === "round" && playsIntruders) return "Tap a card, or the room of an intruder.";
  if (step === "round" && me?.pod) return "You are in a pod.";
  if (step && step in GUIDANCE) return GUIDANCE[step];
  if (choices.withVerb("room").length) return "Tap a glowing room.";
  if (choices.withVerb("through").length) return "Tap the glowing corridor to go through.";
  if (choices.withVerb("corridor").length) return "Tap a glowing corridor.";
  if (choices.withVerb("pod").length) return "Tap a glowing pod.";
  return choices.withVerb("card").length && !me?.shown.length
    ? "Tap a card in your hand."
    : undefined;
}

/** @param {Frame} frame */
function basics(frame) {
  const { almanac, choices, view } = frame;
  const tile = almanac.rooms[view.tiles[frame.here ?? 0] ?? ""];
  const own = Object.entries(almanac.basics).filter(([action, { added }]) => {
    return !added || choices.has(action) || choices.reasons.has(action);
  });
  const buttons = own.map(([action, { cost, text }]) => {
    const name = stepName(frame, action);
    const cards = choices.has(action) ? choices.from(action).cost : (cost ?? 0);
    const button = bareButton(
      "basic",
      actionIcon(almanac, action),
      html("span.basic-name", name),
      price(cards),
    );
    const about =
      action === "room-action" && tile ? `${tile.name}: ${tile.text}` : `${name}: ${text}`;
    button.title = about;
    return frame.tries(button, action, about, `basic ${action}`);
  });
  const pass = bareButton("basic pass", glyph("action", "pass"), html("span.basic-name", "Pass"));
  const about = "Pass: Take no more actions this turn.";
  return html("div.basics", buttons, frame.tries(pass, "pass", about, "basic pass"));
}

/** @param {Frame} frame */
function payment(frame) {
  const { choices, almanac } = frame;
  const steps = choices.payment();
  const text = `Pay with ${joined(steps.map((it) => almanac.cards[split(it).slug].name))}`;
  const button = optionButton(mark("yes"), text, "or tap other cards in your hand");
  button.classList.add("main-choice");
  const odds = choices.paidFor?.odds;
  return [
    line(odds ? oddsSentence(odds) : effect(frame)),
    frame.takes(button, steps, { label: text, key: "payment" }),
  ];
}

/**
 * What the action that is being paid for will do.
 * @param {Frame} frame
 */
function effect({ view, almanac, here }) {
  const { verb, slug } = split(view.declared[0]);
  const gained = view.declared.find((it) => it.startsWith(verb === "activate" ? "item " : "make "));
  if (gained) return almanac.items[split(gained).slug].text;
  if (verb === "room-action") return almanac.rooms[view.tiles[here ?? 0] ?? ""].text;
  return ({ play: almanac.cards, use: almanac.items }[verb]?.[slug] ?? almanac.basics[verb]).text;
}

/**
 * Where an exit would take the intruder that is being moved.
 * @type {(frame: Frame, action: string) => string | undefined}
 */
function leadsTo(frame, action) {
  const { view, almanac } = frame;
  const moved = view.declared.find((it) => it.startsWith("intruder "));
  if (!action.startsWith("exit ") || !moved) return undefined;
  const room = view.lairs[split(moved).slug];
  const corridor = almanac.ship[room].exits[Number(split(action).slug) - 1];
  if (isTechnical(corridor)) return "Into the ducts";
  const end = endsOf(corridor).find((it) => it !== room) ?? room;
  const far = theRoom(frame, end);
  return doorOf(frame, corridor) === "closed" ? `Against the door to ${far}` : `To ${far}`;
}
