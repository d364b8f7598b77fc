// A steal, played out over the pond: a grab into the closed net, and then the reveal.

import { centre } from "/web/board/controls.js";
import { tilt, times } from "/web/board/drawing.js";
import { html } from "/web/ui/dom.js";
import { animate, pause } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { sound } from "/web/ui/sound.js";
import { counted } from "/web/ui/wording.js";
import { fish } from "./art/fish.js";
import { portrait } from "./art/pawns.js";
import { framed, GOLD, patch } from "./art/pen.js";
import { closedNetArt, grabArt } from "./art/props.js";

/** @import {Seat} from "/web/types.js" */
/** @import {Colour} from "./types.js" */

const [AWAY, IN_THE_NET, HELD_UP] = ["0 -110%", "0 52%", "0 -12%"];

export class Theft {
  // The log tells screen readers all of this.
  element = html("div.fishy-theft", { "aria-hidden": "true" });
  #arm = html("div.fishy-arm");
  #net = html("div.fishy-closed-net");
  #words = html("p");

  /**
   * @param {Seat} thief
   * @param {Seat} victim
   * @param {Element} card the victim's, which the net comes from
   */
  async grab(thief, victim, card) {
    render(this.#arm, framed(grabArt(thief.pawn)));
    render(this.#net, framed(closedNetArt()), html("span", portrait(victim.pawn)));
    render(this.element, this.#arm, this.#net, this.#words);
    this.#words.textContent = `${victim.name}’s net`;
    this.#arm.style.translate = AWAY;
    const [from, to] = [centre(card), centre(this.#net)];
    const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, scale: 0.2 };
    sound("lift");
    await animate(this.#net, [start, { translate: "0 0", scale: 1 }], 300, "ease-out");
    await this.#reach(AWAY, IN_THE_NET);
    sound("splash");
    const shaking = [0, -6, 6, -5, 4, 0].map((it) => ({ rotate: `${it}deg` }));
    await animate(this.#net, shaking, 380);
  }

  /**
   * @param {Colour} colour
   * @param {number} points
   * @returns {Promise<Element>} the fish, held up
   */
  async reveal(colour, points) {
    const prize = html("span.fishy-prize", fish(colour, points));
    this.#arm.prepend(prize);
    // It starts small, to fit through the neck of the net.
    const squeezed = animate(prize, [{ scale: 0.2 }, { scale: 1 }], 280, "ease-in");
    await Promise.all([this.#reach(IN_THE_NET, HELD_UP), squeezed]);
    const rays = times(12, (n) => {
      return tilt(n * 30, patch("M0 0L-6-48L6-48Z", GOLD, n % 2 ? 0.5 : 0.85));
    });
    const halo = html("span.fishy-halo", framed(rays));
    this.#arm.prepend(halo);
    this.#words.textContent = `Stolen: the ${colour} fish, ${counted(points, "point")}`;
    sound("score");
    await Promise.all([animate(halo, [{ scale: 0.3 }, { scale: 1 }], 260, "ease-out"), pause(700)]);
    return prize;
  }

  clear() {
    render(this.element);
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  #reach(from, to) {
    this.#arm.style.translate = to;
    return animate(this.#arm, [{ translate: from }, { translate: to }], 280);
  }
}
