// The house rules that a game can be played with here, and which of them are chosen. Named ones
// are on the server. One unsaved draft for each game is in this browser.

import { request } from "../client/api.js";
import { SAVED_RULES } from "../client/server.js";
import { html } from "../ui/dom.js";
import { remember, settings } from "../ui/settings.js";
import { dropdown } from "../ui/widgets.js";

/** @import {Listing, Saved} from "../client/server.js" */

/**
 * @typedef {object} Choice
 * @property {string} chosen USUAL, DRAFT, or the id of saved rules
 * @property {string} draft
 * @property {string} name the one that the draft came from, if any
 */

const USUAL = "usual";
const DRAFT = "draft";

export class RuleLibrary {
  /**
   * @param {string} game
   * @param {Listing} listing
   */
  constructor(game, listing) {
    this.game = game;
    this.listing = listing;
    const draft = settings.rules[game] ?? "";
    // At a new port the browser's storage is empty, so the rules last saved are chosen.
    const chosen = draft ? DRAFT : (this.all.find((it) => it.mine)?.id ?? USUAL);
    /** @type {Choice} */
    this.choice = { chosen, name: "", ...settings.chosenRules[game], draft };
  }

  get all() {
    return this.listing.saved.filter((it) => it.game === this.game);
  }

  /** The chosen rules, if they are saved ones. */
  get saved() {
    return this.all.find((it) => it.id === this.choice.chosen);
  }

  get isDraft() {
    return this.choice.chosen === DRAFT && this.choice.draft !== "";
  }

  get text() {
    return this.isDraft ? this.choice.draft : (this.saved?.text ?? "");
  }

  get name() {
    return this.isDraft ? this.choice.name : (this.saved?.name ?? "");
  }

  /** @param {Partial<Choice>} changes */
  choose(changes) {
    const { draft, ...rest } = { ...this.choice, ...changes };
    // Only if it changed here, since another tab may have a later one.
    if (draft !== this.choice.draft) remember("rules", this.game, draft);
    this.choice = { draft, ...rest };
    remember("chosenRules", this.game, rest);
  }

  /** Makes this the draft, and chooses it. @param {string} text */
  write(text, name = this.name) {
    this.choose({ chosen: DRAFT, draft: text.trim() && text, name });
  }

  /** @type {(name: string, shared: boolean) => Promise<void>} keeps the chosen rules */
  async save(name, shared) {
    const body = { game: this.game, name, text: this.text, shared };
    const { id, ...listing } = await request(SAVED_RULES, { body });
    this.listing = listing;
    this.choose(this.isDraft ? { chosen: id, draft: "" } : { chosen: id });
  }

  /** Deletes the chosen rules. */
  async delete() {
    this.listing = await request(`${SAVED_RULES}/${this.choice.chosen}`, { method: "DELETE" });
    this.choose({ chosen: USUAL });
  }

  /**
   * Says which rules the game will use, and offers the others.
   * @param {(chosen: string) => void} choose
   */
  picker(choose) {
    const { draft, name } = this.choice;
    const options = [
      [USUAL, "The usual rules"],
      ...this.all.map((it) => [it.id, it.mine ? it.name : `${it.name} (shared)`]),
      ...(draft ? [[DRAFT, name ? `Unsaved: ${name}` : "Unsaved rules"]] : []),
    ];
    const select = dropdown(
      null,
      options,
      this.isDraft ? DRAFT : (this.saved?.id ?? USUAL),
      choose,
    );
    select.classList.toggle("marked", this.text !== "");
    return html("label.rule-choice", html("span", "Play by"), select);
  }
}
