// Everyone's hand, face up, and the box.

import { explained } from "/web/board/controls.js";
import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { colourOf, portrait } from "./art/creatures.js";
import { tilePicture } from "./art/pipes.js";
import { box, framed, robot } from "./art/props.js";
import { TILES } from "./geometry.js";

/** @import {Seat} from "/web/types.js" */
/** @import {View} from "./types.js" */

export class Players {
  box = html("div.nemo-box");

  /** @param {Seat[]} seats */
  constructor(seats) {
    this.cards = seats.map(({ name, pawn, player }) => {
      const hand = html("div.nemo-hand");
      const face = html("div.nemo-face", portrait(pawn));
      if (player !== "human") face.append(html("span.nemo-bot", framed(robot())));
      const label = html("strong", name);
      const props = { class: "nemo-player", style: { "--colour": colourOf(pawn) } };
      return { element: html("div", props, face, label, hand), face, hand, label };
    });
    const cards = this.cards.map((it) => it.element);
    const props = { class: "nemo-players", "data-count": seats.length };
    this.element = html("div", props, cards, this.box);
  }

  /**
   * @param {View} view
   * @param {Seat[]} seats
   */
  draw(view, seats) {
    this.cards.forEach(({ element, hand, label }, seat) => {
      const { name, pawn, player } = seats[seat];
      const tiles = view.hands[seat];
      const isCurrent = seat === view.player;
      // An open seat gets its name when somebody claims it.
      label.textContent = name;
      element.classList.toggle("current", isCurrent);
      const who = `${name}, the ${pawn}${player === "human" ? "" : ` (a ${player} bot)`}`;
      const turn = isCurrent && view.step !== "over" ? " It is their turn." : "";
      const about = `${who}, holds: ${tiles.join(", ") || "no tiles"}.${turn}`;
      explained(element, about, `seat ${seat}`);
      hand.dataset.tiles = tiles.join(" ");
      const drawn = tiles.map((tile) => html("div.nemo-tile", tilePicture(TILES[tile])));
      render(hand, drawn);
    });
    const kinds = Object.entries(view.box);
    const count = kinds.reduce((sum, [, it]) => sum + it, 0);
    const listed = kinds.map(([tile, it]) => `${it} ${tile}`).join(", ");
    explained(this.box, `The box that tiles are drawn from holds: ${listed}.`, "box");
    this.box.dataset.count = String(count);
    render(this.box, framed(box(count)));
  }
}
