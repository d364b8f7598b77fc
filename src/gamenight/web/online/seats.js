// A seat as a row in a list: who sits there, and whether they are here.

import { html } from "../dom.js";
import { portrait } from "../widgets.js";
import { capitalised } from "../wording.js";

/** @import {Child} from "../dom.js" */
/** @import {Game} from "../types.js" */
/** @import {Place} from "./place.js" */

/** @typedef {{mark: "here" | "away" | "bot" | "open", text: string}} Status */

/**
 * @param {Place} place
 * @param {number} n
 * @returns {Status}
 */
export function statusOf(place, n) {
  const { seats, stand_ins: standIns } = place.payload;
  if (seats[n].open) return { mark: "open", text: "Waiting for a player" };
  if (seats[n].player !== "human") return { mark: "bot", text: botLabel(seats[n].player) };
  const isAway = place.isAway(n);
  const where = place.feedOf(n) ? "On this device" : isAway ? "Away" : "Here";
  return { mark: isAway ? "away" : "here", text: where + (standIns[n] ? " · a bot plays" : "") };
}

/** @param {string} name */
export function botLabel(name) {
  return `${capitalised(name)} bot`;
}

/**
 * The marks differ in shape as well as in colour.
 * @param {Game} game
 * @param {string} pawn
 * @param {Status} status
 */
export function face(game, pawn, { mark }) {
  return html("span", { class: "attendance", "data-mark": mark }, portrait(game, pawn));
}

/**
 * @param {Game} game
 * @param {Place} place
 * @param {number} n
 * @param {{name?: Element, controls: Child[]}} parts
 */
export function seatRow(game, place, n, { name, controls }) {
  const seat = place.payload.seats[n];
  const status = statusOf(place, n);
  const called = name ?? html("strong", {}, seat.open ? "Open seat" : seat.name);
  return html(
    "li",
    { "data-seat": n },
    face(game, seat.pawn, status),
    html("div", { class: "roster-name" }, called, html("small", {}, status.text)),
    controls.some(Boolean) && html("div", { class: "buttons" }, controls),
  );
}

/** @param {Place} place */
export function audience(place) {
  const count = place.presence?.spectators;
  return count ? `${count} watching` : "";
}
