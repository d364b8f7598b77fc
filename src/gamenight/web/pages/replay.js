// The page that replays a finished game.

import { request } from "../client/api.js";
import { gameAt } from "../client/games.js";
import { accessTo } from "../client/table-client.js";
import { ReplayControls } from "../replay/controls.js";
import { Playback } from "../replay/playback.js";

/** @param {string} id */
export async function replayPage(id) {
  (await openReplay(id, "Replay")).playback.goTo(0);
}

/**
 * Puts a replay on the page, with no frame shown yet.
 * @param {string} id
 * @param {string} title
 */
export async function openReplay(id, title) {
  const index = await request(`tables/${id}/replay`);
  const [first, { seats: held }, game] = await Promise.all([
    request(`tables/${id}/replay/0`),
    accessTo(id),
    gameAt(id),
  ]);
  document.title = `${title} · ${game.title} · gamenight`;
  const viewpoint = {
    seat: index.has_secrets ? (held[0]?.seat ?? 0) : null,
    revealed: index.has_secrets,
  };
  const playback = new Playback(game, id, index, first, viewpoint);
  const { layout } = playback;
  const controls = new ReplayControls(playback).element;
  layout.main.append(controls);
  layout.element.classList.add("replay");
  document.body.replaceChildren(layout.element);
  return { playback, controls, mine: held.map((it) => it.seat) };
}
