// A room on the map.

import { html } from "/web/ui/dom.js";
import { capitalised, counted } from "/web/ui/wording.js";
import { picture } from "../art/pictures.js";
import { markersIn, markersOn } from "../markers.js";
import { bareButton, crewToken, intruderToken, mark, markerIcon, objectMark } from "../pieces.js";
import { pinsInWords } from "../talk/hearsay.js";
import { itemName, numbered, oddsSentence, percent, roomName } from "../words.js";
import { at } from "./geometry.js";
import { roomSheet, roomTargets } from "./room-sheet.js";

/** @import {Frame} from "../frame.js" */
/** @import {Point} from "./geometry.js" */

// The most tokens that fit in a room at each size.
const CROWDS = [
  { most: 3, size: 52 },
  { most: 4, size: 41 },
  { most: 10, size: 33 },
  { most: 18, size: 24 },
];

/** @type {(frame: Frame, room: number, point: Point) => HTMLElement} */
export function roomOnMap(frame, room, point) {
  const { view, almanac, choices } = frame;
  const slug = view.tiles[room];
  const tile = slug ? almanac.rooms[slug] : undefined;
  const name = tile ? tile.short : capitalised(almanac.ship[room].place);
  const plans = choices.aimedAt(...roomTargets(frame, room));
  const hasFewPlans = frame.step !== "round" || frame.playsIntruders || choices.script;
  const states = {
    dark: !view.explored.includes(room),
    broken: view.malfunctions.includes(room),
    here: frame.here === room,
    aimed: view.declared.includes(`room ${room}`),
    // A room that only a computer can reach does not glow, or the possible moves would be lost.
    reachable: plans.some((it) => hasFewPlans || it.odds),
  };
  const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? [name] : []));
  const button = bareButton(
    ["room", tile?.colour, ...classes].filter(Boolean).join(" "),
    html("span.room-name", { style: { "--letters": name.length } }, name),
    occupants(frame, room),
    html(
      "span.room-marks",
      !tile && html("b", `Set ${almanac.ship[room].set}`),
      markers(frame, room),
    ),
  );
  button.dataset.piece = `room ${room}`;
  Object.assign(button.style, at(point));

  const key = `room ${room}`;
  if (!choices.has(key)) {
    return frame.opens(button, described(frame, room), key, () => roomSheet(frame, room));
  }
  const { steps, odds } = choices.from(key);
  if (odds?.encounter !== undefined) {
    button.append(
      html("span.room-odds", `${odds.wounds ? "Shot! " : ""}Encounter ${percent(odds.encounter)}`),
    );
  }
  const label = `${described(frame, room)}. ${odds ? oddsSentence(odds) : ""}`.trim();
  return frame.takes(button, steps, { label, key });
}

/** @type {(frame: Frame, room: number) => HTMLElement} */
function occupants(frame, room) {
  const tokens = [
    ...markersIn(frame, room).map(({ marker, faces: [face], count }) => {
      return html("span.fixture", face ? picture("faces", face) : markerIcon(marker), count);
    }),
    ...frame.crewIn(room).map((seat) => withLevel(frame, seat)),
    ...frame.intrudersIn(room).map((intruder) => intruderToken(frame, intruder)),
  ];
  const size = CROWDS.find((it) => tokens.length <= it.most)?.size ?? 16;
  return html("span.occupants", { style: { "--token": `${size}px` } }, tokens);
}

/**
 * A character's token, with where they stand on a pack's track.
 * @type {(frame: Frame, seat: number) => HTMLElement}
 */
function withLevel(frame, seat) {
  const token = crewToken(frame, seat);
  const track = markersOn(frame.almanac, frame.view.crew[seat]).find((it) => it.marker.most);
  if (track)
    token.append(html("b.injuries.level", { class: track.isAlarming && "alarming" }, track.count));
  return token;
}

/** @type {(frame: Frame, room: number) => (HTMLElement | false)[]} */
function markers(frame, room) {
  const { view, almanac } = frame;
  const slug = view.tiles[room];
  const tile = slug ? almanac.rooms[slug] : undefined;
  const isExplored = view.explored.includes(room);
  const objects = view.objects[room] ?? [];
  const [first] = objects;
  /** @type {(kind: string, icon: Element, count?: number | false) => HTMLElement} */
  const marker = (kind, icon, count) => html("span", { class: kind }, icon, count);
  return [
    !!tile?.colour && marker("stock", mark(tile.colour), isExplored && (view.counters[room] ?? 0)),
    slug === "nest" && marker("lying", mark("egg"), view.nest_eggs),
    !!tile?.computer && marker("terminal", mark("computer")),
    !!tile && almanac.ship[room].set > 0 && !isExplored && marker("peeked", mark("eye")),
    isExplored &&
      frame.hasToken(room) &&
      marker("peeked", mark(view.tokens[room] ? "eye" : "unknown")),
    !!first && marker("lying", objectMark(first), objects.length > 1 && objects.length),
    view.airlock === room && marker("hazard fire", mark("airlock")),
    view.malfunctions.includes(room) && marker("hazard", mark("malfunction")),
    view.fire.includes(room) && marker("hazard fire", mark("fire")),
  ];
}

/** @type {(frame: Frame, room: number) => string} */
function described(frame, room) {
  const { view, seats } = frame;
  const items = view.counters[room];
  const parts = [
    roomName(frame, room),
    ...frame.crewIn(room).map((seat) => seats[seat].name),
    ...frame.intrudersIn(room).map(numbered),
    ...(view.objects[room] ?? []).map((it) => itemName(frame, it)),
    ...markersIn(frame, room).map((it) => it.said),
    items && counted(items, "item"),
    view.fire.includes(room) && "on fire",
    view.malfunctions.includes(room) && "malfunction",
    ...pinsInWords(frame, room),
  ];
  return parts.filter(Boolean).join(", ");
}
