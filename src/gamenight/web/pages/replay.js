// The page that replays a finished game.

import { request } from "../client/api.js";
import { gameAt } from "../client/games.js";
import { accessTo } from "../client/table-client.js";
import { ReplayControls } from "../replay/controls.js";
import { Playback } from "../replay/playback.js";

/** @param {string} id */
export async function replayPage(id) {
  const index = await request(`tables/${id}/replay`);
  const [first, { seats: held }, game] = await Promise.all([
    request(`tables/${id}/replay/0`),
    accessTo(id),
    gameAt(id),
  ]);
  document.title = `Replay · ${game.title} · gamenight`;
  const viewpoint = {
    seat: index.has_secrets ? (held[0]?.seat ?? 0) : null,
    revealed: index.has_secrets,
  };
  const playback = new Playback(game, id, index, first, viewpoint);
  const { layout } = playback;
  layout.main.append(new ReplayControls(playback).element);
  layout.element.classList.add("replay");
  document.body.replaceChildren(layout.element);
  playback.goTo(0);
}
