// Undo and redo for the house rules being edited. Both outlast a reload of the tab.

/** @import {Choice, RuleLibrary} from "./library.js" */
/** @typedef {{choice: Choice, text: string, name: string}} Moment */

const KEPT = 200;

export class History {
  /** @type {Record<"undo" | "redo", Moment[]>} */
  #moments = { undo: [], redo: [] };
  #library;
  #key;

  /** @param {RuleLibrary} library */
  constructor(library) {
    this.#library = library;
    this.#key = `gamenight.rule-history.${library.game}`;
    try {
      Object.assign(this.#moments, JSON.parse(sessionStorage.getItem(this.#key) ?? "{}"));
    } catch {
      // A browser that blocks cookies refuses storage too.
    }
    addEventListener("pagehide", () => this.#store());
  }

  /** @returns {Moment} */
  get #now() {
    const { choice, text, name } = this.#library;
    return { choice, text, name };
  }

  /** Call it before a change. */
  note() {
    this.#moments.undo.push(this.#now);
    this.#moments.redo = [];
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#moments[way].length > 0;
  }

  /** @param {"undo" | "redo"} way */
  go(way) {
    const then = this.#moments[way].pop();
    if (!then) return;
    this.#moments[way === "undo" ? "redo" : "undo"].push(this.#now);
    this.#library.choose(then.choice);
    // Saved rules that have been replaced or deleted since come back as the draft.
    if (this.#library.text !== then.text) this.#library.write(then.text, then.name);
  }

  #store() {
    const [undo, redo] = [this.#moments.undo.slice(-KEPT), this.#moments.redo.slice(-KEPT)];
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ undo, redo }));
    } catch {
      // As above.
    }
  }
}
