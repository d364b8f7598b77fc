// The tracks, tokens and cards that packs add. The almanac says which field of the view each shows.

import { html } from "/web/ui/dom.js";
import { joined } from "/web/ui/wording.js";
import { picture } from "./art/pictures.js";
import { card, markerFace } from "./cards.js";
import { fact, markerIcon } from "./pieces.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Almanac, Character, Marker, View} from "./types.js" */

/**
 * A marker as it stands now.
 * @typedef {object} Reading
 * @property {Marker} marker
 * @property {boolean} isThere
 * @property {number | undefined} count on a track, or in a pile
 * @property {string[]} faces those that the viewer knows
 * @property {boolean} isSecret whether others may not know them
 * @property {boolean} isAlarming
 * @property {string} said all that, in a few words
 */

/** @type {(almanac: Almanac, marker: Marker, holder: Record<string, any>) => Reading} */
function read(almanac, marker, holder) {
  const { key, name, most, alarm } = marker;
  const [value, seen] = [holder[key], holder[`${key}_seen`]];
  const faces = marker.faces.length ? [value ?? []].flat() : [];
  const isPile = marker.faces.length > 0 && Array.isArray(value);
  const isThere = isPile ? faces.length > 0 : Boolean(value || seen?.length || marker.at);
  const titles = joined(faces.map((it) => almanac.marker_faces[it].name));
  let said = name;
  if (most) said = `${name}: ${value} of ${most}`;
  else if (marker.faces.length) said = `${name}: ${titles || (isThere ? "face down" : "none")}`;
  const count = most ? value : isPile ? faces.length : undefined;
  const isAlarming = alarm > 0 && value >= alarm;
  return { marker, isThere, count, faces, isSecret: Array.isArray(seen), isAlarming, said };
}

/** @type {(almanac: Almanac, character: Character) => Reading[]} */
export function markersOn(almanac, character) {
  const worn = almanac.markers.filter((it) => it.on_character && character.role);
  return worn.map((it) => read(almanac, it, character)).filter((it) => it.isThere);
}

/** @type {(frame: Frame, room: number) => Reading[]} */
export function markersIn({ almanac, view }, room) {
  /** @type {Record<string, any>} */
  const places = view;
  const here = almanac.markers.filter(({ at }) => at && [places[at]].flat().includes(room));
  return here.map((it) => read(almanac, it, view));
}

/** @type {(frame: {almanac: Almanac, view: View}) => Reading[]} */
export function shipMarkers({ almanac, view }) {
  const tracks = almanac.markers.filter((it) => !it.on_character && !it.at);
  return tracks.map((it) => read(almanac, it, view));
}

/** @type {(almanac: Almanac, reading: Reading) => HTMLElement[]} */
export function markerCards(almanac, { faces }) {
  return [...new Set(faces)].map((it) => card(markerFace(almanac, it)));
}

/** @type {(almanac: Almanac, reading: Reading) => Child[]} what its sheet says */
export function aboutMarker(almanac, reading) {
  const { said, marker } = reading;
  return [html("p", `${said}.`), html("p.aside", marker.text), ...markerCards(almanac, reading)];
}

/** @type {(almanac: Almanac, reading: Reading, where?: string) => HTMLElement} */
export function markerFact(almanac, { marker, faces, said }, where = "") {
  const isOne = faces.length === 1;
  const { text } = isOne ? almanac.marker_faces[faces[0]] : marker;
  return fact(isOne ? picture("faces", faces[0]) : markerIcon(marker), `${where}${said}. ${text}`);
}
