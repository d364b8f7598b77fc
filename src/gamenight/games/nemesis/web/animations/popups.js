// The events that get a pop-up, each with its card, token or die.

import { html, svg } from "/web/ui/dom.js";
import { capitalised, counted, within } from "/web/ui/wording.js";
import { glyph } from "../art/glyphs.js";
import {
  actionFace,
  attackFace,
  card,
  eventFace,
  markerFace,
  objectiveFace,
  roomFace,
  weaknessFace,
  woundFace,
} from "../cards.js";
import {
  captioned,
  creature,
  crewToken,
  die,
  engineMark,
  looming,
  mark,
  markerIcon,
  portrait,
} from "../pieces.js";
import { kindName, kindOf, LETTERS, numbered, PLACES } from "../words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {GameEvent} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */

/**
 * @typedef {object} Popup
 * @property {string} title
 * @property {Child[]} shown
 * @property {number} ms
 * @property {"threat" | "secret" | "slight"} [tone]
 * @property {"dice" | "dread" | "alarm" | "chomp" | "lift" | "score"} [sound]
 */

/** @type {(title: string, ms: number, ...shown: Child[]) => Popup} */
const plain = (title, ms, ...shown) => ({ title, ms, shown, sound: "lift" });

/** @type {(title: string, ms: number, ...shown: Child[]) => Popup} */
const threat = (title, ms, ...shown) => ({ title, ms, shown, tone: "threat", sound: "dread" });

/** @type {(...shown: Child[]) => Popup} */
const secret = (...shown) => ({ title: "A secret look", ms: 3000, shown, tone: "secret" });

/** @type {(title: string, face: string) => Popup} */
const rolled = (title, face) => ({
  title,
  ms: 750,
  shown: [die(face)],
  tone: "slight",
  sound: "dice",
});

/**
 * An intruder that comes out of the dark.
 * @type {(frame: Frame, kind: string, caption?: string | false, how?: string) => HTMLElement}
 */
function scene({ almanac }, kind, caption, how = "rising") {
  const stage = html("div.stage-light", { class: how }, looming(almanac, kind));
  return html("div.scene", stage, caption && html("p", caption));
}

function flatline() {
  const trace = svg("path", { d: "M0 20h14l4-7 5 16 6-27 6 34 4-16h61", pathLength: 1 });
  return svg("svg", { class: "flatline", viewBox: "0 0 100 40" }, trace);
}

/** @type {(condition: string, index: number) => HTMLElement} */
const engine = (condition, index) =>
  captioned(engineMark(condition), `Engine ${index + 1}: ${condition}`);

/** @typedef {Record<string, ((frame: Frame, data: any) => Popup | false) | undefined>} Popups */

/** @type {Popups} */
export const LOOKS = {
  "saw-engine": (_, { engine: number, condition }) => secret(engine(condition, number - 1)),
  "saw-coordinates"(_, { card: slug }) {
    const places = String(slug).split("-");
    return secret(
      ...places.map((it, at) => captioned(glyph("place", it), `${LETTERS[at]}: ${PLACES[it]}`)),
    );
  },
  "saw-room"({ almanac }, { room, tile, token }) {
    const under = token ? `, under the token ${numbered(token)}` : "";
    return secret(
      captioned(card(roomFace(almanac, tile)), `The ${almanac.ship[room].place} room${under}`),
    );
  },
  "saw-objective": ({ almanac, seats }, { other, objective }) =>
    secret(captioned(card(objectiveFace(almanac, objective)), `${seats[other].name} holds this.`)),
};

/**
 * For an event of a pack's own that names one of its cards, or a token from the bag.
 * @type {(frame: Frame, event: GameEvent) => Popup | false}
 */
export function packPopup(frame, { kind, data, sentence }) {
  const { almanac } = frame;
  const make = almanac.grave_events.includes(kind) ? threat : plain;
  if (data.drawn in almanac.kinds)
    return make("From the bag", 1900, captioned(creature(data.drawn), sentence));
  if (data.weakness && almanac.grave_events.includes(kind))
    return threat(almanac.slots.card, 2600, card(weaknessFace(almanac, data.weakness)));
  if (!(data.shown in almanac.marker_faces)) return false;
  const who =
    data.seat !== undefined && captioned(crewToken(frame, data.seat), frame.seats[data.seat].name);
  const face = markerFace(almanac, data.shown);
  return make(almanac.marker_faces[data.shown].marker, 2600, ...(who ? [who] : []), card(face));
}

/** @type {Popups} */
export const POPUPS = {
  "noise-roll": (_, { face }) => rolled("Noise", face),
  "combat-roll": (_, { face }) => rolled(capitalised(face), face),
  explores({ almanac, view }, { seat, room, tile, token }) {
    const symbol = ["silence", "danger"].includes(token) ? glyph("die", token) : mark(token);
    const marker = almanac.markers.find((it) => it.name === capitalised(token));
    const picture = token in almanac.kinds ? creature(token) : marker ? markerIcon(marker) : symbol;
    const revealed = captioned(picture, `Its token is ${capitalised(token)}.`);
    const title = `The ${almanac.ship[room].place} room`;
    return seat === view.seat && plain(title, 2200, card(roomFace(almanac, tile)), revealed);
  },
  token(frame, { intruder, number, cards }) {
    const text = `Its token is ${number}, against ${counted(cards, "card")} in hand.`;
    return threat(
      `Encounter: ${kindName(frame.almanac, intruder)}`,
      2100,
      scene(frame, intruder, text),
    );
  },
  blank: () =>
    plain("Nothing comes", 1300, captioned(creature("blank"), "The token is the blank.")),
  "attack-card": (frame, { card: slug, intruder, hit }) => ({
    title: `${numbered(intruder)} ${hit ? "hits" : "misses"}`,
    ms: hit ? 2300 : 1400,
    shown: [
      scene(frame, kindOf(intruder), false, hit ? "striking" : "missing"),
      card(attackFace(frame.almanac, slug)),
    ],
    tone: hit ? "threat" : undefined,
    sound: hit ? "chomp" : "lift",
  }),
  infests: (frame, { seat, intruder }) =>
    threat(
      "Infested",
      1900,
      scene(frame, kindOf(intruder), false, "striking"),
      captioned(crewToken(frame, seat)),
    ),
  endurance({ almanac }, { intruder, cards, injuries, result }) {
    const drawn = cards.map((/** @type {string} */ slug) => {
      const { endurance: usual, endurance_for: others } = almanac.attacks[slug];
      const endurance = kindOf(intruder) in others ? others[kindOf(intruder)] : usual;
      const shown = html("span.die", endurance ?? mark("retreat"));
      return captioned(shown, endurance === null ? "Retreat" : "Endurance");
    });
    const verdict = { dies: "dies", retreats: "retreats" }[String(result)] ?? "fights on";
    const hurt = captioned(creature(kindOf(intruder)), counted(injuries, "injury", "injuries"));
    return plain(`${numbered(intruder)} ${verdict}`, 1600, hurt, ...drawn);
  },
  "serious-wound": (frame, { seat, wound }) =>
    threat(`${frame.seats[seat].name} is badly hurt`, 1800, card(woundFace(frame.almanac, wound))),
  dies(frame, { seat, cause }) {
    const face = html("div.last-look", portrait(frame.view.crew[seat].role), flatline());
    const body = html("div.scene", face, html("p", `${capitalised(frame.almanac.harms[cause])}.`));
    return threat(`${frame.seats[seat].name} dies`, 2400, body);
  },
  scanned({ almanac, seats }, { seat, infected }) {
    const result = card(actionFace(almanac, infected ? "infected" : "clean"));
    return (infected ? threat : plain)(`${seats[seat].name}’s scan`, 1300, result);
  },
  event: ({ almanac }, { event }) => plain("Event", 2800, card(eventFace(almanac, event))),
  bag: ({ almanac }, { intruder }) =>
    plain("From the bag", 1500, captioned(creature(intruder), kindName(almanac, intruder))),
  weakness: ({ almanac }, { weakness }) =>
    plain("A weakness is found", 2400, card(weaknessFace(almanac, weakness))),
  "self-destruct"(_, { count }) {
    const countdown = captioned(mark("self-destruct"), `${counted(count, "turn")} left.`);
    return { ...threat("Self-destruct", 2200, countdown), sound: "alarm" };
  },
  hibernates: (frame, { seat }) =>
    plain(`${frame.seats[seat].name} sleeps`, 1600, captioned(mark("hibernating"))),
  "pod-launches"(frame, { pod, seats }) {
    const crew = seats.map((/** @type {number} */ it) => captioned(crewToken(frame, it)));
    return plain(`Pod ${pod} launches`, 1800, captioned(mark("escaped")), ...crew);
  },

  ...LOOKS,

  jump: () => plain("The ship jumps", 1800, captioned(glyph("place", "space"))),
  engines: (_, { conditions }) => plain("The engines", 3400, ...conditions.map(engine)),
  arrival(_, { destination, place }) {
    const there = captioned(glyph("place", place), `${destination} leads to ${PLACES[place]}.`);
    return (place === "earth" ? plain : threat)("The coordinates", 2600, there);
  },
  destroyed: () => threat("The ship is destroyed", 2600, captioned(mark("self-destruct"))),
  "final-scan": (frame, { seat }) =>
    plain(`Is ${within(frame.seats[seat])} infected?`, 1500, captioned(crewToken(frame, seat))),
  "pulls-through": (frame, { seat }) =>
    plain(`${frame.seats[seat].name} pulls through`, 1500, captioned(crewToken(frame, seat))),
  debrief(frame, { seat, objectives }) {
    const slugs = /** @type {string[]} */ (objectives);
    const cards = slugs.map((it) => card(objectiveFace(frame.almanac, it)));
    const title = `What ${within(frame.seats[seat])} wanted`;
    return cards.length > 0 && plain(title, 2600, captioned(crewToken(frame, seat)), ...cards);
  },
};
