// What a room says when it is tapped: what can be done there, and then what is in it.

import { html } from "/web/ui/dom.js";
import { counted } from "/web/ui/wording.js";
import { picture } from "../art/pictures.js";
import { markerFact, markersIn } from "../markers.js";
import { planList } from "../options.js";
import { crewToken, fact, facts, intruderToken, mark } from "../pieces.js";
import { talkOf } from "../talk/hearsay.js";
import { endsOf, isTechnical, itemName, kindOf, numbered, roomName, theRoom } from "../words.js";
import { doorOf, exitNumbers } from "./corridors.js";

/** @import {Plan} from "../choices.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */

const OF_THE_ROOM = ["room-action", "play search", "play scavenging", "pick-up"];

/**
 * The steps that aim at a room, or at something in it.
 * @type {(frame: Frame, room: number) => string[]}
 */
export function roomTargets(frame, room) {
  const intruders = frame.intrudersIn(room).map((it) => `intruder ${it}`);
  return [`room ${room}`, ...intruders, ...(room === frame.here ? ["eggs", ...OF_THE_ROOM] : [])];
}

/** @type {(frame: Frame, room: number) => Sheet} */
export function roomSheet(frame, room) {
  const { view, almanac, choices } = frame;
  const slug = view.tiles[room];
  const own = `room ${room}`;
  const intruders = frame.intrudersIn(room).map((intruder) => {
    const target = `intruder ${intruder}`;
    const injuries = counted(view.injuries[intruder] ?? 0, "injury", "injuries");
    const kind = almanac.kinds[kindOf(intruder)];
    return html(
      "section",
      facts(fact(intruderToken(frame, intruder), html("b", numbered(intruder)), `: ${injuries}`)),
      planList(frame, choices.aimedAt(target), [target, own]),
      !kind.has_token && html("p.aside", kind.text),
    );
  });
  const others = roomTargets(frame, room).filter((it) => !it.startsWith("intruder "));
  const plans = choices.aimedAt(...others);
  return {
    title: roomName(frame, room),
    picture: slug ? picture("rooms", slug) : mark("unknown"),
    body: [
      intruders,
      planList(frame, plans, [own]),
      whyNot(frame, room, plans),
      html("p", slug ? almanac.rooms[slug].text : unknown(frame, room)),
      contents(frame, room),
      exits(frame, room),
      talkOf(frame, room),
    ],
  };
}

/** @type {(frame: Frame, room: number, plans: Plan[]) => HTMLElement | false} */
function whyNot(frame, room, plans) {
  const { here, choices, almanac } = frame;
  const action = room === here ? "room-action" : "move";
  if (frame.step !== "round" || !here || plans.some((it) => it.steps[0] === action)) return false;
  const ways = almanac.ship[here].exits.filter((it) => endsOf(it).includes(room));
  let reason = choices.reasons.get(action);
  if (room !== here && !ways.length) reason = "It is not next to your room.";
  else if (room !== here && ways.every((it) => doorOf(frame, it) === "closed")) {
    reason = "The door is closed.";
  }
  const refused = room === here ? "Room action:" : "You cannot move there.";
  return !!reason && html("p.why-not", `${refused} ${reason}`);
}

/** @type {(frame: Frame, room: number) => string} */
function unknown({ view, almanac }, room) {
  const seen = Object.values(view.tiles);
  const possible = Object.entries(almanac.rooms).flatMap(([slug, { set, short }]) => {
    return set === almanac.ship[room].set && !seen.includes(slug) ? [short] : [];
  });
  return `Face down. It is one of: ${possible.join(", ")}.`;
}

/** @type {(frame: Frame, room: number) => HTMLElement | false} */
function contents(frame, room) {
  const { view, almanac, seats } = frame;
  const [slug, token] = [view.tiles[room], view.tokens[room]];
  const tile = slug ? almanac.rooms[slug] : undefined;
  const isExplored = view.explored.includes(room);
  const deck = tile?.colour === "white" ? "any deck" : `the ${tile?.colour} deck`;
  const left = view.counters[room];
  const stock = left
    ? `${counted(left, "search", "searches")} left, from ${deck}.`
    : "Nothing is left to find.";
  return facts(
    tile && !isExplored && fact(mark("eye"), "Nobody has explored it yet."),
    token && frame.hasToken(room) && fact(mark("eye"), `Its token is ${numbered(token)}.`),
    !token &&
      isExplored &&
      frame.hasToken(room) &&
      fact(mark("unknown"), "It has a face-down token, which the first to enter turns up."),
    markersIn(frame, room).map((it) => markerFact(almanac, it)),
    tile?.colour && isExplored && fact(mark(tile.colour), stock),
    tile?.computer && fact(mark("computer"), "It has a computer."),
    slug === "nest" && fact(mark("egg"), `The Nest has ${counted(view.nest_eggs, "egg")}.`),
    view.fire.includes(room) && fact(mark("fire"), "On fire: ending a round here wounds you."),
    view.malfunctions.includes(room) &&
      fact(mark("malfunction"), "Malfunction: its action and computer do not work."),
    view.airlock === room && fact(mark("airlock"), "Sealed: it is vented once all have passed."),
    frame.crewIn(room).map((seat) => {
      const asleep = view.crew[seat].status === "hibernating" ? ", in hibernation" : "";
      return fact(crewToken(frame, seat), seats[seat].name + asleep);
    }),
    (view.objects[room] ?? []).map((it) => fact(picture("items", it), itemName(frame, it))),
  );
}

/** @type {(frame: Frame, room: number) => HTMLElement} */
function exits(frame, room) {
  const lines = [...new Set(frame.almanac.ship[room].exits)].map((corridor) => {
    const door = doorOf(frame, corridor);
    const notes = [frame.view.noise.includes(corridor) && "noise", door && `door ${door}`];
    const far = endsOf(corridor).find((it) => it !== room);
    const leadsTo = isTechnical(corridor) ? "the ducts" : theRoom(frame, Number(far));
    const numbers = exitNumbers(frame, room, corridor).join("·");
    return `${numbers} to ${[leadsTo, ...notes].filter(Boolean).join(", ")}`;
  });
  return html("p.aside", `Exits: ${lines.join("; ")}.`);
}
