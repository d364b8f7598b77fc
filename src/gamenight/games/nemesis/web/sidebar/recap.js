// The story's lines since this seat last acted.

import { html } from "/web/ui/dom.js";

/** @import {Frame} from "../frame.js" */

const OWN_MOVES = ["declares", "passes", "wakes", "waits", "takeover"];
const MOST_LINES = 40;

/** @param {Frame} frame gives the line of the seat's own last move, and those after it */
function linesSince({ events, view }) {
  const own = events.findLastIndex(
    (it) => it.data.seat === view.seat && OWN_MOVES.includes(it.kind),
  );
  const first = events.findLastIndex((it, n) => n <= own && it.story?.opens);
  /** @type {{text: string, isMine: boolean}[]} */
  const lines = [];
  for (const { story, data } of events.slice(Math.max(first, 0))) {
    if (story?.opens) lines.push({ text: "", isMine: false });
    const line = lines.at(-1);
    if (!line || !story?.line) continue;
    line.text = story.line;
    line.isMine ||= data.seat === view.seat;
  }
  return lines;
}

/** @param {Frame} frame */
export const sinceMyLastGo = (frame) => linesSince(frame).slice(1);

/** @param {Frame} frame */
export function recap(frame) {
  const lines = linesSince(frame)
    .slice(-MOST_LINES)
    .map(({ text, isMine }) => html("li", { class: isMine ? "about-me" : null }, text));
  return lines.length ? html("ol.recap", lines) : html("p.aside", "Nothing of note.");
}
