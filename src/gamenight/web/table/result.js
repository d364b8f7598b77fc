// The result screen.

import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, iconButton } from "../ui/widgets.js";
import { sameSetUpButton } from "./play-again.js";

/** @import {GameAtTable, Outcome, Payload, Standing} from "../types.js" */

/**
 * @param {GameAtTable} game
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
    "section.result",
    { "data-outcome": outcome.reason, "aria-labelledby": "verdict" },
    html("h2", { id: "verdict", tabindex: -1 }, outcome.sentence),
    iconButton("close", "See the board", { onclick: () => screen.remove() }),
    payload.origin && html("p", payload.origin),
    html("ol", standings.map(row)),
    html(
      "div.buttons",
      rematch,
      button("chart", "Review", { href: `/review/${payload.id}` }),
      button("play", "Replay", { href: `/replay/${payload.id}` }),
      sameSetUpButton(game, payload),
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
    html("span.portrait", { "aria-hidden": "true" }, picture),
    html("strong", name),
    won && html("span.crown", { role: "img", "aria-label": "Winner" }, icon("crown")),
    html("span.score", score),
    detail,
  );
}
