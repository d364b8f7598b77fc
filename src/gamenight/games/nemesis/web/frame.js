// What every part of the table draws from: the view, the choices, and ways to make a control.

import { control, explained, offer } from "/web/board/controls.js";
import { on } from "/web/ui/dom.js";
import { Choices } from "./choices.js";

/** @import {Host, Remark} from "/web/types.js" */
/** @import {Sheet} from "./sheets.js" */
/** @import {Almanac, Notes, Scene} from "./types.js" */

/**
 * @typedef {object} Handlers
 * @property {(steps: string[], from: Element) => void} take
 * @property {(key: string) => void} open
 * @property {(remark: Remark) => void} say
 * @property {() => void} redraw
 */

export class Frame {
  /** @type {Map<string, () => Sheet>} what each control opens, by its key */
  sheets = new Map();

  /**
   * @param {Scene} scene
   * @param {Host} host
   * @param {Handlers} handlers
   */
  constructor(scene, host, handlers) {
    this.view = scene.view;
    /** @type {Notes} */
    this.notes = scene.notes ?? { objectives: [], subject: {} };
    /** @type {Almanac} */
    this.almanac = host.almanac;
    this.seats = host.seats();
    this.events = host.shownEvents();
    this.talk = host.talk;
    this.choices = new Choices(scene);
    this.handlers = handlers;
    this.me = this.view.seat === null ? undefined : this.view.crew[this.view.seat];
    /** @type {string | null} the kind of prompt, if it is this viewer's to answer */
    this.step = scene.actions.length ? this.view.step : null;
  }

  /** The room that this viewer's character stands in. */
  get here() {
    return this.me?.status === "awake" && !this.me.pod ? this.me.room : null;
  }

  get playsIntruders() {
    return this.view.seat !== null && this.view.seat === this.view.intruder_player;
  }

  /** Whether this viewer only watches: a spectator, or a player who is out of the game. */
  get isWatching() {
    if (this.step) return false;
    return !this.talk.isLive || (this.me?.status !== "awake" && !this.playsIntruders);
  }

  isInCombat() {
    return this.here !== null && this.intrudersIn(this.here).length > 0;
  }

  /** @param {number} room */
  intrudersIn(room) {
    return Object.keys(this.view.lairs).filter((it) => this.view.lairs[it] === room);
  }

  /** The room where this viewer knows a tile to lie, if any. @param {string} tile */
  roomOf(tile) {
    const { tiles } = this.view;
    return Object.keys(tiles)
      .map(Number)
      .find((room) => tiles[room] === tile);
  }

  /** @param {number} room has one until its exploration token is turned up */
  hasToken(room) {
    const { view, almanac } = this;
    if (!view.explored.includes(room)) return true;
    return almanac.rooms[view.tiles[room] ?? ""].token && view.tokens_seen[room] !== "all";
  }

  /**
   * The seats whose characters are in the room, awake or hibernating.
   * @param {number} room
   */
  crewIn(room) {
    return this.view.crew.flatMap(({ status, pod, role, ...it }, seat) => {
      const isAboard = status === "awake" || status === "hibernating";
      return role && isAboard && !pod && it.room === room ? [seat] : [];
    });
  }

  /**
   * Makes a control take these steps.
   * @template {HTMLElement} E
   * @param {E} element
   * @param {string[]} steps
   * @param {{label?: string, key?: string}} [named]
   */
  takes(element, steps, { label = this.choices.label(steps[0]), key = String(steps) } = {}) {
    this.choices.place(steps[0]);
    element.dataset.steps = String(steps); // for a hint to find it by
    element.classList.toggle("fatal", Boolean(this.choices.peril(steps)));
    const click = (/** @type {Event} */ event) => {
      event.preventDefault(); // or the shell would take the first step alone
      this.handlers.take(steps, /** @type {Element} */ (event.currentTarget));
    };
    return offer(on(element, { click }), { action: steps[0], label }, key);
  }

  /**
   * Makes a control begin that action if it can be taken, and else say why not.
   * @template {HTMLElement} E
   * @param {E} element
   * @param {string} action
   * @param {string} about what it says when nothing is asked
   * @param {string} key
   */
  tries(element, action, about, key) {
    const { choices } = this;
    if (choices.has(action)) return this.takes(element, choices.from(action).steps, { key });
    const reason = choices.reasons.get(action);
    element.classList.toggle("refused", Boolean(reason));
    return explained(element, reason ? `${reason} ${about}` : about, key);
  }

  /**
   * Makes a control open a sheet.
   * @template {HTMLElement} E
   * @param {E} element
   * @param {string} label
   * @param {string} key
   * @param {() => Sheet} sheet
   */
  opens(element, label, key, sheet) {
    this.sheets.set(key, sheet);
    element.setAttribute("aria-haspopup", "dialog");
    return control(on(element, { click: () => this.handlers.open(key) }), label, key);
  }
}
