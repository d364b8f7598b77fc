// What the home page asks the server for. It is apart, so that asking need not wait for its code.

import { request } from "../client/api.js";
import { allGames } from "../client/games.js";
import { savedRules, serverInfo } from "../client/server.js";

/** The games, this browser's tables, its saved rules, and what the server says of itself. */
export function homeData() {
  return Promise.all([allGames(), request("_page/tables"), savedRules(), serverInfo()]);
}
