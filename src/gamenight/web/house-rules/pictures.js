// A game's house rules as pictures, one part at a time.

import { html } from "../ui/dom.js";
import { render } from "../ui/render.js";

/** @import {RulePictures} from "../board/rule-widgets.js" */
/** @import {Rules} from "./toml.js" */

export class Pictures {
  #part = html("div");
  #title;
  #rules;
  #game;
  #set;

  /**
   * @param {RulePictures} game
   * @param {Rules} rules
   * @param {(rules: Rules) => void} set
   */
  constructor(game, rules, set) {
    this.#game = game;
    this.#rules = rules;
    this.#set = set;
    const titles = Object.keys(game.parts);
    this.#title = titles[0];
    const tabs = titles.map((title, n) => {
      const onchange = () => {
        holdScroll();
        this.#title = title;
        this.#draw();
      };
      const radio = { type: "radio", name: "rule-part", checked: !n, onchange };
      return html("label", html("input.over-label", radio), title);
    });
    const parts = html("fieldset.rule-parts", { "aria-label": "What to set" }, tabs);
    this.element = html("div.rule-pictures", parts, this.#part);
  }

  /** @param {Rules} [rules] none while the text is unread, since a tap would overwrite it */
  show(rules) {
    this.element.inert = !rules;
    if (rules === this.#rules && this.#part.firstChild) return;
    this.#rules = rules ?? this.#rules;
    this.#draw();
  }

  /** One of the server's messages, for somebody who sees no file. @param {string} message */
  plainly(message) {
    return Object.entries(this.#game.words).reduce(
      (text, [theirs, ours]) => text.replaceAll(theirs, ours),
      message.replace(/^Line \d+: /, ""),
    );
  }

  #draw() {
    const set = (/** @type {Rules} */ changes) => this.#set({ ...this.#rules, ...changes });
    const body = this.#game.parts[this.#title](this.#rules, set);
    render(this.#part, html("div.rule-part", { "data-row": this.#title }, ...body));
  }
}

/** A page that got shorter would scroll, and take every control from under the finger. */
export function holdScroll() {
  document.body.style.minHeight = `max(100dvh, ${scrollY + innerHeight}px)`;
}

// When the device is turned, the page is laid out afresh, and would end in a blank.
matchMedia("(orientation: portrait)").addEventListener("change", () => {
  document.body.style.minHeight = "";
});
