// The home page's lists of tables, and opening a record as one more.

import { request } from "../client/api.js";
import { goTo } from "../client/device.js";
import { withModule } from "../client/games.js";
import { html } from "../ui/dom.js";
import { confirmed } from "../ui/modal.js";
import { render } from "../ui/render.js";
import {
  button,
  downloadButton,
  ErrorLine,
  fileButton,
  folded,
  iconButton,
  messageOf,
  portrait,
} from "../ui/widgets.js";

/** @import {Game, GameInfo, Seat} from "../types.js" */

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
 * @property {string | null} [origin]
 * @property {boolean} [asked] among other people's tables: whether a visitor waits to be let in
 */

// Any more would push the games themselves off a tablet's screen.
const LATEST = 2;
const FEW = 6;

export class MyTables {
  inProgress = html("section.table-list", { tabindex: -1 });
  finished = html("section.table-list", { tabindex: -1 });
  /** @type {Summary[]} for the server's owner, the tables where this browser has no seat */
  #others = [];
  /** @type {Summary[]} */
  #own = [];
  /** @type {Set<string>} the games whose code has been asked for */
  #requested = new Set();
  #finishedHeader;

  /**
   * @param {GameInfo[]} games
   * @param {Summary[]} tables
   */
  constructor(games, tables) {
    this.games = games;
    this.#finishedHeader = html("header", html("h2", "Finished games"), historyButton(games));
    this.#draw(tables);
    const addOthers = (/** @type {Summary[]} */ others) => {
      this.#others = others;
      if (others.length) this.#draw(this.#own);
    };
    request("_page/other-tables").then(addOthers, () => {});
  }

  /**
   * A game's code draws its pawns. The lists do not wait for it.
   * @param {string} name
   */
  async #loadFaces(name) {
    const at = this.games.findIndex((it) => it.name === name);
    if (at < 0 || this.#requested.has(name)) return;
    this.#requested.add(name);
    this.games[at] = await withModule(this.games[at]).catch(() => this.games[at]);
    this.#draw(this.#own);
  }

  /** @param {boolean} hasNoOwn as when the server is back at another address */
  #drawOthers(hasNoOwn) {
    const others = [...this.#others].sort((a, b) => Number(b.asked) - Number(a.asked));
    const rows = others.flatMap((table) => {
      const game = this.games.find((it) => it.name === table.game);
      return game ? [html("li", summaryLink(game, table))] : [];
    });
    const why =
      "You see these as the server’s owner. Open one to take your seat again, or to let a player in.";
    return (
      rows.length > 0 &&
      html(
        "details.other-tables",
        { open: others[0].asked || (hasNoOwn && rows.length <= FEW) },
        html("summary", `Other tables on this server (${rows.length})`),
        html("p", why),
        html("ul.tables", rows),
      )
    );
  }

  /** @param {Summary[]} tables */
  #draw(tables) {
    this.#own = tables;
    for (const { game } of [...tables, ...this.#others]) this.#loadFaces(game);
    const [going, over] = [false, true].map((isOver) => {
      return tables.flatMap((table) => {
        const game = this.games.find((it) => it.name === table.game);
        return game && Boolean(table.result) === isOver ? [this.#row(game, table)] : [];
      });
    });
    const list = (/** @type {HTMLElement[]} */ rows) => html("ul.tables", rows);
    const older = going.splice(LATEST);
    render(
      this.inProgress,
      going.length > 0 && [html("h2", "Games in progress"), list(going)],
      older.length > 0 && folded(`${older.length} more`, list(older)),
      this.#drawOthers(!tables.length),
    );
    render(this.finished, over.length > 0 && [this.#finishedHeader, list(over)]);
  }

  /**
   * @param {GameInfo} game
   * @param {Summary} table
   */
  #row(game, table) {
    const { id, result, started, host } = table;
    const onclick = () => this.#try(table, () => this.#delete(game, table));
    const forget = () => this.#try(table, () => this.#forget(table));
    const tools = html(
      "span.tools",
      result && iconButton("chart", "Review", { href: `/review/${id}` }),
      result && iconButton("play", "Replay", { href: `/replay/${id}` }),
      (result || (started && !game.has_secrets)) && downloadButton(game, id),
      !(host && result) && iconButton("close", "Forget on this device", { onclick: forget }),
      host && iconButton("bin", "Delete", { onclick }),
    );
    const error = html("p.error-line", { role: "alert" });
    return html("li", { "data-row": id }, summaryLink(game, table), tools, error);
  }

  /** @type {(table: Summary, task: () => Promise<void>) => void} a failure shows in its row */
  #try({ id }, task) {
    const line = document.querySelector(`[data-row="${id}"] .error-line`);
    line?.replaceChildren();
    task().catch((error) => line?.append(messageOf(error)));
  }

  /** @type {(game: GameInfo, table: Summary) => Promise<void>} */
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

/** The history lies over the page, so nothing moves when it comes. @param {GameInfo[]} games */
function historyButton(games) {
  const errorLine = new ErrorLine();
  const show = async () => (await import("../review/history.js")).showHistory(games);
  const onclick = async (/** @type {{currentTarget: Element}} */ { currentTarget: control }) => {
    if (control.hasAttribute("aria-disabled")) return;
    control.setAttribute("aria-disabled", "true");
    await errorLine.watch(show);
    control.removeAttribute("aria-disabled");
  };
  return [button("people", "My history", { onclick }), errorLine.element];
}

/** @type {(table: Summary) => string} */
const namesAt = ({ seats }) => seats.map((it) => (it.open ? "an open seat" : it.name)).join(", ");

/**
 * @param {GameInfo | Game} game
 * @param {Summary} table
 */
function summaryLink(game, table) {
  const { id, seats, turn, result, updated, started, asked, origin } = table;
  const faces = seats.map((seat) =>
    "module" in game ? portrait(game, seat.pawn) : html("span.portrait"),
  );
  const progress = started ? (turn ? `turn ${turn}` : "just begun") : "in the lobby";
  const state = result ?? `${namesAt(table)} · ${asked ? "somebody asks for a seat" : progress}`;
  const when = new Date(updated * 1000);
  const date = when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html(
    "a.summary",
    { href: `/table/${id}` },
    html("span.faces", faces),
    html(
      "span.about",
      html("strong", game.title),
      html("span", state),
      origin && html("span", origin),
    ),
    html("time", { datetime: when.toISOString() }, date),
  );
}

/** @param {ErrorLine} errorLine */
export function uploadButton(errorLine) {
  const upload = async (/** @type {File} */ body) => {
    const { id, finished } = await request("records", { body });
    goTo(`/${finished ? "replay" : "table"}/${id}`);
  };
  const read = (/** @type {File} */ file) => errorLine.watch(() => upload(file));
  return fileButton("Open a record", read, ".json,application/json");
}
