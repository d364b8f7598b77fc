// The page of one table: its lobby if it still has one, and then its game.

import { laidOut, oneGame } from "../games.js";
import { Asking } from "../online/asking.js";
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
  const { notice, ...state } = history.state ?? {};
  place.notice ||= notice ?? "";
  if (notice) history.replaceState(state, "");
  const asking = new Asking(game, place);
  reloadOnChange(place, () => place.holdings.host);
  await waitInLobby(game, place, asking, invitation);
  history.replaceState(history.state, "", place.address());
  // Only a new page is sure to hold nothing of a seat that has gone.
  reloadOnChange(place, () => String(place.feeds.map((feed) => feed.payload.seat)));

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
  const director = new Director(game, place.peopleFirst, screen);
  const company = new Company(game, place, screen, director, asking);
  // The cover must not go on waiting for somebody whom a bot has replaced.
  reloadOnChange(place, () => {
    const isForNobody = director.viewer.hasStandIn && !place.peopleFirst[0].hasStandIn;
    return screen.state === "covered" && isForNobody;
  });
  document.body.replaceChildren(screen.element);
  if (isNew && game.differences.length) screen.explain("House rules are in force at this table.");
  if (invitation && place.isWatching && !place.payload.outcome) {
    screen.explain("The game has begun and every seat is taken, so you are watching.");
  }
  await director.start(isNew);
}

/**
 * @param {Place} place
 * @param {() => unknown} fact one that the page was built on
 */
function reloadOnChange(place, fact) {
  let known = fact();
  place.addEventListener("change", () => {
    if (fact() === known) return;
    known = fact();
    // An invitation may still be needed, but a seat's link is not.
    const address = location.pathname.startsWith("/join/") ? location.href : place.address();
    history.replaceState({ ...history.state, notice: place.notice }, "", address);
    location.reload();
  });
}
