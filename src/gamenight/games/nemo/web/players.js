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
  element = html("div.nemo-players");

  /** @type {(seat: number, part: "face" | "hand") => Element} */
  partOf(seat, part) {
    return this.element.querySelectorAll(`.nemo-${part}`)[seat];
  }

  /**
   * @param {View} view
   * @param {Seat[]} seats
   */
  draw(view, seats) {
    const cards = seats.map(({ name, pawn, player }, seat) => {
      const tiles = view.hands[seat];
      const isCurrent = seat === view.player;
      const bot = player !== "human" && html("span.nemo-bot", framed(robot()));
      const drawn = tiles.map((tile) => html("div.nemo-tile", tilePicture(TILES[tile])));
      const card = html(
        "div.nemo-player",
        { class: isCurrent && "current", style: { "--colour": colourOf(pawn) } },
        html("div.nemo-face", portrait(pawn), bot),
        html("strong", name),
        html("div.nemo-hand", { "data-tiles": tiles.join(" ") }, drawn),
      );
      const who = `${name}, the ${pawn}${bot ? ` (a ${player} bot)` : ""}`;
      const turn = isCurrent && view.step !== "over" ? " It is their turn." : "";
      const about = `${who}, holds: ${tiles.join(", ") || "no tiles"}.${turn}`;
      return explained(card, about, `seat ${seat}`);
    });
    this.element.dataset.count = String(seats.length);
    render(this.element, cards, this.box);
    const kinds = Object.entries(view.box);
    const count = kinds.reduce((sum, [, it]) => sum + it, 0);
    const listed = kinds.map(([tile, it]) => `${it} ${tile}`).join(", ");
    explained(this.box, `The box that tiles are drawn from holds: ${listed}.`, "box");
    this.box.dataset.count = String(count);
    render(this.box, framed(box(count)));
  }
}
