// This browser's place at a table: the seats that it holds, their feeds, and whether it is host.

import { request } from "../api.js";
import { hasCookie } from "../device.js";
import { Feed } from "./feed.js";

/**
 * @typedef {object} Holdings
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
export class Place extends EventTarget {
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
    const opened = token ? await openLink(id, token) : null;
    const holdings = await holdingsAt(id);
    const feeds = opened ? [opened] : await Promise.all(tokensOf(holdings).map(opener(id)));
    // Out of the address bar, the link cannot be passed on by mistake.
    const isKept = hasCookie() && String(tokensOf(holdings)) === opened?.token;
    const place = new Place(id, holdings, feeds, (!isKept && opened?.token) || undefined);
    if (token && place.isWatching) place.notice = DEAD_LINK;
    return place;
  }

  /**
   * @param {string} id
   * @param {Holdings} holdings
   * @param {Feed[]} feeds one for each seat, or else a spectator's
   * @param {string} [linked] the token of the only seat to play
   */
  constructor(id, holdings, feeds, linked) {
    super();
    this.id = id;
    this.holdings = holdings;
    this.feeds = feeds;
    this.linked = linked;
    this.#occupancy = occupancy(feeds[0]);
    for (const feed of feeds) this.#follow(feed);
  }

  /** For what is public. */
  get payload() {
    return this.feeds[0].payload;
  }

  get presence() {
    return this.feeds[0].presence;
  }

  get isWatching() {
    return this.payload.seat === null;
  }

  /** Whether this device has a say at the table. */
  get isMember() {
    return !this.isWatching || this.holdings.host;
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

  /** @param {number} seat whether it is known that nobody has its page open */
  isAway(seat) {
    return !this.feedOf(seat) && this.presence?.seats[seat] === false;
  }

  /** @param {string} [id] this table's, or its rematch's */
  address(id = this.id) {
    return `/table/${id}${this.linked ? `#${this.linked}` : ""}`;
  }

  /**
   * For what this device does as a whole, and not as one of its seats.
   * @param {string} route
   * @param {object} [body]
   */
  async post(route, body = {}) {
    const [feed] = this.feeds;
    const reply = await request(`tables/${this.id}/${route}`, { token: feed.token, body });
    if (feed.lacksSocket) feed.line.check();
    return reply;
  }

  /** Asked afresh, since opening the server to the network changes them. */
  links() {
    return holdingsAt(this.id);
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Ends a feed's token.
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

  /** After seats have changed hands. */
  refresh() {
    this.linked = undefined;
    const refreshed = this.#refreshing.then(() => this.#reseat());
    this.#refreshing = refreshed.catch(() => {});
    return refreshed;
  }

  async #reseat() {
    const holdings = await holdingsAt(this.id);
    const before = this.feeds;
    const wanted = holdings.seats.length ? holdings.seats : [{ seat: null, token: null }];
    const feeds = await Promise.all(
      wanted.map(({ seat, token }) => {
        return before.find((it) => it.payload.seat === seat) ?? Feed.open(this.id, token);
      }),
    );
    if (feeds.some((feed) => feed.token && !before.includes(feed))) this.notice = "";
    for (const feed of before) {
      const token = wanted[feeds.indexOf(feed)]?.token;
      if (token === feed.token && !feed.ending) continue;
      if (token === undefined) feed.line.close();
      else feed.resume(token);
      const lost = feed.token && token === undefined ? whyLost(feed, feeds[0]) : this.notice;
      this.notice = this.#releasing.get(feed) ?? lost;
      this.#releasing.delete(feed);
    }
    for (const feed of feeds) if (!before.includes(feed)) this.#follow(feed);
    Object.assign(this, { holdings, feeds });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Feed} feed */
  #follow(feed) {
    feed.addEventListener("change", () => {
      if (feed.ending === "unseated") return void this.refresh().catch(() => location.reload());
      // Whoever has been seated may be this device: let in, in another tab, or by a lost reply.
      const now = occupancy(this.feeds[0]);
      if (now !== this.#occupancy && !this.linked) this.refresh().catch(() => location.reload());
      this.#occupancy = now;
      this.dispatchEvent(new Event(feed.ending ?? "change"));
    });
  }
}

/** @type {(id: string) => Promise<Holdings>} */
export const holdingsAt = (id) => request(`_page/tables/${id}/mine`);

/** @type {(id: string) => (token: string | null) => Promise<Feed>} */
const opener = (id) => (token) => Feed.open(id, token);

/** @type {(holdings: Holdings) => (string | null)[]} */
const tokensOf = ({ seats }) => (seats.length ? seats.map((it) => it.token) : [null]);

/** @param {Feed} feed gives what changes whenever somebody takes a seat */
function occupancy({ payload, talk }) {
  const taken = payload.seats.map((it) => it.player === "human" && !it.open);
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
