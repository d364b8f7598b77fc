// Asking for a seat that a bot has or whose player is away, and answering those who ask.

import { request } from "../client/api.js";
import { isPerson } from "../client/table-client.js";
import { html } from "../ui/dom.js";
import { modal } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { change, settings } from "../ui/settings.js";
import { button, ErrorLine, nameField } from "../ui/widgets.js";
import { within } from "../ui/wording.js";
import { seatRow } from "./rows.js";

/** @import {Seat, SeatRequest} from "../types.js" */
/** @import {TableClient} from "../client/table-client.js" */

const NOT_LET_IN = "You have not been let in. You can ask again.";

/** Fires "change" when this device's own request does. */
export class SeatRequests extends EventTarget {
  /** @type {SeatRequest | null} this device's own */
  own = null;

  /** @param {TableClient} client */
  constructor(client) {
    super();
    this.client = client;
    client.addEventListener("change", () => this.#check());
  }

  /** The seats that this device could ask for. */
  get available() {
    const { client } = this;
    const { seats, playing, stand_ins: standIns } = client.payload;
    return seats.flatMap((seat, n) => {
      const isFree = isPerson(seat) ? client.isAway(n) || standIns[n] : playing[n];
      return isFree && !client.feedOf(n) ? [n] : [];
    });
  }

  get mayAnswer() {
    return this.client.isMember || this.client.access.owner;
  }

  /** The requests that wait for this device's answer. */
  get pending() {
    const requests = (this.mayAnswer && this.client.presence?.requests) || [];
    return requests.filter((it) => it.request !== this.own?.request);
  }

  button() {
    const text = this.mayAnswer ? "Choose a seat" : "Ask for a seat";
    return button("people", text, { onclick: () => this.#choose(text) });
  }

  async cancel() {
    const { own } = this;
    this.#note(null);
    if (own) await this.client.post(`requests/${own.request}`, { admit: false });
  }

  /** @param {SeatRequest} asked */
  describe({ seat, name }) {
    const { seats } = this.client.payload;
    const who = (!isPerson(seats[seat]) && name) || "Somebody";
    return `${who} asks for ${whose(seats[seat])}.`;
  }

  /** @param {SeatRequest} asked */
  answer(asked) {
    const errorLine = new ErrorLine();
    const reply = (/** @type {boolean} */ admit) => async () => {
      const sent = () => this.client.post(`requests/${asked.request}`, { admit });
      if (await errorLine.watch(sent)) dialog.close();
    };
    const secrets = this.client.game.has_secrets ? "They will see that seat’s secrets. " : "";
    const dialog = modal(
      this.describe(asked),
      html("p", "If you are not sure who it is, ask them for the number on their screen."),
      html("strong.request-number", asked.request),
      html("p", `${secrets}Everyone will be told that you let them in.`),
      errorLine.element,
      html(
        "div.buttons",
        button("close", "Refuse", { onclick: reply(false) }),
        button("people", "Let in", { class: "primary", onclick: reply(true) }),
      ),
    );
  }

  /** @param {string} title */
  #choose(title) {
    const { client } = this;
    const name = nameField({ value: settings.name });
    const named = html("label.newcomer", "Your name, if you are new here", name);
    const rows = html("ul.roster");
    const errorLine = new ErrorLine();
    const row = (/** @type {number} */ n) => {
      const seat = client.payload.seats[n];
      const onclick = async () => {
        const called = isPerson(seat) ? "" : name.value.trim();
        if (called) change({ name: called });
        if (await errorLine.watch(() => this.#ask(n, called))) dialog.close();
      };
      const [text, label] = isPerson(seat)
        ? ["This is me", `I am ${seat.name}`]
        : ["Sit here", `Take ${whose(seat)}`];
      const control = button("play", text, { "aria-description": label, onclick });
      return seatRow(client, n, { controls: [control] });
    };
    const draw = () => {
      const { seats } = client.payload;
      named.hidden = this.available.every((n) => isPerson(seats[n]));
      render(rows, this.available.map(row));
    };
    const how = this.mayAnswer
      ? "Everyone at the table will be told."
      : "A player or the server’s owner lets you in, and everyone is told.";
    const dialog = modal(title, html("p", how), named, rows, errorLine.element);
    client.addEventListener("change", draw);
    dialog.addEventListener("close", () => client.removeEventListener("change", draw));
    draw();
  }

  /** @type {(seat: number, name: string) => Promise<void>} */
  async #ask(seat, name) {
    const { client } = this;
    const asked = await client.post("requests", { seat, name });
    client.tell("");
    if (!this.mayAnswer) return this.#note({ request: asked.request, seat, name });
    await client.post(`requests/${asked.request}`, { admit: true });
    await client.refresh();
  }

  /** @param {SeatRequest | null} own */
  #note(own) {
    this.own = own;
    this.dispatchEvent(new Event("change"));
    this.#check();
  }

  /** A request that is no longer listed has been answered, or has lapsed. */
  async #check() {
    const { client, own } = this;
    const isListed = (/** @type {{requests?: SeatRequest[]}} */ { requests }) =>
      requests?.some((it) => it.request === own?.request);
    if (!own || !client.presence || isListed(client.presence)) return;
    try {
      // The socket's list may be older than the request.
      if (isListed(await request(`tables/${client.id}/presence`)) || own !== this.own) return;
      this.own = null;
      await client.refresh();
      client.tell(client.feedOf(own.seat) ? "" : NOT_LET_IN);
    } catch {
      // The socket's next message tries again.
    }
  }
}

/** @type {(seat: Seat) => string} */
export const whose = (seat) => (seat.open ? "an open seat" : `${within(seat)}’s seat`);
