// Requests to the server.

import { markLearnt } from "./settings.js";

/** @import {Seat} from "./types.js" */

// On a connection that has silently died, a request would otherwise hang for minutes.
const PATIENCE_MS = 20_000;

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
 * By default a GET, or a POST if there is a body. A file is sent as it is.
 * @param {string} path
 * @param {{token?: string | null, body?: unknown, method?: string}} [details]
 * @returns {Promise<any>}
 */
export async function request(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const signal = sent instanceof Blob ? null : AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch(`/api/${path}`, { method, headers, body: sent, signal }).catch(() => {
    throw new Refusal(0, "The server does not answer. Is gamenight still running?");
  });
  const data = await reply.json().catch(() => null);
  if (reply.ok && data) return data;
  throw new Refusal(reply.status, data?.detail ?? `The server answered ${reply.status}.`);
}

/**
 * @param {string} game
 * @param {string[]} names by seat
 */
export async function startLesson(game, names) {
  const { id } = await request("_page/lessons", { body: { game, names } });
  markLearnt(game); // so no how-to covers the lesson
  location.assign(`/table/${id}`);
}

/**
 * Opens a new table and goes to it. One with an open seat begins in its lobby.
 * @param {string} game
 * @param {Seat[]} seats
 * @param {Record<string, unknown>} [options]
 * @param {object} [more] the rest of the request
 */
export async function startTable(game, seats, options = {}, more = {}) {
  const wanted = seats.map(({ player, name, pawn }) => ({ player, name, pawn }));
  const lobby = seats.some(({ player }) => player === "open");
  const body = { game, options, seats: wanted, lobby, ...more };
  const { id } = await request("tables", { body });
  location.assign(`/table/${id}${lobby ? "" : "?new"}`);
}
