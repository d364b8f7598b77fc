// The one line that says who acts and what is asked, with the buttons that go with it.

import { html, nodesOf } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { settings } from "../ui/settings.js";
import { canSpeak, speak } from "../ui/speech.js";
import { iconButton, portrait } from "../ui/widgets.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Game, Seat} from "../types.js" */

// More letters than this need smaller type to fit beside the buttons on a phone.
const LONG_PROMPT = 48;

export class Prompt {
  #who = html("span.prompt-who");
  #text = html("p.prompt-text");
  #buttons = html("div.prompt-buttons");
  // Kept apart from the visible text, so that a screen reader hears questions and not every event.
  #asked = html("p.visually-hidden", { role: "status" });

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.element = html(
      "section.prompt",
      { "aria-label": "What to do" },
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
    render(this.#buttons, buttons);
    this.#draw(seat, null, text);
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
    // New buttons for a new question, so that a keyboard's focus returns to the board.
    this.#buttons.replaceChildren(...nodesOf([again, buttons]));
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
    const pictured = picture && html("span.prompt-picture", picture);
    render(this.#who, seat && portrait(this.game, seat.pawn), pictured);
    this.#text.textContent = text;
    this.#text.classList.toggle("long", text.length > LONG_PROMPT);
    if (this.#asked.textContent !== text) this.#asked.textContent = "";
  }
}
