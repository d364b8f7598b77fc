// The four docks, each with the pawn of whoever took it.

import { placed } from "/web/board/grid.js";
import { html } from "/web/ui/dom.js";
import { portrait } from "./art/pawns.js";
import { sign } from "./art/props.js";
import { assign } from "./choices.js";
import { dockPosition, SIDES } from "./geometry.js";

/** @import {Seat} from "/web/types.js" */
/** @import {Scene} from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Seat[]} seats
 */
export function dockButtons(scene, seats) {
  const { docks, player, step, pond } = scene.view;
  return SIDES.map((side) => {
    const seat = docks.indexOf(side);
    const owner = seats[seat];
    const isPlaying = seat === player && step !== "over";
    const about = owner
      ? `${owner.name} lands fish on the ${side} dock, one step on from ${pond.docks[side]}.`
      : `Nobody has the ${side} dock.`;
    const props = { type: "button", "data-side": side, style: placed(dockPosition(pond, side)) };
    const pawn = owner && html("span.fishy-pawn", portrait(owner.pawn));
    const button = html("button.fishy-at.fishy-dock", props, pawn);
    button.classList.toggle("fishy-playing", isPlaying);
    const action = isPlaying ? "to dock" : `dock ${side}`;
    if (assign(button, side, scene, action, about)) button.append(sign(owner ? "hook" : "free"));
    return button;
  });
}
