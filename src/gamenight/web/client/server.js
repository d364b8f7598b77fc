// What the server keeps, and says of itself, apart from its games and tables.

import { request } from "./api.js";

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} text
 * @property {boolean} shared whether everyone on the server is offered them
 * @property {boolean} mine
 */
/** @typedef {{saved: Saved[], can_share: boolean}} Listing */

/**
 * @typedef {object} ServerInfo
 * @property {string | null} url
 * @property {boolean} owner whether this browser is the server's owner
 * @property {boolean} can_open_lan
 * @property {string[]} lan_urls the addresses that the owner may choose from
 */

export const SAVED_RULES = "_page/saved-rules";

/** @type {() => Promise<Listing>} */
export const savedRules = () => request(SAVED_RULES);

/** @type {() => Promise<ServerInfo>} where other devices find this server, if they can */
export const serverInfo = () => request("_page/server");
