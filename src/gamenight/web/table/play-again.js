// Asks who is to play a finished game again, and opens the new table.

import { request } from "../client/api.js";
import { goTo } from "../client/device.js";
import { accessTo } from "../client/table-client.js";
import { sharing } from "../seats/sharing.js";
import { html } from "../ui/dom.js";
import { modal } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { button, choice, ErrorLine, portrait } from "../ui/widgets.js";

/** @import {Game, Payload} from "../types.js" */

/** @type {(game: Game, payload: Payload) => HTMLElement | null} in a game whose set-up varies */
export function sameSetUpButton(game, payload) {
  const title = game.module.sameSetUp;
  const about = "The set-up is the same, and all the luck after it is new.";
  if (!title) return null;
  return button("undo", title, { onclick: () => playAgain(game, payload, title, about) });
}

/**
 * @param {Game} game
 * @param {Payload} payload of the finished game
 * @param {string} title
 * @param {string} about
 * @param {number} [go] to play on from
 */
export function playAgain(game, { id, seats }, title, about, go) {
  const errorLine = new ErrorLine();
  let invite = false;
  let isAsking = false;
  const open = async (/** @type {number} */ seat) => {
    const made = await request(`tables/${id}/again`, { body: { seat, go, invite } });
    if (!invite) return goTo(`/table/${made.id}`);
    const link = async () => (await accessTo(made.id)).invitation?.url ?? "";
    const watch = button("eye", "Watch", { href: `/table/${made.id}` });
    const ready = html("p", { role: "status" }, "The table is ready. Send your friend this link.");
    render(body, ready, sharing("The invitation", link), watch);
    watch.focus();
  };
  const choices = seats.map(({ name, pawn }, seat) => {
    const onclick = async () => {
      if (isAsking) return;
      isAsking = true;
      isAsking = await errorLine.watch(() => open(seat));
    };
    return html("button.button", { type: "button", onclick }, portrait(game, pawn), name);
  });
  const body = html(
    "div.play-again",
    html("p", about),
    choice("checkbox", "Hand the seat to a friend", false, (it) => (invite = it)),
    html("fieldset", html("legend", "Play in the seat of"), html("div.buttons", choices)),
    errorLine.element,
  );
  modal(title, body);
}
