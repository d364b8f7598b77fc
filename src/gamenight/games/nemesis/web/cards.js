// The face of each kind of card.

import { html } from "/web/ui/dom.js";
import { capitalised, counted, joined } from "/web/ui/wording.js";
import { picture } from "./art/pictures.js";
import { creature, mark, price } from "./pieces.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Act, Almanac, Entry} from "./types.js" */

/**
 * @typedef {object} Face
 * @property {string} kind its class names
 * @property {Element} [picture]
 * @property {Element} [icon] beside the name, on a card with no picture
 * @property {Child} [badge] on the picture
 * @property {Entry} entry
 * @property {Child} [corner]
 * @property {Child[]} [foot]
 */

/** @typedef {(almanac: Almanac, slug: string) => Face} FaceMaker */

/** @type {(icon: Element | null, text: string) => HTMLElement} */
const tag = (icon, text) => html("span.tag", icon, text);

/** @param {Act} act */
function timing({ when }) {
  if (when === "any") return null;
  return when === "in"
    ? html("span.tag.in-combat", mark("combat"), "Combat only")
    : tag(mark("no-combat"), "Out of combat");
}

/** @param {string[]} kinds */
function kindsNamed(kinds) {
  return joined(kinds.map(capitalised));
}

/** @type {FaceMaker} */
export function actionFace({ cards }, slug) {
  const entry = cards[slug];
  const isContamination = ["contamination", "clean", "infected"].includes(slug);
  return {
    kind: isContamination ? `contamination-card ${slug}` : "action",
    picture: picture("cards", slug),
    entry,
    corner: entry.cost !== null && price(entry.cost),
    badge: entry.cost === null && !isContamination ? tag(null, "Reaction") : timing(entry),
  };
}

/** @type {FaceMaker} */
export function itemFace({ items }, slug) {
  const entry = items[slug];
  const { colour, weapon, quest, recipe } = entry;
  return {
    kind: `item ${colour ?? ""}`,
    picture: picture("items", slug),
    entry,
    corner: entry.cost !== null && price(entry.cost),
    badge: timing(entry),
    foot: [
      colour && tag(mark(colour), capitalised(colour)),
      weapon &&
        tag(mark("ammo"), `${weapon.energy ? "Energy, holds" : "Holds"} ${weapon.capacity}`),
      entry.heavy && tag(null, "Fills a hand"),
      entry.once && tag(null, "One use"),
      quest && tag(null, `Quest: ${quest}`),
      recipe && tag(null, `Made of ${recipe}`),
    ],
  };
}

/** @type {FaceMaker} */
export function traitFace({ traits }, slug) {
  return { kind: "action", picture: picture("cards", slug), entry: traits[slug] };
}

/** @type {FaceMaker} */
export function eventFace({ events }, slug) {
  const entry = events[slug];
  const moving = `Moves by exit ${entry.exit}: ${kindsNamed(entry.moves)}`;
  return { kind: "event", picture: picture("events", slug), entry, foot: [tag(null, moving)] };
}

/** @type {FaceMaker} */
export function attackFace({ attacks }, slug) {
  const entry = attacks[slug];
  const { endurance, endurance_for: others, hits_for: kinds } = entry;
  return {
    kind: "attack",
    picture: picture("attacks", slug),
    entry,
    foot: [
      ...kinds.map((kind) => tag(creature(kind), capitalised(kind))),
      endurance === null
        ? tag(mark("retreat"), "Retreat")
        : tag(mark("injury"), `Endurance ${endurance}`),
      ...Object.entries(others).map(([kind, it]) =>
        tag(mark(it === null ? "retreat" : "injury"), `${capitalised(kind)}: ${it ?? "retreat"}`),
      ),
    ],
  };
}

/** @type {FaceMaker} */
export function intruderFace({ intruder_cards: cards }, slug) {
  const entry = cards[slug];
  const moving = entry.exit === null ? "any exit" : `exit ${entry.exit}`;
  const uses = `Or move by ${moving}, or attack with ${counted(entry.draws, "card")}`;
  return {
    kind: "attack",
    picture: picture("intruder-cards", slug),
    entry,
    foot: [tag(null, uses)],
  };
}

/** @type {FaceMaker} */
export function woundFace({ wounds }, slug) {
  const foot = [tag(mark("serious-wound"), "Serious wound")];
  return { kind: "attack", picture: picture("wounds", slug), entry: wounds[slug], foot };
}

/** @type {FaceMaker} */
export function weaknessFace({ weaknesses, slots }, slug) {
  const foot = [tag(mark("weakness"), slots.card)];
  return { kind: "weakness", picture: picture("weaknesses", slug), entry: weaknesses[slug], foot };
}

/** @type {FaceMaker} */
export function markerFace({ marker_faces: faces }, slug) {
  const entry = faces[slug];
  return {
    kind: "weakness",
    picture: picture("faces", slug),
    entry,
    foot: [tag(null, entry.marker)],
  };
}

/** @type {FaceMaker} */
export function kindFace({ kinds }, slug) {
  return { kind: "attack", icon: creature(slug), entry: kinds[slug] };
}

/** @type {FaceMaker} */
export function objectiveFace({ objectives }, slug) {
  const entry = objectives[slug];
  return {
    kind: "objective",
    picture: picture("objectives", slug),
    entry,
    foot: [tag(null, entry.deck)],
  };
}

/** @type {FaceMaker} */
export function roomFace({ rooms }, slug) {
  const entry = rooms[slug];
  const { colour, computer, set } = entry;
  return {
    kind: `tile ${colour ?? ""}`,
    picture: picture("rooms", slug),
    entry,
    foot: [
      colour && tag(mark(colour), capitalised(colour)),
      computer && tag(mark("computer"), "Computer"),
      set > 0 && tag(null, `Set ${set}`),
    ],
  };
}

/**
 * @param {Face} face
 * @param {"div" | "button"} [tagName]
 * @returns {HTMLElement}
 */
export function card(
  { kind, picture: art, icon, badge, entry, corner, foot = [] },
  tagName = "div",
) {
  return html(
    tagName,
    { class: `card ${kind}`, type: tagName === "button" && "button" },
    html("span.card-head", icon, html("strong", entry.name), corner),
    art && html("span.card-art", art, badge),
    html("span.card-text", entry.text),
    html("span.card-foot", foot),
  );
}
