// What things are called.

import { capitalised, joined, within } from "/web/ui/wording.js";

/** @import {Frame} from "./frame.js" */
/** @import {Odds} from "./types.js" */

export const LETTERS = ["A", "B", "C", "D"];
export const COLOURS = ["red", "yellow", "green", "white", "crafted"];

/** @type {Record<string, string>} */
export const PLACES = { earth: "Earth", mars: "Mars", venus: "Venus", space: "Deep space" };

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {string} action */
export function split(action) {
  const [verb, slug = ""] = action.split(" ");
  return { verb, slug };
}

/** @param {string} intruder a miniature */
export const kindOf = (intruder) => intruder.replace(/-\d+$/, "");

/** @type {(almanac: Frame["almanac"], kind: string) => string} of an intruder, or the blank */
export const kindName = ({ kinds }, kind) => kinds[kind]?.name ?? capitalised(kind);

/** @param {string} slug of a miniature or an exploration token: a word, and perhaps a number */
export const numbered = (slug) => capitalised(slug.replaceAll("-", " "));

/** @param {string} corridor */
export const isTechnical = (corridor) => corridor.startsWith("technical");

/** @param {string} corridor an ordinary one */
export const endsOf = (corridor) => corridor.split("-").map((it) => Number.parseInt(it, 10));

/** @type {Record<string, string | undefined>} */
const TWINS = { a: "first", b: "second" };

/** @type {(frame: Frame, corridor: string) => string} by where it leads from the viewer's room */
export function corridorName(frame, corridor) {
  if (isTechnical(corridor)) {
    return capitalised([...corridor.split("-").slice(1), "technical corridors"].join(" "));
  }
  const far = endsOf(corridor).flatMap((it) => (it === frame.here ? [] : theRoom(frame, it)));
  const words = [TWINS[corridor.slice(-1)], "corridor", far[1] ? "between" : "to", joined(far)];
  return capitalised(words.filter(Boolean).join(" "));
}

/** @type {(frame: Frame, room: number) => string} */
export function roomName({ view, almanac }, room) {
  const tile = view.tiles[room];
  return tile ? almanac.rooms[tile].name : `Unexplored ${almanac.ship[room].place} room`;
}

/** @type {(frame: Frame, room: number) => string} as it is named inside a sentence */
export function theRoom({ view, almanac }, room) {
  const tile = view.tiles[room];
  return tile ? almanac.rooms[tile].called : `the ${almanac.ship[room].place} room`;
}

/** @type {(almanac: Frame["almanac"], topic: string) => string | undefined} */
export const ruleOn = ({ rules }, topic) => rules.find((it) => it.name === topic)?.text;

/** @type {(frame: Frame, slug: string) => string} */
export function itemName({ almanac, seats }, slug) {
  if (COLOURS.includes(slug)) return `${capitalised(slug)} item`;
  const dead = slug.startsWith("corpse-") && seats[Number(slug.at(-1)) - 1];
  return dead ? `${dead.name}’s corpse` : almanac.items[slug].name;
}

/** @type {(frame: Frame, weapon: string) => string[]} the names of the items fitted to it */
export function fittedTo({ almanac, view }, weapon) {
  /** @type {Record<string, unknown>} */
  const fields = view;
  return Object.values(almanac.items).flatMap(({ name, fitting }) => {
    const place = fitting && fields[fitting.key] && (fitting.only || fields[fitting.key]);
    return place === weapon ? [name] : [];
  });
}

/**
 * An objective's text, with the name of any player whom it numbers.
 * @type {(frame: Frame, slug: string) => string}
 */
export function objectiveText({ almanac, seats }, slug) {
  return almanac.objectives[slug].text.replace(/player (\d)/, (words, number) => {
    return seats[number - 1] ? `${words} (${within(seats[number - 1])})` : words;
  });
}

/**
 * The name of a step, as short as a button needs it.
 * @param {Frame} frame
 * @param {string} step
 * @returns {string}
 */
export function stepName(frame, step) {
  const { almanac, seats } = frame;
  const { verb, slug } = split(step);
  if (step === "move" && frame.isInCombat()) return "Escape";
  if (verb in almanac.basics) return almanac.basics[verb].name;
  /** @type {Record<string, () => string>} */
  const names = {
    play: () => almanac.cards[slug].name,
    card: () => almanac.cards[slug].name,
    intrude: () => almanac.intruder_cards[slug].name,
    use: () => itemName(frame, slug),
    item: () => itemName(frame, slug),
    make: () => itemName(frame, slug),
    way: () => capitalised(frame.choices.wayName(step)),
    room: () => roomName(frame, Number(slug)),
    corridor: () => corridorName(frame, slug),
    through: () => corridorName(frame, slug),
    intruder: () => numbered(slug),
    eggs: () => "The eggs",
    player: () => seats[Number(slug) - 1].name,
    "with-player": () => `Together with ${within(seats[Number(slug) - 1])}`,
    wound: () => `${almanac.wounds[slug].name} wound`,
    deck: () => `${capitalised(slug)} deck`,
    accept: () => "With a scan",
    decline: () => "No scan",
    done: () => "Nobody else",
  };
  return names[verb]?.() ?? capitalised(step);
}

/** @param {Odds} odds */
export function oddsSentence(odds) {
  const { encounter = 0, surprise = 0, danger = 0, injures, kills, retreats } = odds;
  if (injures !== undefined) {
    const more = [kills !== undefined && `kills ${percent(kills)}`];
    if (retreats) more.push(`drives it off ${percent(retreats)}`);
    const harm = [`Injures ${percent(injures)}`, ...more].filter(Boolean).join(", ");
    if (odds.fatal) return `${harm}. A miss kills you: ${percent(odds.fatal)}.`;
    const price =
      odds.backfires === undefined ? "" : " It contaminates you, and a miss wounds you.";
    return `${harm}.${price}`;
  }
  if (retreats !== undefined) return `Drives it off ${percent(retreats)}, unhurt.`;
  const blows = Object.entries(odds.hit_by ?? {}).map(([intruder, share]) => {
    return `${numbered(intruder)} hits you ${percent(share)}.`;
  });
  const sudden = surprise ? `, and a surprise attack in ${percent(surprise)} of those` : "";
  const meeting = encounter ? `Encounter ${percent(encounter)}${sudden}.` : "No encounter.";
  const more = [danger && `Danger ${percent(danger)}.`, odds.wounds && "You will be shot there."];
  return [...blows, meeting, ...more].filter(Boolean).join(" ");
}

/**
 * The server's labels read "Name: what it does".
 * @param {string} label
 */
export function headAndTail(label) {
  const at = label.indexOf(": ");
  return at < 0 ? [label, ""] : [label.slice(0, at), capitalised(label.slice(at + 2))];
}
