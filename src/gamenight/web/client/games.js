// The games that the server has, each with its own table or else the plain one.

import { html } from "../ui/dom.js";
import { capitalised } from "../ui/wording.js";
import { request } from "./api.js";

/** @import {Game, GameInfo, GameAtTable, Seat} from "../types.js" */

/** @type {() => Promise<GameInfo[]>} */
export const allGames = () => request("_page/games");

/** @param {string} name */
export async function oneGame(name) {
  const info = (await allGames()).find((it) => it.name === name);
  if (!info) throw new Error(`This server has no game called “${name}”.`);
  return withModule(info);
}

/**
 * The game, with the components, phrases and house rules of one table.
 * @param {string} table
 * @returns {Promise<GameAtTable>}
 */
export async function gameAt(table) {
  /** @type {Omit<GameAtTable, "module">} */
  const info = await request(`_page/tables/${table}/game`);
  return withModule(info);
}

/**
 * @template {GameInfo} Info
 * @param {Info} info
 * @returns {Promise<Info & Game>}
 */
export async function withModule(info) {
  if (!info.has_table) return { ...info, module: (await import("../board/plain.js")).default };
  const folder = `games/${info.name}`;
  const styled = loadStyles(`${folder}/style.css`);
  const [loaded] = await Promise.all([import(addressOf(`${folder}/index.js`)), styled]);
  return { ...info, module: loaded.default };
}

/** Relative to this script, so that it is the same version. @param {string} file */
const addressOf = (file) => new URL(`../../${file}`, import.meta.url).pathname;

/** @param {string} file */
export function loadStyles(file) {
  const href = addressOf(file);
  return new Promise((done) => {
    if (document.querySelector(`link[href="${href}"]`)) return done(null);
    document.head.append(html("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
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

/**
 * One person against the game's usual bot.
 * @param {Game} game
 * @returns {Seat[]}
 */
export function defaultSeats(game) {
  return game.pawns.slice(0, playerRange(game).usual).map((pawn, seat) => {
    // The server names a bot.
    if (seat) return { player: game.default_bot, name: "", pawn };
    return { player: "human", name: nameOf(game, pawn), pawn };
  });
}
