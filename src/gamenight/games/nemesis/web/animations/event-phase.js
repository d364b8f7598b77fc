// The steps of the Event Phase, shown in the dock while it plays.

import { html } from "/web/ui/dom.js";
import { mark } from "../pieces.js";

/** @import {GameEvent} from "/web/types.js" */

const STEPS = [
  { name: "Time", slug: "time", opener: "event-phase" },
  { name: "Attacks", slug: "combat", opener: "attacks" },
  { name: "Fire", slug: "fire", opener: "fire-harms" },
  { name: "Event", slug: "event", opener: "event" },
  { name: "Bag", slug: "bag", opener: "bag" },
];

/**
 * The list of steps, or null outside the Event Phase.
 * @param {GameEvent[]} events up to the event that is being shown
 */
export function eventPhase(events) {
  const start = events.findLastIndex((it) =>
    ["event-phase", "turn", "jump", "destroyed"].includes(it.kind),
  );
  if (events[start]?.kind !== "event-phase") return null;
  const kinds = events.slice(start).map((it) => it.kind);
  const now = STEPS.findLastIndex((it) => kinds.includes(it.opener));
  const steps = STEPS.map(({ name, slug }, at) => {
    const props = { class: at < now ? "past" : null, "aria-current": at === now && "step" };
    return html("li", props, mark(slug), name);
  });
  return html("ol.phase", { "aria-label": "The Event Phase" }, steps);
}
