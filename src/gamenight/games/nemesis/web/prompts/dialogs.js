// The prompts that are answered in a dialog over the ship.

import { html } from "/web/ui/dom.js";
import { counted } from "/web/ui/wording.js";
import { picture } from "../art/pictures.js";
import {
  actionFace,
  attackFace,
  card,
  eventFace,
  itemFace,
  markerFace,
  objectiveFace,
  roomFace,
} from "../cards.js";
import { markerCards, shipMarkers } from "../markers.js";
import { offerButton } from "../options.js";
import {
  captioned,
  creature,
  crewToken,
  die,
  engineMark,
  largestCreature,
  mark,
} from "../pieces.js";
import { checklist, myObjectives } from "../sidebar/objectives.js";
import { kindOf, ruleOn, split, stepName } from "../words.js";
import { draft } from "./draft.js";
import { deal } from "./trade.js";

/** @import {Child, Children} from "/web/ui/dom.js" */
/** @import {FaceMaker} from "../cards.js" */
/** @import {Frame} from "../frame.js" */

/** @typedef {string | ((player: string) => string)} Title a dialog that shows a secret names its player */

const ONLY_DECLINE =
  "You hold nothing to stop it with. You are asked so that the others cannot tell.";

/** @param {Children} children */
const spread = (...children) => html("div.spread", {}, ...children);

/**
 * The cards that a verb can take, each its own button.
 * @type {(frame: Frame, verb: string, makeFace: FaceMaker, ribbon: string) => HTMLElement[]}
 */
function offered(frame, verb, makeFace, ribbon) {
  return frame.choices.withVerb(verb).map((action) => {
    const button = card(makeFace(frame.almanac, split(action).slug), "button");
    button.append(html("span.ribbon", ribbon));
    return frame.takes(button, [action]);
  });
}

/**
 * The items that a search has found. Two copies are one action, but both are shown.
 * @param {Frame} frame
 */
function finds(frame) {
  const drawn = ["red", "yellow", "green"].flatMap((deck) => frame.view.decks[deck].drawn);
  const keeping = () => offered(frame, "keep", itemFace, "Keep this");
  const cards = keeping();
  return spread(...cards, ...(drawn.length > cards.length ? keeping() : []));
}

/** @param {Frame} frame */
function objectives(frame) {
  const buttons = offered(frame, "keep", objectiveFace, "Keep this");
  return myObjectives(frame).map((list) => {
    // A lesson offers only one, but the learner should see what it is chosen over.
    const button = buttons.find((it) => it.dataset.action === `keep ${list.objective}`);
    const shown = button ?? card(objectiveFace(frame.almanac, list.objective));
    return html("div.objective-choice", shown, checklist(list));
  });
}

/** @param {Frame} frame */
function declaration(frame) {
  const { view, almanac, seats } = frame;
  const [act, ...targets] = view.declared;
  const { verb, slug } = split(act);
  const makeFace = { play: actionFace, use: itemFace }[verb];
  const actor = view.go ?? 0;
  const tile = verb === "room-action" && view.tiles[view.crew[actor].room ?? 0];
  const aimed = targets.filter((it) => !it.startsWith("way ")).map((it) => stepName(frame, it));
  const what = [stepName(frame, act), ...aimed].join(" · ");
  return spread(
    captioned(crewToken(frame, actor), `${seats[actor].name}: ${what}`),
    makeFace && card(makeFace(almanac, slug)),
    tile && card(roomFace(almanac, tile)),
  );
}

/** @param {Frame} frame */
function attacker({ notes }) {
  return captioned(creature(kindOf(notes.subject.intruder ?? "")));
}

/** @type {(frame: Frame, slug: string) => HTMLElement} */
const item = ({ almanac }, slug) => card(itemFace(almanac, slug));

/** @param {Frame} frame */
function roll({ notes: { subject }, choices }) {
  const { dealt, drives_off: drivesOff } = choices.aids;
  const hit = drivesOff ? "drives it off" : `deals ${counted(dealt ?? 0, "injury", "injuries")}`;
  const result = `This roll ${dealt ? hit : "misses"}.`;
  return captioned(die(subject.combat ?? subject.noise ?? ""), dealt === undefined ? "" : result);
}

/**
 * A title and a body. Any step that the body leaves becomes a button under it.
 * @type {Record<string, [title: Title, body: (frame: Frame) => Child | Child[]] | undefined>}
 */
const DIALOGS = {
  "choose-role": ["Who wakes up?", draft],
  "choose-objectives": [(name) => `${name}, keep one objective`, (it) => spread(objectives(it))],
  "keep-item": ["Keep one item", finds],
  "make-room": ["Your hands are full", (it) => spread(offered(it, "drop", itemFace, "Drop this"))],
  offer: ["Trade", deal],
  confirm: ["Is it a deal?", deal],
  interrupt: ["Interrupt this?", declaration],
  consent: ["Will you go?", declaration],
  defend: [
    "You are attacked",
    (it) => {
      const { attack } = it.notes.subject;
      return spread(attacker(it), attack && card(attackFace(it.almanac, attack)));
    },
  ],
  "offer-reroll": ["Roll again?", roll],
  "offer-scanner": ["Roll the noise again?", (it) => spread(roll(it), item(it, "motion-scanner"))],
  "offer-overcharge": ["Overcharge?", (it) => spread(roll(it), item(it, "prototype-rifle"))],
  "offer-autoloader": ["Fit the Autoloader?", (it) => spread(item(it, "autoloader"))],
  "offer-takeover": [
    "Play on as the intruders?",
    ({ almanac }) => captioned(largestCreature(almanac), ruleOn(almanac, "The intruder player")),
  ],
  "set-engine": [
    (name) => `Only ${name} sees this`,
    ({ view, notes: { subject } }) => {
      const condition = view.engines[(subject.engine ?? 1) - 1];
      const text = `Engine ${subject.engine} is ${condition}. The others learn only whether you change it.`;
      return captioned(engineMark(condition), text);
    },
  ],
  "place-event": [
    "The next event",
    ({ view, almanac }) => spread(card(eventFace(almanac, view.decks.events.top[0] ?? ""))),
  ],
  "launch-or-wait": [
    "You are in the pod",
    () =>
      captioned(mark("pod"), "Launch and you are away. Wait, and a companion can still join you."),
  ],
  "break-eggs": ["Which egg breaks?", () => captioned(picture("items", "egg"))],
  "choose-event": [
    "Choose the event",
    (it) => spread(offered(it, "resolve", eventFace, "Play this")),
  ],
  "choose-attack": [
    "Choose the attack",
    (it) =>
      spread(
        offered(it, "put-under", attackFace, "Put this under"),
        offered(it, "resolve", attackFace, "Play this"),
      ),
  ],
};

/**
 * A pack's own prompt has a dialog if it is about some cards.
 * @param {Frame} frame
 * @returns {[Title, () => Child] | []}
 */
function ofPack(frame) {
  if (frame.me?.shown.length && frame.choices.withVerb("card").length) {
    return ["The cards turned up", () => spread(offered(frame, "card", actionFace, "Pick this"))];
  }
  const readings = shipMarkers(frame).filter(({ marker }) => marker.prompt === frame.step);
  // If the answers name the cards, each card is its own button.
  const [answer = ""] = frame.choices.labels.keys();
  const { verb, slug } = split(answer);
  const cards = () =>
    readings.some((it) => it.faces.includes(slug))
      ? offered(frame, verb, markerFace, "Keep this")
      : readings.flatMap((it) => markerCards(frame.almanac, it));
  return readings.length ? [readings[0].marker.name, () => spread(...cards())] : [];
}

/**
 * The dialog for this prompt, or null if it is answered on the table.
 * @param {Frame} frame
 * @returns {{title: string, body: Child[], answers: HTMLElement[]} | null}
 */
export function dialog(frame) {
  const [title, draw] = DIALOGS[frame.step ?? ""] ?? ofPack(frame);
  if (!title || !draw) return null;
  const body = [draw(frame)].flat();
  const answers = frame.choices.unplaced().map((action) => offerButton(frame, action));
  const canOnlyDecline = frame.choices.labels.size === 1 && frame.choices.has("decline");
  if (canOnlyDecline) body.push(html("p.aside.only-decline", ONLY_DECLINE));
  const { name } = frame.seats[frame.view.seat ?? 0];
  return { title: typeof title === "string" ? title : title(name), body, answers };
}
