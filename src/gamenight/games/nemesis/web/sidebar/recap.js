// What has happened since this seat last acted.

import { html } from "/web/ui/dom.js";
import { isMinor } from "../animations/animator.js";

/** @import {Frame} from "../frame.js" */

const OWN_MOVES = ["declares", "passes", "wakes", "waits", "takeover"];
// These events are left out, since the next one gives their result.
const PREAMBLES = ["already-noisy", "danger", "token", "fire-harms", "scans"];
const ROUTINE = ["noise-roll", "combat-roll", "endurance", "event-phase", "time"];

/** @param {Frame} frame */
export function sinceMyLastGo({ events, view }) {
  const last = events.findLastIndex(
    (it) => it.data.seat === view.seat && OWN_MOVES.includes(it.kind),
  );
  return events.slice(last + 1).filter((event) => {
    const { kind, data } = event;
    if (kind === "declares") return /^(play|use|intrude) /.test(data.steps[0]);
    if (kind === "attack-card") return !data.hit;
    return !(isMinor(event) || PREAMBLES.includes(kind) || ROUTINE.includes(kind));
  });
}

/** @param {Frame} frame */
export function recap(frame) {
  const lines = sinceMyLastGo(frame)
    .slice(-60)
    .map(({ sentence, data }) => {
      return html("li", { class: data.seat === frame.view.seat ? "about-me" : null }, sentence);
    });
  if (!lines.length) return html("p.aside", "Nothing of note.");
  return html("ol.recap", lines);
}
