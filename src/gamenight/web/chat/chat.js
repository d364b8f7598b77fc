// What has been said at a table, and a field to say more.

import { appendCapped, html } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { change, settings } from "../ui/settings.js";
import { ErrorLine, iconButton, portrait } from "../ui/widgets.js";

/** @import {Game, Said, Seat} from "../types.js" */

const MOST_LETTERS = 500;
const MOST_LINES = 500;
const TABLES_REMEMBERED = 50;
/** @type {Record<string, string | undefined>} */
const VERBS = {
  claim: "claims",
  point: "points",
  question: "asks",
  request: "asks",
  promise: "promises",
  offer: "offers",
  accusation: "accuses",
  answer: "answers",
};

export class Chat {
  #lines = html("ol");
  #scroller = html("div.chat-lines", { tabindex: 0, role: "log", "aria-label": "Chat" });
  #field = html("input", {
    "aria-label": "Message",
    maxlength: MOST_LETTERS,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  #form = html("form.field-and-button");
  #errorLine = new ErrorLine();
  #shown = 0;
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
    render(this.#scroller, this.#lines, html("p", "Nothing has been said yet."));
    render(this.#form, this.#field, iconButton("send", "Send", { type: "submit" }));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (say) this.#send(say);
    });
    const parts = [this.#scroller, this.#errorLine.element, this.#form];
    this.element = html("div.chat", parts);
    this.speakAs(null);
  }

  /** @param {string | null} name null if nobody here may speak */
  speakAs(name) {
    this.#form.hidden = name === null;
    this.#field.placeholder = name === null ? "" : `Say something as ${name}`;
    // The next player must not see an unsent message.
    if (name === null) this.#field.value = "";
  }

  /** @param {Said[]} talk all of it */
  show(talk) {
    const isRewound = talk.length < this.#shown;
    if (isRewound) this.#lines.replaceChildren();
    const news = talk.slice(isRewound ? 0 : this.#shown).slice(-MOST_LINES);
    for (const said of news) appendCapped(this.#lines, this.line(said), MOST_LINES);
    this.#shown = talk.length;
  }

  /** @param {Said} said */
  line({ kind, seat, name, text, time, to }) {
    if (kind === "notice") return html("li.said", { "data-kind": kind }, text);
    const when = new Date(time * 1000);
    const isToday = when.toDateString() === new Date().toDateString();
    const stamp = when.toLocaleString([], { [isToday ? "timeStyle" : "dateStyle"]: "short" });
    const told = kind === "retraction" || kind === "claim";
    const verb = to !== undefined && told ? "tells" : VERBS[kind];
    const whom = to !== undefined && [" ", html("bdi", this.seats()[to].name)];
    const who = html("span", html("bdi", name), verb && ` ${verb}`, whom);
    return html(
      "li.said",
      { "data-kind": kind },
      portrait(this.game, this.seats()[seat].pawn),
      html("div", who, html("time", { "aria-hidden": "true" }, stamp)),
      html("p", { dir: "auto" }, text),
    );
  }

  /** @param {(text: string) => Promise<void>} say */
  #send(say) {
    const text = this.#field.value.replace(/\s+/g, " ").trim();
    if (!text) return;
    this.#field.value = "";
    this.#sending = this.#sending.then(async () => {
      const wasSaid = await this.#errorLine.watch(() => say(text));
      if (wasSaid) this.#scroller.scrollTop = 0;
      else if (!this.#form.hidden) this.#field.value = `${text} ${this.#field.value}`.trim();
    });
  }
}

/**
 * @param {string} table
 * @param {number} count how many of its lines have been seen
 */
export function markRead(table, count) {
  const { [table]: before = 0, ...others } = settings.read;
  if (count === before) return;
  const recent = Object.entries(others).slice(1 - TABLES_REMEMBERED);
  change({ read: Object.fromEntries([...recent, [table, count]]) });
}
