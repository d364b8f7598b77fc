// The page that replays a finished game.

import { request } from "../api.js";
import { laidOut, oneGame } from "../games.js";
import { holdingsAt } from "../online/place.js";
import { Projector } from "./projector.js";
import { Transport } from "./transport.js";

/** @param {string} id */
export async function replayPage(id) {
  const reel = await request(`tables/${id}/replay`);
  const [first, { seats: held }] = await Promise.all([
    request(`tables/${id}/replay/0`),
    holdingsAt(id),
  ]);
  const game = await laidOut(await oneGame(first.game), id);
  document.title = `Replay · ${game.title} · gamenight`;
  const eyes = {
    seat: reel.has_secrets ? (held[0]?.seat ?? 0) : null,
    revealed: reel.has_secrets,
  };
  const projector = new Projector(game, id, reel, first, eyes);
  const { surround } = projector;
  surround.main.append(new Transport(projector).element);
  surround.element.classList.add("replay");
  document.body.replaceChildren(surround.element);
  projector.goTo(0);
}
