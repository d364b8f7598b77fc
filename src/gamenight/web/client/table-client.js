// This browser's connection to one table: its seats, their feeds, and whether it is the host.

import { request } from "./api.js";
import { hasCookie } from "./device.js";
import { Feed } from "./feed.js";
import { gameAt } from "./games.js";

/** @import {GameAtTable, Payload, Seat} from "../types.js" */

/**
 * @typedef {object} Access
 * @property {boolean} host
 * @property {boolean} owner of the server
 * @property {{seat: number, token: string, url: string}[]} seats
 * @property {{code: string, url: string} | null} invitation
 * @property {string} url the link to watch
 */

const DEAD_LINK = "That link holds no seat here any more.";
const REMOVED = "The host has removed you from your seat.";
const LOST = "This device no longer has its seat. It was given up, or its links were withdrawn.";

/** Fires "change" when any feed does, and "deleted" if the table goes. */
export class TableClient extends EventTarget {
  /** Set by `open`. */
  game = /** @type {GameAtTable} */ ({});
  /** What this device must be told about its seat. */
  notice = "";
  /** @type {Promise<unknown>} */
  #refreshing = Promise.resolve();
  /** @type {Map<Feed, string>} the notice for each seat that this page is giving up */
  #releasing = new Map();
  #occupancy;

  /**
   * @param {string} id
   * @param {string} [token] from a seat's private link, which plays that seat and no other
   */
  static async open(id, token) {
    const game = gameAt(id);
    game.catch(() => {}); // awaited below, unless an earlier request fails
    const opened = token ? await openLink(id, token) : null;
    /** @type {{access: Access, payloads: Payload[]}} */
    const { access, payloads } = opened
      ? { access: await accessTo(id), payloads: [] }
      : await request(`_page/tables/${id}/arrival`);
    const tokens = access.seats.length ? access.seats.map((it) => it.token) : [null];
    const feeds = opened ? [opened] : payloads.map((it, at) => new Feed(id, tokens[at], it));
    // Once a cookie holds the seat, the token leaves the address bar, where it could be shared.
    const isKept = hasCookie() && String(tokens) === opened?.token;
    const client = new TableClient(id, access, feeds, (!isKept && opened?.token) || undefined);
    if (token && client.isWatching) client.notice = DEAD_LINK;
    // Last, so that the client is already following its feeds while this loads.
    client.game = await game;
    return client;
  }

  /**
   * @param {string} id
   * @param {Access} access
   * @param {Feed[]} feeds one for each seat, or else a spectator's
   * @param {string} [linked] the token of the only seat to play
   */
  constructor(id, access, feeds, linked) {
    super();
    this.id = id;
    this.access = access;
    this.feeds = feeds;
    this.linked = linked;
    this.#occupancy = occupancy(feeds[0]);
    for (const feed of feeds) this.#follow(feed);
  }

  /** The first feed's payload. Read only its public parts. */
  get payload() {
    return this.feeds[0].payload;
  }

  get presence() {
    return this.feeds[0].presence;
  }

  get isWatching() {
    return this.payload.seat === null;
  }

  /** Whether this device holds a seat or is the host. */
  get isMember() {
    return !this.isWatching || this.access.host;
  }

  /** The feeds, with those that a person plays before those that a stand-in does. */
  get peopleFirst() {
    return [...this.feeds].sort((a, b) => Number(a.hasStandIn) - Number(b.hasStandIn));
  }

  get isConnected() {
    return this.feeds.every((feed) => feed.connected);
  }

  /** @param {number} seat */
  feedOf(seat) {
    return this.feeds.find((feed) => feed.payload.seat === seat);
  }

  /** @param {number} seat is away if it is known that nobody has its page open */
  isAway(seat) {
    return !this.feedOf(seat) && this.presence?.seats[seat] === false;
  }

  /** @param {string} [id] this table's, or its rematch's */
  address(id = this.id) {
    return `/table/${id}${this.linked ? `#${this.linked}` : ""}`;
  }

  /**
   * Posts a request for this device as a whole, and not for one of its seats.
   * @param {string} route
   * @param {object} [body]
   */
  async post(route, body = {}) {
    const [feed] = this.feeds;
    const reply = await request(`tables/${this.id}/${route}`, { token: feed.token, body });
    if (feed.lacksSocket) feed.socket.check();
    return reply;
  }

  /** Fetches the table's links again, since opening the server to the network changes them. */
  links() {
    return accessTo(this.id);
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Gives up a seat's token.
   * @param {Feed} feed
   * @param {"leave" | "forget" | "withdraw"} route
   * @param {object} body
   * @param {string} notice shown once that is done
   */
  async release(feed, route, body, notice) {
    this.#releasing.set(feed, notice);
    try {
      await request(`tables/${this.id}/${route}`, { token: feed.token, body });
      await this.refresh();
    } catch (error) {
      // With no answer, it may have been done all the same.
      if (/** @type {{status?: number}} */ (error).status) this.#releasing.delete(feed);
      throw error;
    }
  }

  /** Finds out again which seats this device holds. */
  refresh() {
    this.linked = undefined;
    const refreshed = this.#refreshing.then(() => this.#reseat());
    this.#refreshing = refreshed.catch(() => {});
    return refreshed;
  }

  async #reseat() {
    const access = await accessTo(this.id);
    const before = this.feeds;
    const wanted = access.seats.length ? access.seats : [{ seat: null, token: null }];
    const feeds = await Promise.all(
      wanted.map(({ seat, token }) => {
        return before.find((it) => it.payload.seat === seat) ?? Feed.open(this.id, token);
      }),
    );
    if (feeds.some((feed) => feed.token && !before.includes(feed))) this.notice = "";
    for (const feed of before) {
      const token = wanted[feeds.indexOf(feed)]?.token;
      if (token === feed.token && !feed.ending) continue;
      if (token === undefined) feed.socket.close();
      else feed.resume(token);
      const lost = feed.token && token === undefined ? whyLost(feed, feeds[0]) : this.notice;
      this.notice = this.#releasing.get(feed) ?? lost;
      this.#releasing.delete(feed);
    }
    for (const feed of feeds) if (!before.includes(feed)) this.#follow(feed);
    Object.assign(this, { access, feeds });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Feed} feed */
  #follow(feed) {
    feed.addEventListener("change", () => {
      if (feed.ending === "unseated") return void this.refresh().catch(() => location.reload());
      // The newly seated player may be this device: let in, in another tab, or by a lost reply.
      const now = occupancy(this.feeds[0]);
      if (now !== this.#occupancy && !this.linked) this.refresh().catch(() => location.reload());
      this.#occupancy = now;
      this.dispatchEvent(new Event(feed.ending ?? "change"));
    });
  }
}

/** @type {(id: string) => Promise<Access>} */
export const accessTo = (id) => request(`_page/tables/${id}/mine`);

/** Whether a person has taken the seat. @param {Seat} seat */
export const isPerson = (seat) => seat.player === "human" && !seat.open;

/** A text that changes whenever somebody takes a seat. @param {Feed} feed */
function occupancy({ payload, talk }) {
  const taken = payload.seats.map(isPerson);
  return `${taken} ${talk.filter((it) => it.admitted).length}`;
}

/**
 * @param {Feed} lost
 * @param {Feed} present one that has heard what the lost one did not
 */
function whyLost(lost, present) {
  const news = present.talk.slice(lost.talk.length);
  return news.some((it) => it.removed && it.seat === lost.payload.seat) ? REMOVED : LOST;
}

/**
 * Lets this browser keep the link's seat, under a token of its own. Null if the link has none.
 * @param {string} id
 * @param {string} token
 */
async function openLink(id, token) {
  try {
    const kept = await request(`_page/tables/${id}/keep`, { token, body: {} });
    return Feed.open(id, kept.token);
  } catch (error) {
    // The link works even if it cannot be kept.
    return /** @type {{status?: number}} */ (error).status === 401 ? null : Feed.open(id, token);
  }
}
