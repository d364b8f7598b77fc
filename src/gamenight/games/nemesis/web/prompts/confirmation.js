// The sheets that ask before a step that cannot be taken back.

import { html } from "/web/dom.js";
import { glyph } from "../art/glyphs.js";
import { optionButton } from "../options.js";
import { mark, price } from "../pieces.js";
import { split, stepName } from "../words.js";

/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */

/** @typedef {{go: () => void, back: () => void}} Answers */

/**
 * Null if the steps need none.
 * @type {(frame: Frame, steps: string[], from: Element, answers: Answers) => Sheet | null}
 */
export function confirmation(frame, steps, from, answers) {
  const warning = frame.choices.peril(steps);
  if (warning) return fatal(warning, answers);
  return from.matches(".hand > .card") && showsACard(frame, steps)
    ? playing(frame, steps, answers)
    : null;
}

/**
 * Everyone sees a card once all its targets are named. A lesson offers only the right one.
 * @type {(frame: Frame, steps: string[]) => boolean}
 */
function showsACard({ step, choices }, steps) {
  const isWhole = choices.plans.some((it) => String(it.steps) === String(steps));
  return step === "round" && !choices.script && steps[0].startsWith("play ") && isWhole;
}

/** @type {(warning: string, answers: Answers) => Sheet} */
function fatal(warning, { go, back }) {
  const no = answer(optionButton(mark("no"), "Think again", ""), "chief", back);
  const yes = answer(optionButton(mark("dead"), "Do it anyway", ""), "go", go);
  const body = [html("p", {}, warning), html("div", { class: "picks" }, no, yes)];
  return { title: "This would be fatal", picture: mark("warning"), tone: "confirm grim", body };
}

/** @type {(frame: Frame, steps: string[], answers: Answers) => Sheet} */
function playing(frame, steps, { go }) {
  const { slug } = split(steps[0]);
  const { name, text } = frame.almanac.cards[slug];
  const targets = steps.slice(1).map((it) => stepName(frame, it));
  const cost = price(frame.choices.from(...steps).cost);
  const yes = answer(
    optionButton(mark("yes"), `Play ${name}`, targets.join(", "), cost),
    "go chief",
    go,
  );
  yes.dataset.confirms = steps[0]; // for a hint's ring
  const body = [html("div", { class: "picks" }, yes), html("p", {}, text)];
  return { title: name, picture: glyph("card", slug), tone: "confirm", body };
}

/** @type {(button: HTMLElement, classes: string, onclick: () => void) => HTMLElement} */
function answer(button, classes, onclick) {
  button.classList.add(...classes.split(" "));
  button.addEventListener("click", onclick);
  return button;
}
