// Buttons that take a plan, with its cost and its odds.

import { html } from "/web/ui/dom.js";
import { counted } from "/web/ui/wording.js";
import { glyph } from "./art/glyphs.js";
import { picture } from "./art/pictures.js";
import { actionIcon, bareButton, crewToken, intruderToken, mark, price } from "./pieces.js";
import { headAndTail, LETTERS, oddsSentence, split, stepName } from "./words.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Sort} from "./art/pictures.js" */
/** @import {Plan} from "./choices.js" */
/** @import {Frame} from "./frame.js" */

/** @type {Record<string, Sort | undefined>} */
const SORTS = {
  play: "cards",
  card: "cards",
  pay: "cards",
  use: "items",
  item: "items",
  make: "items",
  give: "items",
  wound: "wounds",
  intrude: "intruder-cards",
};

/** @type {Record<string, string | undefined>} */
const MARKS = {
  eggs: "egg",
  pod: "pod",
  launch: "pod",
  wait: "time",
  exit: "retreat",
  corridor: "door",
  through: "door",
};

/** @type {(frame: Frame, step: string) => Element | null} */
function stepPicture(frame, step) {
  const { verb, slug } = split(step);
  const [sort, marked] = [SORTS[verb], MARKS[verb]];
  if (verb in frame.almanac.basics || verb === "pass" || verb === "drop")
    return actionIcon(frame.almanac, verb);
  if (verb === "intruder") return intruderToken(frame, slug);
  if (verb.endsWith("player")) return crewToken(frame, Number(slug) - 1);
  if (verb === "deck") return html("span", { class: `tinted ${slug}` }, mark(slug));
  if (verb === "destination") {
    const place = frame.view.coordinates?.split("-")[LETTERS.indexOf(slug)];
    return place ? glyph("place", place) : mark("destination");
  }
  if (sort) return picture(sort, slug);
  return marked ? mark(marked) : null;
}

/** @type {(picture: Child, name: string, detail: string, end?: Child) => HTMLButtonElement} */
export function optionButton(picture, name, detail, end) {
  const text = html("span", html("strong", name), detail && html("small", detail));
  return bareButton("pick", picture, text, end);
}

/**
 * A button in a sheet. It does not repeat the sheet's own subject.
 * @param {Frame} frame
 * @param {Plan} plan
 * @param {string[]} [unsaid] steps that name that subject
 */
function planButton(frame, { steps, cost, odds }, unsaid = []) {
  if (frame.step !== "round") return offerButton(frame, steps[0]);
  const act = unsaid.includes(steps[0]) ? "Use" : stepName(frame, steps[0]);
  const targets = steps.slice(1).flatMap((it) => (unsaid.includes(it) ? [] : stepName(frame, it)));
  const name = targets.length ? `${act}: ${targets.join(", ")}` : act;
  const detail = odds ? oddsSentence(odds) : "";
  const button = optionButton(stepPicture(frame, steps[0]), name, detail, price(cost));
  const label = `${name}, for ${counted(cost, "card")}. ${detail}`.trim();
  return frame.takes(button, steps, { label, key: `plan ${steps}` });
}

/**
 * A button for a step that is on offer, in the server's words.
 * @param {Frame} frame
 * @param {string} action
 * @param {string} [more] in place of the label's own detail
 */
export function offerButton(frame, action, more) {
  const { steps, odds } = frame.choices.from(action);
  const [name, tail] = headAndTail(frame.choices.label(action));
  const detail = [more ?? tail, odds && oddsSentence(odds)].filter(Boolean).join(" · ");
  const button = optionButton(stepPicture(frame, action), name, detail);
  return frame.takes(button, steps, { label: `${name}. ${detail}`.trim(), key: `offer ${action}` });
}

/** @type {(frame: Frame, plans: Plan[], unsaid?: string[]) => HTMLElement | false} */
export function planList(frame, plans, unsaid) {
  const buttons = plans.map((plan) => planButton(frame, plan, unsaid));
  return plans.length > 0 && html("div.picks", buttons);
}
