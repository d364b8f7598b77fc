// Things on a board that can be tapped, by finger, mouse or keyboard alike.

import { plainKey } from "../ui/keys.js";

/** @import {Offer, Scene} from "../types.js" */

const FOCUSABLE = "button:not(:disabled), [tabindex='0']";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(scene: Scene, action: string | null) => Offer | undefined} */
export const offered = (scene, action) => scene.actions.find((it) => it.action === action);

/** @type {(scene: Scene, action: string | null) => string | undefined} why it is not offered */
export const refusal = (scene, action) =>
  scene.unavailable.find((it) => it.action === action)?.reason;

/** @type {<V>(view: V) => Scene<V>} a scene in which nothing can be chosen */
export function idleScene(view) {
  return { view, actions: [], unavailable: [], aids: {}, can_undo: false, outcome: null };
}

/**
 * Makes any element a button, and clears its earlier role. `key` names it across redraws, so
 * that it keeps the focus.
 * @template {Element} E
 * @param {E} element
 * @param {string} label
 * @param {string} key
 */
export function control(element, label, key) {
  if (!(element instanceof HTMLButtonElement)) {
    element.setAttribute("role", "button");
    element.setAttribute("tabindex", "0");
  }
  element.removeAttribute("data-action");
  element.removeAttribute("data-explain");
  element.removeAttribute("data-repeats");
  element.setAttribute("aria-label", label);
  element.setAttribute("data-key", key);
  return element;
}

/**
 * A control that takes a step.
 * @template {Element} E
 * @param {E} element
 * @param {Offer} step
 * @param {string} [key]
 */
export function offer(element, step, key = step.action) {
  control(element, step.label, key).setAttribute("data-action", step.action);
  return element;
}

/**
 * A control that says what it is, or why it cannot be chosen, when it is tapped or focused.
 * @template {Element} E
 * @param {E} element
 * @param {string} text
 * @param {string} key
 */
export function explained(element, text, key) {
  control(element, text, key).setAttribute("data-explain", text);
  return element;
}

/**
 * Lets a control be pressed several times in quick succession. Any other takes a double tap as one.
 * @template {Element} E
 * @param {E} element
 */
export function repeatable(element) {
  element.setAttribute("data-repeats", "");
  return element;
}

/** Gives the controls inside an element their behaviour. */
export class Controls {
  #byKeyboard = false;
  /** @type {string | null} */
  #lastKey = null;
  #staying = false;
  /** @type {(string | null)[]} the keys of repeatable controls that were pressed too soon */
  #queued = [];

  /**
   * @param {HTMLElement} stage
   * @param {{act: (action: string) => void, explain: (text: string) => void}} host
   */
  constructor(stage, host) {
    this.stage = stage;
    addEventListener("keydown", () => (this.#byKeyboard = true), true);
    addEventListener("pointerdown", () => (this.#byKeyboard = false), true);
    stage.addEventListener("click", (event) => {
      if (event.defaultPrevented) return; // the tap has been dealt with
      const action = attribute(event, "data-action");
      const text = attribute(event, "data-explain");
      if (action) host.act(action);
      else if (text) host.explain(text);
    });
    stage.addEventListener("focusin", (event) => {
      this.#lastKey = attribute(event, "data-key");
      const text = attribute(event, "data-explain");
      if (text && this.#byKeyboard) host.explain(text);
    });
    stage.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * After a redraw, puts a keyboard user where the next step can be taken.
   * @param {HTMLElement} [wanted]
   */
  refocus(wanted) {
    const staying = this.#staying;
    this.#staying = false;
    const active = document.activeElement;
    const isLost = !active || active === document.body || !active.getClientRects().length;
    if (!this.#byKeyboard || !(isLost || this.stage.contains(active))) return;
    const all = this.#all();
    const steps = all.filter((it) => it.hasAttribute("data-action"));
    const isSame = (/** @type {Element} */ it) => it.getAttribute("data-key") === this.#lastKey;
    (wanted ?? (staying ? all : steps).find(isSame) ?? steps[0] ?? all.find(isSame))?.focus();
  }

  /**
   * Focuses an element for a keyboard user, unless the focus is in a panel.
   * @param {HTMLElement} element
   */
  lead(element) {
    const active = document.activeElement;
    const isAtTheBoard = active === document.body || this.stage.parentElement?.contains(active);
    if (this.#byKeyboard && isAtTheBoard) element.focus();
  }

  /**
   * Keeps a click on a repeatable control until the step before it is answered.
   * @param {Event} event
   */
  queue(event) {
    if (attribute(event, "data-repeats") === null) return;
    this.#queued.push(attribute(event, "data-key"));
    event.stopPropagation();
  }

  /** After a redraw, presses the next control that was kept. */
  pressQueued() {
    const key = this.#queued.shift();
    const next = key && this.stage.querySelector(`[data-repeats][data-key="${CSS.escape(key)}"]`);
    if (next) click(next);
    else this.#queued = [];
  }

  /** Keeps the focus through the next redraw, so that a second Enter does the same again. */
  stay() {
    this.#staying = true;
  }

  #all() {
    const all = /** @type {NodeListOf<HTMLElement>} */ (this.stage.querySelectorAll(FOCUSABLE));
    return [...all].filter((it) => it.getClientRects().length);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target } = event;
    const key = plainKey(event);
    const arrow = ARROWS[key];
    if (!(target instanceof Element) || target.matches("input, select, textarea")) return;
    if (arrow) nearest(target, this.#all(), arrow)?.focus();
    else if ((key === "Enter" || key === " ") && target.getAttribute("role") === "button") {
      click(target);
    } else return;
    event.preventDefault();
  }
}

/** @param {Element} element an SVG one has no `click` of its own */
function click(element) {
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

/**
 * @param {Event} event
 * @param {string} name
 */
function attribute({ target }, name) {
  const owner = target instanceof Element ? target.closest("[data-key]") : null;
  return owner?.getAttribute(name) ?? null;
}

/**
 * The control that an arrow key leads to: the nearest that way, keeping to the line if it can.
 * @param {Element} from
 * @param {HTMLElement[]} candidates
 * @param {[number, number]} direction
 */
function nearest(from, candidates, [dx, dy]) {
  const origin = centre(from);
  const rated = candidates.map((element) => {
    const to = centre(element);
    const [x, y] = [to.x - origin.x, to.y - origin.y];
    const ahead = x * dx + y * dy;
    return { element, ahead, cost: ahead + 3 * Math.abs(x * dy + y * dx) };
  });
  return rated.filter((it) => it.ahead > 8).sort((a, b) => a.cost - b.cost)[0]?.element;
}

/** @param {Element} element */
export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
