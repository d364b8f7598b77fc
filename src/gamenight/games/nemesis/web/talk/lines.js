// What every part of the talk shares: who may speak, what waits for an answer, and the buttons.

import { control } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { capitalised, within } from "/web/ui/wording.js";
import { avatar, bareButton } from "../pieces.js";
import { PLACES } from "../words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Phrase, Remark, Said} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */

const FEW_ANSWERS = 6;

/** @type {Record<string, string | undefined>} for a button, where the whole line is too long */
const SHORT_ANSWERS = {
  accept: "Deal",
  unknown: "Not looked",
  undecided: "Not decided",
  "no comment": "Won’t say",
  "no busy": "No: busy",
  "no far": "No: too far",
  "no danger": "No: too risky",
  "no time": "No time",
  "no hurt": "No: hurt",
  "no unarmed": "No: unarmed",
  "no lack": "I have none",
  "no need": "I need it",
  "no price": "Not worth it",
  "no unable": "I cannot",
  "no done": "Done already",
  "no other": "Another will",
  "no elsewhere": "No pod for me",
  "no lost": "No: where?",
  "no distrust": "Not for you",
};

/** @param {Frame} frame */
export function canTalk({ view, talk }) {
  return talk.isLive && view.seat !== null && view.crew.length > 1 && view.step !== "over";
}

/** Whether this viewer can address that seat. @type {(frame: Frame, seat: number) => boolean} */
export function canTalkTo(frame, seat) {
  const { role, status } = frame.view.crew[seat];
  return canTalk(frame) && seat !== frame.view.seat && Boolean(role) && status === "awake";
}

/** @type {(frame: Frame, seat: number) => HTMLElement} */
export const speaker = ({ view, seats }, seat) => avatar(view.crew[seat].role, seats[seat].pawn);

/** @param {string} text */
export const quoted = (text) => `“${text}${/[?!]$/.test(text) ? "" : "."}”`;

/** Such as "Coral to you". @type {(frame: Frame, said: Said) => string} */
export function whoToWhom({ view, seats, talk }, { seat, to }) {
  const isMe = (/** @type {number} */ it) => talk.isLive && it === view.seat;
  const who = isMe(seat) ? "You" : seats[seat].name;
  if (to === undefined) return who;
  return `${who} to ${isMe(to) ? "you" : within(seats[to])}`;
}

/**
 * The lines of this turn and the last that ask this viewer for an answer, and have none.
 * @param {Frame} frame
 */
export function waiting(frame) {
  const { seat, turn, crew } = frame.view;
  if (!canTalk(frame) || frame.me?.status !== "awake") return [];
  const recent = frame.talk.said().filter((it) => it.turn >= turn - 1);
  const answered = recent.filter((it) => it.seat === seat).map((it) => it.reply_to);
  return recent.filter((it) => {
    const isForMe = it.seat !== seat && (it.to ?? seat) === seat;
    return it.answers && isForMe && !answered.includes(it.n) && crew[it.seat].status === "awake";
  });
}

/** @type {(frame: Frame, phrase: string) => Pick<Phrase, "label" | "about"> | undefined} */
function lookUp({ talk: { phrasebook } }, phrase) {
  const claims = () => phrasebook.groups.flatMap((it) => it.claims);
  return (
    phrasebook.lines.find((it) => it.phrase === phrase) ??
    claims().find((it) => it.claim === phrase)
  );
}

/**
 * A button that says a line.
 * @param {Frame} frame
 * @param {Remark} remark
 * @param {string} text
 * @param {{label?: string, picture?: Child}} [more] `label` is the whole line
 */
export function saying(frame, remark, text, { label = text, picture } = {}) {
  const name = label.includes(text) ? label : `${text}: ${label}`;
  const key = `say ${Object.values(remark).join(" ").trim()}`;
  const button = control(bareButton("chip", picture, text), name, key);
  return on(button, { click: () => frame.handlers.say(remark) });
}

/** What a claim says, in a word or two. @type {(frame: Frame, about: any) => string | undefined} */
export function gist({ almanac }, { condition, letter, place, objective, tile }) {
  if (condition) return condition === "working" ? "Works" : "Damaged";
  if (place) return letter ? `${letter}: ${PLACES[place]}` : PLACES[place];
  return objective ? almanac.objectives[objective].name : almanac.rooms[tile]?.short;
}

/**
 * A button for each answer. In a long row, yes, the plain no and one's own objectives come first.
 * @type {(frame: Frame, asked: Said) => HTMLElement}
 */
export function answers(frame, { n, kind, answers: phrases = [] }) {
  const mine = frame.me?.kept ? [frame.me.kept] : (frame.me?.objectives ?? []);
  const yes = kind !== "question" && phrases[0];
  const early = [
    yes,
    "no",
    phrases.length > FEW_ANSWERS && "no comment",
    ...mine.map((it) => `objective ${it}`),
  ];
  const sorted = [...phrases].sort((a, b) => Number(early.includes(b)) - Number(early.includes(a)));
  const buttons = sorted.map((phrase) => {
    const { label = phrase, about = {} } = lookUp(frame, phrase) ?? {};
    const short = about.deed ? "Yes" : (SHORT_ANSWERS[phrase] ?? gist(frame, about));
    const text = short ?? capitalised(label.replace(/^I am (going )?(?=to|for|\w+ing)/, ""));
    return saying(frame, { phrase, reply_to: n }, text, { label });
  });
  return html("div.replies", { role: "group", "aria-label": "Answers" }, buttons);
}
