// The story of the game: in full in a panel, and its last line under the board.

import { fill, html } from "../dom.js";
import { portrait } from "../widgets.js";

/** @import {Game, GameEvent, Seat} from "../types.js" */

// More lines than this would slow the page, and only a game of random bots has them.
const MOST_LINES = 1500;

export class Log {
  #lines = html("ol", { class: "log-lines" });
  #announced = html("div", { class: "unseen", role: "log" });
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
    this.ticker = html("div", { class: "ticker" }, this.#latest, this.#announced);
  }

  /** @param {GameEvent[]} events */
  reset(events) {
    this.#lastSeat = undefined;
    fill(
      this.#lines,
      events.slice(-MOST_LINES).map((event) => this.#line(event)),
    );
    fill(this.#announced);
    this.#latest.textContent = events.at(-1)?.sentence ?? "";
  }

  /** @param {GameEvent} event */
  add(event) {
    append(this.#lines, this.#line(event), MOST_LINES);
    append(this.#announced, html("p", {}, event.sentence), 5);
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

/**
 * @param {Element} list
 * @param {Element} item
 * @param {number} most
 */
function append(list, item, most) {
  list.append(item);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
