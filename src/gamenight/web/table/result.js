// The result screen.

import { html } from "../dom.js";
import { icon } from "../icons.js";
import { button, iconButton } from "../widgets.js";

/** @import {LaidGame, Outcome, Payload, Standing} from "../types.js" */

/**
 * @param {LaidGame} game
 * @param {Payload} payload
 * @param {Outcome} outcome
 * @param {Element} rematch
 */
export function resultScreen(game, payload, outcome, rematch) {
  const standings =
    game.module.standings?.(payload, payload.seats, game.almanac) ??
    payload.seats.map(({ name, pawn }, seat) => ({
      picture: game.module.pawn(pawn),
      name,
      score: String(outcome.scores[seat]),
      won: outcome.winners.includes(seat),
    }));
  const screen = html(
    "section",
    { class: "result", "data-outcome": outcome.reason, "aria-labelledby": "verdict" },
    html("h2", { id: "verdict", tabindex: -1 }, outcome.sentence),
    iconButton("close", "See the board", { onclick: () => screen.remove() }),
    html("ol", {}, standings.map(row)),
    html(
      "div",
      { class: "buttons" },
      rematch,
      button("play", "Replay", { href: `/replay/${payload.id}` }),
      button("home", "Home", { href: "/" }),
    ),
  );
  return screen;
}

/** @param {Standing} standing */
function row({ picture, name, score, won, detail }) {
  return html(
    "li",
    { class: won ? "won" : null },
    html("span", { class: "portrait", "aria-hidden": "true" }, picture),
    html("strong", {}, name),
    won && html("span", { class: "crown", role: "img", "aria-label": "Winner" }, icon("crown")),
    html("span", { class: "score" }, score),
    detail,
  );
}
