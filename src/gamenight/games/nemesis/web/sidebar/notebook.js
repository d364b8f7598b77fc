// The notebook, which fills itself: what this seat has looked at, and what the others claim.

import { html } from "/web/ui/dom.js";
import { joined } from "/web/ui/wording.js";
import { picture } from "../art/pictures.js";
import { markerFact, markersIn, markersOn, shipMarkers } from "../markers.js";
import { engineMark, fact, facts, mark } from "../pieces.js";
import { hearsay, promises } from "../talk/hearsay.js";
import { itemName, LETTERS, numbered, objectiveText, PLACES, roomName } from "../words.js";

/** @import {Frame} from "../frame.js" */

/**
 * @param {Frame} frame
 * @returns {HTMLElement[]}
 */
export function looks(frame) {
  const { view, almanac, seats } = frame;
  const places = view.coordinates?.split("-").map((it, at) => `${LETTERS[at]} is ${PLACES[it]}`);
  const rooms = Object.entries(view.tiles).flatMap(([room, slug = ""]) => {
    const token = view.tokens[room];
    // The Evacuation Sections of the alternative board lie face up.
    if (!frame.hasToken(Number(room)) || !(token || almanac.ship[room].set)) return [];
    const under = token ? `, under the token ${numbered(token)}` : "";
    const text = `The ${almanac.ship[room].place} room is ${almanac.rooms[slug].called}${under}.`;
    return [fact(picture("rooms", slug), text)];
  });
  const engines = view.engines.flatMap((it, at) => {
    return it ? [fact(engineMark(it), `Engine ${at + 1} is ${it}.`)] : [];
  });
  const objectives = view.glimpses.flatMap(({ other, objective }) => {
    if (!objective) return [];
    const [{ name }, text] = [almanac.objectives[objective], objectiveText(frame, objective)];
    return [fact(mark("objective"), `${seats[other].name} held ${name}: ${text}`)];
  });
  return [
    ...engines,
    ...(places ? [fact(mark("destination"), `${joined(places)}.`)] : []),
    ...rooms,
    ...objectives,
    ...decks(frame),
    ...secrets(frame),
  ];
}

/** @param {Frame} frame */
function secrets(frame) {
  const { view, almanac, seats } = frame;
  const rooms = Object.keys(almanac.ship).map(Number);
  const places = [
    { where: "", readings: shipMarkers(frame) },
    ...rooms.map((it) => ({ where: `${roomName(frame, it)}. `, readings: markersIn(frame, it) })),
    ...view.crew.map((it, at) => ({
      where: `${seats[at].name}. `,
      readings: markersOn(almanac, it),
    })),
  ];
  return places.flatMap(({ where, readings }) => {
    const known = readings.filter((it) => it.isSecret && it.faces.length);
    return known.map((it) => markerFact(almanac, it, where));
  });
}

/** @param {Frame} frame */
function decks(frame) {
  const { view, almanac } = frame;
  /** @type {Record<string, (slug: string) => string>} */
  const namers = {
    events: (slug) => almanac.events[slug].name,
    attacks: (slug) => almanac.attacks[slug].name,
  };
  return Object.entries(view.decks).flatMap(([deck, { top, under }]) => {
    const name = namers[deck] ?? ((/** @type {string} */ slug) => itemName(frame, slug));
    return Object.entries({ "On top of": top, Under: under }).flatMap(([where, cards]) => {
      const known = cards.flatMap((it) => (it ? [name(it)] : []));
      const text = `${where} the ${deck.replace(/s$/, "")} deck: ${joined(known)}.`;
      return known.length ? [fact(mark("deck"), text)] : [];
    });
  });
}

const LOOKS = ["looks-at-engine", "sets-engine", "looks-at-coordinates", "looks-at-objective"];

/** @param {Frame} frame */
export function notebook(frame) {
  const { events, view } = frame;
  const others = events.filter((it) => LOOKS.includes(it.kind) && it.data.seat !== view.seat);
  const heard = frame.talk.hearsay();
  const empty = "Nothing yet. Engines, coordinates and rooms that you look at are noted here.";
  return [
    html("h3", "Seen with your own eyes"),
    facts(looks(frame)) || html("p.aside", empty),
    heard.length > 0 && html("h3", "Hearsay, which may be lies"),
    hearsay(frame, heard),
    ...promises(frame),
    others.length > 0 && html("h3", "What the others have looked at"),
    facts(others.map((it) => fact(mark("eye"), it.sentence))),
  ];
}
