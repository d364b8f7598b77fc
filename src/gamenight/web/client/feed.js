// One viewer's connection to a table: its latest payload, its whole log, and all that was said.

import { Refusal, request } from "./api.js";
import { ENDINGS, TableSocket } from "./socket.js";

/** @import {Ending} from "./socket.js" */
/** @import {GameEvent, Payload, Presence, Said} from "../types.js" */

/** @typedef {Partial<Pick<Feed, "connected" | "presence" | "ending">>} Status */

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
  /** The version at which the game last changed. Talk does not raise it. */
  stamp = 0;
  #lastState = "";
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
    this.socket = this.#connect();
  }

  get hasStandIn() {
    const { seat, stand_ins: standIns } = this.payload;
    return seat !== null && standIns[seat] !== null;
  }

  /** Whether the server answers requests, but no socket gets through to it. */
  get lacksSocket() {
    // One failure may only mean that the server restarted between the socket and the request.
    return this.#refusedSockets > 1;
  }

  /** @param {string | null} token the seat's new one */
  resume(token) {
    this.socket.close();
    Object.assign(this, { token, ending: null });
    this.socket = this.#connect();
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
      if (!error.status) this.socket.check();
      throw error;
    });
    // Only a step's reply has all changes since our version. After any other, one may be missing.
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
    return new TableSocket(this.table, {
      hello: () => {
        since = this.payload.version;
        return { token: this.token, since, presence: true };
      },
      heard: (message) => {
        // Only a restored backup turns versions back, and then all that this page holds is wrong.
        if (message.version < since) return location.reload();
        this.#refusedSockets = 0;
        if (message.presence) this.#setStatus({ presence: message.presence });
        else this.#take(message);
        if (!this.connected) this.#setStatus({ connected: true });
      },
      dropped: (hadOpened) => {
        if (hadOpened || !this.lacksSocket) this.#setStatus({ connected: false, presence: null });
        if (!hadOpened) this.#poll();
      },
      ended: (ending) => this.#setStatus({ ending }),
    });
  }

  /** Finds out why a socket did not open, and keeps the game going without one. */
  async #poll() {
    const { socket, table } = this;
    /** @type {Status} */
    let status;
    try {
      await this.#catchUp();
      const presence = await request(`tables/${table}/presence`);
      if (this.connected && !this.lacksSocket) return;
      this.#refusedSockets++;
      status = this.lacksSocket ? { connected: true, presence } : {};
    } catch (error) {
      const ending = error instanceof Refusal && ENDINGS.get(error.status);
      if (this.connected && !this.lacksSocket) return;
      this.#refusedSockets = 0;
      status = ending ? { ending } : { connected: false, presence: null };
    }
    if (socket.isClosed) return;
    if (status.ending) socket.close();
    this.#setStatus(status);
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
    const { version, events, changes, talk, hearsay, rematch, ...rest } = payload;
    const state = JSON.stringify(rest);
    if (state !== this.#lastState) this.stamp = version;
    this.#lastState = state;
    this.payload = payload;
    this.log.length = Math.min(this.log.length, payload.logged);
    for (const event of events) {
      // A reply and the socket may both bring an event. Only a changed one counts as new.
      const known = { ...this.log[event.n], changes: undefined };
      if (JSON.stringify(known) === JSON.stringify(event)) continue;
      this.log[event.n] = { ...event, changes: changes[event.n] };
      this.stamp = version;
    }
    for (const said of talk) this.talk[said.n] = said;
  }

  /** @param {Status} status */
  #setStatus(status) {
    Object.assign(this, status);
    this.dispatchEvent(new Event("change"));
  }
}
