// The one line that says who acts and what is asked, with the buttons that go with it.

import { fill, html } from "../dom.js";
import { settings } from "../settings.js";
import { canSpeak, speak } from "../speech.js";
import { iconButton, portrait } from "../widgets.js";

/** @import {Child} from "../dom.js" */
/** @import {Game, Seat} from "../types.js" */

// More letters than this need smaller type to fit beside the buttons on a phone.
const LONG_PROMPT = 48;

export class Prompt {
  #who = html("span", { class: "prompt-who" });
  #text = html("p", { class: "prompt-text" });
  #buttons = html("div", { class: "prompt-buttons" });
  // Apart from the visible text, so that a screen reader hears questions and not every beat.
  #asked = html("p", { class: "unseen", role: "status" });
  #shown = "";

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.element = html(
      "section",
      { class: "prompt", "aria-label": "What to do" },
      this.#who,
      this.#text,
      this.#buttons,
      this.#asked,
    );
    let wasSpeaking = settings.speak;
    addEventListener("settings", () => {
      if (settings.speak && !wasSpeaking) speak(this.#text.textContent);
      wasSpeaking = settings.speak;
    });
  }

  /**
   * Something is going on that needs nothing from this device.
   * @param {Seat | undefined} seat
   * @param {string} text
   * @param {Child[]} buttons
   */
  tell(seat, text, buttons) {
    // Kept as it is between events, so that a button is not replaced under a finger.
    const shown = `told ${buttons.map((it) => it instanceof Element && it.outerHTML)}`;
    if (this.#shown !== shown) fill(this.#buttons, buttons);
    this.#draw(seat, null, text);
    this.#shown = shown;
    this.element.classList.remove("asking");
  }

  /**
   * @param {Seat | undefined} seat
   * @param {Element | null | undefined} picture
   * @param {string} text
   * @param {Child[]} buttons
   */
  ask(seat, picture, text, buttons) {
    const again = canSpeak && iconButton("speak", "Say it aloud", { onclick: () => speak(text) });
    this.#draw(seat, picture, text);
    fill(this.#buttons, again, buttons);
    this.#shown = "";
    this.element.classList.add("asking");
    if (settings.speak && this.#asked.textContent !== text) speak(text);
    this.#asked.textContent = text;
  }

  /**
   * @param {Seat | undefined} seat
   * @param {Element | null | undefined} picture
   * @param {string} text
   */
  #draw(seat, picture, text) {
    const pictured = picture && html("span", { class: "prompt-picture" }, picture);
    fill(this.#who, seat && portrait(this.game, seat.pawn), pictured);
    this.#text.textContent = text;
    this.#text.classList.toggle("long", text.length > LONG_PROMPT);
    if (this.#asked.textContent !== text) this.#asked.textContent = "";
  }
}
