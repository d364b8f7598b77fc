// The table of Fishy Tactics.

import { counted } from "/web/ui/wording.js";
import { crocodilePortrait, portrait } from "./art/pawns.js";
import { howTo, promptPicture } from "./art/pictures.js";
import { Board } from "./board.js";
import { play } from "./events.js";
import { crocodileWon } from "./hauls.js";
import { rulePictures } from "./rule-pictures.js";

/** @import {GameModule, Seat} from "/web/types.js" */
/** @import {Scene} from "./types.js" */

/** @type {GameModule} */
export default {
  pawn: portrait,
  howTo,
  promptPicture,
  rulePictures,
  standings,
  sameSetUp: "Same pond again",
  isAnnounced: ({ kind }) => ["no-victim", "stolen"].includes(kind),
  isHalfMade: ({ view }) => view.step === "to",
  mount(stage, host) {
    /** @type {Board | undefined} built from the first view, which has the pond's size */
    let board;
    return {
      show(scene) {
        board ??= new Board(scene.view, host);
        if (!board.element.isConnected) stage.replaceChildren(board.element);
        board.show(scene);
      },
      controlsFor([next, later]) {
        const place = later?.split(" ")[1];
        const there = place === "dock" ? ".fishy-dock.fishy-playing" : `[data-square="${place}"]`;
        return [`[data-action="${next}"]`, there].map((it) => stage.querySelector(it));
      },
      animate: async (event) => board && play(board, event),
    };
  },
};

/**
 * @param {Scene} scene
 * @param {Seat[]} seats
 */
function standings({ view, outcome }, seats) {
  const fishers = seats.map(({ name, pawn }, seat) => ({
    picture: portrait(pawn),
    name,
    points: view.scores[seat] ?? 0,
    won: outcome?.winners.includes(seat) ?? false,
  }));
  const crocodile = {
    picture: crocodilePortrait(),
    name: "The crocodile",
    points: view.crocodile_score,
    won: crocodileWon(outcome),
  };
  return [...fishers, crocodile]
    .sort((a, b) => b.points - a.points)
    .map(({ points, ...row }) => ({ ...row, score: counted(points, "point") }));
}
