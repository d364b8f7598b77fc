// One viewer's connection to a table: its latest payload, its whole log, and all that was said.

import { Refusal, request } from "../api.js";
import { ENDINGS, Line } from "./line.js";

/** @import {Ending} from "./line.js" */
/** @import {GameEvent, Payload, Presence, Said} from "../types.js" */

/** @typedef {Partial<Pick<Feed, "connected" | "presence" | "ending">>} News */

export class Feed extends EventTarget {
  /** @type {GameEvent[]} */
  log = [];
  /** @type {Said[]} */
  talk = [];
  /** @type {Presence | null} null while it is not known */
  presence = null;
  connected = true;
  /** @type {Ending | null} */
  ending = null;
  /** Rises like the payload's version, but not for talk. */
  stamp = 0;
  #standing = "";
  #refusedSockets = 0;
  /** The last step that got no answer, and so may have been played. */
  #unanswered = "";

  /**
   * @param {string} table
   * @param {string | null} token null for a spectator
   */
  static async open(table, token) {
    return new Feed(table, token, await request(`tables/${table}`, { token }));
  }

  /**
   * Fires "change" whenever any of its fields changes.
   * @param {string} table
   * @param {string | null} token
   * @param {Payload} payload
   */
  constructor(table, token, payload) {
    super();
    this.table = table;
    this.token = token;
    this.payload = payload;
    this.#store(payload);
    this.line = this.#connect();
  }

  get hasStandIn() {
    const { seat, stand_ins: standIns } = this.payload;
    return seat !== null && standIns[seat] !== null;
  }

  /** Whether the server answers requests, but no socket gets through to it. */
  get lacksSocket() {
    // Once could be a server that came back between the two.
    return this.#refusedSockets > 1;
  }

  /** @param {string | null} token the seat's new one */
  resume(token) {
    this.line.close();
    Object.assign(this, { token, ending: null });
    this.line = this.#connect();
  }

  /** @param {string} action */
  act(action) {
    return this.#step("actions", { action });
  }

  undo() {
    return this.#step("undo", {});
  }

  /**
   * Calls a route of the table that answers with this viewer's payload.
   * @param {string} route
   * @param {object} [body]
   */
  async post(route, body = {}) {
    const { table, token } = this;
    const reply = await request(`tables/${table}/${route}`, { token, body }).catch((error) => {
      if (!error.status) this.line.check();
      throw error;
    });
    // A step's reply has all since the version that was sent. Others have only their own news.
    const hasGap = !("version" in body) && reply.version > this.payload.version + 1;
    if (hasGap) await this.#catchUp();
    else this.#take(reply);
  }

  /** @returns {Promise<unknown>} the view at the start of the game */
  opening() {
    return request(`_page/tables/${this.table}/opening`, { token: this.token });
  }

  #connect() {
    let since = 0;
    return new Line(this.table, {
      hello: () => {
        since = this.payload.version;
        return { token: this.token, since, presence: true };
      },
      heard: (message) => {
        // Only a restored backup turns versions back, and then all that this page holds is wrong.
        if (message.version < since) return location.reload();
        this.#refusedSockets = 0;
        if (message.presence) this.#note({ presence: message.presence });
        else this.#take(message);
        if (!this.connected) this.#note({ connected: true });
      },
      dropped: (hadOpened) => {
        if (hadOpened || !this.lacksSocket) this.#note({ connected: false, presence: null });
        if (!hadOpened) this.#poll();
      },
      ended: (ending) => this.#note({ ending }),
    });
  }

  /** Finds out why a socket did not open, and keeps the game going without one. */
  async #poll() {
    const { line, table } = this;
    /** @type {News} */
    let news;
    try {
      await this.#catchUp();
      const presence = await request(`tables/${table}/presence`);
      if (this.connected && !this.lacksSocket) return;
      this.#refusedSockets++;
      news = this.lacksSocket ? { connected: true, presence } : {};
    } catch (error) {
      const ending = error instanceof Refusal && ENDINGS.get(error.status);
      if (this.connected && !this.lacksSocket) return;
      this.#refusedSockets = 0;
      news = ending ? { ending } : { connected: false, presence: null };
    }
    if (line.isClosed) return;
    if (news.ending) line.close();
    this.#note(news);
  }

  /**
   * @param {string} route
   * @param {object} fields
   */
  async #step(route, fields) {
    const body = { version: this.payload.version, ...fields };
    try {
      await this.post(route, body);
    } catch (error) {
      if (error instanceof Refusal && !error.status) this.#unanswered = JSON.stringify(body);
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      await this.#catchUp();
      if (JSON.stringify(body) === this.#unanswered) return;
      throw new Refusal(409, "The game had moved on, so that was not played.");
    }
  }

  async #catchUp() {
    const { table, token } = this;
    this.#take(await request(`tables/${table}?since=${this.payload.version}`, { token }));
  }

  /** @param {Payload} payload */
  #take(payload) {
    if (payload.version <= this.payload.version) return;
    this.#store(payload);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Payload} payload */
  #store(payload) {
    const { version, events, talk, hearsay, rematch, ...rest } = payload;
    const standing = JSON.stringify(rest);
    if (standing !== this.#standing) this.stamp = version;
    this.#standing = standing;
    this.payload = payload;
    this.log.length = Math.min(this.log.length, payload.logged);
    for (const event of events) {
      // A reply and the socket may both bring an event. Only a changed one counts as new.
      if (JSON.stringify(this.log[event.n]) === JSON.stringify(event)) continue;
      this.log[event.n] = event;
      this.stamp = version;
    }
    for (const said of talk) this.talk[said.n] = said;
  }

  /** @param {News} news */
  #note(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}
