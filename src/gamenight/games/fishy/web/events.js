// Plays each event out, and leaves the board's view as the event left the game.

import { locate } from "/web/board/grid.js";
import { showSprite, spot } from "/web/board/sprites.js";
import { html } from "/web/ui/dom.js";
import { animate, pause } from "/web/ui/motion.js";
import { sound } from "/web/ui/sound.js";
import { fish as fishPicture } from "./art/fish.js";
import { dockPosition } from "./geometry.js";

/** @import {GameEvent} from "/web/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Colour, Owner, Side, View} from "./types.js" */
/** @typedef {{seat: number, fish: Colour, path: string[]}} Swim */

/** @type {Record<string, ((board: Board, data: any) => Promise<void>) | undefined>} */
const ANIMATIONS = {
  /** @type {(board: Board, data: {seat: number, dock: Side}) => Promise<void>} */
  async dock(board, { seat, dock }) {
    board.view.docks[seat] = dock;
    board.view.player = seat;
    board.redraw();
    sound("place");
    const pawn = board.dock(dock)?.firstElementChild;
    const drop = [{ scale: 2, opacity: 0 }, { scale: 0.9, opacity: 1, offset: 0.7 }, { scale: 1 }];
    if (pawn) await animate(pawn, drop, 380, "ease-in");
  },

  async stock(board, { piles }) {
    board.view.piles = structuredClone(piles);
    board.redraw();
    sound("splash");
    await board.piles.surface();
  },

  async spin(board, { seat, heading, start, end, eaten }) {
    const { view, crocodile } = board;
    Object.assign(view, { player: seat, roll: null, picked: null });
    board.redraw();
    await board.host.awaitRoll(seat, "Spin and roll", board.tray.dice);
    board.follow(end);
    await board.tray.spin(heading);
    board.piles.ripple(locate(view.pond, start));
    await crocodile.swim(start, end, heading, eaten.length > 0);
    board.heading = heading;
    view.crocodile = end;
    delete view.piles[end];
    board.redraw();
    if (start === end) sound("place");
    if (eaten.length) await eat(board, eaten);
  },

  async roll(board, { roll }) {
    await board.tray.roll(roll);
    board.face = roll;
    board.view.roll = roll;
    board.redraw();
  },

  /** @type {(board: Board, data: Swim) => Promise<void>} */
  async swim(board, data) {
    const { view } = board;
    const end = await swimAlong(board, data);
    view.piles[end] = [...(view.piles[end] ?? []), data.fish];
    board.redraw();
    board.piles.ripple(locate(view.pond, end));
    await pause(150);
  },

  /** @type {(board: Board, data: Swim) => Promise<void>} */
  async feed(board, data) {
    await swimAlong(board, data);
    await eat(board, [data.fish]);
  },

  /** @type {(board: Board, data: Swim) => Promise<void>} */
  async land(board, data) {
    const side = board.view.docks[data.seat];
    await swimAlong(board, data, side);
    sound("score");
    await haulIn(board, data.seat, [data.fish], board.dock(side));
  },

  async steal(board, { seat, victim }) {
    const seats = board.host.seats();
    const [thief, robbed, card] = [seats[seat], seats[victim], board.hauls.cards.get(victim)];
    if (thief && robbed && card) await board.theft.grab(thief, robbed, card);
  },

  /** @type {(board: Board, data: {seat: number, victim: number, fish: Colour}) => Promise<void>} */
  async stolen(board, { seat, victim, fish }) {
    const prize = await board.theft.reveal(fish, board.view.pond.points[fish]);
    count(board.view, victim, fish, -1);
    board.redraw();
    // The flight measures where the prize is at once, before the theft is cleared away.
    const flight = haulIn(board, seat, [fish], prize);
    board.theft.clear();
    await flight;
  },
};

/**
 * @param {Board} board
 * @param {GameEvent} event
 */
export function play(board, { kind, data }) {
  // Where nothing moves, as on a pass, there is still a sentence to read.
  return ANIMATIONS[kind]?.(board, data) ?? pause(500);
}

/**
 * Lifts the top fish of a pile and shows it on its way.
 * @param {Board} board
 * @param {Swim} swim
 * @param {Side} [dock] where it leaves the water
 * @returns {Promise<string>} the last square of its path
 */
async function swimAlong(board, { fish, path }, dock) {
  const { view } = board;
  const [start = ""] = path;
  view.piles[start]?.pop();
  if (!view.piles[start]?.length) delete view.piles[start];
  view.picked = null;
  board.redraw();
  board.follow(path.at(-1) ?? start);
  const way = path.map((square) => locate(view.pond, square));
  sound("splash");
  await board.piles.swim(fish, dock ? [...way, dockPosition(view.pond, dock)] : way);
  return path.at(-1) ?? start;
}

/**
 * @param {Board} board
 * @param {Colour[]} meal
 */
async function eat(board, meal) {
  const { crocodile } = board;
  await Promise.all([crocodile.snap(), haulIn(board, "crocodile", meal, crocodile.element)]);
}

/**
 * @param {Board} board
 * @param {Owner} owner
 * @param {Colour[]} caught
 * @param {Element | null} from
 */
async function haulIn(board, owner, caught, from) {
  const flights = caught.map((colour, n) => {
    const slot = board.hauls.slot(owner, colour);
    if (!from || !slot) return null;
    const [start, end] = [spot(from, 0.8), spot(slot)];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const leap = Math.hypot(dx, dy) / 5;
    const arc = [0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => ({
      translate: `${dx * part}px ${dy * part - 4 * leap * part * (1 - part)}px`,
      rotate: `${part * 360}deg`,
      scale: 1 + (end.size / start.size - 1) * part * part,
    }));
    const flyer = html("div.fishy-flyer", fishPicture(colour));
    return showSprite(board.element, flyer, start, arc, 320 + (240 * n) / caught.length);
  });
  await Promise.all(flights);
  for (const colour of caught) count(board.view, owner, colour, 1);
  board.redraw();
  board.hauls.cheer(owner);
}

/**
 * @param {View} view
 * @param {Owner} owner
 * @param {Colour} colour
 * @param {1 | -1} change
 */
function count(view, owner, colour, change) {
  const points = change * view.pond.points[colour];
  const haul = owner === "crocodile" ? view.eaten : view.hauls[owner];
  if (haul) haul[colour] += change;
  if (owner === "crocodile") view.crocodile_score += points;
  else view.scores[owner] = (view.scores[owner] ?? 0) + points;
}
