// Table talk: claims, true or not, and pointing at a room.

import { control } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { folded } from "/web/ui/widgets.js";
import { bareButton, crewToken, fact, facts, mark } from "../pieces.js";

/** @import {Claim, Remark, Said} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */

/** @param {Frame} frame */
export function canTalk({ view, talk }) {
  return talk.isLive && view.seat !== null && view.crew.length > 1 && view.step !== "over";
}

/** @type {(frame: Frame, remark: Remark, label: string, picture?: Element) => HTMLElement} */
function saying(frame, remark, label, picture) {
  const button = control(bareButton("chip", picture, label), label, `say ${Object.values(remark)}`);
  return on(button, { click: () => frame.handlers.say(remark) });
}

/** @type {(frame: Frame, claims: Claim[]) => HTMLElement} */
function claimList(frame, claims) {
  const rows = [...new Set(claims.map((it) => it.topic))].map((topic) => {
    const alike = claims.filter((it) => it.topic === topic);
    const buttons = alike.map(({ claim, label }) => saying(frame, { claim }, label));
    return html("div.chip-row", buttons);
  });
  return html("div.claims", rows);
}

/** @param {Frame} frame */
export function claims(frame) {
  const groups = frame.talk.phrasebook.groups.filter((it) => !it.about.room);
  // The long list goes last, and folded.
  const size = (/** @type {{group: string}} */ it) => Number(it.group === "objective");
  const lists = groups
    .sort((a, b) => size(a) - size(b))
    .map((it) => {
      const list = claimList(frame, it.claims);
      return size(it) ? folded(it.label, list) : html("section", html("h3", it.label), list);
    });
  const advice = "Everyone hears it, and it need not be true. To point at a room, tap the room.";
  return [html("p.aside", advice), ...lists];
}

/** @type {(frame: Frame, heard: Said[]) => HTMLElement | false} */
export function hearsay(frame, heard) {
  const lines = heard.map(({ seat, name, text, turn }) => {
    const when = html("small.aside", turn ? ` Turn ${turn}` : "");
    return fact(crewToken(frame, seat), `${name}: “${text}.”`, when);
  });
  return facts(lines);
}

/**
 * The part of a room's sheet that is for talking about it.
 * @type {(frame: Frame, room: number) => (HTMLElement | false)[]}
 */
export function talkOf(frame, room) {
  const { phrasebook, hearsay: heard } = frame.talk;
  const isDark = !frame.view.explored.includes(room);
  const claimed = heard().filter((it) => it.about?.room === room);
  const said = isDark && hearsay(frame, claimed);
  if (!canTalk(frame)) return [said];
  const group = isDark && phrasebook.groups.find((it) => it.about.room === room);
  return [
    said,
    saying(frame, { point: `room ${room}` }, "Point at this room", mark("pointer")),
    !!group && folded("Claim what it is", claimList(frame, group.claims)),
  ];
}
