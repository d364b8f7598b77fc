// All that can be said, to the table or to one crewmate. The likeliest lines are one tap away.

import { control } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { dropdown, folded } from "/web/ui/widgets.js";
import { capitalised, within } from "/web/ui/wording.js";
import { bareButton, fact, facts, mark } from "../pieces.js";
import {
  answers,
  canTalk,
  canTalkTo,
  gist,
  quoted,
  saying,
  speaker,
  waiting,
  whoToWhom,
} from "./lines.js";

/** @import {Child, Children} from "/web/ui/dom.js" */
/** @import {Claim, Phrase, Said} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */

/** @typedef {number | undefined} To a seat, or else the whole table */

const LINES_RECALLED = 40;

/** What has been picked but not yet said. It outlasts a redraw, but not a change of player. */
let draft = { by: -1, to: /** @type {To} */ (undefined), give: "", take: "" };

/** @param {Frame} frame */
function draftOf({ view }) {
  if (draft.by !== view.seat) draft = { by: view.seat ?? -1, to: undefined, give: "", take: "" };
  return draft;
}

/** @type {(frame: Frame, key: string) => HTMLElement | false} */
export function talkTab(frame, key) {
  const { length } = waiting(frame);
  const parts = [mark("talk"), html("span", "Talk"), length > 0 && html("b", length)];
  const label = length ? `Talk, ${length} to answer` : "Talk";
  const button = bareButton("tab tab-talk", parts);
  return canTalk(frame) && frame.opens(button, label, key, () => tableSheet(frame));
}

/** @type {(frame: Frame) => Sheet} */
function tableSheet(frame) {
  const picked = draftOf(frame).to;
  const to = picked !== undefined && canTalkTo(frame, picked) ? picked : undefined;
  const asked = waiting(frame).map((it) =>
    html("section", facts(line(frame, it)), answers(frame, it)),
  );
  const said = frame.talk.said().filter((it) => it.topic || it.phrase);
  const lines = said.slice(-LINES_RECALLED).map((it) => line(frame, it));
  return {
    title: "Talk",
    picture: mark("talk"),
    tone: "broad",
    body: [
      asked,
      addressees(frame, to),
      to === undefined ? toAll(frame) : talkTo(frame, to),
      said.length > 0 && folded("What has been said", facts(lines.reverse())),
      html("p.aside", "Everyone hears all that is said. None of it need be true, and none binds."),
    ],
  };
}

/** Opens the talk sheet, turned to a crewmate. @type {(frame: Frame, seat: number) => void} */
export function address(frame, seat) {
  draftOf(frame).to = seat;
  frame.handlers.open("tab talk");
}

/**
 * A crewmate's own sheet, with what can be said to them.
 * @type {(frame: Frame, seat: number, sheet: Sheet) => Sheet}
 */
export function withTalk(frame, seat, sheet) {
  if (!canTalkTo(frame, seat)) return sheet;
  const body = html(
    "div.crewmate",
    html("div.crewmate-board", {}, ...sheet.body),
    talkTo(frame, seat),
  );
  return { ...sheet, tone: `${sheet.tone ?? ""} broad`, body: [body] };
}

/** @type {(frame: Frame, said: Said) => HTMLElement} */
export function line(frame, said) {
  const when = html("small.aside", ` Turn ${said.turn}`);
  return fact(speaker(frame, said.seat), `${whoToWhom(frame, said)}: ${quoted(said.text)}`, when);
}

/** @param {Frame} frame */
const listeners = (frame) => [...frame.view.crew.keys()].filter((it) => canTalkTo(frame, it));

/** @type {(frame: Frame, chosen: To) => HTMLElement} */
function addressees(frame, chosen) {
  const buttons = [undefined, ...listeners(frame)].map((to) => {
    const name = to === undefined ? "Everyone" : frame.seats[to].name;
    const picture = to === undefined ? mark("crew") : speaker(frame, to);
    const button = control(bareButton("chip", picture, name), name, `address ${to ?? "all"}`);
    button.setAttribute("aria-pressed", String(to === chosen));
    const click = () => {
      draftOf(frame).to = to;
      frame.handlers.redraw();
    };
    return on(button, { click });
  });
  return html("div.chip-row.addressees", { role: "group", "aria-label": "Speak to" }, buttons);
}

/** @type {(frame: Frame, claims: Claim[]) => HTMLElement} */
export function claimList(frame, claims) {
  const buttons = claims.map(({ claim, label }) => saying(frame, { claim }, label));
  return html("div.chip-row", buttons);
}

/** @type {(title: string, ...body: Children) => HTMLElement} */
function row(title, ...body) {
  const props = { role: "group", "aria-label": title, "data-row": title };
  return html("div.talk-row", props, html("h3", title), html("div.chip-row", {}, ...body));
}

/** @param {Frame} frame */
function toAll(frame) {
  const groups = frame.talk.phrasebook.groups.filter((it) => !it.about.room);
  const isCommon = (/** @type {{group: string}} */ it) => ["engines", "course"].includes(it.group);
  const rarer = groups.filter((it) => !isCommon(it));
  return html(
    "div.talk",
    groups.filter(isCommon).map(({ group, claims }) => {
      const buttons = claims.map(({ claim, label, about }) => {
        const text = [about.engine, gist(frame, about)].filter(Boolean).join(": ");
        return saying(frame, { claim }, text, { label });
      });
      return row(group === "course" ? "Headed for" : "Engine", buttons);
    }),
    row("Ask", questions(frame)),
    row("Request", deeds(frame, "request", undefined, true)),
    row("Promise", deeds(frame, "promise", undefined, true), retraction(frame)),
    // These need somebody to say them to, and choosing that first would be a third tap.
    offer(frame),
    listeners(frame).map((it) => row(`Accuse ${within(frame.seats[it])}`, accusations(frame, it))),
    folded(
      "More claims",
      rarer.map((it) => row(it.label, ...claimList(frame, it.claims).children)),
    ),
    moreDeeds(frame),
  );
}

/**
 * What can be said to one crewmate.
 * @type {(frame: Frame, to: number) => HTMLElement}
 */
function talkTo(frame, to) {
  return html(
    "div.talk",
    row("Ask", questions(frame, to)),
    row("Request", deeds(frame, "request", to, true)),
    row("Promise", deeds(frame, "promise", to, true), retraction(frame)),
    offer(frame, to),
    row("Accuse", accusations(frame, to)),
    moreDeeds(frame, to),
  );
}

/** @type {(frame: Frame, kind: string) => Phrase[]} */
const ofKind = ({ talk }, kind) => talk.phrasebook.lines.filter((it) => it.kind === kind);

/** @type {(frame: Frame, entry: Phrase, to: To, text: string) => HTMLElement} */
const chip = (frame, { phrase, label }, to, text) => saying(frame, { phrase, to }, text, { label });

/** @type {(frame: Frame, to?: To) => HTMLElement[]} */
function questions(frame, to) {
  /** @type {Record<string, string | undefined>} */
  const short = { coordinates: "Earth’s letter", health: "Infected" };
  const listed = ofKind(frame, "question").filter((it) => !it.about.room);
  return listed.map((it) => chip(frame, it, to, `${short[it.topic] ?? capitalised(it.topic)}?`));
}

/**
 * The requests or promises that make sense here: the usual ones, or else the rest.
 * @type {(frame: Frame, kind: string, to: To, usual: boolean) => HTMLElement[]}
 */
function deeds(frame, kind, to, usual) {
  const { view } = frame;
  const isRequest = kind === "request";
  const meeting = isRequest ? frame.here : to !== undefined && view.crew[to].room;
  const gifts = isRequest ? Object.keys(wantable(frame)) : belongings(frame);
  const listed = ofKind(frame, kind).filter(({ addressed, about }) => {
    const { deed, tile, item, engine, place } = about;
    if (addressed && to === undefined) return false;
    if (tile && !Object.values(view.tiles).includes(tile)) return false;
    if (item && !gifts.includes(item)) return false;
    const isMeeting = Boolean(meeting) && tile === view.tiles[meeting || 0];
    const isCheck = deed === "check" && engine && isRequest;
    const isUsual = isMeeting || isCheck || place === "earth" || deed === "fight";
    return usual === Boolean(isUsual || deed === "hold" || (isRequest && item === "medkit"));
  });
  return listed.map((it) => {
    const text = it.label.replace(/^I will /, "").replace("Set the course", "Course");
    return chip(frame, it, to, capitalised(text.replace("set the course", "course")));
  });
}

/** @type {(frame: Frame, to?: To) => Child[]} */
const moreDeeds = (frame, to) => [
  folded("More requests", html("div.chip-row", deeds(frame, "request", to, false))),
  folded("More promises", html("div.chip-row", deeds(frame, "promise", to, false))),
];

/** @param {Frame} frame */
function retraction(frame) {
  const mine = frame.talk.said().filter((it) => it.seat === frame.view.seat);
  const last = mine.findLast((it) => it.kind === "promise");
  if (!last || mine.some((it) => it.reply_to === last.n)) return false;
  const remark = { phrase: "retract unable", reply_to: last.n };
  return saying(frame, remark, `Take back ${quoted(last.text.replace(/^Yes, /, ""))}`);
}

/** The words for items, and their titles. @param {Frame} frame */
const wares = (frame) => ofKind(frame, "offer")[0].blanks?.give ?? {};

/** @param {Frame} frame */
function belongings(frame) {
  const all = [...(frame.me?.inventory ?? []), ...(frame.me?.held ?? [])];
  return [...new Set(all)].filter((it) => it in wares(frame));
}

/**
 * What others may have, by title: any item from a deck, and what they can be seen to hold.
 * @param {Frame} frame
 */
function wantable(frame) {
  const { view, almanac } = frame;
  const seen = view.crew.flatMap((it, seat) =>
    seat === view.seat ? [] : [...it.held, ...it.items],
  );
  const likely = Object.entries(wares(frame)).filter(([slug]) => {
    return almanac.items[slug].colour || almanac.items[slug].recipe || seen.includes(slug);
  });
  const byTitle = new Map(likely.map(([slug, title]) => [title, slug]));
  return Object.fromEntries([...byTitle].sort().map(([title, slug]) => [slug, title]));
}

/**
 * With nobody in mind, it has a button for each crewmate.
 * @type {(frame: Frame, to?: To) => HTMLElement | false}
 */
function offer(frame, to) {
  const [mine, theirs, picked] = [belongings(frame), wantable(frame), draftOf(frame)];
  if (!mine.length || !listeners(frame).length) return false;
  const give = mine.includes(picked.give) ? picked.give : mine[0];
  const take = picked.take in theirs ? picked.take : "";
  const pick = (/** @type {"give" | "take"} */ side) => (/** @type {string} */ slug) => {
    picked[side] = slug;
    frame.handlers.redraw();
  };
  const titles = wares(frame);
  const phrase = take ? `offer ${give} for ${take}` : `offer ${give}`;
  const label = `Offer my ${titles[give]} for ${take ? `your ${titles[take]}` : "nothing"}`;
  const buttons = listeners(frame).map((it) => {
    const picture = speaker(frame, it);
    return saying(frame, { phrase, to: it }, `To ${within(frame.seats[it])}`, { label, picture });
  });
  return row(
    "Offer",
    dropdown(
      "What you give",
      mine.map((it) => [it, titles[it]]),
      give,
      pick("give"),
    ),
    html("span", "for"),
    dropdown("What you want", [["", "nothing"], ...Object.entries(theirs)], take, pick("take")),
    to === undefined ? buttons : saying(frame, { phrase, to }, "Offer", { label }),
  );
}

/**
 * Only of a lie that they could have told, or a promise that they made.
 * @type {(frame: Frame, to: number) => HTMLElement[]}
 */
function accusations(frame, to) {
  const theirs = frame.talk.said().filter((it) => it.seat === to);
  const listed = ofKind(frame, "accusation").filter(({ cites, topic }) => {
    return !cites || theirs.some((it) => it.kind === cites && (!topic || it.topic === topic));
  });
  /** @type {Record<string, string | undefined>} */
  const short = {
    promise: "Broken promise",
    door: "Shut me in",
    sabotage: "Sabotage",
    course: "Wrong course",
    desertion: "Left me",
    harm: "Wants me dead",
  };
  return listed.map((it) => {
    const lie = capitalised(it.label.replace(/^You /, "").replace(" your ", " their "));
    return chip(frame, it, to, short[it.about.charge] ?? lie);
  });
}
