// The frame of a prompt's dialog, which can be put aside for a look at the ship.

import { control } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { bareButton, mark } from "../pieces.js";
import { dialog } from "./dialogs.js";

/** @import {Frame} from "../frame.js" */

export class DialogLayer {
  element = html("div.dialog-layer");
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
    if (!asked) return render(this.element);
    const [slug, text] = isAside ? ["pointer", "Back to the question"] : ["map", "See the ship"];
    const toggle = control(bareButton("tool wide", mark(slug), text), text, "aside");
    const click = () => {
      this.#aside = isAside ? null : step;
      this.onToggle(!isAside);
    };
    const title = html("h2", { id: "dialog-title" }, asked.title);
    const body = html("div.dialog-body", { tabindex: 0 }, asked.body);
    const answers = asked.answers.length > 0 && html("div.answers", asked.answers);
    const props = {
      class: `dialog ${isAside ? "put-aside" : ""}`,
      role: "dialog",
      "data-row": step,
      "aria-labelledby": title.id,
    };
    render(
      this.element,
      html("div", props, html("header", title, on(toggle, { click })), body, answers),
    );
  }
}
