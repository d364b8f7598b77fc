// Everything around a game's board: the bar, the prompt, the log and the side panel.

import { html } from "../dom.js";
import { plainKey } from "../keys.js";
import { settings } from "../settings.js";
import { speak } from "../speech.js";
import { iconButton } from "../widgets.js";
import { Log } from "./log.js";
import { Panels } from "./panels.js";
import { Prompt } from "./prompt.js";

/** @import {Extras} from "./settings-form.js" */
/** @import {LaidGame, Seat} from "../types.js" */

const EXPLAIN_MS = 6000;

export class Surround extends EventTarget {
  stage = html("div", { class: "stage" });
  #note = html("p", { class: "note", role: "status" });
  #noteTimer = 0;

  /**
   * @param {LaidGame} game
   * @param {() => Seat[]} seats
   * @param {Extras} [extras] for the settings
   */
  constructor(game, seats, extras) {
    super();
    this.game = game;
    this.log = new Log(game, seats);
    this.prompt = new Prompt(game);
    this.panels = new Panels(game, this.log.element, extras);
    const home = iconButton("home", "Home", { href: "/" });
    const foot = html("div", { class: "foot" }, this.log.ticker, this.#note);
    this.main = html("main", {}, this.prompt.element, this.stage, foot);
    this.element = html(
      "div",
      {
        class: `table ${game.name} ${game.module.fillsScreen ? "filled" : "logged"}`,
        style: { "--tabs": this.panels.buttons.filter(Boolean).length + 1 },
      },
      html("header", { class: "bar" }, home, html("h1", {}, game.title), this.panels.buttons),
      this.main,
      this.panels.element,
    );
    // Starting to play says as clearly as its button does that the how-to has been read.
    this.stage.addEventListener("click", () => this.panels.makeWay());
    addEventListener("keydown", (event) => {
      if (plainKey(event) !== "Escape") return;
      if (this.panels.showing) this.panels.close();
      else this.dispatchEvent(new Event("cancel"));
    });
  }

  /** @param {string} text shown under the board for a while */
  explain(text) {
    this.#note.textContent = text;
    this.#note.classList.remove("unseen");
    if (text && settings.speak) speak(text);
    clearTimeout(this.#noteTimer);
    // It stays in the page, where a screen reader can take its time over it.
    const fade = () => this.#note.classList.add("unseen");
    this.#noteTimer = setTimeout(fade, EXPLAIN_MS + text.length * 40);
  }
}
