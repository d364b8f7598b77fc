// The page of one table.

import { request } from "./api.js";
import { Director } from "./director.js";
import { Feed } from "./feed.js";
import { oneGame } from "./games.js";
import { Screen } from "./screen.js";
import { messageOf } from "./widgets.js";

/** @param {string} id */
export async function tablePage(id) {
  // A seat's link names that seat. Without one, this browser plays the seats that it was given.
  const linked = location.hash.slice(1);
  /** @type {(string | null)[]} */
  const [token = null, ...more] = linked ? [linked] : await request(`_page/tables/${id}/tokens`);
  const feeds = await Promise.all([Feed.open(id, token), ...more.map((it) => Feed.open(id, it))]);
  const [shelved, almanac, phrasebook] = await Promise.all([
    oneGame(feeds[0].payload.game),
    request(`_page/tables/${id}/almanac`),
    request(`tables/${id}/phrasebook`),
  ]);
  const game = { ...shelved, almanac, phrasebook };
  document.title = `${game.title} · gamenight`;

  /** @type {Screen} */
  const screen = new Screen(game, () => feeds[0].payload.seats, {
    undo: () => director.undo(),
    preferences: () => director.viewer.payload.preferences,
    prefer: (name, value) => {
      director.viewer
        .post("preferences", { name, value })
        .catch((error) => screen.explain(messageOf(error)));
    },
    replay: () => director.replay().catch((error) => screen.explain(messageOf(error))),
  });
  const director = new Director(game, feeds, screen);
  document.body.replaceChildren(screen.element);

  const isNew = location.search === "?new";
  history.replaceState(null, "", location.pathname + location.hash);
  await director.start(isNew);
}
