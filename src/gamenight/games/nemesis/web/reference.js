// The searchable reference: rules, rooms and cards, from the engine's own definitions.

import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { folded } from "/web/ui/widgets.js";
import * as faces from "./cards.js";
import { actionIcon, mark, price } from "./pieces.js";
import { roleFace } from "./prompts/draft.js";
import { matcher } from "./search.js";

/** @import {FaceMaker} from "./cards.js" */
/** @import {Almanac} from "./types.js" */

/**
 * @param {Almanac} almanac
 * @returns {Record<string, HTMLElement[]>}
 */
function chapters(almanac) {
  /** @type {(table: object, makeFace: FaceMaker) => HTMLElement[]} */
  const cardsOf = (table, makeFace) => {
    const cards = Object.keys(table).map((slug) => faces.card(makeFace(almanac, slug)));
    // Some pieces differ only in what is not printed, such as which flamethrower it is.
    return [...new Map(cards.map((it) => [it.textContent, it])).values()];
  };
  const items = Object.entries(almanac.items).filter(([slug]) => !slug.startsWith("corpse-"));
  const kinds = Object.entries(almanac.kinds).filter(([, it]) => !it.has_token);
  const markers = almanac.markers.filter((it) => it.faces.length);
  return {
    Rules: almanac.rules.map((entry) => {
      const card = faces.card({ kind: "rule", icon: mark("guide"), entry });
      card.dataset.keywords = entry.keywords;
      return card;
    }),
    "Basic actions": Object.entries(almanac.basics).map(([slug, entry]) => {
      const corner = price(entry.cost ?? 0);
      return faces.card({ kind: "action", icon: actionIcon(almanac, slug), entry, corner });
    }),
    Rooms: cardsOf(almanac.rooms, faces.roomFace),
    Characters: Object.keys(almanac.roles).map((it) => html("div.role", roleFace(almanac, it))),
    Traits: cardsOf(almanac.traits, faces.traitFace),
    "Action cards": cardsOf(almanac.cards, faces.actionFace),
    Items: cardsOf(Object.fromEntries(items), faces.itemFace),
    Objectives: cardsOf(almanac.objectives, faces.objectiveFace),
    Events: cardsOf(almanac.events, faces.eventFace),
    Attacks: cardsOf(almanac.attacks, faces.attackFace),
    "Serious wounds": cardsOf(almanac.wounds, faces.woundFace),
    [almanac.slots.title]: cardsOf(almanac.weaknesses, faces.weaknessFace),
    "Intruder cards": cardsOf(almanac.intruder_cards, faces.intruderFace),
    [almanac.species]: cardsOf(Object.fromEntries(kinds), faces.kindFace),
    ...Object.fromEntries(
      markers.map(({ faces: slugs }) => [
        almanac.marker_faces[slugs[0]].marker,
        slugs.map((it) => faces.card(faces.markerFace(almanac, it))),
      ]),
    ),
  };
}

/**
 * Unlike `textContent`, it keeps a title's last word apart from the text's first.
 * @type {(node: Node) => string}
 */
const wordsIn = (node) => node.nodeValue ?? [...node.childNodes].map(wordsIn).join(" ");

/** @param {Almanac} almanac */
export function reference(almanac) {
  const book = Object.entries(chapters(almanac)).filter(([, entries]) => entries.length);
  const props = { class: "findings", tabindex: 0, role: "region", "aria-label": "Entries" };
  const findings = html("div", props);
  const count = html("p.visually-hidden", { role: "status" });
  const field = html("input", {
    type: "search",
    placeholder: "Search rooms, cards and rules",
    "aria-label": "Search",
  });
  const draw = () => {
    if (!field.value.trim()) {
      render(count);
      return findings.replaceChildren(...book.map(([title, entries]) => folded(title, entries)));
    }
    const matches = matcher(field.value);
    const isNamed = (/** @type {Element} */ it) =>
      matches(it.querySelector("strong")?.textContent ?? "");
    const found = book.flatMap(([title, all]) =>
      all.filter((it) => matches(`${title} ${wordsIn(it)} ${it.dataset.keywords ?? ""}`)),
    );
    count.textContent = `${found.length} found`;
    found.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
    if (!found.length) found.push(html("p", "Nothing matches that. Try one word."));
    findings.replaceChildren(...found);
    findings.scrollTop = 0;
  };
  field.addEventListener("input", draw);
  draw();
  return html("div.reference", field, count, findings);
}
