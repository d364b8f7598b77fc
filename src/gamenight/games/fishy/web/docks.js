// The four docks, each with the pawn of whoever took it.

import { placed } from "/web/board/grid.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { portrait } from "./art/pawns.js";
import { sign } from "./art/props.js";
import { assign } from "./choices.js";
import { dockPosition, SIDES } from "./geometry.js";

/** @import {Host} from "/web/types.js" */
/** @import {Components, Scene, Side} from "./types.js" */

export class Docks {
  /** @type {Map<Side, HTMLButtonElement>} */
  buttons = new Map();

  /**
   * @param {Components} pond
   * @param {Host} host
   */
  constructor(pond, host) {
    this.host = host;
    for (const side of SIDES) {
      const props = { type: "button", class: "fishy-at fishy-dock", "data-side": side };
      this.buttons.set(side, html("button", { ...props, style: placed(dockPosition(pond, side)) }));
    }
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { docks, player, step, pond } = scene.view;
    for (const [side, button] of this.buttons) {
      const seat = docks.indexOf(side);
      const owner = this.host.seats()[seat];
      const isPlaying = seat === player && step !== "over";
      const about = owner
        ? `${owner.name} lands fish on the ${side} dock, one step on from ${pond.docks[side]}.`
        : `Nobody has the ${side} dock.`;
      const action = isPlaying ? "to dock" : `dock ${side}`;
      const isOffered = assign(button, side, scene, action, about);
      button.classList.toggle("fishy-playing", isPlaying);
      const pawn = owner && html("span.fishy-pawn", portrait(owner.pawn));
      render(button, pawn, isOffered && sign(owner ? "hook" : "free"));
    }
  }

  /** @param {Side} side */
  async arrive(side) {
    const pawn = this.buttons.get(side)?.firstElementChild;
    const drop = [{ scale: 2, opacity: 0 }, { scale: 0.9, opacity: 1, offset: 0.7 }, { scale: 1 }];
    if (pawn) await animate(pawn, drop, 380, "ease-in");
  }
}
