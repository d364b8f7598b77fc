// Claims, true or not: pinned to the rooms that they are about, and listed in sheets.

import { control } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { folded } from "/web/ui/widgets.js";
import { within } from "/web/ui/wording.js";
import { bareButton, engineMark, fact, facts, mark } from "../pieces.js";
import { at } from "../ship/geometry.js";
import { canTalk, canTalkTo, gist, quoted, saying, speaker } from "./lines.js";
import { address, claimList, line } from "./sheet.js";

/** @import {Said} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */
/** @import {ShipLayout} from "../ship/geometry.js" */

const MOST_PINS = 3;

/**
 * The room where the truth of a claim can be seen, unless this viewer has seen it.
 * @type {(frame: Frame, said: Said) => number | undefined}
 */
function pinnedTo(frame, { about: { engine, place, room } }) {
  const { view } = frame;
  if (engine) return view.engines[engine - 1] ? undefined : frame.roomOf(`engine-${engine}`);
  if (place) return view.coordinates ? undefined : frame.roomOf("cockpit");
  return view.tiles[room] ? undefined : room;
}

/** @type {(frame: Frame, room: number) => Said[]} */
function claimsOn(frame, room) {
  const heard = frame.talk.hearsay();
  return heard.filter((it) => it.seat !== frame.view.seat && pinnedTo(frame, it) === room);
}

/** Whether somebody has since changed what it is about. @type {(frame: Frame, said: Said) => boolean} */
function isOutdated({ events }, { topic, about, logged }) {
  return events.slice(logged).some(({ kind, data }) => {
    if (kind === "sets-destination") return topic === "course";
    return kind === "sets-engine" && data.engine === about.engine && data.changed;
  });
}

/** @type {(frame: Frame, plan: ShipLayout) => HTMLElement} */
export function pins(frame, plan) {
  const stacks = Object.entries(plan.rooms).flatMap(([room, point]) => {
    const heard = claimsOn(frame, Number(room));
    const shown = heard.slice(-MOST_PINS).map((said) => {
      const { condition } = said.about;
      return html(
        "span.pin",
        { "data-outdated": isOutdated(frame, said) },
        speaker(frame, said.seat),
        condition ? engineMark(condition) : gist(frame, said.about),
      );
    });
    const more = heard.length > MOST_PINS && html("span.pin", `+${heard.length - MOST_PINS}`);
    const props = { style: at(point), "data-row": `pins ${room}` };
    return heard.length ? [html("div.pins", props, shown, more)] : [];
  });
  return html("div.pin-layer", { "aria-hidden": "true" }, stacks);
}

/** The pins of a room, for a screen reader. @type {(frame: Frame, room: number) => string[]} */
export const pinsInWords = (frame, room) =>
  claimsOn(frame, room).map((it) => `${frame.seats[it.seat].name} claims: ${it.text}`);

/** @type {(frame: Frame, heard: Said[]) => HTMLElement | false} */
export function hearsay(frame, heard) {
  const lines = heard.map((said) => {
    const { seat, text, turn } = said;
    const notes = [turn && `Turn ${turn}`, isOutdated(frame, said) && "changed since"];
    const when = html("small.aside", ` ${notes.filter(Boolean).join(", ")}`);
    return fact(speaker(frame, seat), `${frame.seats[seat].name}: ${quoted(text)}`, when);
  });
  return facts(lines);
}

/** Those that have not been taken back. @param {Frame} frame */
export function promises(frame) {
  const said = frame.talk.said();
  const retracted = said.filter((it) => it.kind === "retraction").map((it) => it.reply_to);
  const standing = said.filter((it) => it.kind === "promise" && !retracted.includes(it.n));
  const lines = facts(standing.map((it) => line(frame, it)));
  return lines ? [html("h3", "Promises, which may be broken"), lines] : [];
}

/**
 * The part of a room's sheet that is for talking about it, or to those in it.
 * @type {(frame: Frame, room: number) => (HTMLElement | false)[]}
 */
export function talkOf(frame, room) {
  const said = hearsay(frame, claimsOn(frame, room));
  if (!canTalk(frame)) return [said];
  const isDark = !frame.view.explored.includes(room);
  const group = isDark && frame.talk.phrasebook.groups.find((it) => it.about.room === room);
  const crewmates = frame.crewIn(room).filter((seat) => canTalkTo(frame, seat));
  const buttons = crewmates.map((seat) => {
    const text = `Talk to ${within(frame.seats[seat])}`;
    const button = control(bareButton("chip", mark("talk"), text), text, `talk to ${seat}`);
    button.setAttribute("aria-haspopup", "dialog");
    return on(button, { click: () => address(frame, seat) });
  });
  const pointing = { picture: mark("pointer") };
  return [
    said,
    html(
      "div.chip-row",
      buttons,
      saying(frame, { point: `room ${room}` }, "Point at this room", pointing),
      !!group && saying(frame, { phrase: `ask room ${room}` }, "Ask what it is"),
    ),
    !!group && folded("Claim what it is", claimList(frame, group.claims)),
  ];
}
