// The log of a game that tells a story: chapters that fold, of lines that open on their details.

import { html } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {StoryChange} from "../types.js" */

/** @typedef {{element: HTMLDetailsElement, text: HTMLElement, details: HTMLElement}} Line */

export class StoryLog {
  element = html("div.story");
  /** @type {HTMLDetailsElement[]} */
  #chapters = [];
  /** @type {Line | undefined} */
  #line;
  /** @type {number | undefined} */
  #lastSeat;

  /** @param {(seat: number) => Child} faceOf */
  constructor(faceOf) {
    this.faceOf = faceOf;
  }

  /** The last line, as it now reads. */
  get latest() {
    return this.#line?.text.textContent ?? "";
  }

  clear() {
    this.#chapters = [];
    this.element.replaceChildren();
    this.#line = undefined;
  }

  /**
   * @param {StoryChange} change
   * @param {string} sentence
   */
  add({ summary, chapter, opens, seat, rule, line, grave }, sentence) {
    if (summary) this.#chapters.at(-1)?.firstElementChild?.append(...summary.map(gist));
    if (chapter) this.#openChapter(chapter);
    if (opens) this.#openLine(seat);
    if (!this.#line) return;
    if (rule) this.#line.details.before(html("p.rule", rule));
    if (line) this.#line.text.textContent = line;
    if (grave) this.#line.element.classList.add("grave");
    this.#line.details.append(html("li", sentence));
  }

  /** The turn before this one stays open, since it has what led to the present. */
  foldEarlier() {
    for (const it of this.#chapters.splice(0, this.#chapters.length - 2)) {
      if (!it.contains(document.activeElement)) it.open = false;
    }
  }

  /** @param {string} title */
  #openChapter(title) {
    const heading = html("summary", html("b", title));
    const chapter = html("details", { class: "chapter", open: true }, heading);
    this.#chapters.push(chapter);
    this.element.append(chapter);
    this.#lastSeat = undefined;
  }

  /** @param {number | undefined} seat */
  #openLine(seat) {
    const [text, details] = [html("span"), html("ol")];
    const face = seat !== undefined && seat !== this.#lastSeat && this.faceOf(seat);
    const props = { class: seat === undefined ? "line of-the-game" : "line" };
    const element = html("details", props, html("summary", face, text), details);
    this.#chapters.at(-1)?.append(element);
    this.#line = { element, text, details };
    this.#lastSeat = seat;
  }
}

/** @param {string} sentence */
const gist = (sentence) => html("span.gist", sentence);
