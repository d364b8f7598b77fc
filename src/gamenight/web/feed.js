// One viewer's connection to a table: its latest payload, and its whole log.

import { Refusal, request } from "./api.js";

/** @import {GameEvent, Payload} from "./types.js" */

const LONGEST_RETRY_MS = 4000;

export class Feed extends EventTarget {
  /** @type {GameEvent[]} */
  log = [];
  connected = true;
  #retryMs = 250;

  /**
   * @param {string} table
   * @param {string | null} token null for a spectator
   */
  static async open(table, token) {
    return new Feed(table, token, await request(`tables/${table}`, { token }));
  }

  /**
   * Fires "change" whenever the payload or `connected` changes.
   * @param {string} table
   * @param {string | null} token
   * @param {Payload} payload
   */
  constructor(table, token, payload) {
    super();
    this.table = table;
    this.token = token;
    this.payload = payload;
    this.log = [...payload.events];
    this.#connect();
  }

  /** @param {string} action */
  act(action) {
    return this.#send("actions", { action });
  }

  undo() {
    return this.#send("undo", {});
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  async prefer(name, value) {
    const { table, token } = this;
    this.#take(await request(`tables/${table}/preferences`, { token, body: { name, value } }));
  }

  /** @returns {Promise<unknown>} the view at the start of the game */
  opening() {
    return request(`_page/tables/${this.table}/opening`, { token: this.token });
  }

  /**
   * @param {string} route
   * @param {object} fields
   */
  async #send(route, fields) {
    const { table, token } = this;
    const { version } = this.payload;
    try {
      this.#take(
        await request(`tables/${table}/${route}`, { token, body: { version, ...fields } }),
      );
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      this.#take(await request(`tables/${table}?since=${version}`, { token }));
      throw new Refusal(409, "The game had moved on, so that was not played.");
    }
  }

  /** @param {Payload} payload */
  #take(payload) {
    if (payload.version <= this.payload.version) return;
    this.payload = payload;
    this.log.length = Math.min(this.log.length, payload.logged);
    for (const event of payload.events) {
      // A reply and the socket may both bring an event. Only a changed one counts as new.
      if (JSON.stringify(this.log[event.n]) !== JSON.stringify(event)) this.log[event.n] = event;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} connected */
  #note(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.dispatchEvent(new Event("change"));
  }

  #connect() {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/tables/${this.table}/socket`);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: this.token, since: this.payload.version }));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("detail" in message) return;
      this.#retryMs = 250;
      this.#note(true);
      this.#take(message);
    };
    socket.onclose = () => {
      this.#note(false);
      setTimeout(() => this.#connect(), this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    };
  }
}
