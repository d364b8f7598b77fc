// A control on every space: what it offers or explains at this step, and how it is marked.

import { control, explained, offer, offered, refusal } from "/web/board/controls.js";
import { lettering, put } from "/web/board/drawing.js";
import { allSquares, locate, placed } from "/web/board/grid.js";
import { html, on } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { joined } from "/web/ui/wording.js";
import { figure } from "./art/creatures.js";
import { dot, INK, line, picture } from "./art/pen.js";
import { cross, framed, tick } from "./art/props.js";
import { tileOf } from "./geometry.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Offer, Seat} from "/web/types.js" */
/** @import {Layout, Preview, Scene, View} from "./types.js" */

/**
 * One of `offer`, `tap` and `reason` says what a tap does. With none, the space describes itself.
 * @typedef {object} Role
 * @property {Offer} [offer]
 * @property {{label: string, run: () => void}} [tap]
 * @property {string} [reason]
 * @property {string} [look]
 * @property {Child} [mark]
 */

/** @typedef {{point: (space: string) => void, mend: (space: string, shape: string) => void}} Taps */

const RIM = { stroke: "#fff", "stroke-width": 7 };

/** @type {(fill: string, sign: SVGElement) => SVGElement} */
const badge = (fill, sign) => framed(put(41, 41, 0.38, dot(0, 0, 46, fill, RIM), sign));

/** @param {number} steps */
const stepCount = (steps) =>
  framed(
    dot(0, 0, 21, "#ffd84d", { stroke: INK, "stroke-width": 3 }),
    lettering(0, 0, 28, INK, steps),
  );

const plus = () =>
  framed(line("M-13 0h26M0-13v26", INK, 15), line("M-13 0h26M0-13v26", "#ffd84d", 9));

export class Spaces {
  element = html("div.nemo-spaces", { role: "group", "aria-label": "The board" });

  /**
   * @param {Layout} layout
   * @param {Seat[]} seats
   * @param {Taps} taps
   */
  constructor(layout, seats, taps) {
    this.layout = layout;
    this.seats = seats;
    this.taps = taps;
  }

  /**
   * @param {Scene} scene
   * @param {Preview | null} preview
   */
  draw(scene, preview) {
    const controls = allSquares(this.layout).map((space) => {
      /** @type {Role} */
      const role = scene.actions.length ? this.#role(scene, preview, space) : {};
      const { tap, reason } = role;
      const about = describe(scene.view, this.seats, space);
      const style = placed(locate(this.layout, space));
      const element = html("div.nemo-space", { class: role.look, style }, role.mark);
      if (role.offer) return offer(element, role.offer, space);
      if (!tap) return explained(element, reason ? `${reason} ${about}` : about, space);
      const click = (/** @type {Event} */ event) => {
        // The tap may turn this space into an offer, which the same tap must not then take.
        event.preventDefault();
        tap.run();
      };
      return on(control(element, `${tap.label}. ${about}`, space), { click });
    });
    render(this.element, this.#trails(Object.values(scene.aids.paths ?? {})), controls);
  }

  /**
   * @param {Scene} scene
   * @param {Preview | null} preview
   * @param {string} space
   * @returns {Role}
   */
  #role(scene, preview, space) {
    const { view, aids } = scene;
    const isGap = aids.gaps?.includes(space);
    const gap = isGap ? { look: "glowing gap", mark: view.stacks[space] ? null : plus() } : {};
    if (view.step === "tile") {
      const shape = aids.mends?.[space];
      if (!shape) return {};
      return { ...gap, tap: { label: "Try a tile here", run: () => this.taps.mend(space, shape) } };
    }
    // At the other steps, an action is the step's name and a space.
    const action = `${view.step} ${space}`;
    const step = offered(scene, action);
    if (!step) return { reason: refusal(scene, action) };
    if (view.step === "start") {
      return { offer: step, look: "glowing start", mark: figure(this.seats[view.player].pawn) };
    }
    if (view.step === "swim") {
      if (space === view.board.home) return { offer: step, look: "glowing home" };
      // A pawn would hide the number of steps, so its space only glows.
      if (view.pawns.includes(space)) return { offer: step, look: "glowing" };
      const steps = (aids.paths?.[space].length ?? 1) - 1;
      return { offer: step, look: "glowing reachable", mark: stepCount(steps) };
    }
    if (space === preview?.space) {
      return { offer: step, look: "chosen", mark: badge("#1c8a4f", tick("#fff")) };
    }
    const run = () => this.taps.point(space);
    if (view.step === "at") return { ...gap, tap: { label: "Move the tile here", run } };
    const mark = framed(put(33, 33, 0.5, cross()));
    return { look: "glowing removable", mark, tap: { label: "Choose this tile", run } };
  }

  /** @param {string[][]} paths */
  #trails(paths) {
    const { layout } = this;
    // Every space on a path has a path of its own, so the last legs make up all of them.
    const legs = paths.filter((it) => it.length > 1).map((it) => it.slice(-2));
    const strokes = legs.map((leg) => {
      const [from, to] = leg.map((space) => locate(layout, space));
      // It stops at the edge of HOME, so as not to cross out the house.
      const long = leg[1] === layout.home ? 50 : 100;
      return `M${from.x * 100 + 50} ${from.y * 100 + 50}l${(to.x - from.x) * long} ${(to.y - from.y) * long}`;
    });
    const d = strokes.join("");
    const trail = [line(d, INK, 12), line(d, "#ffd84d", 7)];
    const size = `0 0 ${layout.width * 100} ${layout.height * 100}`;
    return html("div.nemo-trails", legs.length > 0 && picture(size, trail));
  }
}

/**
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string} space
 */
function describe(view, seats, space) {
  const names = seats.filter((_, seat) => view.pawns[seat] === space).map((it) => it.name);
  const isWet = view.water.includes(space) && space in view.board.printed;
  const who = `${joined(names)} ${names.length > 1 ? "are" : "is"} here.`;
  const more = [isWet && "It is full of water.", names.length && who].filter(Boolean);
  return [`${space}: ${contents(view, space)}.`, ...more].join(" ");
}

/** @type {Record<string, string>} */
const COMPASS = { N: "north", E: "east", S: "south", W: "west" };

/**
 * @param {View} view
 * @param {string} space
 */
function contents({ board, stacks }, space) {
  const open = (/** @type {string} */ shape) => {
    return `open ${joined([...shape].map((side) => COMPASS[side]))}`;
  };
  const stack = stacks[space] ?? [];
  const top = stack.at(-1);
  if (top) {
    const under = stack.length > 1 ? `, on top of a stack of ${stack.length}` : "";
    return `a ${tileOf(top)} tile, ${open(top)}${under}`;
  }
  if (space === board.home) return "HOME. The first pawn to get here wins";
  if (board.ocean.includes(space)) return "the ocean, where you can swim any way";
  if (board.starts.includes(space)) return "a START";
  return board.printed[space] ? `printed pipe, ${open(board.printed[space])}` : "no pipe";
}
