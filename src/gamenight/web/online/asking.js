// Asking for a seat that a bot has or whose player is away, and answering those who ask.

import { request } from "../api.js";
import { html, Rows } from "../dom.js";
import { modal } from "../modal.js";
import { change, settings } from "../settings.js";
import { button, nameField, Trouble } from "../widgets.js";
import { seatRow, statusOf } from "./seats.js";

/** @import {Game, Seat, SeatRequest} from "../types.js" */
/** @import {Place} from "./place.js" */

const NOT_LET_IN = "You have not been let in. You can ask again.";

/** Fires "change" when this device's own request does. */
export class Asking extends EventTarget {
  /** @type {SeatRequest | null} this device's own */
  mine = null;

  /**
   * @param {Game} game
   * @param {Place} place
   */
  constructor(game, place) {
    super();
    this.game = game;
    this.place = place;
    place.addEventListener("change", () => this.#check());
  }

  /** The seats that this device could ask for. */
  get available() {
    const { place } = this;
    const { seats, playing, stand_ins: standIns } = place.payload;
    return seats.flatMap((seat, n) => {
      const isFree = isPersons(seat) ? place.isAway(n) || standIns[n] : playing[n];
      return isFree && !place.feedOf(n) ? [n] : [];
    });
  }

  get mayAnswer() {
    return this.place.isMember || this.place.holdings.owner;
  }

  /** The requests that wait for this device's answer. */
  get theirs() {
    const requests = (this.mayAnswer && this.place.presence?.requests) || [];
    return requests.filter((it) => it.request !== this.mine?.request);
  }

  /** @param {object} [props] */
  button(props) {
    const text = this.mayAnswer ? "Choose a seat" : "Ask for a seat";
    return button("people", text, { ...props, onclick: () => this.#choose(text) });
  }

  async cancel() {
    const { mine } = this;
    this.#note(null);
    if (mine) await this.place.post(`requests/${mine.request}`, { admit: false });
  }

  /** @param {SeatRequest} asked */
  describe({ seat, name }) {
    const { seats } = this.place.payload;
    const who = (!isPersons(seats[seat]) && name) || "Somebody";
    return `${who} asks for ${whose(seats[seat])}.`;
  }

  /** @param {SeatRequest} asked */
  answer(asked) {
    const trouble = new Trouble();
    const reply = (/** @type {boolean} */ admit) => async () => {
      const sent = () => this.place.post(`requests/${asked.request}`, { admit });
      if (await trouble.watch(sent)) dialog.close();
    };
    const secrets = this.game.has_secrets ? "They will see that seat’s secrets. " : "";
    const dialog = modal(
      this.describe(asked),
      html("p", {}, "If you are not sure who it is, ask them for the number on their screen."),
      html("strong", { class: "request-number" }, asked.request),
      html("p", {}, `${secrets}Everyone will be told that you let them in.`),
      trouble.element,
      html(
        "div",
        { class: "buttons" },
        button("close", "Refuse", { onclick: reply(false) }),
        button("people", "Let in", { class: "primary", onclick: reply(true) }),
      ),
    );
  }

  /** @param {string} title */
  #choose(title) {
    const { game, place } = this;
    const name = nameField({ value: settings.name });
    const named = html("label", { class: "newcomer" }, "Your name, if you are new here", name);
    const rows = new Rows(html("ul", { class: "roster" }));
    const trouble = new Trouble();
    const row = (/** @type {number} */ n) => {
      const seat = place.payload.seats[n];
      const onclick = async () => {
        const called = isPersons(seat) ? "" : name.value.trim();
        if (called) change({ name: called });
        if (await trouble.watch(() => this.#ask(n, called))) dialog.close();
      };
      const [text, label] = isPersons(seat)
        ? ["This is me", `I am ${seat.name}`]
        : ["Sit here", `Take ${whose(seat)}`];
      const control = button("play", text, { "aria-description": label, onclick });
      return seatRow(game, place, n, { controls: [control] });
    };
    const draw = () => {
      const { seats } = place.payload;
      named.hidden = this.available.every((n) => isPersons(seats[n]));
      rows.show(this.available, (n) => ({
        key: [n, seats[n], statusOf(place, n)],
        draw: () => row(n),
      }));
    };
    const how = this.mayAnswer
      ? "Everyone at the table will be told."
      : "A player or the server’s owner lets you in, and everyone is told.";
    const dialog = modal(title, html("p", {}, how), named, rows.element, trouble.element);
    place.addEventListener("change", draw);
    dialog.addEventListener("close", () => place.removeEventListener("change", draw));
    draw();
  }

  /** @type {(seat: number, name: string) => Promise<void>} */
  async #ask(seat, name) {
    const { place } = this;
    const asked = await place.post("requests", { seat, name });
    place.tell("");
    if (!this.mayAnswer) return this.#note({ request: asked.request, seat, name });
    await place.post(`requests/${asked.request}`, { admit: true });
    await place.refresh();
  }

  /** @param {SeatRequest | null} mine */
  #note(mine) {
    this.mine = mine;
    this.dispatchEvent(new Event("change"));
    this.#check();
  }

  /** A request that is no longer listed has been answered, or has lapsed. */
  async #check() {
    const { place, mine } = this;
    const isListed = (/** @type {{requests?: SeatRequest[]}} */ { requests }) =>
      requests?.some((it) => it.request === mine?.request);
    if (!mine || !place.presence || isListed(place.presence)) return;
    try {
      // The socket's list may be older than the request.
      if (isListed(await request(`tables/${place.id}/presence`)) || mine !== this.mine) return;
      this.mine = null;
      await place.refresh();
      place.tell(place.feedOf(mine.seat) ? "" : NOT_LET_IN);
    } catch {
      // The socket's next news tries again.
    }
  }
}

/** @type {(seat: Seat) => boolean} */
const isPersons = (seat) => seat.player === "human" && !seat.open;

/** @type {(seat: Seat) => string} */
export const whose = (seat) => (seat.open ? "an open seat" : `${seat.name}’s seat`);
