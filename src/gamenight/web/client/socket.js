// A table's socket, which reconnects by itself and notices when it has silently died.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 8000;

/** The HTTP statuses after which reconnecting is pointless. */
export const ENDINGS = new Map(
  /** @type {[number, Ending][]} */ ([
    [401, "unseated"],
    [404, "deleted"],
  ]),
);

/** @typedef {"unseated" | "deleted"} Ending */

/**
 * @typedef {object} Listener
 * @property {() => object} hello the first message of each connection
 * @property {(message: any) => void} heard
 * @property {(hadOpened: boolean) => void} dropped
 * @property {(why: Ending) => void} ended
 */

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #hasOpened = false;
  #listening = new AbortController();

  /**
   * @param {string} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    this.url = `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`;
    this.listener = listener;
    // A phone that wakes, or changes network, may hold a socket that is long gone.
    const check = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", check, this.#listening);
    addEventListener("online", check, this.#listening);
    this.#connect();
  }

  /** Tests the connection now, without waiting for the next heartbeat or retry. */
  check() {
    if (this.isClosed) return;
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send("ping");
      this.#after(ANSWER_MS, () => this.#drop());
    }
  }

  get isClosed() {
    return this.#listening.signal.aborted;
  }

  close() {
    this.#listening.abort();
    this.#hangUp();
  }

  #connect() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#after(ANSWER_MS, () => this.#drop());
    this.#hasOpened = false;
    socket.onopen = () => {
      this.#hasOpened = true;
      socket.send(JSON.stringify(this.listener.hello()));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("detail" in message) return;
      this.#retryMs = FIRST_RETRY_MS;
      this.#after(HEARTBEAT_MS, () => this.check());
      this.listener.heard(message);
    };
    socket.onclose = ({ code }) => {
      const ending = ENDINGS.get(code - 4000);
      if (!ending) return this.#drop();
      this.close();
      this.listener.ended(ending);
    };
  }

  #drop() {
    this.#hangUp();
    this.#after(this.#retryMs, () => this.#connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.listener.dropped(this.#hasOpened);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    // A dead socket can take minutes to report that it has closed.
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
