// Plays events out. Each one changes the table's own copy of the view, and draws that.

import { locate, shift } from "/web/board/grid.js";
import { spot } from "/web/board/sprites.js";
import { animate, pause } from "/web/ui/motion.js";
import { sound } from "/web/ui/sound.js";
import { figure } from "./art/creatures.js";
import { tilePicture } from "./art/pipes.js";
import { celebrate, fly, pop, shake } from "./effects.js";
import { TILES } from "./geometry.js";

/** @import {Parts, NemoTable} from "./table.js" */

/** @typedef {(table: NemoTable, parts: Parts, data: any) => Promise<void>} EventAnimation */

const ORDER = Object.keys(TILES);

/** @type {EventAnimation} */
async function start(table, { board, players, root }, { seat, space }) {
  const art = figure(table.host.seats()[seat].pawn);
  await fly(root, art, spot(players.partOf(seat, "face")), spot(board.square(space)), 450);
  table.view.pawns[seat] = space;
  table.draw();
  sound("splash");
}

/** @type {EventAnimation} */
async function draw(table, { players, tray, root }, { seat, tile }) {
  const { view } = table;
  const hand = view.hands[seat];
  const isSetUp = view.tile_die === null;
  hand.push(tile);
  hand.sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  view.box[tile] -= 1;
  table.draw();
  sound("tap");
  const place = hand.lastIndexOf(tile);
  const drawn = isSetUp ? players.partOf(seat, "hand").children[place] : tray.tileAt(place);
  const ms = isSetUp ? 110 : 340;
  await Promise.all([
    animate(drawn, [{ opacity: 0 }, { opacity: 0 }], ms),
    fly(root, tilePicture(TILES[tile]), spot(players.box, 0.45), spot(drawn), ms),
  ]);
}

/** @type {EventAnimation} */
async function roll(table, { board, tray }, { seat, tile_die, move_die, water }) {
  Object.assign(table.view, { step: "tile-die", tile_die: null, move_die: null, water });
  const flowing = board.flow(table.draw());
  tray.dice.invite();
  await table.host.awaitRoll(seat, "Roll", tray.dice.element);
  sound("dice");
  await Promise.all([flowing, tray.dice.tumble(tile_die, move_die)]);
  Object.assign(table.view, { tile_die, move_die });
  table.draw();
  await pause(150);
}

/** @type {EventAnimation} */
async function lay(table, { board, tray, root }, { seat, tile, shape, space, water }) {
  const { view } = table;
  const place = tray.placeOf(view.hands[seat], tile);
  const from = spot(tray.tileAt(place));
  const isThere = table.preview?.space === space;
  view.hands[seat].splice(place, 1);
  view.held = null;
  table.preview = null;
  if (!isThere) {
    table.draw();
    await fly(root, tilePicture(shape), from, spot(board.square(space)), 480);
  }
  view.stacks[space] = [...(view.stacks[space] ?? []), shape];
  view.water = water;
  sound("place");
  const wetted = table.draw();
  await Promise.all([board.flow(wetted), pop(board.square(space), 200)]);
}

/** @type {EventAnimation} */
async function remove(table, { board, players, root }, { tile, shape, space, water }) {
  const { view } = table;
  // Somebody else's removal comes unannounced, so first draw the eye to it.
  if (table.preview?.space !== space) await shake(board.square(space));
  view.stacks[space].pop();
  view.water = water;
  table.preview = null;
  sound("lift");
  await Promise.all([
    board.flow(table.draw()),
    fly(root, tilePicture(shape), spot(board.square(space)), spot(players.box, 0.45), 480),
  ]);
  view.box[tile] += 1;
  table.draw();
}

/** @type {EventAnimation} */
async function swim(table, { board, root }, { seat, path, home }) {
  const pawn = board.pawns[seat];
  const end = locate(board.layout, path.at(-1));
  const frames = /** @type {string[]} */ (path).map((space, n) => {
    const here = locate(board.layout, space);
    const wiggle = n === 0 || n === path.length - 1 ? 0 : n % 2 ? 10 : -10;
    return { translate: shift(end, here), rotate: `${wiggle}deg` };
  });
  table.view.pawns[seat] = path.at(-1);
  table.draw();
  sound("splash");
  await animate(pawn, frames, 120 + 220 * (path.length - 1));
  if (!home) return;
  table.view.water = [path.at(-1)];
  table.draw();
  sound("score");
  const dance = [0, 1, 0, 1, 0].map((up, n) => {
    return { scale: 1 + up * 0.5, rotate: `${up * (n - 2) * 16}deg` };
  });
  await Promise.all([celebrate(root, spot(pawn)), animate(pawn, dance, 1400)]);
}

/** @type {EventAnimation} */
const stay = (_, { board }, { seat }) => pop(board.pawns[seat], 350);

/** @type {EventAnimation} */
const stuck = (_, { board }, { seat }) => shake(board.pawns[seat]);

/** @type {EventAnimation} */
const shakeTileDie = (_, { tray }) => shake(tray.dice.element.children[0]);

/** @type {Record<string, EventAnimation>} */
export const ANIMATIONS = {
  start,
  draw,
  roll,
  lay,
  remove,
  swim,
  stay,
  stuck,
  jammed: shakeTileDie,
  "no-tile": shakeTileDie,
  "no-removal": shakeTileDie,
};
