// What has been said at a table, and a field to say more.

import { fill, html } from "../dom.js";
import { iconButton, portrait, Trouble } from "../widgets.js";

/** @import {Game, Said, Seat} from "../types.js" */

const MOST_LETTERS = 500;
const MOST_LINES = 500;
const VERBS = { chat: "", notice: "", claim: "claims", point: "points" };

export class Chat {
  #lines = html("ol");
  #scroller = html("div", { class: "chat-lines", tabindex: 0, role: "log", "aria-label": "Chat" });
  #field = html("input", {
    "aria-label": "Message",
    maxlength: MOST_LETTERS,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  #form = html("form", { class: "field-and-button" });
  #trouble = new Trouble();
  /** @type {Said[]} */
  #shown = [];
  /** @type {Promise<unknown>} so that lines arrive in the order in which they were typed */
  #sending = Promise.resolve();

  /**
   * @param {Game} game
   * @param {() => Seat[]} seats
   * @param {(text: string) => Promise<void>} [say]
   */
  constructor(game, seats, say) {
    this.game = game;
    this.seats = seats;
    fill(this.#scroller, this.#lines, html("p", {}, "Nothing has been said yet."));
    fill(this.#form, this.#field, iconButton("send", "Send", { type: "submit" }));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (say) this.#send(say);
    });
    const parts = [this.#scroller, this.#trouble.element, this.#form];
    this.element = html("div", { class: "chat" }, parts);
    this.speakAs(null);
  }

  /** @param {string | null} name null if nobody here may speak */
  speakAs(name) {
    this.#form.hidden = name === null;
    this.#field.placeholder = name === null ? "" : `Say something as ${name}`;
    // A draft is one player's own.
    if (name === null) this.#field.value = "";
  }

  /** @param {Said[]} talk all of it */
  show(talk) {
    if (talk.length < this.#shown.length) {
      fill(this.#lines);
      this.#shown = [];
    }
    const news = talk.slice(this.#shown.length).slice(-MOST_LINES);
    this.#lines.append(...news.map((said) => this.line(said)));
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.firstElementChild?.remove();
    this.#shown = [...talk];
  }

  /** @param {Said} said */
  line({ kind, seat, name, text, time }) {
    if (kind === "notice") return html("li", { class: "said", "data-kind": kind }, text);
    const when = new Date(time * 1000);
    const isToday = when.toDateString() === new Date().toDateString();
    const stamp = when.toLocaleString(
      [],
      isToday ? { timeStyle: "short" } : { dateStyle: "short" },
    );
    const who = html("span", {}, html("bdi", {}, name), VERBS[kind] && ` ${VERBS[kind]}`);
    return html(
      "li",
      { class: "said", "data-kind": kind },
      portrait(this.game, this.seats()[seat].pawn),
      html("div", {}, who, html("time", { "aria-hidden": "true" }, stamp)),
      html("p", { dir: "auto" }, text),
    );
  }

  /** @param {(text: string) => Promise<void>} say */
  #send(say) {
    const text = this.#field.value.replace(/\s+/g, " ").trim();
    if (!text) return;
    this.#field.value = "";
    this.#sending = this.#sending.then(async () => {
      const wasSaid = await this.#trouble.watch(() => say(text));
      if (wasSaid) this.#scroller.scrollTop = 0;
      else if (!this.#form.hidden) this.#field.value = `${text} ${this.#field.value}`.trim();
    });
  }
}
