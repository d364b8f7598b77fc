// The whole table: it holds what is drawn, and the tile or removal that is being tried out.

import { measure } from "/web/board/measure.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { sound } from "/web/ui/sound.js";
import { oceanRows } from "./art/scenery.js";
import { Board } from "./board.js";
import { previewOf } from "./choices.js";
import { pop } from "./effects.js";
import { ANIMATIONS } from "./events.js";
import { turned } from "./geometry.js";
import { Players } from "./players.js";
import { Spaces } from "./spaces.js";
import { Tray } from "./tray.js";

/** @import {GameEvent, Host} from "/web/types.js" */
/** @import {Layout, Preview, Scene, View} from "./types.js" */

/** @typedef {{root: HTMLElement, board: Board, spaces: Spaces, tray: Tray, players: Players}} Parts */

export class NemoTable {
  /** @type {Preview | null} */
  preview = null;
  /** @type {string | null} the space that the player last pointed at, in this half-made move */
  #wanted = null;
  /** @type {{shape?: string, space?: string}} what a hint would lay or take, and where */
  #hinted = {};
  // Both are set by the first `show`, which the shell calls before anything else.
  #scene = /** @type {Scene} */ ({});
  /** @type {Parts | undefined} */
  #parts;

  /**
   * @param {HTMLElement} stage
   * @param {Host} host
   */
  constructor(stage, host) {
    this.stage = stage;
    this.host = host;
  }

  get view() {
    return this.#scene.view;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { step } = scene.view;
    const goesOn = step === this.view?.step;
    if (!goesOn && step !== "at") this.#wanted = null;
    if (!goesOn && step === "at")
      this.#wanted ??= this.#hinted.space ?? this.#takenBack(scene.view);
    this.#scene = { ...scene, view: structuredClone(scene.view) };
    if (scene.actions.length) this.#tryOut();
    else {
      // A confirmed preview stays until its event comes, or the tile would blink.
      if (!goesOn) this.preview = null;
      this.draw();
      if (!goesOn) this.#built().board.follow(this.view.pawns[this.view.player]);
    }
  }

  /** @param {GameEvent} event */
  async animate({ kind, data }) {
    this.#wanted = null;
    if (this.view.player !== data.seat) {
      this.view.player = data.seat;
      if (kind !== "roll") this.draw();
    }
    const parts = this.#built();
    parts.board.follow(data.space ?? data.path?.at(-1) ?? this.view.pawns[data.seat]);
    await ANIMATIONS[kind](this, parts, data);
  }

  /**
   * Remembers a hint, so that its tile is picked up the right way round and previewed in place.
   * @param {string[]} steps
   */
  suggest(steps) {
    const first = steps[0]?.split(" ") ?? [];
    const space = steps.find((it) => /^(at|remove) /.test(it))?.split(" ")[1];
    this.#hinted = { shape: first[0] === "tile" ? first[1] : undefined, space };
    if (!space) return;
    this.#wanted = space;
    this.#tryOut();
  }

  /** @param {string[]} steps */
  controlsFor([next]) {
    const find = (/** @type {string} */ selector) => this.stage.querySelector(selector);
    const there = find(`[data-key="${this.#hinted.space}"]`);
    // The tray comes first, so "Lay it" is found before the space that does the same.
    const control = find(`[data-action="${next}"]`);
    return control ? [control, there] : [there];
  }

  /** @returns {string[]} the spaces that water has newly reached */
  draw() {
    const { board, spaces, tray, players } = this.#built();
    spaces.draw(this.#scene, this.preview);
    tray.draw(this.#scene, this.preview, this.#hinted.shape);
    players.draw(this.view, this.host.seats());
    return board.draw(this.view, this.preview);
  }

  /** Draws the player's preview, and animates the change from the last one. */
  #tryOut() {
    const before = this.preview;
    const now = previewOf(this.#scene, this.#wanted);
    this.preview = now;
    this.#wanted = now?.space ?? null;
    const isFirst = !this.#parts;
    const wetted = this.draw();
    const { board } = this.#built();
    const { view, aids } = this.#scene;
    board.follow(now?.space ?? aids.gaps?.[0] ?? view.pawns[view.player] ?? view.board.starts[0]);
    if (isFirst || !now || (now.space === before?.space && now.ghost === before.ghost)) return;
    const square = board.square(now.space);
    const top = square.querySelector(".nemo-top");
    const isTurned = now.space === before?.space && now.ghost === turned(before.ghost ?? "");
    if (top && isTurned) animate(top, [{ rotate: "-90deg" }, { rotate: "0deg" }], 160);
    else pop(square, 200);
    board.flow(wetted);
    sound("tap");
  }

  /** The space whose tile an undo has just taken back, if any. @param {View} view */
  #takenBack({ stacks }) {
    const drawn = Object.entries(this.view?.stacks ?? {});
    return drawn.find(([space, it]) => it.length > (stacks[space]?.length ?? 0))?.[0] ?? null;
  }

  #built() {
    this.#parts ??= this.#build(this.view.board);
    return this.#parts;
  }

  /** @param {Layout} layout */
  #build(layout) {
    const seats = this.host.seats();
    const board = new Board(layout, seats, this.host.explain);
    const spaces = new Spaces(layout, seats, {
      point: (space) => {
        this.#wanted = space;
        this.#tryOut();
      },
      mend: (space, shape) => {
        this.#wanted = space;
        const hinted = space === this.#hinted.space && this.#hinted.shape;
        this.host.act(`tile ${hinted || shape}`);
      },
    });
    const tray = new Tray(layout, this.host);
    const players = new Players();
    board.element.append(spaces.element);
    const style = {
      "--columns": layout.width,
      "--rows": layout.height,
      "--sea": oceanRows(layout),
    };
    // The tray is first, so that the Tab key reaches its buttons without crossing the board.
    const parts = [tray.element, board.viewport.element, players.element];
    const root = measure(html("div.nemo-table", { style, "data-lenient": true }, parts), "stage");
    root.classList.toggle("large", board.viewport.isLarge);
    root.classList.toggle("two-rows", this.host.almanac.hand > 3);
    this.stage.replaceChildren(root);
    return { root, board, spaces, tray, players };
  }
}
