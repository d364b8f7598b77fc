// Everything around a game's board: the bar, the prompt, the log and the side panel.

import { html } from "../ui/dom.js";
import { plainKey } from "../ui/keys.js";
import { settings } from "../ui/settings.js";
import { speak } from "../ui/speech.js";
import { iconButton } from "../ui/widgets.js";
import { Log } from "./log.js";
import { Panels } from "./panels.js";
import { Prompt } from "./prompt.js";

/** @import {Extras} from "./settings-form.js" */
/** @import {GameAtTable, Seat} from "../types.js" */

const EXPLAIN_MS = 6000;

export class TableLayout extends EventTarget {
  stage = html("div.stage");
  #note = html("p.note", { role: "status" });
  #noteTimer = 0;

  /**
   * @param {GameAtTable} game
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
    const foot = html("div.foot", this.log.ticker, this.#note);
    this.main = html("main", this.prompt.element, this.stage, foot);
    this.element = html(
      "div",
      {
        class: `table ${game.name} ${game.module.fillsScreen ? "filled" : "logged"}`,
        style: { "--tabs": this.panels.buttons.filter(Boolean).length + 1 },
      },
      html("header.bar", home, html("h1", game.title), this.panels.buttons),
      this.main,
      this.panels.element,
    );
    // A tap on the board closes the panel over it, and counts the how-to as read.
    this.stage.addEventListener("click", () => this.panels.uncoverBoard());
    addEventListener("keydown", (event) => {
      if (plainKey(event) !== "Escape") return;
      if (this.panels.showing) this.panels.close();
      else this.dispatchEvent(new Event("cancel"));
    });
  }

  /** @param {string} text shown under the board for a while */
  explain(text) {
    this.#note.textContent = text;
    this.#note.classList.remove("visually-hidden");
    if (text && settings.speak) speak(text);
    clearTimeout(this.#noteTimer);
    // It stays in the page, where a screen reader can take its time over it.
    const fade = () => this.#note.classList.add("visually-hidden");
    this.#noteTimer = setTimeout(fade, EXPLAIN_MS + text.length * 40);
  }
}
