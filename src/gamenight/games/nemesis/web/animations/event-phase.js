// The steps of the Event Phase, shown in the dock while it plays.

import { html } from "/web/ui/dom.js";
import { mark } from "../pieces.js";

/** @import {GameEvent} from "/web/types.js" */
/** @import {Almanac} from "../types.js" */

/** @type {Record<string, string | undefined>} by the event that opens a step */
const MARKS = {
  "event-phase": "time",
  attacks: "combat",
  "fire-harms": "fire",
  event: "event",
  bag: "bag",
};

/**
 * The list of steps, or null outside the Event Phase.
 * @param {Almanac} almanac
 * @param {GameEvent[]} events up to the event that is being shown
 */
export function eventPhase(almanac, events) {
  const start = events.findLastIndex((it) =>
    ["event-phase", "turn", "jump", "destroyed"].includes(it.kind),
  );
  if (events[start]?.kind !== "event-phase") return null;
  const kinds = events.slice(start).map((it) => it.kind);
  const phases = [["event-phase", "Time"], ...almanac.phases];
  const now = phases.findLastIndex(([opener]) => kinds.includes(opener));
  const steps = phases.map(([opener, name], at) => {
    const props = { class: at < now ? "past" : null, "aria-current": at === now && "step" };
    return html("li", props, mark(MARKS[opener] ?? "eye"), name);
  });
  return html("ol.phase", { "aria-label": "The Event Phase" }, steps);
}
