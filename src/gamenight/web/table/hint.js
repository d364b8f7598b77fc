// A hint: its button, its words above the board, and which of its steps are still to be taken.

import { request } from "../client/api.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { plainKey } from "../ui/keys.js";
import { render } from "../ui/render.js";
import { settings } from "../ui/settings.js";
import { speak } from "../ui/speech.js";
import { button, iconButton, messageOf } from "../ui/widgets.js";
import { HintRings } from "./hint-rings.js";

/** @import {Controls} from "../board/controls.js" */
/** @import {Feed} from "../client/feed.js" */
/** @import {Screen} from "./screen.js" */
/** @import {Board, Offer, Payload} from "../types.js" */

const WORDS = "hint-words";

/** @param {Payload} payload */
const isAllowed = ({ hints, lesson, actions }) => hints && !lesson && actions.length > 0;

/** A label's name, without the description after its colon. */
const headOf = (/** @type {Offer} */ { label }) => label.split(": ")[0];

const verbOf = (/** @type {string} */ action) => action.split(" ")[0];

export class Hint {
  #words = html("div", { id: WORDS, role: "status" });
  #banner = html("section.hint-banner", { "aria-label": "Hint" });
  #rings = new HintRings(WORDS);
  #button = button("hint", "Hint", { class: "hint-button", "aria-keyshortcuts": "H" });
  /** @type {{feed: Feed, board: Board} | null} set while the table waits for a step from here */
  #asked = null;
  /** @type {{feed: Feed, steps: Offer[], why: string} | null} with no steps until they come */
  #given = null;
  /** @type {Board | null} the one that has been told of the hint */
  #suggested = null;

  /**
   * @param {Screen} screen
   * @param {Controls} controls
   */
  constructor(screen, controls) {
    this.screen = screen;
    this.controls = controls;
    const shut = iconButton("close", "Hide the hint", { onclick: () => this.#hide() });
    render(this.#banner, icon("hint"), this.#words, shut);
    screen.stage.before(this.#banner);
    screen.stage.after(this.#rings.element);
    this.#button.addEventListener("click", () => this.#toggle());
    addEventListener("keydown", (event) => {
      const { target, repeat } = event;
      const isAtTheBoard =
        target === document.body || (target instanceof Node && screen.main.contains(target));
      if (plainKey(event).toLowerCase() === "h" && isAtTheBoard && !repeat) this.#toggle();
    });
    screen.addEventListener("enter", () => {
      this.#asked = null;
      this.#rings.stop();
      if (!["sending", "playing", "asking"].includes(screen.state)) this.dismiss();
    });
    this.#write();
  }

  /** @param {Payload} payload */
  buttonFor(payload) {
    return isAllowed(payload) && this.#button;
  }

  /**
   * Call it once the board is drawn and still.
   * @param {Feed} feed
   * @param {Board | null} board
   */
  resting(feed, board) {
    const { payload } = feed;
    const next = this.#given?.steps[0]?.action;
    const fits = !next || payload.actions.some((it) => it.action === next);
    if (this.#given?.feed !== feed || !isAllowed(payload) || !fits) this.dismiss();
    if (!board || this.screen.state !== "asking" || !isAllowed(payload)) return;
    this.#asked = { feed, board };
    if (this.#given?.steps.length) this.#point();
  }

  /** Ticks off steps as they are taken. Any other step ends the hint. @param {string[]} actions */
  follow(actions) {
    const steps = this.#given?.steps ?? [];
    for (const action of actions) {
      // Cards that pay for one thing may come in any order.
      const at = steps.findIndex((it) => it.action === action);
      if (at < 0 || verbOf(steps[0].action) !== verbOf(action)) return this.dismiss();
      steps.splice(at, 1);
    }
    if (!steps.length || !actions.length) this.dismiss();
  }

  dismiss() {
    if (!this.#given) return;
    this.#given = null;
    this.#rings.stop();
    this.#suggested?.suggest?.([]);
    this.#suggested = null;
    this.#write();
  }

  #hide() {
    this.dismiss();
    this.#button.focus();
  }

  async #toggle() {
    if (this.#given) return this.dismiss();
    if (!this.#asked) return;
    const { feed } = this.#asked;
    const awaited = { feed, steps: [], why: "" };
    this.#given = awaited;
    this.#write();
    try {
      const { steps, why } = await request(`tables/${feed.table}/hint`, { token: feed.token });
      if (this.#given !== awaited) return;
      this.#given = { feed, steps, why };
      if (settings.speak) speak(`${steps.map(headOf).join(". ")}. ${why}`);
      this.#point();
    } catch (error) {
      if (this.#given !== awaited) return;
      this.dismiss();
      this.screen.explain(messageOf(error));
    }
  }

  #point() {
    this.#write();
    if (!this.#asked || !this.#given) return;
    const { board } = this.#asked;
    const steps = this.#given.steps.map((it) => it.action);
    this.#suggested = board;
    const next = this.#rings.show(steps, board, this.screen.stage);
    if (next instanceof HTMLElement) this.controls.lead(next);
  }

  #write() {
    const given = this.#given;
    this.#banner.classList.toggle("given", Boolean(given));
    this.#button.setAttribute("aria-pressed", String(Boolean(given)));
    // On a small phone the words scroll, and Safari gives a scroller no focus of its own.
    this.#words.tabIndex = given ? 0 : -1;
    if (!given) return render(this.#words);
    const move = given.steps.flatMap((step, at) => {
      const then = [html("span", { "aria-hidden": "true" }, " → "), unseen(", then ")];
      return [...(at ? then : []), headOf(step)];
    });
    const lines = move.length ? [unseen("Hint: "), ...move, unseen(".")] : ["Thinking…"];
    render(this.#words, html("strong", lines), html("p", given.why));
  }
}

/** @param {string} text */
const unseen = (text) => html("span.visually-hidden", text);
