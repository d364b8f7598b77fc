// A steal, played out over the pond: a grab into the closed net, and then the reveal.

import { centre } from "/web/controls.js";
import { fill, html } from "/web/dom.js";
import { animate, pause } from "/web/motion.js";
import { sound } from "/web/sound.js";
import { counted } from "/web/wording.js";
import { fish } from "./art/fish.js";
import { GOLD, moved, patch, picture } from "./art/ink.js";
import { portrait } from "./art/pawns.js";
import { closedNetArt, grabArt } from "./art/props.js";

/** @import {Seat} from "/web/types.js" */
/** @import {Colour} from "./types.js" */

const FRAME = "-50 -50 100 100";
const [AWAY, IN_THE_NET, HELD_UP] = ["0 -110%", "0 52%", "0 -12%"];

export class Theft {
  // The log tells screen readers all of this.
  element = html("div", { class: "fishy-theft", "aria-hidden": "true" });
  #arm = html("div", { class: "fishy-arm" });
  #net = html("div", { class: "fishy-closed-net" });
  #words = html("p");

  /**
   * @param {Seat} thief
   * @param {Seat} victim
   * @param {Element} card the victim's, which the net comes from
   */
  async grab(thief, victim, card) {
    fill(this.#arm, picture(FRAME, grabArt(thief.pawn)));
    fill(this.#net, picture(FRAME, closedNetArt()), html("span", {}, portrait(victim.pawn)));
    fill(this.element, this.#arm, this.#net, this.#words);
    this.#words.textContent = `${victim.name}’s net`;
    this.#arm.style.translate = AWAY;
    const [from, to] = [centre(card), centre(this.#net)];
    const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, scale: 0.2 };
    sound("lift");
    await animate(this.#net, [start, { translate: "0 0", scale: 1 }], 300, "ease-out");
    await this.#reach(AWAY, IN_THE_NET);
    sound("splash");
    await animate(
      this.#net,
      [0, -6, 6, -5, 4, 0].map((it) => ({ rotate: `${it}deg` })),
      380,
    );
  }

  /**
   * @param {Colour} colour
   * @param {number} points
   * @returns {Promise<Element>} the fish, held up
   */
  async reveal(colour, points) {
    const prize = html("span", { class: "fishy-prize" }, fish(colour, points));
    this.#arm.prepend(prize);
    // It starts small, to fit through the neck of the net.
    const squeezed = animate(prize, [{ scale: 0.2 }, { scale: 1 }], 280, "ease-in");
    await Promise.all([this.#reach(IN_THE_NET, HELD_UP), squeezed]);
    const rays = Array.from({ length: 12 }, (_, n) => {
      return moved(`rotate(${n * 30})`, patch("M0 0L-6-48L6-48Z", GOLD, n % 2 ? 0.5 : 0.85));
    });
    const glory = html("span", { class: "fishy-glory" }, picture(FRAME, rays));
    this.#arm.prepend(glory);
    this.#words.textContent = `Stolen: the ${colour} fish, ${counted(points, "point")}`;
    sound("score");
    await Promise.all([
      animate(glory, [{ scale: 0.3 }, { scale: 1 }], 260, "ease-out"),
      pause(700),
    ]);
    return prize;
  }

  clear() {
    fill(this.element);
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  #reach(from, to) {
    this.#arm.style.translate = to;
    return animate(this.#arm, [{ translate: from }, { translate: to }], 280);
  }
}
