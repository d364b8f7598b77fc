// A seat as a row in a list: who sits there, and whether they are here.

import { html } from "../ui/dom.js";
import { portrait } from "../ui/widgets.js";
import { capitalised } from "../ui/wording.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {TableClient} from "../client/table-client.js" */

/** @typedef {{mark: "here" | "away" | "bot" | "open", text: string}} Status */

/**
 * @param {TableClient} client
 * @param {number} n
 * @returns {Status}
 */
function statusOf(client, n) {
  const { seats, stand_ins: standIns } = client.payload;
  if (seats[n].open) return { mark: "open", text: "Waiting for a player" };
  if (seats[n].player !== "human") return { mark: "bot", text: botLabel(seats[n].player) };
  const isAway = client.isAway(n);
  const where = client.feedOf(n) ? "On this device" : isAway ? "Away" : "Here";
  return { mark: isAway ? "away" : "here", text: where + (standIns[n] ? " · a bot plays" : "") };
}

/** @param {string} name */
export function botLabel(name) {
  return `${capitalised(name)} bot`;
}

/** @type {(client: TableClient, n: number) => HTMLElement} a portrait, marked as here or away */
export function face(client, n) {
  const picture = portrait(client.game, client.payload.seats[n].pawn);
  return html("span.presence", { "data-mark": statusOf(client, n).mark }, picture);
}

/**
 * @param {TableClient} client
 * @param {number} n
 * @param {{name?: Element, controls: Child[]}} parts
 */
export function seatRow(client, n, { name, controls }) {
  const seat = client.payload.seats[n];
  const called = name ?? html("strong", seat.open ? "Open seat" : seat.name);
  return html(
    "li",
    { "data-seat": n, "data-row": n },
    face(client, n),
    html("div.roster-name", called, html("small", statusOf(client, n).text)),
    controls.some(Boolean) && html("div.buttons", controls),
  );
}

/** @param {TableClient} client */
export function audience(client) {
  const count = client.presence?.spectators;
  return count ? `${count} watching` : "";
}
