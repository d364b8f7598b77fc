// Requests to the server.

/** @import {Seat} from "./types.js" */

export class Refusal extends Error {
  /**
   * @param {number} status 0 if there was no answer
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * A GET, or a POST if there is a body.
 * @param {string} path
 * @param {{token?: string | null, body?: unknown}} [details]
 * @returns {Promise<any>}
 */
export async function request(path, { token, body } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  const sent = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const reply = await fetch(`/api/${path}`, { headers, ...sent }).catch(() => {
    throw new Refusal(0, "The server does not answer. Is gamenight still running?");
  });
  const data = await reply.json().catch(() => null);
  if (reply.ok && data) return data;
  throw new Refusal(reply.status, data?.detail ?? `The server answered ${reply.status}.`);
}

/** @param {string} game */
export async function startLesson(game) {
  const { id } = await request("_page/lessons", { body: { game } });
  location.assign(`/table/${id}`);
}

/**
 * Opens a new table and goes to it.
 * @param {string} game
 * @param {Seat[]} seats
 * @param {Record<string, unknown>} [options]
 */
export async function startTable(game, seats, options = {}) {
  const wanted = seats.map(({ player, name, pawn }) => ({ player, name, pawn }));
  const { id } = await request("tables", { body: { game, options, seats: wanted } });
  location.assign(`/table/${id}?new`);
}
