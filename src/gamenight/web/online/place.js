// This browser's place at a table: the seats that it holds, their feeds, and whether it is host.

import { request } from "../api.js";
import { Feed } from "./feed.js";

/**
 * @typedef {object} Holdings
 * @property {boolean} host
 * @property {{seat: number, token: string, url: string}[]} seats
 * @property {{code: string, url: string} | null} invitation
 * @property {string} url the link to watch
 */

/** Fires "change" when any feed does, and "deleted" if the table goes. */
export class Place extends EventTarget {
  /** @type {Promise<unknown>} */
  #refreshing = Promise.resolve();

  /**
   * @param {string} id
   * @param {string} [token] from a seat's private link, which plays that seat and no other
   */
  static async open(id, token) {
    if (token) await keep(id, token);
    const holdings = await holdingsAt(id);
    const linked = token ? await Feed.open(id, token) : null;
    // Out of the address bar, the link cannot be passed on by mistake.
    const isKept = holdings.seats.length === 1 && holdings.seats[0].seat === linked?.payload.seat;
    const feeds = linked ? [linked] : await Promise.all(tokensOf(holdings).map(opener(id)));
    return new Place(id, holdings, feeds, isKept ? undefined : token);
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
    for (const feed of feeds) this.#follow(feed);
  }

  /** For what is public. */
  get payload() {
    return this.feeds[0].payload;
  }

  get isWatching() {
    return this.payload.seat === null;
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
    return !this.feedOf(seat) && this.feeds[0].presence?.seats[seat] === false;
  }

  /** @param {string} [id] this table's, or its rematch's */
  address(id = this.id) {
    return `/table/${id}${this.linked ? `#${this.linked}` : ""}`;
  }

  /**
   * For the routes that go by the browser's cookie.
   * @param {string} route
   * @param {object} [body]
   */
  post(route, body = {}) {
    return request(`tables/${this.id}/${route}`, { body });
  }

  /** Asked afresh, since opening the server to the network changes them. */
  links() {
    return holdingsAt(this.id);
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
    const feeds = await Promise.all(
      tokensOf(holdings).map((token) => {
        return before.find((it) => it.token === token && !it.ending) ?? Feed.open(this.id, token);
      }),
    );
    for (const feed of before) if (!feeds.includes(feed)) feed.line.close();
    for (const feed of feeds) if (!before.includes(feed)) this.#follow(feed);
    Object.assign(this, { holdings, feeds });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Feed} feed */
  #follow(feed) {
    feed.addEventListener("change", () => {
      if (feed.ending === "unseated") this.refresh().catch(() => location.reload());
      else this.dispatchEvent(new Event(feed.ending ?? "change"));
    });
  }
}

/** @type {(id: string) => Promise<Holdings>} */
export const holdingsAt = (id) => request(`_page/tables/${id}/mine`);

/** @type {(id: string) => (token: string | null) => Promise<Feed>} */
const opener = (id) => (token) => Feed.open(id, token);

/** @type {(holdings: Holdings) => (string | null)[]} */
const tokensOf = ({ seats }) => (seats.length ? seats.map((it) => it.token) : [null]);

/**
 * Lets this browser find the seat again from its home page. The link works even if that fails.
 * @param {string} id
 * @param {string} token
 */
async function keep(id, token) {
  await request(`_page/tables/${id}/keep`, { token, body: {} }).catch(({ status }) => {
    if (status === 401) throw new Error("This link holds no seat here. Ask for a new one.");
  });
}
