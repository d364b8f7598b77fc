// The sheets that ask before a step that cannot be taken back.

import { html, on } from "/web/ui/dom.js";
import { picture } from "../art/pictures.js";
import { optionButton } from "../options.js";
import { mark, price } from "../pieces.js";
import { split, stepName } from "../words.js";

/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */

/** @typedef {{go: () => void, back: () => void}} Answers */

/**
 * The sheet that confirms these steps, or null if they need no confirmation.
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
 * Whether the steps reveal a card to everyone. A lesson needs no warning: it offers only one.
 * @type {(frame: Frame, steps: string[]) => boolean}
 */
function showsACard({ step, choices }, steps) {
  const isWhole = choices.plans.some((it) => String(it.steps) === String(steps));
  return step === "round" && !choices.script && steps[0].startsWith("play ") && isWhole;
}

/** @type {(warning: string, answers: Answers) => Sheet} */
function fatal(warning, { go, back }) {
  const no = answer(optionButton(mark("no"), "Think again", ""), "main-choice", back);
  const yes = answer(optionButton(mark("dead"), "Do it anyway", ""), "go", go);
  const body = [html("p", warning), html("div.picks", no, yes)];
  return { title: "This would be fatal", picture: mark("warning"), tone: "confirm threat", body };
}

/** @type {(frame: Frame, steps: string[], answers: Answers) => Sheet} */
function playing(frame, steps, { go }) {
  const { slug } = split(steps[0]);
  const { name, text } = frame.almanac.cards[slug];
  const targets = steps.slice(1).map((it) => stepName(frame, it));
  const cost = price(frame.choices.from(...steps).cost);
  const yes = answer(
    optionButton(mark("yes"), `Play ${name}`, targets.join(", "), cost),
    "go main-choice",
    go,
  );
  yes.dataset.confirms = steps[0]; // for a hint's ring
  const body = [html("div.picks", yes), html("p", text)];
  return { title: name, picture: picture("cards", slug), tone: "confirm", body };
}

/** @type {(button: HTMLElement, classes: string, onclick: () => void) => HTMLElement} */
function answer(button, classes, onclick) {
  button.classList.add(...classes.split(" "));
  return on(button, { click: onclick });
}
