// Objectives, each with a checklist of what this viewer knows to be met.

import { html } from "/web/ui/dom.js";
import { fact, facts, mark } from "../pieces.js";

/** @import {Frame} from "../frame.js" */
/** @import {Checklist, Line} from "../types.js" */

/** @param {Line} line */
function ticked({ text, met }) {
  const slug = met ? "yes" : met === null ? "unknown" : "open";
  const said = { yes: "Met", unknown: "Unknown", open: "Not met" }[slug];
  const props = { class: `tick ${slug}`, role: "img", "aria-label": said };
  return fact(html("span", props, slug !== "open" && mark(slug)), text);
}

/** @param {Checklist} list */
export function checklist({ lines, ways }) {
  const either = ways.flatMap((way, at) => [
    html("li.either", at ? "or" : "and either"),
    ...way.map(ticked),
  ]);
  return html("div.checklist", facts(lines.map(ticked), either));
}

/**
 * The objectives that this viewer works at. In co-op, that is everyone's.
 * @param {Frame} frame
 */
export function myObjectives({ notes, view }) {
  const isShared = view.options.mode === "coop" || view.seat === null;
  return notes.objectives.filter((it) => isShared || it.seat === view.seat);
}

/** @param {Frame} frame */
export function objectives(frame) {
  const { view, almanac, seats } = frame;
  if (frame.playsIntruders) return [html("p", "You run the intruders. See that nobody wins.")];
  const lists = myObjectives(frame);
  if (!lists.length) return [html("p.aside", "Objectives are secret until the end.")];
  const mustChoose = view.options.mode !== "coop" && view.seat !== null && lists.length > 1;
  return [
    ...lists.flatMap((it) => {
      const owner = view.seat === null ? `${seats[it.seat].name}: ` : "";
      return [html("h3", owner + almanac.objectives[it.objective].name), checklist(it)];
    }),
    mustChoose && html("p.aside", "You keep one when the first intruder appears."),
  ];
}
