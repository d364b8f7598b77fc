// What the player whose turn it is works with: their hand, the dice and the big buttons.

import { control, explained, offer, offered, repeatable } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { colourOf, portrait } from "./art/creatures.js";
import { INK } from "./art/pen.js";
import { tilePicture } from "./art/pipes.js";
import { anchor, framed, tick, turnArrow } from "./art/props.js";
import { bestTurning } from "./choices.js";
import { Dice } from "./dice.js";
import { TILES, tileOf, turned } from "./geometry.js";

/** @import {Host} from "/web/types.js" */
/** @import {Layout, Preview, Scene} from "./types.js" */

export class Tray {
  #owner = html("div.nemo-owner");
  #hand = html("div.nemo-hand");
  #buttons = html("div.nemo-buttons");
  /** The place in the hand that was last tapped, which tells two like tiles apart. */
  #picked = 0;
  /** @type {string | undefined} */
  #hinted;

  /**
   * @param {Layout} layout
   * @param {Host} host
   */
  constructor(layout, host) {
    this.host = host;
    this.dice = new Dice(layout);
    const rack = html("div.nemo-rack", this.#owner, this.#hand);
    this.element = html("div.nemo-tray", rack, this.dice.element, this.#buttons);
  }

  /**
   * @param {Scene} scene
   * @param {Preview | null} preview
   * @param {string} [hinted] the shape that a hint would lay
   */
  draw(scene, preview, hinted) {
    this.#hinted = hinted;
    const { view } = scene;
    const { name, pawn } = this.host.seats()[view.player];
    const hand = view.hands[view.player];
    const held = view.held ? this.placeOf(hand, tileOf(view.held)) : -1;
    this.element.style.setProperty("--colour", colourOf(pawn));
    render(this.#owner, portrait(pawn), html("strong", name));
    const tiles = hand.map((tile, place) =>
      this.#tile(scene, preview, tile, place, place === held),
    );
    render(this.#hand, tiles);
    render(this.#buttons, this.#buttonsFor(scene, preview));
    this.dice.draw(view);
  }

  /**
   * @param {string[]} hand
   * @param {string} tile
   */
  placeOf(hand, tile) {
    return hand[this.#picked] === tile ? this.#picked : hand.indexOf(tile);
  }

  /** @param {number} place */
  tileAt(place) {
    return this.#hand.children[place];
  }

  /**
   * @param {Scene} scene
   * @param {Preview | null} preview
   * @param {string} tile
   * @param {number} place
   * @param {boolean} isHeld
   */
  #tile(scene, preview, tile, place, isHeld) {
    const { view, aids, actions } = scene;
    const key = `hand ${place}`;
    const art = tilePicture(isHeld && view.held ? view.held : TILES[tile]);
    const element = html("div.nemo-tile", { "data-tile": tile }, art);
    element.classList.toggle("held", isHeld);
    const hinted = this.#hinted && tileOf(this.#hinted) === tile && this.#hinted;
    const shape = hinted || bestTurning(scene, tile, preview?.space ?? aids.gaps?.[0]);
    const step = offered(scene, `tile ${shape}`);
    if (step) {
      element.classList.add("glowing");
      element.toggleAttribute("data-drags");
      on(element, { click: () => (this.#picked = place) });
      return offer(element, step, key);
    }
    if (!actions.length || !view.held) return explained(element, `A ${tile} tile.`, key);
    // A tap on the tile that is already chosen, or on its twin, turns it.
    const isSame = tile === tileOf(view.held);
    const next = isSame ? turned(view.held) : shape;
    if (next === view.held) return explained(element, "A cross is the same every way round.", key);
    const click = () => {
      this.#picked = place;
      this.host.instead(`tile ${next}`);
    };
    on(element, { click });
    if (isSame) return repeatable(control(element, `Turn the ${tile} tile`, key));
    return control(element, `Use the ${tile} tile instead`, key);
  }

  /**
   * @param {Scene} scene
   * @param {Preview | null} preview
   */
  #buttonsFor(scene, preview) {
    const { step, held } = scene.view;
    const stay = offered(scene, "stay");
    if (stay) return [offer(bigButton("stay", anchor(), "Stay"), stay)];
    const confirm = preview && offered(scene, `${step} ${preview.space}`);
    if (!confirm) return [];
    const yes = offer(bigButton("yes", tick("#fff"), held ? "Lay it" : "Take it"), confirm, "yes");
    if (!held || turned(held) === held) return [yes];
    const turn = control(bigButton("turn", turnArrow(INK), "Turn"), "Turn the tile", "turn");
    on(turn, { click: () => this.host.instead(`tile ${turned(held)}`) });
    return [repeatable(turn), yes];
  }
}

/**
 * @param {string} kind
 * @param {SVGElement} sign
 * @param {string} word
 */
function bigButton(kind, sign, word) {
  const props = { type: "button", class: `nemo-button ${kind}` };
  return html("button", props, framed(sign), html("span", word));
}
