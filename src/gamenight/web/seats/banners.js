// Notices about seats and the connection, each with the button that deals with it.

import { markRead } from "../chat/chat.js";
import { html } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { settings } from "../ui/settings.js";
import { signal } from "../ui/sound.js";
import { button, iconButton, messageOf } from "../ui/widgets.js";
import { whose } from "./requests.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {SeatRequests} from "./requests.js" */

const NO_SOCKETS =
  "A proxy or firewall does not pass WebSockets, so moves come late. Tell whoever runs the server.";
const WATCHING = "You are watching.";

/** @type {(row: string, text: string, ...controls: Child[]) => HTMLElement} */
const banner = (row, text, ...controls) =>
  html("p", { "data-row": row }, html("span", text), controls);

export class Banners {
  element = html("div.banners", { role: "status" });
  /** @type {Set<string | number>} texts, and the numbers of requests */
  #dismissed = new Set();
  #requests = 0;
  #open = new AbortController();

  /**
   * @param {SeatRequests} requests
   * @param {(text: string) => void} explain shows why a button did not work
   */
  constructor(requests, explain) {
    this.explain = explain;
    this.client = requests.client;
    this.requests = requests;
    for (const it of [this.client, requests])
      it.addEventListener("change", () => this.draw(), this.#open);
    this.draw();
  }

  close() {
    this.#open.abort();
  }

  draw() {
    const { pending } = this.requests;
    if (pending.length > this.#requests) signal("turn");
    this.#requests = pending.length;
    const isSlow = this.client.feeds[0].lacksSocket && !this.#dismissed.has(NO_SOCKETS);
    const slow = isSlow && banner("slow", NO_SOCKETS, this.#closer(NO_SOCKETS));
    render(this.element, this.#request(), this.#standIns(), this.#admission(), this.#own(), slow);
  }

  /** One at a time, so that many requests cannot cover the board. */
  #request() {
    const asked = this.requests.pending.find((it) => !this.#dismissed.has(it.request));
    if (!asked) return;
    // Not "Let in" itself: a banner can appear under a finger.
    const onclick = () => this.requests.answer(asked);
    const answer = button("people", "Answer", { class: "primary", onclick });
    const { request } = asked;
    return banner(
      `request ${request}`,
      this.requests.describe(asked),
      answer,
      this.#closer(request),
    );
  }

  #standIns() {
    const { feeds } = this.client;
    // Somebody who still plays on this device must be able to clear it off the board.
    const isShared = feeds.some((feed) => !feed.hasStandIn);
    return feeds.map((feed) => {
      const { seat, seats, playing } = feed.payload;
      const row = `stand-in ${seat}`;
      if (!feed.hasStandIn) this.#dismissed.delete(row);
      if (seat === null || !feed.hasStandIn || !playing[seat]) return null;
      if (isShared && this.#dismissed.has(row)) return null;
      const onclick = () => this.#try(feed.post("return"));
      const back = button("undo", "Take back", { class: "primary", onclick });
      const whom = feeds.length > 1 ? seats[seat].name : "you";
      return banner(row, `A bot is playing for ${whom}.`, back, isShared && this.#closer(row));
    });
  }

  /** Who was let into one of this device's seats, perhaps while it was away. */
  #admission() {
    const { client } = this;
    const unread = client.feeds[0].talk.slice(settings.read[client.id] ?? 0);
    const said = unread.filter((it) => it.admitted && client.feedOf(it.seat)).pop();
    if (!said) return;
    const row = `admitted ${said.n}`;
    const read = () => markRead(client.id, said.n + 1);
    return banner(row, said.text, this.#closer(row, read));
  }

  /** This device's own request, or what became of its seat. */
  #own() {
    const { client, requests } = this;
    const { seats, outcome, started } = client.payload;
    if (requests.own) {
      const { seat, request } = requests.own;
      const onclick = () => this.#try(requests.cancel());
      const text = `You have asked for ${whose(seats[seat])}. Your number is ${request}.`;
      return banner("own", text, button("close", "Cancel", { onclick }));
    }
    const canAsk = client.isWatching && requests.available.length > 0 && started;
    const invites = canAsk && !outcome && seats.some((it) => it.player === "human");
    if (!client.notice && (!invites || this.#dismissed.has(WATCHING))) return;
    const close = this.#closer(WATCHING, () => client.tell(""));
    return banner("own", client.notice || WATCHING, canAsk && requests.button(), close);
  }

  /** @type {(what: string | number, also?: () => void) => HTMLElement} */
  #closer(what, also) {
    const onclick = () => {
      this.#dismissed.add(what);
      also?.();
      this.draw();
    };
    return iconButton("close", "Dismiss", { onclick });
  }

  /** @param {Promise<unknown>} task */
  #try(task) {
    task.catch((error) => this.explain(messageOf(error)));
  }
}
