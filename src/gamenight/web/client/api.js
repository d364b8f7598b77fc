// Requests to the server.

import { markLearnt } from "../ui/settings.js";
import { goTo, keys, noteCookie, randomKey } from "./device.js";

/** @import {Seat} from "../types.js" */

// On a connection that has silently died, a request would otherwise hang for minutes.
const TIMEOUT_MS = 20_000;
const RETRY_MS = 3000;
const NO_ANSWER = "The server does not answer. Is gamenight still running?";
/** What a proxy says when the server behind it does not answer. */
const BAD_GATEWAY = [502, 503, 504];

/** @type {Map<string, {asked: string, key: string}>} by path: a request that may have applied */
const unanswered = new Map();
let retry = 0;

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
 * If there is no answer and the same is asked again, the server applies it only once.
 * @param {string} path
 * @param {{token?: string | null, body?: unknown, method?: string}} [details]
 * @returns {Promise<any>}
 */
export async function request(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers(keys);
  // Not `Authorization`, which a proxy's password may need.
  if (token) headers.set("Gamenight-Token", token);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  // The server tells two files apart by their content.
  const asked = `${token} ${sent}`;
  const earlier = unanswered.get(path);
  const key = earlier?.asked === asked ? earlier.key : randomKey();
  if (body) {
    headers.set("Content-Type", "application/json");
    headers.set("Idempotency-Key", key);
  }
  const answer = await exchange(path, { method, headers, body: sent });
  if (!answer) {
    if (body) unanswered.set(path, { asked, key });
    clearTimeout(retry);
    retry = setTimeout(
      () => noAnswerMessages().length && request("health").catch(() => {}),
      RETRY_MS,
    );
    throw new Refusal(0, NO_ANSWER);
  }
  if (body) unanswered.delete(path);
  for (const it of noAnswerMessages()) {
    if (it.matches(".error-line, .note")) it.textContent = "";
    else location.reload();
  }
  const { status, data } = answer;
  if (status < 300 && data) return data;
  throw new Refusal(status, data?.detail ?? `The server answered ${status}.`);
}

/**
 * @param {string} path
 * @param {RequestInit} details
 * @returns {Promise<{status: number, data: any} | null>} null if no whole answer came
 */
async function exchange(path, details) {
  const waiting = new AbortController();
  const timer = details.body instanceof Blob ? 0 : setTimeout(() => waiting.abort(), TIMEOUT_MS);
  try {
    // With the origin, since `fetch` refuses an address that has a proxy's password in it.
    const url = `${location.origin}/api/${path}`;
    const reply = await fetch(url, { ...details, signal: waiting.signal });
    const isOurs = reply.headers.get("Content-Type") === "application/json";
    if (!isOurs && BAD_GATEWAY.includes(reply.status)) return null;
    noteCookie(reply.headers);
    // A wrong token comes as 403, since at a 401 a browser would forget a proxy's password.
    const status = reply.headers.get("WWW-Authenticate") === "Bearer" ? 401 : reply.status;
    return { status, data: isOurs ? await reply.json() : null };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Wherever the page says that the server does not answer. */
function noAnswerMessages() {
  const lines = [...document.querySelectorAll("[role=alert], [role=status]")];
  return lines.filter((it) => it.textContent === NO_ANSWER);
}

/**
 * @param {string} game
 * @param {string[]} names by seat
 */
export async function startLesson(game, names) {
  const { id } = await request("_page/lessons", { body: { game, names } });
  markLearnt(game); // so no how-to covers the lesson
  goTo(`/table/${id}`);
}

/**
 * Opens a new table and goes to it. One with an open seat begins in its lobby.
 * @param {string} game
 * @param {Seat[]} seats
 * @param {Record<string, unknown>} [options]
 * @param {object} [more] the rest of the request
 */
export async function startTable(game, seats, options = {}, more = {}) {
  const wanted = seats.map(({ player, name, pawn, temperament }) => {
    return { player, name, pawn, temperament };
  });
  const lobby = seats.some(({ player }) => player === "open");
  const body = { game, options, seats: wanted, lobby, ...more };
  const { id } = await request("tables", { body });
  goTo(`/table/${id}${lobby ? "" : "?new"}`);
}
