// The events that stop the table for a moment, each with its card, token or die.

import { html } from "/web/dom.js";
import { capitalised, counted, joined } from "/web/wording.js";
import { glyph } from "../art/glyphs.js";
import {
  actionFace,
  attackFace,
  card,
  eventFace,
  objectiveFace,
  roomFace,
  weaknessFace,
  woundFace,
} from "../cards.js";
import { creature, crewToken, die, engineMark, exhibit, mark } from "../pieces.js";
import { kindOf, LETTERS, numbered, PLACES } from "../words.js";

/** @import {Child} from "/web/dom.js" */
/** @import {Frame} from "../frame.js" */

/**
 * @typedef {object} Moment
 * @property {string} title
 * @property {Child[]} shown
 * @property {number} ms
 * @property {"grim" | "secret" | "slight"} [tone]
 * @property {"dice" | "dread" | "alarm" | "chomp" | "lift" | "score"} [sound]
 */

/** @type {(title: string, ms: number, ...shown: Child[]) => Moment} */
const plain = (title, ms, ...shown) => ({ title, ms, shown, sound: "lift" });

/** @type {(title: string, ms: number, ...shown: Child[]) => Moment} */
const grim = (title, ms, ...shown) => ({ title, ms, shown, tone: "grim", sound: "dread" });

/** @type {(...shown: Child[]) => Moment} */
const secret = (...shown) => ({ title: "A secret look", ms: 3000, shown, tone: "secret" });

/** @type {(title: string, face: string) => Moment} */
const rolled = (title, face) => ({
  title,
  ms: 750,
  shown: [die(face)],
  tone: "slight",
  sound: "dice",
});

/** @type {(condition: string, number: number) => HTMLElement} */
const engine = (condition, number) =>
  exhibit(engineMark(condition), `Engine ${number}: ${condition}`);

/** @typedef {Record<string, ((frame: Frame, data: any) => Moment | false) | undefined>} Moments */

/** @type {Moments} */
export const LOOKS = {
  "saw-engine": (_, { engine: number, condition }) => secret(engine(condition, number)),
  "saw-coordinates": (_, { card: slug }) =>
    secret(
      ...String(slug)
        .split("-")
        .map((it, at) => exhibit(glyph("place", it), `${LETTERS[at]}: ${PLACES[it]}`)),
    ),
  "saw-room": ({ almanac }, { room, tile, token }) =>
    secret(
      exhibit(
        card(roomFace(almanac, tile)),
        `Room ${room}${token ? `, under the token ${numbered(token)}` : ""}`,
      ),
    ),
  "saw-objective": ({ almanac, seats }, { other, objective }) =>
    secret(exhibit(card(objectiveFace(almanac, objective)), `${seats[other].name} holds this.`)),
};

/** @type {Moments} */
export const MOMENTS = {
  "noise-roll": (_, { face }) => rolled("Noise", face),
  "combat-roll": (_, { face }) => rolled(capitalised(face), face),
  explores({ almanac, view }, { seat, room, tile, token }) {
    const picture = ["silence", "danger"].includes(token) ? glyph("die", token) : mark(token);
    const sprung = exhibit(picture, `Its token is ${capitalised(token)}.`);
    return seat === view.seat && plain(`Room ${room}`, 2200, card(roomFace(almanac, tile)), sprung);
  },
  token: (_, { intruder, number, cards }) =>
    grim(
      `Encounter: ${capitalised(intruder)}`,
      2100,
      exhibit(
        creature(intruder),
        `Its token is ${number}, against ${counted(cards, "card")} in hand.`,
      ),
    ),
  blank: () => plain("Nothing comes", 1300, exhibit(creature("blank"), "The token is the blank.")),
  "attack-card": ({ almanac }, { card: slug, intruder, hit }) => ({
    title: `${numbered(intruder)} ${hit ? "hits" : "misses"}`,
    ms: hit ? 2300 : 1400,
    shown: [exhibit(creature(kindOf(intruder))), card(attackFace(almanac, slug))],
    tone: hit ? "grim" : undefined,
    sound: hit ? "chomp" : "lift",
  }),
  infests: (frame, { seat }) =>
    grim("Infested", 1900, exhibit(creature("larva")), exhibit(crewToken(frame, seat))),
  endurance({ almanac }, { intruder, cards, injuries, result }) {
    const drawn = cards.map((/** @type {string} */ slug) => {
      const { endurance } = almanac.attacks[slug];
      const shown = html("span", { class: "die" }, endurance ?? mark("retreat"));
      return exhibit(shown, endurance === null ? "Retreat" : "Endurance");
    });
    const verdict = { dies: "dies", retreats: "retreats" }[String(result)] ?? "fights on";
    const hurt = exhibit(creature(kindOf(intruder)), counted(injuries, "injury", "injuries"));
    return plain(`${numbered(intruder)} ${verdict}`, 1600, hurt, ...drawn);
  },
  "serious-wound": (frame, { seat, wound }) =>
    grim(`${frame.seats[seat].name} is badly hurt`, 1800, card(woundFace(frame.almanac, wound))),
  dies: (frame, { seat, cause }) =>
    grim(
      `${frame.seats[seat].name} dies`,
      2400,
      exhibit(crewToken(frame, seat), `${capitalised(frame.almanac.harms[cause])}.`),
    ),
  scanned: ({ almanac, seats }, { seat, infected }) =>
    (infected ? grim : plain)(
      `${seats[seat].name}’s scan`,
      1300,
      card(actionFace(almanac, infected ? "infected" : "clean")),
    ),
  event: ({ almanac }, { event }) => plain("Event", 2800, card(eventFace(almanac, event))),
  bag: (_, { intruder }) =>
    plain("From the bag", 1500, exhibit(creature(intruder), capitalised(intruder))),
  weakness: ({ almanac }, { weakness }) =>
    plain("A weakness is found", 2400, card(weaknessFace(almanac, weakness))),
  "self-destruct": (_, { count }) => ({
    ...grim(
      "Self-destruct",
      2200,
      exhibit(mark("self-destruct"), `${counted(count, "turn")} left.`),
    ),
    sound: "alarm",
  }),
  hibernates: (frame, { seat }) =>
    plain(`${frame.seats[seat].name} sleeps`, 1600, exhibit(mark("hibernating"))),
  "pod-launches": (frame, { pod, seats }) =>
    plain(
      `Pod ${pod} launches`,
      1800,
      exhibit(mark("escaped")),
      ...seats.map((/** @type {number} */ it) => exhibit(crewToken(frame, it))),
    ),

  ...LOOKS,

  jump: () => plain("The ship jumps", 1800, exhibit(glyph("place", "space"))),
  engines: (_, { conditions }) =>
    plain(
      "The engines",
      3400,
      ...conditions.map((/** @type {string} */ it, /** @type {number} */ at) => engine(it, at + 1)),
    ),
  arrival: (_, { destination, place }) =>
    (place === "earth" ? plain : grim)(
      "The coordinates",
      2600,
      exhibit(glyph("place", place), `${destination} leads to ${PLACES[place]}.`),
    ),
  destroyed: () => grim("The ship is destroyed", 2600, exhibit(mark("self-destruct"))),
  "final-scan": (frame, { seat }) =>
    plain(`Is ${frame.seats[seat].name} infected?`, 1500, exhibit(crewToken(frame, seat))),
  "pulls-through": (frame, { seat }) =>
    plain(`${frame.seats[seat].name} pulls through`, 1500, exhibit(crewToken(frame, seat))),
  debrief(frame, { seat, objectives }) {
    const slugs = /** @type {string[]} */ (objectives);
    const names = joined(slugs.map((it) => frame.almanac.objectives[it].name));
    const cards = slugs.map((it) => card(objectiveFace(frame.almanac, it)));
    return names
      ? plain(
          `What ${frame.seats[seat].name} wanted`,
          2600,
          exhibit(crewToken(frame, seat)),
          ...cards,
        )
      : false;
  },
};
