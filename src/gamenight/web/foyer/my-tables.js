// The home page's lists of this browser's tables, and opening a record as one more.

import { request } from "../api.js";
import { fill, html } from "../dom.js";
import { confirmed } from "../modal.js";
import { button, downloadButton, iconButton, portrait, Trouble } from "../widgets.js";

/** @import {Game, Seat} from "../types.js" */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {Seat[]} seats
 * @property {number} turn
 * @property {string | null} result
 * @property {number} updated in seconds
 * @property {boolean} started
 * @property {boolean} host
 */

// Any more would push the games themselves off a tablet's screen.
const LATEST = 2;

export class MyTables {
  inProgress = html("section", { class: "shelf", tabindex: -1 });
  finished = html("section", { class: "shelf", tabindex: -1 });

  /**
   * @param {Game[]} games
   * @param {Summary[]} tables
   */
  constructor(games, tables) {
    this.games = games;
    this.#draw(tables);
  }

  /** @param {Summary[]} tables */
  #draw(tables) {
    const [going, over] = [false, true].map((isOver) => {
      return tables.flatMap((table) => {
        const game = this.games.find((it) => it.name === table.game);
        return game && Boolean(table.result) === isOver ? [this.#row(game, table)] : [];
      });
    });
    const list = (/** @type {HTMLElement[]} */ rows) => html("ul", { class: "tables" }, rows);
    const older = going.splice(LATEST);
    const open = Boolean(this.inProgress.querySelector("[open]"));
    const more = html(
      "details",
      { open },
      html("summary", {}, `${older.length} more`),
      list(older),
    );
    fill(
      this.inProgress,
      going.length > 0 && [html("h2", {}, "Games in progress"), list(going)],
      older.length > 0 && more,
    );
    fill(this.finished, over.length > 0 && [html("h2", {}, "Finished games"), list(over)]);
  }

  /**
   * @param {Game} game
   * @param {Summary} table
   */
  #row(game, table) {
    const { id, seats, turn, result, updated, started, host } = table;
    const faces = seats.map((seat) => portrait(game, seat.pawn));
    const names = seats.map((seat) => (seat.open ? "an open seat" : seat.name)).join(", ");
    const progress = started ? (turn ? `turn ${turn}` : "just begun") : "in the lobby";
    const state = result ?? `${names} · ${progress}`;
    const when = new Date(updated * 1000);
    const date = when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const link = html(
      "a",
      { class: "summary", href: `/table/${id}` },
      html("span", { class: "faces" }, faces),
      html("span", { class: "about" }, html("strong", {}, game.title), html("span", {}, state)),
      html("time", { datetime: when.toISOString() }, date),
    );
    const trouble = new Trouble();
    const onclick = () => trouble.watch(() => this.#delete(game, table, names));
    const tools = html(
      "span",
      { class: "tools" },
      result && iconButton("play", "Replay", { href: `/replay/${id}` }),
      (result || (started && !game.has_secrets)) && downloadButton(game, id),
      host && iconButton("bin", "Delete", { onclick }),
    );
    return html("li", {}, link, tools, trouble.element);
  }

  /** @type {(game: Game, table: Summary, names: string) => Promise<void>} */
  async #delete(game, { id, result }, names) {
    const consequence = `It goes for everyone (${names}), and cannot be brought back.`;
    if (!(await confirmed(`Delete this game of ${game.title}?`, consequence, "bin", "Delete")))
      return;
    await request(`tables/${id}`, { method: "DELETE" });
    this.#draw(await request("_page/tables"));
    (result ? this.finished : this.inProgress).focus({ preventScroll: true });
  }
}

/** @param {Trouble} trouble */
export function uploadButton(trouble) {
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    await trouble.watch(async () => {
      const { id, finished } = await request("records", { body: file });
      location.assign(`/${finished ? "replay" : "table"}/${id}`);
    });
    chooser.value = "";
  });
  return [button("upload", "Open a record", { onclick: () => chooser.click() }), chooser];
}
