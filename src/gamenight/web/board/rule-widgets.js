// What a game's components are set with, by picture, on the set-up page. A widget changes only
// what lies below its own buttons, so that they stay under the finger.

import { html } from "../ui/dom.js";
import { iconButton } from "../ui/widgets.js";
import { counted } from "../ui/wording.js";
import { repeatable } from "./controls.js";
import { times } from "./drawing.js";

/** @import {Child, Children} from "../ui/dom.js" */

/**
 * A game's house rules as pictures.
 * @typedef {object} RulePictures
 * @property {Record<string, RulePart<any>>} parts by title
 * @property {Record<string, string>} words what the server's messages call a thing, and what the
 *   pictures call it
 */

/**
 * Draws some of the components. They may not be playable yet, but each is within its own limits.
 * @template R
 * @typedef {(rules: R, set: (changes: Partial<R>) => void) => Children} RulePart
 */

/** @typedef {[least: number, most: number]} Range */

export const MOST_FACES = 100;

/** @type {(title: string, about: string, ...body: Children) => HTMLElement} */
export function section(title, about, ...body) {
  return html("section.rule-section", html("h3", title), html("p", about), ...body);
}

/** @type {(...steppers: Children) => HTMLElement} */
export const row = (...steppers) => html("div.steppers", {}, ...steppers);

/**
 * A number between a minus and a plus.
 * @param {string} things as in "Fewer rows"
 * @param {number} value
 * @param {Range} range
 * @param {(value: number) => void} set
 * @param {{above?: Child, shown?: Child | Child[], labels?: string[]}} [looks]
 */
export function stepper(things, value, [least, most], set, looks = {}) {
  const { above, shown = value, labels = [`Fewer ${things}`, `More ${things}`] } = looks;
  const [less, more] = [-1, 1].map((by, n) => {
    const isAtEnd = by < 0 ? value <= least : value >= most;
    // Not `disabled`, which would drop the keyboard's focus.
    const props = { "aria-disabled": String(isAtEnd), onclick: () => isAtEnd || set(value + by) };
    return repeatable(iconButton(n ? "plus" : "minus", labels[n], props));
  });
  const top = above && html("div.above", above);
  return html("div.stepper", top, less, html("output", {}, shown), more);
}

/**
 * A die: how many faces it has, and what is on each.
 * @template F
 * @param {string} name
 * @param {F[]} faces
 * @param {F[]} kinds all that a face may show, in order
 * @param {(face: F) => Element} picture
 * @param {(faces: F[]) => void} set
 */
export function die(name, faces, kinds, picture, set) {
  const resize = (/** @type {number} */ count) =>
    set(times(count, (n) => faces[Math.min(n, faces.length - 1)]));
  const each = faces.map((face, n) => {
    const turn = (/** @type {number} */ to) =>
      set(faces.map((it, m) => (m === n ? kinds[to] : it)));
    const labels = ["Lower", "Raise"].map((it) => `${it} face ${n + 1} of the ${name}`);
    const looks = { above: picture(face), shown: String(face), labels };
    return stepper("", kinds.indexOf(face), [0, kinds.length - 1], turn, looks);
  });
  const shown = counted(faces.length, "face");
  const count = stepper(`faces on the ${name}`, faces.length, [1, MOST_FACES], resize, { shown });
  return [html("div.sizes", count), html("div.steppers.die-faces", each)];
}

/**
 * The steppers for a board's size.
 * @param {{width: number, height: number}} size
 * @param {Range} range
 * @param {(width: number) => void} setWidth
 * @param {(height: number) => void} setHeight
 * @param {Children} more
 */
export function sizes({ width, height }, range, setWidth, setHeight, ...more) {
  return html(
    "div.sizes",
    stepper("columns", width, range, setWidth, { shown: `${width} wide` }),
    stepper("rows", height, range, setHeight, { shown: `${height} high` }),
    ...more,
  );
}
