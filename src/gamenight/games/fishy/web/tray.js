// The tray with the spinner, the die and the button to pass.

import { explained, offer, offered } from "/web/board/controls.js";
import { times } from "/web/board/drawing.js";
import { measure } from "/web/board/measure.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { sound } from "/web/ui/sound.js";
import { button } from "/web/ui/widgets.js";
import { counted } from "/web/ui/wording.js";
import { dialArt, faceArt, needleArt } from "./art/dice.js";
import { framed } from "./art/pen.js";
import { angleOf } from "./geometry.js";
import { aboutDie, aboutSpinner } from "./words.js";

/** @import {Components, Scene, View} from "./types.js" */

export class Tray {
  #needle = html("span", framed(needleArt()));
  #cube = html("span.fishy-cube");
  #caption = html("p.fishy-caption");
  #pass = html("span.fishy-pass");
  #angle = 0;

  /** @param {Components} pond */
  constructor(pond) {
    this.pond = pond;
    const dial = framed(dialArt(pond.spinner));
    const spinner = html("button", { type: "button", class: "fishy-spinner" }, dial, this.#needle);
    const die = html("button", { type: "button", class: "fishy-die" }, this.#cube);
    this.dice = html(
      "div.fishy-dice",
      explained(spinner, aboutSpinner(pond), "spinner"),
      explained(die, aboutDie(pond), "die"),
    );
    const asked = html("div.fishy-asked", this.#caption, this.#pass);
    this.element = measure(html("div.fishy-tray", this.dice, asked), "tray");
  }

  /**
   * @param {Scene} scene
   * @param {string} heading the last spin
   * @param {number} face the last roll
   */
  draw(scene, heading, face) {
    this.#point(heading);
    this.#turnUp(face);
    this.#caption.textContent = caption(scene.view);
    const pass = offered(scene, "pass");
    const step = pass && { ...pass, label: `Pass: ${pass.label}` };
    render(this.#pass, step && offer(button("skip", "Pass", {}), step));
  }

  /** @param {string} heading */
  async spin(heading) {
    const from = this.#angle - 720;
    this.#point(heading);
    sound("spin");
    const frames = [{ rotate: `${from}deg` }, { rotate: `${this.#angle}deg` }];
    await animate(this.#needle, frames, 420, "cubic-bezier(.2,.7,.35,1.04)");
  }

  /** @param {number} face */
  async roll(face) {
    this.#turnUp(face);
    sound("dice");
    const tumble = [
      { transform: "translateY(0) rotateX(-450deg) rotateY(-270deg)" },
      { transform: "translateY(-35%) rotateX(-230deg) rotateY(-150deg)", offset: 0.35 },
      { transform: "translateY(0) rotateX(-50deg) rotateY(-30deg)", offset: 0.75 },
      { transform: "translateY(0) rotateX(0) rotateY(0)" },
    ];
    await animate(this.#cube, tumble, 400, "ease-out");
  }

  /** @param {string} heading */
  #point(heading) {
    this.#angle = angleOf(heading);
    this.#needle.style.rotate = `${this.#angle}deg`;
  }

  /** @param {number} face */
  #turnUp(face) {
    const { die, steal_on } = this.pond;
    const sides = times(6, (n) => {
      const side = die[(die.indexOf(face) + n) % die.length] ?? face;
      return html("span", { "data-face": side }, framed(faceArt(side, side === steal_on)));
    });
    render(this.#cube, sides);
  }
}

/** @param {View} view */
function caption({ step, roll, pond, docks, hauls }) {
  // The step is out of date while the first roll waits for its tap.
  if (docks.length < hauls.length) return "Docks first";
  if (step === "over") return "Game over";
  if (roll === null) return "Spin and roll";
  return roll === pond.steal_on ? "Steal!" : `Up to ${counted(roll, "step")}`;
}
