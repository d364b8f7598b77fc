// The game's log: in full in a panel, and its last line under the board.

import { appendCapped, html } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { portrait } from "../ui/widgets.js";
import { StoryLog } from "./story-log.js";

/** @import {Game, GameEvent, Seat} from "../types.js" */

// More lines than this would slow the page, and only a game of random bots has them.
const MOST_LINES = 1500;

export class Log {
  #lines = html("ol.log-lines");
  #announced = html("div.visually-hidden", { role: "log" });
  #latest = html("p", { "aria-hidden": "true" });
  /** @type {number | undefined} */
  #lastSeat;
  #story = new StoryLog((seat) => portrait(this.game, this.seats()[seat].pawn));
  /** As much of the story's last line as a screen reader has been given. */
  #heard = "";

  /**
   * @param {Game} game
   * @param {() => Seat[]} seats
   */
  constructor(game, seats) {
    this.game = game;
    this.seats = seats;
    const labelled = { class: "log", tabindex: 0, role: "region", "aria-label": "Game log" };
    this.element = html("div", labelled, this.#lines, this.#story.element);
    this.ticker = html("div.ticker", this.#latest, this.#announced);
    this.element.addEventListener("click", ({ target }) => {
      const summary = /** @type {Element} */ (target).closest("summary");
      if (summary) this.#holdStill(summary);
    });
  }

  /** @param {GameEvent[]} events */
  reset(events) {
    this.#lastSeat = undefined;
    const plain = events.filter((it) => !it.story).slice(-MOST_LINES);
    this.#lines.replaceChildren(...plain.map((it) => this.#line(it)));
    this.#story.clear();
    for (const { story, sentence } of events) if (story) this.#story.add(story, sentence);
    this.#story.foldEarlier();
    this.#heard = this.#story.latest;
    render(this.#announced);
    this.#latest.textContent = events.at(-1)?.sentence ?? "";
  }

  /** @param {GameEvent} event */
  add(event) {
    const { story, sentence } = event;
    this.#latest.textContent = sentence;
    if (!story) {
      appendCapped(this.#lines, this.#line(event), MOST_LINES);
      return this.#announce(sentence);
    }
    if (story.opens) {
      this.rest();
      this.#heard = "";
    }
    if (story.chapter) this.#announce(story.chapter);
    this.#story.add(story, sentence);
    // Nothing folds under a reader who has scrolled back.
    if (story.chapter && !this.element.scrollTop) this.#story.foldEarlier();
  }

  /** Announces the story's last line, once it has stopped growing. Only what is new is said. */
  rest() {
    const [line, heard] = [this.#story.latest, this.#heard];
    const news = line.startsWith(heard) ? line.slice(heard.length).trim() : line;
    if (news) this.#announce(news);
    this.#heard = line;
  }

  /**
   * The log grows upwards, so what unfolds would push its own heading out of sight.
   * @param {Element} summary
   */
  #holdStill(summary) {
    const { top } = summary.getBoundingClientRect();
    requestAnimationFrame(() => {
      this.element.scrollTop += summary.getBoundingClientRect().top - top;
      summary.closest(".line")?.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {string} text */
  #announce(text) {
    appendCapped(this.#announced, html("p", text), 5);
  }

  /** @param {GameEvent} event */
  #line({ data, sentence }) {
    const seat = data.seat !== this.#lastSeat && this.seats()[data.seat];
    this.#lastSeat = data.seat;
    const face = seat && portrait(this.game, seat.pawn);
    return html("li", { class: seat ? "first" : null }, face, sentence);
  }
}
