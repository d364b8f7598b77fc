// The characters that a player is offered.

import { html } from "/web/ui/dom.js";
import { joined } from "/web/ui/wording.js";
import { glyph } from "../art/glyphs.js";
import { picture } from "../art/pictures.js";
import { bareButton, fact, facts, mark, portrait } from "../pieces.js";
import { myObjectives } from "../sidebar/objectives.js";
import { objectiveText, split } from "../words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Almanac} from "../types.js" */

const IN_EVERY_DECK = ["search", "rest", "demolition", "interruption"];

/** @type {(almanac: Almanac, slug: string) => Child[]} */
export function roleFace({ roles, items, cards, traits }, slug) {
  const { name, text, weapon, quests, trait, cards: deck } = roles[slug];
  const own = [...new Set(deck)].filter((it) => !IN_EVERY_DECK.includes(it));
  /** @type {(icon: Element, words: string) => HTMLElement} */
  const line = (icon, words) => html("span.line", icon, words);
  return [
    portrait(slug),
    html("span.role-name", html("strong", name), html("span", text)),
    line(picture("items", weapon), `${items[weapon].name}, ${items[weapon].weapon?.capacity} ammo`),
    line(mark("hand"), joined(own.map((it) => cards[it].name))),
    line(glyph("action", "activate"), `Quests: ${joined(quests.map((it) => items[it].name))}`),
    trait && line(picture("cards", trait), `${traits[trait].name}: ${traits[trait].text}`),
  ];
}

/**
 * @param {Frame} frame
 * @returns {Child[]}
 */
export function draft(frame) {
  const { almanac, choices } = frame;
  const roles = choices.withVerb("character").map((action) => {
    return frame.takes(bareButton("role", roleFace(almanac, split(action).slug)), [action]);
  });
  const aims = myObjectives(frame).map(({ objective }) => {
    const name = html("b", almanac.objectives[objective].name);
    return fact(picture("objectives", objective), name, `: ${objectiveText(frame, objective)}`);
  });
  return [html("div.spread", roles), facts(aims)];
}
