// The games that the server has, each with its own table or else the plain one.

import plain from "../board/plain.js";
import { html } from "../ui/dom.js";
import { capitalised } from "../ui/wording.js";
import { request } from "./api.js";

/** @import {Game, GameInfo, GameAtTable} from "../types.js" */

/** @returns {Promise<Game[]>} */
export async function allGames() {
  return Promise.all((await request("_page/games")).map(withModule));
}

/** @param {string} name */
export async function oneGame(name) {
  /** @type {GameInfo[]} */
  const games = await request("_page/games");
  const info = games.find((it) => it.name === name);
  if (!info) throw new Error(`This server has no game called “${name}”.`);
  return withModule(info);
}

/**
 * The game, with the components, phrases and house rules of one table.
 * @param {Game} game
 * @param {string} table
 * @returns {Promise<GameAtTable>}
 */
export async function withTableData(game, table) {
  const [almanac, phrasebook, { differences }] = await Promise.all([
    request(`_page/tables/${table}/almanac`),
    request(`tables/${table}/phrasebook`),
    request(`tables/${table}/rules`),
  ]);
  return { ...game, almanac, phrasebook, differences };
}

/**
 * @param {GameInfo} info
 * @returns {Promise<Game>}
 */
async function withModule(info) {
  if (!info.has_table) {
    const cover = () => html("img", { src: `/games/${info.name}/cover.svg`, alt: "" });
    return { ...info, module: info.has_cover ? { ...plain, cover } : plain };
  }
  const styled = new Promise((done) => {
    const href = `/games/${info.name}/style.css`;
    document.head.append(html("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
  const [loaded] = await Promise.all([import(`/games/${info.name}/index.js`), styled]);
  return { ...info, module: loaded.default };
}

/** @param {Game} game */
export function playerRange(game) {
  const players = game.options.find((it) => it.name === "players");
  return { least: players?.least ?? 1, most: players?.most ?? 1, usual: Number(players?.default) };
}

/**
 * What a seat is called until somebody names it.
 * @param {Game} game
 * @param {string} pawn
 */
export function nameOf(game, pawn) {
  return game.module.nameOf?.(pawn) ?? capitalised(pawn);
}
