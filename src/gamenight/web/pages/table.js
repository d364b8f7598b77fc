// The page of one table: its lobby if it still has one, and then its game.

import { SeatRequests } from "../seats/requests.js";
import { TableController } from "../table/controller.js";
import { Multiplayer } from "../table/multiplayer.js";
import { Screen } from "../table/screen.js";
import { errorPage, messageOf } from "../ui/widgets.js";
import { waitInLobby } from "./lobby.js";

/** @import {TableClient} from "../client/table-client.js" */

/**
 * @param {TableClient} client
 * @param {string} [invitation] that the page was opened with
 */
export async function tablePage(client, invitation) {
  const { game } = client;
  client.addEventListener("deleted", () => {
    errorPage("This table is gone", "Its host has deleted it.");
  });
  const isNew = location.search === "?new" || !client.payload.started;
  const { notice, ...state } = history.state ?? {};
  client.notice ||= notice ?? "";
  if (notice) history.replaceState(state, "");
  const requests = new SeatRequests(client);
  reloadOnChange(client, () => client.access.host);
  await waitInLobby(client, requests, invitation);
  history.replaceState(history.state, "", client.address());
  // Only a new page is sure to hold nothing of a seat that has gone.
  reloadOnChange(client, () => String(client.feeds.map((feed) => feed.payload.seat)));

  /** @type {Screen} */
  const screen = new Screen(game, () => client.payload.seats, {
    undo: () => controller.undo(),
    preferences: () => controller.holder?.payload.preferences ?? [],
    prefer: (name, value) => {
      controller.holder
        ?.post("preferences", { name, value })
        .catch((error) => screen.explain(messageOf(error)));
    },
    waitingFor: (payload) => multiplayer.waitingFor(payload),
    rematchOffer: () => multiplayer.rematchOffer(),
    more: () => multiplayer.tableSettings(),
  });
  const controller = new TableController(game, client.peopleFirst, screen);
  const multiplayer = new Multiplayer(client, screen, controller, requests);
  // The cover must not go on waiting for somebody whom a bot has replaced.
  reloadOnChange(client, () => {
    const isForNobody = controller.viewer.hasStandIn && !client.peopleFirst[0].hasStandIn;
    return screen.state === "covered" && isForNobody;
  });
  document.body.replaceChildren(screen.element);
  if (isNew && game.differences.length) screen.explain("House rules are in force at this table.");
  if (client.payload.origin && !client.payload.outcome) screen.explain(client.payload.origin);
  if (invitation && client.isWatching && !client.payload.outcome) {
    screen.explain("The game has begun and every seat is taken, so you are watching.");
  }
  await controller.start(isNew);
}

/**
 * @param {TableClient} client
 * @param {() => unknown} fact something that the page assumes will not change
 */
function reloadOnChange(client, fact) {
  let known = fact();
  client.addEventListener("change", () => {
    if (fact() === known) return;
    known = fact();
    // An invitation may still be needed, but a seat's link is not.
    const address = location.pathname.startsWith("/join/") ? location.href : client.address();
    history.replaceState({ ...history.state, notice: client.notice }, "", address);
    location.reload();
  });
}
