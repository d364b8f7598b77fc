// The game's log: in full in a panel, and its last line under the board.

import { appendCapped, html } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { portrait } from "../ui/widgets.js";

/** @import {Game, GameEvent, Seat} from "../types.js" */

// More lines than this would slow the page, and only a game of random bots has them.
const MOST_LINES = 1500;

export class Log {
  #lines = html("ol.log-lines");
  #announced = html("div.visually-hidden", { role: "log" });
  #latest = html("p", { "aria-hidden": "true" });
  /** @type {number | undefined} */
  #lastSeat;

  /**
   * @param {Game} game
   * @param {() => Seat[]} seats
   */
  constructor(game, seats) {
    this.game = game;
    this.seats = seats;
    const labelled = { class: "log", tabindex: 0, role: "region", "aria-label": "Game log" };
    this.element = html("div", labelled, this.#lines);
    this.ticker = html("div.ticker", this.#latest, this.#announced);
  }

  /** @param {GameEvent[]} events */
  reset(events) {
    this.#lastSeat = undefined;
    this.#lines.replaceChildren(...events.slice(-MOST_LINES).map((it) => this.#line(it)));
    render(this.#announced);
    this.#latest.textContent = events.at(-1)?.sentence ?? "";
  }

  /** @param {GameEvent} event */
  add(event) {
    appendCapped(this.#lines, this.#line(event), MOST_LINES);
    appendCapped(this.#announced, html("p", event.sentence), 5);
    this.#latest.textContent = event.sentence;
  }

  /** @param {GameEvent} event */
  #line({ data, sentence }) {
    const seat = data.seat !== this.#lastSeat && this.seats()[data.seat];
    this.#lastSeat = data.seat;
    const face = seat && portrait(this.game, seat.pawn);
    return html("li", { class: seat ? "first" : null }, face, sentence);
  }
}
