// The double-tap guard. It sees every press first, and drops the second half of a double tap, and
// any press that lands on a prompt too soon for the player to have read it. On a child's board it
// also makes a tap of a touch that slid or lingered.

import { html, setStyle } from "./dom.js";
import { plainKey } from "./keys.js";
import { isInstant } from "./motion.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** The longest gap within a double click, as Windows and macOS have it by default. */
const DOUBLE_MS = 500;
/** Nobody reacts sooner, so an earlier press was meant for what was there before. */
const REACTION_MS = 250;
/** How far a second press may stray, in px. It may go twice as far within the same control. */
const MOUSE_SLOP = 12;
const FINGER_SLOP = 28;
/** A browser may send no click for a touch that moves this many px, or lasts this many ms. */
const SLID_PX = 8;
const HELD_MS = 400;

const CONTROLS = "a, button, label, summary, [role=button], [type=checkbox], [type=radio]";
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio])";
const STORAGE_KEY = "gamenight.gesture";

/**
 * The time on the clock of `event.timeStamp`, which stays true when a busy page gets events late.
 */
const now = () => new Event("now").timeStamp;

/**
 * A part of the screen where presses do not count for a while. An invisible element covers it, so
 * that nothing there looks pressed, and a program that drives the browser knows to wait.
 */
class Shield {
  element = html("div", {
    "data-shield": true,
    style: { position: "fixed", "z-index": 99, "touch-action": "manipulation" },
  });
  /** @type {Box | null} */
  box = null;
  until = 0;
  #timer = 0;

  /** @param {MouseEvent} event */
  covers({ clientX: x, clientY: y, timeStamp }) {
    const { box } = this;
    if (!box || timeStamp >= this.until) return false;
    return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  }

  /**
   * @param {Box | null} box
   * @param {number} [until]
   */
  set(box, until = 0) {
    this.box = box;
    this.until = until;
    this.element.remove();
  }

  show() {
    const ms = this.until - now();
    if (!this.box || ms <= 0) return;
    const { left, top, right, bottom } = this.box;
    const [width, height] = [`${right - left}px`, `${bottom - top}px`];
    setStyle(this.element, { left: `${left}px`, top: `${top}px`, width, height });
    // Nothing outside a modal dialog can lie over it.
    (document.querySelector("dialog[open]") ?? document.documentElement).append(this.element);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.remove(), Math.ceil(ms));
  }
}

const lastTap = new Shield();
const newPrompt = new Shield();

/** The latest press of a pointer, Enter or Space. */
let press = {
  target: document.documentElement,
  /** @type {Box | null} where a second press would belong to the same gesture; none for a key */
  box: null,
  repeats: false,
  isDropped: false,
  ended: -Infinity,
};
/** Until when Enter or Space would belong to the gesture before it. */
let keysUntil = 0;
/** Where and when the latest pointer came down. */
let landing = { x: 0, y: 0, time: 0 };

/** Makes the current press choose nothing, because it has already been used. */
export function dropPress() {
  press.isDropped = true;
}

/** @param {Element} area has just begun to ask something new */
export function promptAppeared(area) {
  const time = now();
  // Whoever has just chosen expects the next question, and may know where its answer will be.
  const isExpected = isInstant() || (!press.isDropped && time - press.ended < DOUBLE_MS);
  // A finger that has slid is cancelled as a pointer, but may still be down.
  if (!Number.isFinite(press.ended) && !press.repeats && area.contains(press.target)) dropPress();
  newPrompt.set(area.getBoundingClientRect(), time + (isExpected ? 0 : REACTION_MS));
  newPrompt.show();
}

/** Call it when a modal dialog has opened or closed, to put the shield on top again. */
export function raiseShield() {
  lastTap.show();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Element} target */
const repeats = (target) => target.closest("[data-repeats]") !== null;

/**
 * @param {PointerEvent} event
 * @param {Element} target
 * @returns {Box | null} null in text and fields, where a double click selects
 */
function boxAround({ clientX: x, clientY: y, pointerType }, target) {
  const control = target.closest(`${CONTROLS}, .stage, dialog`);
  if (!control || target.closest(FIELDS)) return null;
  const slop = pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
  const reach = (/** @type {number} */ edge) => Math.max(slop, Math.min(edge, 2 * slop));
  const { left, top, right, bottom } = control.getBoundingClientRect();
  return {
    left: x - reach(x - left),
    top: y - reach(y - top),
    right: x + reach(right - x),
    bottom: y + reach(bottom - y),
  };
}

/**
 * Listens before any control does. Events made by a script are ignored.
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(event: WindowEventMap[K], target: HTMLElement) => void} listener
 */
function intercept(type, listener) {
  const real = (/** @type {WindowEventMap[K]} */ event) => {
    if (event.isTrusted) listener(event, /** @type {HTMLElement} */ (event.target));
  };
  addEventListener(type, real, true);
}

/** @param {() => void} listener runs inside each tap or key press, where media may be started */
export function onActivation(listener) {
  intercept("click", listener);
  intercept("keydown", (event) => !["", "Escape"].includes(plainKey(event)) && listener());
}

intercept("pointerdown", (event, target) => {
  if (event.button) return;
  // Two fingers are a pinch or a slip.
  if (!event.isPrimary) return dropPress();
  const isAgain = press.repeats && repeats(target);
  const isSecond = !isAgain && lastTap.covers(event);
  const isDropped = isSecond || (!isAgain && newPrompt.covers(event));
  const box = isSecond ? lastTap.box : boxAround(event, target);
  press = { target, box, repeats: !isDropped && repeats(target), isDropped, ended: Infinity };
  landing = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  keysUntil = 0;
  if (isDropped) swallow(event);
  else lastTap.element.style.cursor = getComputedStyle(target).cursor;
});

intercept("pointerup", ({ isPrimary, button, pointerType, timeStamp }, target) => {
  if (!isPrimary || button) return;
  press.ended = timeStamp;
  // The shield is shown only after the click, which would otherwise land on it.
  lastTap.set(press.box, timeStamp + DOUBLE_MS);
  if (press.isDropped) lastTap.show();
  else if (pointerType === "mouse" && press.repeats && !press.target.isConnected) {
    // The last press redrew the control, so the browser sends it no click.
    dropPress();
    target.closest("[data-repeats]")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
});

intercept("pointercancel", () => {
  press.ended = -Infinity;
});

// Inside `data-lenient`, a touch counts if it ends on its control, or began on a `data-drags`.
intercept("touchend", (event, target) => {
  const control = target.closest("[data-lenient] [data-key]");
  if (!control || press.isDropped || event.touches.length || target.closest(".panning")) return;
  const { clientX: x, clientY: y } = event.changedTouches[0];
  const hasSlid = Math.hypot(x - landing.x, y - landing.y) >= SLID_PX;
  if (!hasSlid && event.timeStamp - landing.time < HELD_MS) return;
  if (!control.matches("[data-drags]") && !control.contains(document.elementFromPoint(x, y)))
    return;
  if (event.cancelable) event.preventDefault(); // or the browser might click too
  press.ended = event.timeStamp;
  lastTap.set(press.box, press.ended + DOUBLE_MS);
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  if (!press.repeats) lastTap.show();
});

intercept("pointermove", (event) => {
  // A mouse that has gone elsewhere is not in the middle of a double click.
  if (event.pointerType === "mouse" && !lastTap.covers(event)) lastTap.set(null);
});

for (const type of /** @type {const} */ (["mousedown", "click"])) {
  intercept(type, (event) => {
    // A screen reader clicks with no press, long after the last.
    if (event.button || event.timeStamp - press.ended >= DOUBLE_MS) return;
    if (press.isDropped) swallow(event);
    if (type === "click" && press.box && !press.repeats) lastTap.show();
  });
}

intercept("keydown", (event, target) => {
  const { repeat, timeStamp } = event;
  const key = plainKey(event);
  if (key === "Escape" && repeat) return swallow(event);
  const isControl = target.closest(CONTROLS) && !target.closest(FIELDS);
  if (key !== "Enter" && !(key === " " && isControl)) {
    keysUntil = 0;
    return;
  }
  if (repeat) return isControl ? swallow(event) : undefined;
  const isSecond = timeStamp < keysUntil && !(press.repeats && repeats(target));
  const isEarly = timeStamp < newPrompt.until && target.closest("main");
  const isDropped = Boolean(isControl && (isSecond || isEarly));
  press = { target, box: null, repeats: !isDropped && repeats(target), isDropped, ended: Infinity };
  keysUntil = timeStamp + DOUBLE_MS;
  lastTap.set(null);
  if (isDropped) swallow(event);
});

intercept("keyup", ({ key, timeStamp }) => {
  if (key !== "Enter" && key !== " ") return;
  if (!press.box && press.ended === Infinity) press.ended = timeStamp;
  if (keysUntil) keysUntil = timeStamp + DOUBLE_MS;
});

// The second half of a gesture can land on the next page.
addEventListener("pagehide", () => {
  const epoch = Date.now() - now();
  const gesture = { box: lastTap.box, tap: epoch + lastTap.until, keys: epoch + keysUntil };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(gesture));
  } catch {
    // A browser that blocks cookies refuses storage too.
  }
});

try {
  const { box = null, tap = 0, keys = 0 } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
  const epoch = Date.now() - now();
  // The computer's clock may have been put back since.
  const here = (/** @type {number} */ time) => Math.min(time - epoch, now() + DOUBLE_MS);
  keysUntil = Math.max(0, here(keys));
  lastTap.set(box, here(tap));
  lastTap.show();
} catch {
  // As above.
}
