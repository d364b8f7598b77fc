// The tab's title and a sound, for a player who is looking elsewhere.

import { signal } from "../ui/sound.js";

/** @import {TableClient} from "../client/table-client.js" */
/** @import {Screen} from "./screen.js" */

const NEEDS_US = ["asking", "rolling", "covered"];
// After a shorter wait the player is still watching, and a chime would only nag.
const LONG_WAIT_MS = 10_000;
// A bot that has the table for this long is playing on alone.
const LONE_TURN_MS = 15_000;

export class Attention {
  /** @type {number | null} when this device was last left with nothing to do */
  #waitingSince = null;
  /** The bot whose moves are being shown, and since when. */
  #bot = { name: "", since: 0 };
  #hasToldOfBots = false;
  #rematch;

  /**
   * @param {TableClient} client
   * @param {Screen} screen
   */
  constructor(client, screen) {
    this.client = client;
    this.screen = screen;
    this.#rematch = client.payload.rematch;
  }

  /**
   * @param {boolean} hasOthers whether people play on other devices
   * @param {number} unread lines of chat
   */
  update(hasOthers, unread) {
    const { feeds, payload, game } = this.client;
    const isAsked = feeds.some((feed) => feed.payload.actions.length);
    this.#followTheBots();
    this.#chime(isAsked, hasOthers);
    if (payload.rematch !== this.#rematch && hasOthers) signal("turn");
    this.#rematch = payload.rematch;
    const parts = [this.#news(isAsked), game.title, "gamenight"].filter(Boolean);
    const title = `${unread ? `(${unread}) ` : ""}${parts.join(" · ")}`;
    if (title !== document.title) document.title = title;
  }

  /** @param {boolean} isAsked */
  #news(isAsked) {
    if (this.#bot.name) return `${this.#bot.name} is playing`;
    if (isAsked) return "Your turn";
    if (this.client.payload.rematch) return "Rematch";
    return this.screen.state === "over" ? "Game over" : "";
  }

  #followTheBots() {
    const { state, shown } = this.screen;
    // What is nobody's doing leaves the title as it is, or it would flicker.
    if (state === "playing" && !shown.seat) return;
    const name = state === "playing" && shown.seat?.player !== "human" ? shown.seat?.name : "";
    if (name !== this.#bot.name) this.#bot = { name: name ?? "", since: Date.now() };
  }

  /**
   * @param {boolean} isAsked
   * @param {boolean} hasOthers
   */
  #chime(isAsked, hasOthers) {
    const { state, shown } = this.screen;
    const isOver = state === "over";
    if (!isAsked && !isOver) this.#waitingSince ??= Date.now();
    if (this.#waitingSince === null) return;
    if (isOver || (isAsked && NEEDS_US.includes(state))) {
      const isLong = Date.now() - this.#waitingSince >= LONG_WAIT_MS;
      // The result has a sound of its own, which a hidden tab does not play.
      if (document.hidden || (!isOver && (hasOthers || isLong))) signal("turn");
      this.#waitingSince = null;
      this.#hasToldOfBots = false;
    } else if (this.#bot.name && this.client.isMember && !this.#hasToldOfBots) {
      this.#hasToldOfBots = shown.onlyBots || Date.now() - this.#bot.since >= LONE_TURN_MS;
      if (this.#hasToldOfBots) signal("said");
    }
  }
}
