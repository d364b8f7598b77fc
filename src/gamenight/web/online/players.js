// The panel of who is at the table, with their links and their stand-ins.

import { html, Rows } from "../dom.js";
import { modal } from "../modal.js";
import { button, Trouble } from "../widgets.js";
import { invitationLink, privateLinkButton, watchLinkButton } from "./links.js";
import { audience, seatRow, statusOf } from "./seats.js";

/** @import {Game} from "../types.js" */
/** @import {Asking} from "./asking.js" */
/** @import {Feed} from "./feed.js" */
/** @import {Place} from "./place.js" */

export class Players {
  #rows = new Rows(html("ul", { class: "roster" }));
  #audience = html("p");
  #trouble = new Trouble();

  /**
   * @param {Game} game
   * @param {Place} place
   * @param {Asking} asking
   */
  constructor(game, place, asking) {
    this.asking = asking;
    this.ask = asking.button();
    this.game = game;
    this.place = place;
    const invite = () => modal("Invitation", invitationLink(place));
    this.invite = button("plus", "Invite", { onclick: invite });
    this.element = html(
      "div",
      { class: "players-panel" },
      this.#rows.element,
      this.#trouble.element,
      html("div", { class: "buttons" }, watchLinkButton(place), this.invite, this.ask),
      this.#audience,
    );
  }

  /**
   * @param {Feed[]} trusted the seats whose private links may be shown to whoever is looking
   * @param {boolean} hasCompany
   */
  show(trusted, hasCompany) {
    const { place } = this;
    const { seats, stand_ins: standIns, playing } = place.payload;
    this.#audience.textContent = audience(place);
    this.invite.hidden = !(place.holdings.invitation && seats.some((it) => it.open));
    // A player may need a second seat back, but has no business in a bot's.
    this.ask.hidden = !this.asking.available.some(
      (n) => place.isWatching || seats[n].player === "human",
    );
    const people = seats.filter((it) => it.player === "human").length;
    this.#rows.show(seats, (seat, n) => {
      const feed = trusted.find((it) => it.payload.seat === n);
      const mayHandOver = place.feedOf(n) ? hasCompany || people > 1 : place.isMember;
      const canHandOver = mayHandOver && seat.player === "human" && playing[n] && !standIns[n];
      const controls = () => [
        feed && privateLinkButton(place, feed),
        feed &&
          standIns[n] &&
          playing[n] &&
          this.#button("undo", "Take back", () => feed.post("return")),
        canHandOver && this.#button("bot", "Let a bot play", () => handOver(place, n)),
      ];
      return {
        key: [seat, statusOf(place, n), Boolean(feed), canHandOver, playing[n]],
        draw: () => seatRow(this.game, place, n, { controls: controls() }),
      };
    });
  }

  /** @type {(icon: "undo" | "bot", text: string, task: () => Promise<unknown>) => HTMLElement} */
  #button(icon, text, task) {
    return button(icon, text, { onclick: () => this.#trouble.watch(task) });
  }
}

/**
 * Gives a seat to a bot: one's own, or one whose player has gone.
 * @param {Place} place
 * @param {number} seat
 */
export function handOver(place, seat) {
  return (place.feedOf(seat) ?? place).post(`seats/${seat}/stand-in`);
}
