// What must not be missed about seats and the connection, each with the button that deals with it.

import { html, Rows } from "../dom.js";
import { settings } from "../settings.js";
import { signal } from "../sound.js";
import { button, iconButton, messageOf } from "../widgets.js";
import { whose } from "./asking.js";
import { markRead } from "./chat-tab.js";

/** @import {Child} from "../dom.js" */
/** @import {Asking} from "./asking.js" */
/** @import {Place} from "./place.js" */

/** @typedef {{text: string, key?: unknown, controls: () => Child[]}} Banner */

const NO_SOCKETS =
  "A proxy or firewall does not pass WebSockets, so moves come late and you seem away. Tell whoever runs the server.";
const WATCHING = "You are watching.";

export class Banners {
  #rows = new Rows(html("div", { class: "stand-ins banners", role: "status" }));
  element = this.#rows.element;
  /** @type {Set<string | number>} texts, and the numbers of requests */
  #dismissed = new Set();
  #requests = 0;
  #open = new AbortController();

  /**
   * @param {Place} place
   * @param {Asking} asking
   * @param {(text: string) => void} explain why a button did not work
   */
  constructor(place, asking, explain) {
    this.explain = explain;
    this.place = place;
    this.asking = asking;
    for (const it of [place, asking]) it.addEventListener("change", () => this.draw(), this.#open);
    this.draw();
  }

  close() {
    this.#open.abort();
  }

  draw() {
    const { theirs } = this.asking;
    if (theirs.length > this.#requests) signal("turn");
    this.#requests = theirs.length;
    const banners = [this.#request(), ...this.#standIns(), this.#admission(), this.#own()];
    if (this.place.feeds[0].lacksSocket) banners.push(this.#dismissible(NO_SOCKETS));
    this.#rows.show(
      banners.flatMap((it) => it ?? []),
      ({ text, key, controls }) => ({
        key: [text, key],
        draw: () => html("p", {}, html("span", {}, text), controls()),
      }),
    );
  }

  /** @returns {Banner | undefined} one at a time, so that a crowd cannot cover the board */
  #request() {
    const asked = this.asking.theirs.find((it) => !this.#dismissed.has(it.request));
    if (!asked) return;
    // Not "Let in" itself: a banner can appear under a finger.
    const onclick = () => this.asking.answer(asked);
    const controls = () => [
      button("people", "Answer", { class: "primary", onclick }),
      this.#closer(() => this.#dismissed.add(asked.request)),
    ];
    return { text: this.asking.describe(asked), key: asked.request, controls };
  }

  /** @returns {Banner[]} */
  #standIns() {
    const { feeds } = this.place;
    return feeds.flatMap((feed) => {
      const { seat, seats, stand_ins: standIns, playing } = feed.payload;
      if (seat === null || !standIns[seat] || !playing[seat]) return [];
      const onclick = () => this.#try(() => feed.post("return"));
      const controls = () => [button("undo", "Take back", { class: "primary", onclick })];
      const whom = feeds.length > 1 ? seats[seat].name : "you";
      return [{ text: `A bot is playing for ${whom}.`, key: seat, controls }];
    });
  }

  /** @returns {Banner | undefined} who was let into a seat of this device, maybe in its absence */
  #admission() {
    const { place } = this;
    const unread = place.feeds[0].talk.slice(settings.read[place.id] ?? 0);
    const said = unread.filter((it) => it.admitted && place.feedOf(it.seat)).pop();
    if (!said) return;
    const controls = () => [this.#closer(() => markRead(place.id, said.n + 1))];
    return { text: said.text, key: said.n, controls };
  }

  /** @returns {Banner | undefined} this device's request, or what became of its seat */
  #own() {
    const { place, asking } = this;
    const { seats, outcome, started } = place.payload;
    if (asking.mine) {
      const { seat, request } = asking.mine;
      const onclick = () => this.#try(() => asking.cancel());
      const text = `You have asked for ${whose(seats[seat])}. Your number is ${request}.`;
      return { text, controls: () => [button("close", "Cancel", { onclick })] };
    }
    const canAsk = place.isWatching && asking.available.length > 0;
    const invites = canAsk && started && !outcome && seats.some((it) => it.player === "human");
    if (!place.notice && (!invites || this.#dismissed.has(WATCHING))) return;
    const dismiss = () => {
      this.#dismissed.add(WATCHING);
      place.tell("");
    };
    const controls = () => [canAsk && started && asking.button(), this.#closer(dismiss)];
    return { text: place.notice || WATCHING, key: canAsk && started, controls };
  }

  /** @type {(text: string) => Banner | undefined} */
  #dismissible(text) {
    if (this.#dismissed.has(text)) return;
    return { text, controls: () => [this.#closer(() => this.#dismissed.add(text))] };
  }

  /** @param {() => unknown} dismiss */
  #closer(dismiss) {
    const onclick = () => {
      dismiss();
      this.draw();
    };
    return iconButton("close", "Dismiss", { onclick });
  }

  /** @param {() => Promise<unknown>} task */
  #try(task) {
    task().catch((error) => this.explain(messageOf(error)));
  }
}
