// The panel of who is at the table, with their links and their stand-ins.

import { html } from "../ui/dom.js";
import { modal } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { button, ErrorLine } from "../ui/widgets.js";
import { invitationLink, privateLinkButton, watchLinkButton } from "./links.js";
import { audience, seatRow } from "./rows.js";

/** @import {SeatRequests} from "./requests.js" */
/** @import {Feed} from "../client/feed.js" */
/** @import {TableClient} from "../client/table-client.js" */

export class Players {
  #rows = html("ul.roster");
  #audience = html("p");
  #errorLine = new ErrorLine();

  /** @param {SeatRequests} requests */
  constructor(requests) {
    const { client } = requests;
    this.requests = requests;
    this.ask = requests.button();
    this.client = client;
    const invite = () => modal("Invitation", invitationLink(client));
    this.invite = button("plus", "Invite", { onclick: invite });
    this.element = html(
      "div.players-panel",
      this.#rows,
      this.#errorLine.element,
      html("div.buttons", watchLinkButton(client), this.invite, this.ask),
      this.#audience,
    );
  }

  /**
   * @param {Feed[]} trusted the seats whose private links may be shown to whoever is looking
   * @param {boolean} hasOthers
   */
  show(trusted, hasOthers) {
    const { client } = this;
    const { seats, stand_ins: standIns, playing } = client.payload;
    this.#audience.textContent = audience(client);
    this.invite.hidden = !(client.access.invitation && seats.some((it) => it.open));
    // A player may ask for another person's seat, but not for a bot's.
    this.ask.hidden = !this.requests.available.some(
      (n) => client.isWatching || seats[n].player === "human",
    );
    const people = seats.filter((it) => it.player === "human").length;
    const rows = seats.map((seat, n) => {
      const feed = trusted.find((it) => it.payload.seat === n);
      const mayHandOver = client.feedOf(n) ? hasOthers || people > 1 : client.isMember;
      const canHandOver = mayHandOver && seat.player === "human" && playing[n] && !standIns[n];
      const canReturn = feed && standIns[n] && playing[n];
      const controls = [
        feed && privateLinkButton(client, feed),
        canReturn && this.#button("undo", "Take back", () => feed.post("return")),
        canHandOver && this.#button("bot", "Let a bot play", () => handOver(client, n)),
      ];
      return seatRow(client, n, { controls });
    });
    render(this.#rows, rows);
  }

  /** @type {(icon: "undo" | "bot", text: string, task: () => Promise<unknown>) => HTMLElement} */
  #button(icon, text, task) {
    return button(icon, text, { onclick: () => this.#errorLine.watch(task) });
  }
}

/**
 * Gives a seat to a bot: one's own, or one whose player has gone.
 * @param {TableClient} client
 * @param {number} seat
 */
export function handOver(client, seat) {
  return (client.feedOf(seat) ?? client).post(`seats/${seat}/stand-in`);
}
