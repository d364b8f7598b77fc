// The result screen.

import { startTable } from "./api.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { button, iconButton, messageOf } from "./widgets.js";

/** @import {LaidGame, Outcome, Payload, Standing} from "./types.js" */

/**
 * @param {LaidGame} game
 * @param {Payload} payload
 * @param {Outcome} outcome
 * @param {{replay: () => void, explain: (text: string) => void}} table
 */
export function resultScreen(game, payload, outcome, table) {
  const standings =
    game.module.standings?.(payload, payload.seats, game.almanac) ??
    payload.seats.map(({ name, pawn }, seat) => ({
      picture: game.module.pawn(pawn),
      name,
      score: String(outcome.scores[seat]),
      won: outcome.winners.includes(seat),
    }));
  const rematch = () => {
    startTable(game.name, payload.seats, payload.options).catch((error) => {
      table.explain(messageOf(error));
    });
  };
  const screen = html(
    "section",
    { class: "result", "data-outcome": outcome.reason, "aria-labelledby": "verdict" },
    html("h2", { id: "verdict", tabindex: -1 }, outcome.sentence),
    iconButton("close", "See the board", { onclick: () => screen.remove() }),
    html("ol", {}, standings.map(row)),
    html(
      "div",
      { class: "buttons" },
      button("again", "Rematch", { class: "primary", onclick: rematch }),
      button("play", "Replay", { onclick: table.replay }),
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
