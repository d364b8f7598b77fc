// The home page: the games on the shelf, and this browser's tables.

import { request, startLesson, startTable } from "./api.js";
import { html } from "./dom.js";
import { allGames, playerRange } from "./games.js";
import { defaultSeats } from "./setup.js";
import { button, masthead, messageOf, portrait } from "./widgets.js";

/** @import {Game, Seat} from "./types.js" */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {Seat[]} seats
 * @property {number} turn
 * @property {string | null} result
 * @property {number} updated in seconds
 */

export async function homePage() {
  /** @type {[Game[], Summary[]]} */
  const [games, tables] = await Promise.all([allGames(), request("_page/tables")]);
  /** @type {(title: string, finished: boolean) => HTMLElement | false} */
  const shelf = (title, finished) => {
    const rows = tables.flatMap((table) => {
      const game = games.find((it) => it.name === table.game);
      return game && Boolean(table.result) === finished ? [tableRow(game, table)] : [];
    });
    const list = html("ul", { class: "tables" }, rows);
    return rows.length > 0 && html("section", {}, html("h2", {}, title), list);
  };
  document.body.replaceChildren(
    masthead(),
    html(
      "main",
      { class: "lobby" },
      html("h1", {}, "What shall we play?"),
      html(
        "ul",
        { class: "boxes" },
        [...games].sort((a, b) => +b.has_table - +a.has_table).map(box),
      ),
      shelf("Games in progress", false),
      shelf("Finished games", true),
    ),
    html("footer", { class: "colophon" }, "An unofficial fan implementation, with its own art."),
  );
}

/** @param {Game} game */
function box(game) {
  const { least, most } = playerRange(game);
  const trouble = html("p", { class: "trouble", role: "alert" });
  /** @type {(control: HTMLButtonElement, start: () => Promise<void>) => HTMLElement} */
  const starting = (control, start) => {
    control.addEventListener("click", () => {
      control.disabled = true;
      start().catch((error) => {
        trouble.textContent = messageOf(error);
        control.disabled = false;
      });
    });
    return control;
  };
  const play = starting(button("play", "Play a bot", { class: "primary" }), () =>
    startTable(game.name, defaultSeats(game)),
  );
  const learn =
    game.has_lesson &&
    starting(button("help", "Learn in a guided game", {}), () => startLesson(game.name));
  const href = `/new/${game.name}`;
  return html(
    "li",
    { class: "box", "data-game": game.name },
    html("a", { class: "box-art", href, tabindex: -1, "aria-hidden": "true" }, game.module.cover()),
    html("h2", {}, game.title, html("small", {}, `${least}–${most} players`)),
    html("p", {}, game.blurb, game.has_table ? "" : " Its table here is plain text and buttons."),
    html("div", { class: "buttons" }, play, button("people", "Set up a game", { href }), learn),
    trouble,
  );
}

/**
 * @param {Game} game
 * @param {Summary} table
 */
function tableRow(game, { id, seats, turn, result, updated }) {
  const faces = seats.map((seat) => portrait(game, seat.pawn));
  const names = seats.map((seat) => seat.name).join(", ");
  const state = result ?? `${names} · ${turn ? `turn ${turn}` : "just begun"}`;
  const when = new Date(updated * 1000);
  const date = when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const link = html(
    "a",
    { href: `/table/${id}` },
    html("span", { class: "faces" }, faces),
    html("span", { class: "about" }, html("strong", {}, game.title), html("span", {}, state)),
    html("time", { datetime: when.toISOString() }, date),
  );
  return html("li", {}, link);
}
