// The strip of tracks and supplies above the ship.

import { html } from "/web/ui/dom.js";
import { capitalised, counted, joined } from "/web/ui/wording.js";
import { glyph } from "../art/glyphs.js";
import { card, eventFace, weaknessFace } from "../cards.js";
import { aboutMarker, shipMarkers } from "../markers.js";
import {
  bareButton,
  creature,
  engineMark,
  fact,
  facts,
  mark,
  markerIcon,
  pips,
} from "../pieces.js";
import { kindName, LETTERS, PLACES, ruleOn } from "../words.js";

/** @import {Children} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Reading} from "../markers.js" */

/**
 * @typedef {object} Track
 * @property {string} slug its mark
 * @property {string} name
 * @property {string} said its reading, in words
 * @property {Children} shown
 * @property {() => Children} about
 * @property {boolean} [isAlarming]
 * @property {() => Element} [icon] in place of its mark
 */

/** @param {Frame} frame */
export function tracks(frame) {
  const ship = [time, selfDestruct, course, engines, fire, malfunctions];
  const markers = shipMarkers(frame).filter(({ marker }) => !marker.prompt);
  const ofPacks = markers.map((it) => () => ofPack(frame, it));
  return [...ship, eggs, weaknesses, ...ofPacks, bag, event].map((read) => {
    const { slug, name, said, shown, about, isAlarming, icon = () => mark(slug) } = read(frame);
    const button = bareButton(
      `gauge gauge-${slug} ${isAlarming ? "alarming" : ""}`,
      html("small", name),
      html("span", isAlarming ? mark("warning") : icon(), ...shown),
    );
    const sheet = () => ({ title: name, picture: icon(), body: about() });
    return frame.opens(button, `${name}: ${said}`, `track ${slug}`, sheet);
  });
}

/** @type {(frame: Frame, reading: Reading) => Track} */
function ofPack({ almanac }, reading) {
  const { marker, count, faces, isThere, said, isAlarming } = reading;
  const word = faces[0] ? almanac.marker_faces[faces[0]].name : marker.faces.length ? "?" : "Yes";
  return {
    slug: `marker-${marker.key}`,
    name: marker.name,
    said: said.replace(`${marker.name}: `, ""),
    shown: [
      count === undefined ? html("em", isThere ? word : "None") : html("b", count),
      marker.most && html("em", `/${marker.most}`),
    ],
    isAlarming,
    icon: () => markerIcon(marker),
    about: () => aboutMarker(almanac, reading),
  };
}

/** @type {(frame: Frame, topic: string) => HTMLElement} */
function rule({ almanac }, topic) {
  return html("p.aside", ruleOn(almanac, topic));
}

/** @param {string} text */
const lead = (text) => html("p", text);

/** @type {(frame: Frame) => Track} */
function time(frame) {
  const { view, almanac } = frame;
  const { hibernation, time: start } = almanac.limits;
  const chambers = view.time <= hibernation ? "are open" : `open at time ${hibernation}`;
  const track = pips(view.time, Math.min(start, 20));
  for (const pip of [...track.children].slice(0, hibernation)) pip.classList.add("late");
  const said = `${counted(view.time, "turn")} left. The hibernation chambers ${chambers}.`;
  return {
    slug: "time",
    name: "Time",
    said,
    shown: [html("b", view.time), start <= 20 && track],
    isAlarming: view.time <= 2,
    about: () => [lead(said), rule(frame, "The end")],
  };
}

/** @type {(frame: Frame) => Track} */
function selfDestruct(frame) {
  const count = frame.view.self_destruct;
  const said = count ? `Running: ${counted(count, "turn")} left.` : "Off.";
  return {
    slug: "self-destruct",
    name: "Self-destruct",
    said,
    shown: [html("b", count ?? "Off")],
    isAlarming: Boolean(count),
    about: () => [lead(said), rule(frame, "Self-destruct")],
  };
}

/** @type {(frame: Frame) => Track} */
function course({ view }) {
  const places = view.coordinates?.split("-");
  const place = places && PLACES[places[LETTERS.indexOf(view.destination)]];
  const said = `Destination ${view.destination}, ${place ? `which is ${place}` : "wherever that is"}.`;
  return {
    slug: "destination",
    name: "Course",
    said,
    shown: [html("b", view.destination), html("em", place?.split(" ").at(-1) ?? "?")],
    about: () => [
      lead(said),
      facts(
        (places ?? []).map((it, at) => fact(glyph("place", it), `${LETTERS[at]}: ${PLACES[it]}`)),
      ),
      html("p.aside", "In the Cockpit you can read the coordinates, or set the course."),
    ],
  };
}

/** @type {(frame: Frame) => Track} */
function engines({ view }) {
  const lines = view.engines.map((it, at) => `Engine ${at + 1} is ${it ?? "unknown to you"}`);
  return {
    slug: "engine",
    name: "Engines",
    said: joined(lines),
    shown: view.engines.map(engineMark),
    about: () => [
      facts(lines.map((line, at) => fact(engineMark(view.engines[at]), `${line}.`))),
      html("p.aside", "Two must work, or the jump destroys the ship."),
    ],
  };
}

/** @type {(frame: Frame, slug: string, name: string, used: number) => Track} */
function supply(frame, slug, name, used) {
  const most = frame.almanac.limits[slug];
  const said = `${used} of ${most} markers are in use. Needing one more than that destroys the ship.`;
  return {
    slug,
    name,
    said,
    shown: [html("b", used), html("em", `/${most}`)],
    isAlarming: used >= most - 1,
    about: () => [lead(`${used} of ${most} markers are in use.`), rule(frame, name)],
  };
}

/** @param {Frame} frame */
const fire = (frame) => supply(frame, "fire", "Fire", frame.view.fire.length);

/** @param {Frame} frame */
function malfunctions(frame) {
  return supply(frame, "malfunction", "Malfunctions", frame.view.malfunctions.length);
}

/** @type {(frame: Frame) => Track} */
function eggs(frame) {
  const count = frame.view.nest_eggs;
  const said = count ? `The Nest has ${counted(count, "egg")}.` : "The Nest is destroyed.";
  return {
    slug: "egg",
    name: "Eggs",
    said,
    shown: [html("b", count)],
    about: () => [lead(said), rule(frame, "The Nest and weaknesses")],
  };
}

/** @type {(frame: Frame) => Track} */
function weaknesses(frame) {
  const { almanac } = frame;
  const { title, studied, unknown, topic, face_up: keys } = almanac.slots;
  /** @type {Record<string, any>} */
  const view = frame.view;
  const found = Object.keys(view.weaknesses).length;
  const working = keys.filter((it) => view[it]).length;
  /** @type {(sample: string, at: number) => HTMLElement[]} */
  const slot = (sample, at) => {
    const done = view.weaknesses[sample];
    const slug = keys.length ? view[keys[at]] : done;
    const note = done ? `${almanac.weaknesses[done].name} has been ${studied}.` : unknown;
    return [
      html("h3", capitalised(sample)),
      slug ? card(weaknessFace(almanac, slug)) : html("p.aside", note),
    ];
  };
  return {
    slug: "weakness",
    name: title,
    said: `${keys.length ? `${working} face up, ` : ""}${found} of 3 ${studied}`,
    shown: [html("b", keys.length ? working : found), html("em", "/3")],
    about: () => [...almanac.samples.map(slot), rule(frame, topic)],
  };
}

/** @type {(frame: Frame) => Track} */
function bag(frame) {
  const kinds = [...Object.keys(frame.almanac.kinds), "blank"].filter((it) => frame.view.bag[it]);
  const count = (/** @type {string} */ kind) => frame.view.bag[kind] ?? 0;
  const total = kinds.map(count).reduce((a, b) => a + b, 0);
  const lines = kinds.map((kind) => `${kindName(frame.almanac, kind)}: ${count(kind)}`);
  return {
    slug: "bag",
    name: "In the bag",
    said: lines.join(", "),
    shown: [
      html("b.total", total),
      kinds.map((kind) => html("span.bagged", creature(kind), count(kind))),
    ],
    about: () => [
      facts(kinds.map((kind, at) => fact(creature(kind), lines[at]))),
      rule(frame, "Encounters and surprise attacks"),
    ],
  };
}

/** @type {(frame: Frame) => Track} */
function event(frame) {
  const { events, almanac, view } = frame;
  const last = events.findLast((it) => it.kind === "event")?.data.event;
  const [next] = view.decks.events.top;
  const said = last ? almanac.events[last].name : "None yet";
  return {
    slug: "event",
    name: "Last event",
    said,
    shown: [html("em", said)],
    about: () => [
      last && card(eventFace(almanac, last)),
      next ? [html("h3", "You have seen the next"), card(eventFace(almanac, next))] : [],
      rule(frame, "The Event Phase"),
    ],
  };
}
