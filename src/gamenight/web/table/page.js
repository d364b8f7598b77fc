// The page of one table: its lobby if it still has one, and then its game.

import { laidOut, oneGame } from "../games.js";
import { Company } from "../online/company.js";
import { waitInLobby } from "../online/lobby.js";
import { Place } from "../online/place.js";
import { deadEnd, messageOf } from "../widgets.js";
import { Director } from "./director.js";
import { Screen } from "./screen.js";

/**
 * @param {string} id
 * @param {{token?: string, invitation?: string}} link what it was opened with
 */
export async function tablePage(id, { token, invitation }) {
  const place = await Place.open(id, token);
  const game = await laidOut(await oneGame(place.payload.game), id);
  place.addEventListener("deleted", () => {
    deadEnd("This table is gone", "Its host has deleted it.");
  });
  const isNew = location.search === "?new" || !place.payload.started;
  await waitInLobby(game, place, invitation);
  history.replaceState(null, "", place.address());

  /** @type {Screen} */
  const screen = new Screen(game, () => place.payload.seats, {
    undo: () => director.undo(),
    preferences: () => director.holder?.payload.preferences ?? [],
    prefer: (name, value) => {
      director.holder
        ?.post("preferences", { name, value })
        .catch((error) => screen.explain(messageOf(error)));
    },
    waitingFor: (payload) => company.waitingFor(payload),
    sequel: () => company.sequel(),
    more: () => company.tableSettings(),
  });
  const director = new Director(game, place.feeds, screen);
  const company = new Company(game, place, screen, director);
  document.body.replaceChildren(screen.element);
  if (isNew && game.differences.length) screen.explain("House rules are in force at this table.");
  if (invitation && place.isWatching && !place.payload.outcome) {
    screen.explain("The game has begun and every seat is taken, so you are watching.");
  }
  await director.start(isNew);
}
