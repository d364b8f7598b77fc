// Everybody's haul, the crocodile's too: a card with a name, a score and a net.

import { times } from "/web/board/drawing.js";
import { measure } from "/web/board/measure.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { COLOURS, fish } from "./art/fish.js";
import { crocodilePortrait, portrait } from "./art/pawns.js";
import { sign } from "./art/props.js";
import { assign } from "./choices.js";
import { aboutHaul } from "./words.js";

/** @import {Host, Outcome, Seat} from "/web/types.js" */
/** @import {Colour, Haul, Owner, Scene} from "./types.js" */

/** @param {Outcome | null} outcome */
export function crocodileWon(outcome) {
  return outcome?.reason === "crocodile" || outcome?.reason === "tie with the crocodile";
}

export class Hauls {
  /** @type {Map<Owner, HTMLButtonElement>} */
  cards = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    for (const owner of [...host.seats().keys(), /** @type {const} */ ("crocodile")]) {
      const card = html("button.fishy-haul", { type: "button", "data-haul": owner });
      this.cards.set(owner, measure(card, "haul"));
    }
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { view, outcome } = scene;
    for (const [owner, card] of this.cards) {
      const isSeat = owner !== "crocodile";
      const seat = isSeat ? this.host.seats()[owner] : undefined;
      const haul = (isSeat && view.hauls[owner]) || view.eaten;
      const score = isSeat ? (view.scores[owner] ?? 0) : view.crocodile_score;
      const isPlaying = owner === view.player && view.step !== "over";
      const hasWon = isSeat ? outcome?.winners.includes(owner) : crocodileWon(outcome);

      const name = seat && seat.player !== "human" ? `${seat.name}, a bot,` : seat?.name;
      const about = aboutHaul(name ?? "The crocodile", haul, score);
      const words = isSeat ? about : `${about} Nobody steals from it, and it can win.`;
      const steal = isSeat ? `steal ${owner + 1}` : null;
      const canRob = assign(card, `haul ${owner}`, scene, steal, words);
      if (canRob) card.setAttribute("aria-label", `${card.getAttribute("aria-label")}. ${about}`);
      card.setAttribute("aria-current", String(isPlaying));

      const inside = html(
        "span.fishy-card",
        face(seat),
        html("span.fishy-owner", seat?.name ?? "Crocodile"),
        html("span.fishy-score", score),
        net(haul),
      );
      const mark = (isPlaying && "float") || (hasWon && "crown") || (canRob && "mask");
      render(card, inside, mark && sign(mark));
    }
  }

  /**
   * Where a fish of this colour lies, or will lie.
   * @param {Owner} owner
   * @param {Colour} colour
   */
  slot(owner, colour) {
    return this.cards.get(owner)?.querySelector(`[data-slot="${colour}"]`);
  }

  /** @param {Owner} owner */
  async cheer(owner) {
    const score = this.cards.get(owner)?.querySelector(".fishy-score");
    if (score) await animate(score, [{ scale: 1.45 }, { scale: 1 }], 320, "ease-out");
  }
}

/** @param {Seat | undefined} seat none for the crocodile */
function face(seat) {
  const tag = seat && seat.player !== "human" && html("small", "bot");
  return html("span.fishy-face", seat ? portrait(seat.pawn) : crocodilePortrait(), tag);
}

/** @param {Haul} haul */
function net(haul) {
  const slots = COLOURS.map((colour) => {
    const count = haul[colour];
    const heap = times(Math.min(count, 3), () => fish(colour));
    const caught = count > 0 && [html("span.fishy-heap", heap), html("b", `×${count}`)];
    return html("span", { "data-slot": colour }, caught);
  });
  return html("span.fishy-net", slots);
}
