// The sheet that opens beside whatever was tapped, to say what it is and what can be done with it.

import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { iconButton } from "/web/ui/widgets.js";

/** @import {Children} from "/web/ui/dom.js" */

/** @typedef {{title: string, picture?: Element, body: Children, tone?: string}} Sheet */

const GAP = 8;

export class Sheets {
  element = html("div.sheet-layer");
  /** @type {string | null} the key of the control whose sheet is open */
  key = null;
  /** @type {Element | null} */
  #anchor = null;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    // Unfolding a part makes the sheet taller.
    this.element.addEventListener("toggle", () => this.place(), true);
  }

  /**
   * @param {string} key
   * @param {Sheet} sheet
   * @param {Element | null} [anchor]
   */
  show(key, { title, picture, body, tone }, anchor = this.control(key)) {
    const isNew = key !== this.key;
    const hadFocus = this.element.contains(document.activeElement);
    const heading = html("h2", { id: "sheet-title", tabindex: -1 }, title);
    const shut = iconButton("close", "Close", { onclick: () => this.close(true) });
    const content = html("div.sheet-body", { tabindex: 0 }, ...body);
    const props = { class: `sheet ${tone ?? ""}`, role: "dialog", "aria-labelledby": heading.id };
    if (isNew) this.element.replaceChildren();
    render(this.element, html("div", props, html("header", picture, heading, shut), content));
    this.key = key;
    this.#anchor = anchor;
    this.place();
    const hasLostFocus = hadFocus && !this.element.contains(document.activeElement);
    if (isNew || hasLostFocus) this.element.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {boolean} [refocus] on the control that opened it */
  close(refocus) {
    const opener = this.key && (this.control(this.key) ?? this.#anchor);
    if (refocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    this.key = null;
    render(this.element);
  }

  /**
   * @param {string} key
   * @returns {HTMLElement | null}
   */
  control(key) {
    return this.stage.querySelector(`[data-key="${CSS.escape(key)}"]`);
  }

  /** Puts the sheet beside the control that opened it. A phone's styles ignore this. */
  place() {
    const [sheet, anchor] = [this.element.firstElementChild, this.#anchor];
    if (!(sheet instanceof HTMLElement && anchor)) return;
    const stage = this.stage.getBoundingClientRect();
    const at = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = sheet;
    const fitsRight = at.right + GAP + width <= stage.right;
    let [x, y] = [fitsRight ? at.right + GAP : at.left - GAP - width, at.top];
    if (anchor.closest(".tracks")) [x, y] = [at.left, at.bottom + GAP];
    if (anchor.closest(".player-board, .dock")) [x, y] = [at.left, at.top - GAP - height];
    /** @type {(wanted: number, room: number) => string} */
    const within = (wanted, room) => `${Math.max(GAP, Math.min(wanted, room - GAP))}px`;
    sheet.style.setProperty("--x", within(x - stage.left, stage.width - width));
    sheet.style.setProperty("--y", within(y - stage.top, stage.height - height));
  }
}
