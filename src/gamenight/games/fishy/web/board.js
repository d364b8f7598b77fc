// Fishy's whole table: it builds the parts, and draws a scene on each.

import { idleScene, offered } from "/web/board/controls.js";
import { measure } from "/web/board/measure.js";
import { Viewport } from "/web/board/viewport.js";
import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { scenery } from "./art/scenery.js";
import { Crocodile } from "./crocodile.js";
import { dockButtons } from "./docks.js";
import { BANK } from "./geometry.js";
import { Hauls } from "./hauls.js";
import { OpenPile } from "./open-pile.js";
import { Piles } from "./piles.js";
import { squareButtons } from "./squares.js";
import { Theft } from "./theft.js";
import { Tray } from "./tray.js";

/** @import {Host} from "/web/types.js" */
/** @import {Scene, Side, View} from "./types.js" */

const USUAL_SIDE = 5;

export class Board {
  element = measure(html("div.fishy-table", { "data-lenient": true }), "stage");
  #buttons = html("div");
  theft = new Theft();
  /** The last spin and roll. The view forgets them, and the pieces still show them. */
  heading = "north";
  face = 1;

  /**
   * @param {View} view
   * @param {Host} host
   */
  constructor(view, host) {
    const { pond } = view;
    /** What is drawn. Events change it, so it is the board's own copy. */
    this.view = structuredClone(view);
    this.host = host;
    this.piles = new Piles(pond);
    this.crocodile = new Crocodile(pond);
    this.openPile = new OpenPile(this.element);
    this.hauls = new Hauls(host);
    this.tray = new Tray(pond);

    const water = html(
      "div.fishy-water",
      scenery(pond),
      this.#buttons,
      this.piles.element,
      this.crocodile.element,
      this.openPile.element,
    );
    const style = { "--columns": pond.width, "--rows": pond.height, "--bank": BANK };
    const pondSide = { class: "fishy-pond", role: "group", "aria-label": "The pond", style };
    const isLarge = Math.max(pond.width, pond.height) > USUAL_SIDE;
    this.viewport = new Viewport("fishy-viewport", isLarge, water, host.explain);
    const cards = [...this.hauls.cards.values()];
    this.element.dataset.players = String(view.hauls.length);
    render(
      this.element,
      measure(html("div", pondSide, this.viewport.element, this.theft.element), "pond"),
      html("div.fishy-side", this.tray.element, cards),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const events = this.host.shownEvents();
    /** @type {(kind: string) => any} */
    const last = (kind) => events.findLast((event) => event.kind === kind)?.data;
    this.view = structuredClone(scene.view);
    this.heading = last("spin")?.heading ?? this.view.pond.spinner[0];
    this.face = this.view.roll ?? last("roll")?.roll ?? this.view.pond.die[0];
    this.theft.clear();
    this.#draw(scene);
    const { picked, docks, player, pond } = this.view;
    if (scene.actions.length) this.follow(picked ?? pond.docks[docks[player] ?? "south"]);
  }

  /** @param {string} square is brought into view */
  follow(square) {
    this.viewport.follow(this.#buttons.querySelector(`[data-square="${square}"]`) ?? undefined);
  }

  /** @param {Side | undefined} side */
  dock(side) {
    return this.#buttons.querySelector(`[data-side="${side}"]`);
  }

  /** Draws `view` as an event has left it, with nothing to choose. */
  redraw() {
    this.#draw(idleScene(this.view));
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const picked = this.#buttons.querySelector(/** @type {"button"} */ ('[data-look="picked"]'));
    // Docks come first, so that the keyboard lands on yours whenever a fish can reach it.
    render(this.#buttons, dockButtons(scene, this.host.seats()), squareButtons(scene, this.host));
    // After a cancel, a keyboard user goes on from the fish that was put back.
    if (picked?.dataset.action && this.#buttons.querySelector(":focus-visible")) picked.focus();
    for (const part of [this.piles, this.openPile, this.hauls]) part.draw(scene);
    this.crocodile.draw(scene.view.crocodile, this.heading);
    const isTempted = Boolean(offered(scene, `to ${scene.view.crocodile}`));
    this.crocodile.element.classList.toggle("fishy-gaping", isTempted);
    this.tray.draw(scene, this.heading, this.face);
  }
}
