// One viewer's connection to a table: its latest payload, its whole log, and all that was said.

import { Refusal, request } from "../api.js";
import { Line } from "./line.js";

/** @import {Ending} from "./line.js" */
/** @import {GameEvent, Payload, Presence, Said} from "../types.js" */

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
    let since = 0;
    this.line = new Line(table, {
      hello: () => {
        since = this.payload.version;
        return { token, since, presence: true };
      },
      heard: (message) => {
        // Only a restored backup turns versions back, and then all that this page holds is wrong.
        if (message.version < since) return location.reload();
        if (message.presence) this.#note({ presence: message.presence });
        else this.#take(message);
        if (!this.connected) this.#note({ connected: true });
      },
      dropped: () => this.#note({ connected: false, presence: null }),
      ended: (ending) => this.#note({ ending }),
    });
  }

  /** @param {string} action */
  act(action) {
    return this.#step("actions", { action });
  }

  undo() {
    return this.#step("undo", {});
  }

  /**
   * Gives the seat up, in the lobby.
   * @param {string} name for the open seat
   */
  leave(name) {
    return request(`tables/${this.table}/leave`, { token: this.token, body: { name } });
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

  /**
   * @param {string} route
   * @param {object} fields
   */
  async #step(route, fields) {
    try {
      await this.post(route, { version: this.payload.version, ...fields });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      await this.#catchUp();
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

  /** @param {Partial<Pick<Feed, "connected" | "presence" | "ending">>} news */
  #note(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}
