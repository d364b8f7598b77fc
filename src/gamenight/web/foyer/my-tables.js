// The home page's lists of tables, and opening a record as one more.

import { request } from "../api.js";
import { goTo } from "../device.js";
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
 * @property {boolean} [asked] among other people's tables: whether a visitor waits to be let in
 */

// Any more would push the games themselves off a tablet's screen.
const LATEST = 2;
const FEW = 6;

export class MyTables {
  inProgress = html("section", { class: "shelf", tabindex: -1 });
  finished = html("section", { class: "shelf", tabindex: -1 });
  /** @type {Summary[]} for the server's owner, those that this browser has no place at */
  #others = [];

  /**
   * @param {Game[]} games
   * @param {Summary[]} tables
   */
  constructor(games, tables) {
    this.games = games;
    this.#draw(tables);
    this.#addOthers(tables).catch(() => {});
  }

  /** @param {Summary[]} tables this browser's own */
  async #addOthers(tables) {
    this.#others = await request("_page/other-tables");
    if (this.#others.length) this.#draw(tables);
  }

  /** @param {boolean} isAllThereIs as when the server is back at another address */
  #drawOthers(isAllThereIs) {
    const others = [...this.#others].sort((a, b) => Number(b.asked) - Number(a.asked));
    const rows = others.flatMap((table) => {
      const game = this.games.find((it) => it.name === table.game);
      return game ? [html("li", {}, summaryLink(game, table))] : [];
    });
    const why =
      "You see these as the server’s owner. Open one to take your seat again, or to let a player in.";
    return (
      rows.length > 0 &&
      html(
        "details",
        { class: "other-tables", open: others[0].asked || (isAllThereIs && rows.length <= FEW) },
        html("summary", {}, `Other tables on this server (${rows.length})`),
        html("p", {}, why),
        html("ul", { class: "tables" }, rows),
      )
    );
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
    const open = Boolean(this.inProgress.querySelector("[open]:not(.other-tables)"));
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
      this.#drawOthers(!tables.length),
    );
    fill(this.finished, over.length > 0 && [html("h2", {}, "Finished games"), list(over)]);
  }

  /**
   * @param {Game} game
   * @param {Summary} table
   */
  #row(game, table) {
    const { id, result, started, host } = table;
    const trouble = new Trouble();
    const onclick = () => trouble.watch(() => this.#delete(game, table));
    const forget = () => trouble.watch(() => this.#forget(table));
    const tools = html(
      "span",
      { class: "tools" },
      result && iconButton("play", "Replay", { href: `/replay/${id}` }),
      (result || (started && !game.has_secrets)) && downloadButton(game, id),
      !(host && result) && iconButton("close", "Forget on this device", { onclick: forget }),
      host && iconButton("bin", "Delete", { onclick }),
    );
    return html("li", {}, summaryLink(game, table), tools, trouble.element);
  }

  /** @type {(game: Game, table: Summary) => Promise<void>} */
  async #delete(game, table) {
    const consequence = `It goes for everyone (${namesAt(table)}), and cannot be brought back.`;
    if (!(await confirmed(`Delete this game of ${game.title}?`, consequence, "bin", "Delete")))
      return;
    await request(`tables/${table.id}`, { method: "DELETE" }).catch((error) => {
      // It has gone already, perhaps by a request whose reply was lost.
      if (error.status !== 404) throw error;
    });
    await this.#drawWithout(table);
  }

  /** @param {Summary} table */
  async #forget(table) {
    const consequence =
      "This device loses its seats at that table. Other devices keep theirs. With no other, you would have to ask the table for yours.";
    if (!(await confirmed("Forget this game here?", consequence, "close", "Forget"))) return;
    await request(`tables/${table.id}/forget`, { body: {} });
    await this.#drawWithout(table);
  }

  /** @param {Summary} table one that has just left the lists */
  async #drawWithout({ result }) {
    this.#others = await request("_page/other-tables");
    this.#draw(await request("_page/tables"));
    (result ? this.finished : this.inProgress).focus({ preventScroll: true });
  }
}

/** @type {(table: Summary) => string} */
const namesAt = ({ seats }) => seats.map((it) => (it.open ? "an open seat" : it.name)).join(", ");

/**
 * @param {Game} game
 * @param {Summary} table
 */
function summaryLink(game, table) {
  const { id, seats, turn, result, updated, started, asked } = table;
  const faces = seats.map((seat) => portrait(game, seat.pawn));
  const progress = started ? (turn ? `turn ${turn}` : "just begun") : "in the lobby";
  const state = result ?? `${namesAt(table)} · ${asked ? "somebody asks for a seat" : progress}`;
  const when = new Date(updated * 1000);
  const date = when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html(
    "a",
    { class: "summary", href: `/table/${id}` },
    html("span", { class: "faces" }, faces),
    html("span", { class: "about" }, html("strong", {}, game.title), html("span", {}, state)),
    html("time", { datetime: when.toISOString() }, date),
  );
}

/** @param {Trouble} trouble */
export function uploadButton(trouble) {
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    await trouble.watch(async () => {
      const { id, finished } = await request("records", { body: file });
      goTo(`/${finished ? "replay" : "table"}/${id}`);
    });
    chooser.value = "";
  });
  return [button("upload", "Open a record", { onclick: () => chooser.click() }), chooser];
}
