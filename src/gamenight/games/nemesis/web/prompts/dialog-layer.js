// The frame of a prompt's dialog, which can be put aside for a look at the ship.

import { control } from "/web/controls.js";
import { fill, html } from "/web/dom.js";
import { mark, plate } from "../pieces.js";
import { dialog } from "./dialogs.js";

/** @import {Frame} from "../frame.js" */

export class DialogLayer {
  element = html("div", { class: "dialog-layer" });
  /** @type {string | null} the kind of prompt that has been put aside */
  #aside = null;

  /** @param {(isAside: boolean) => void} onToggle must draw the table again */
  constructor(onToggle) {
    this.onToggle = onToggle;
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { step } = frame.view;
    const isAside = this.#aside === step;
    if (!isAside) this.#aside = null;
    const asked = dialog(frame);
    this.element.classList.toggle("asking", Boolean(asked) && !isAside);
    if (!asked) return fill(this.element);
    const [slug, text] = isAside ? ["pointer", "Back to the question"] : ["map", "See the ship"];
    const toggle = control(plate("tool wide", mark(slug), text), text, "aside");
    toggle.addEventListener("click", () => {
      this.#aside = isAside ? null : step;
      this.onToggle(!isAside);
    });
    const title = html("h2", { id: "dialog-title" }, asked.title);
    const body = html("div", { class: "dialog-body", tabindex: 0 }, asked.body);
    const answers = asked.answers.length > 0 && html("div", { class: "answers" }, asked.answers);
    const props = {
      class: `dialog ${isAside ? "put-aside" : ""}`,
      role: "dialog",
      "aria-labelledby": title.id,
    };
    fill(this.element, html("div", props, html("header", {}, title, toggle), body, answers));
  }
}
