// The board as it is seen: scenery, pipes, water and pawns. `spaces.js` makes it answer taps.

import { group, put, tilt } from "/web/board/drawing.js";
import { allSquares, locate, placed } from "/web/board/grid.js";
import { Viewport } from "/web/board/viewport.js";
import { html, setStyle } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { renderOnChange } from "/web/ui/render.js";
import { figure } from "./art/creatures.js";
import { picture } from "./art/pen.js";
import { heightBadge, printedPipe, tile } from "./art/pipes.js";
import { cross } from "./art/props.js";
import { scenery } from "./art/scenery.js";
import { beyond, opposite, shapeOn } from "./geometry.js";

/** @import {Seat} from "/web/types.js" */
/** @import {End} from "./art/pipes.js" */
/** @import {Layout, Preview, View} from "./types.js" */

/** @type {Record<string, string>} where water enters a space, in its own box */
const INLETS = { N: "50% 14%", E: "86% 50%", S: "50% 86%", W: "14% 50%" };

const USUAL = { width: 7, height: 10 };

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #squares = new Map();
  /** @type {Map<string, string | undefined>} wet spaces, nearest first, with the side that feeds each */
  #wet = new Map();

  /**
   * @param {Layout} layout
   * @param {Seat[]} seats
   * @param {(text: string) => void} explain
   */
  constructor(layout, seats, explain) {
    this.layout = layout;
    for (const space of allSquares(layout)) {
      const props = { "data-space": space, style: placed(locate(layout, space)) };
      this.#squares.set(space, html("div.nemo-square", props));
    }
    this.pawns = seats.map(({ pawn }) => {
      return html("div.nemo-pawn", { hidden: true }, html("div", figure(pawn)));
    });
    this.element = html(
      "div.nemo-board",
      html("div.nemo-scenery", scenery(layout)),
      html("div.nemo-pipes", [...this.#squares.values()]),
      this.pawns,
    );
    const isLarge = layout.width > USUAL.width || layout.height > USUAL.height;
    this.viewport = new Viewport("nemo-viewport", isLarge, this.element, explain);
  }

  /** @param {string} space is brought into view */
  follow(space) {
    this.viewport.follow(this.square(space));
  }

  /** @param {string} space */
  square(space) {
    return /** @type {HTMLElement} */ (this.#squares.get(space));
  }

  /**
   * @param {View} view
   * @param {Preview | null} preview
   * @returns {string[]} the spaces that were dry until now
   */
  draw(view, preview) {
    const { layout } = this;
    const stacks = { ...view.stacks };
    if (preview) {
      const stack = stacks[preview.space] ?? [];
      stacks[preview.space] = preview.ghost ? [...stack, preview.ghost] : stack.slice(0, -1);
    }
    const water = preview?.water ?? view.water;
    const before = this.#wet;
    this.#wet = new Map();
    for (const space of water) {
      const ends = this.#ends(stacks, space);
      const feeds = (/** @type {string} */ side) =>
        ends[side] !== "open" && this.#wet.has(beyond(layout, space, side));
      this.#wet.set(space, Object.keys(ends).find(feeds));
    }
    for (const [space, square] of this.#squares) {
      square.toggleAttribute("data-wet", this.#wet.has(space));
      if (!(space in layout.printed)) continue;
      const isPreviewed = space === preview?.space;
      const lifted = isPreviewed && !preview.ghost ? view.stacks[space]?.at(-1) : undefined;
      this.#drawSpace(space, stacks, lifted);
      square.classList.toggle("ghost", isPreviewed && !lifted);
    }
    this.#drawPawns(view);
    return water.filter((space) => !before.has(space));
  }

  /** Runs water into the spaces, one after another. @param {string[]} spaces */
  async flow(spaces) {
    const pipes = spaces.filter((space) => space in this.layout.printed);
    const beat = Math.min(130, 450 / pipes.length);
    const flows = pipes.map((space, n) => {
      const water = this.square(space).querySelector(".nemo-water");
      const inlet = INLETS[this.#wet.get(space) ?? ""] ?? "50% 50%";
      const [dry, full] = [0, 90].map((it) => ({ clipPath: `circle(${it}% at ${inlet})` }));
      const frames = [dry, { ...dry, offset: n / (n + 1) }, full];
      return water && animate(water, frames, beat * (n + 1), "linear");
    });
    await Promise.all(flows);
  }

  /**
   * @param {Record<string, string[]>} stacks
   * @param {string} space
   * @returns {Record<string, End>}
   */
  #ends(stacks, space) {
    const { layout } = this;
    const ends = [...shapeOn(layout, stacks, space)].map((side) => {
      const next = beyond(layout, space, side);
      if (layout.ocean.includes(next)) return [side, "outfall"];
      return [side, shapeOn(layout, stacks, next).includes(opposite(side)) ? "joined" : "open"];
    });
    return Object.fromEntries(ends);
  }

  /**
   * @param {string} space
   * @param {Record<string, string[]>} stacks
   * @param {string | undefined} lifted the tile that is about to be removed
   */
  #drawSpace(space, stacks, lifted) {
    const shape = shapeOn(this.layout, stacks, space);
    const height = stacks[space]?.length ?? 0;
    const plumbing = { wet: this.#wet.has(space), ends: this.#ends(stacks, space) };
    const square = this.square(space);
    Object.assign(square.dataset, { shape, height });
    renderOnChange(square, [height, plumbing, lifted], () => {
      const art = picture(
        "-50 -50 100 100",
        height > 0 && group({ class: "nemo-top" }, tile(shape, plumbing, height - 1)),
        height === 0 && shape !== "" && printedPipe(shape, plumbing),
        lifted && put(2, -6, 0.74, tilt(14, tile(lifted), cross())),
      );
      const badge = height > 1 && picture("-50 -50 100 100", heightBadge(height));
      return [html("div.nemo-pipe", art), badge && html("div.nemo-height", badge)];
    });
  }

  /** @param {View} view */
  #drawPawns({ pawns, player, step }) {
    this.pawns.forEach((pawn, seat) => {
      const space = pawns[seat];
      pawn.hidden = !space;
      if (!space) return;
      const crowd = pawns.flatMap((it, other) => (it === space ? [other] : []));
      setStyle(pawn, placed(locate(this.layout, space)));
      pawn.dataset.space = space;
      pawn.dataset.place = `${crowd.indexOf(seat) + 1}/${crowd.length}`;
      pawn.classList.toggle("current", seat === player && step !== "start");
    });
  }
}
