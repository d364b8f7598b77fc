// The options of the set-up page: mode, board, characters and variants.

import { html } from "/web/dom.js";
import { capitalised } from "/web/wording.js";

/** @import {Arranger, Seat, Seating} from "/web/types.js" */

/** @type {Record<string, string[]>} */
const MODES = {
  solo: ["Solo", "Alone against the ship."],
  coop: ["Co-op", "Open objectives. All win or lose together."],
  "semi-coop": ["Semi-co-op", "Secret objectives. Anyone may be against you."],
};
/** @type {Record<string, string[]>} */
const BOARDS = {
  basic: ["Basic side", "For a first game."],
  alternative: ["Alternative side", "Two duct networks and twin corridors."],
};
const ROLES = ["captain", "pilot", "scientist", "scout", "soldier", "mechanic"];

// Each with the mode that it belongs to, if only one.
const VARIANTS = [
  { name: "open_hands", mode: "coop", text: "Open hands: one person can play several characters" },
  { name: "intruder_player", mode: "semi-coop", text: "The first to die may play the intruders" },
  { name: "death_objectives", mode: "semi-coop", text: "Objectives may ask for a player’s death" },
  { name: "summary", text: "Summary edition: a six-sided noise die and a harsher final check" },
];

/**
 * What a guest in the lobby is agreeing to.
 * @param {Record<string, unknown>} options
 */
export function terms(options) {
  /** @type {Record<string, unknown>} */
  const on = { ...options, summary: options.edition === "summary" };
  const variants = variantsOf(String(options.mode)).filter(({ name }) => on[name]);
  const [[mode], [board]] = [MODES[String(options.mode)], BOARDS[String(options.board)]];
  return [mode, board, ...variants.map((it) => it.text)];
}

/** @param {string} mode */
const variantsOf = (mode) => VARIANTS.filter((it) => !it.mode || it.mode === mode);

/** @implements {Arranger} */
export class NemesisSetup {
  #company = "semi-coop";
  #board = "basic";
  /** @type {Record<string, boolean>} */
  #on = { open_hands: true, death_objectives: true };
  /** @type {Map<Seat, string>} empty for the draft */
  #roles = new Map();
  #isDrafted = true;

  /** @param {Seating} seating */
  constructor(seating) {
    this.seating = seating;
  }

  get #mode() {
    return this.seating.seats().length === 1 ? "solo" : this.#company;
  }

  above() {
    const chooseMode = (/** @type {string} */ mode) => {
      if (mode !== "solo") this.#company = mode;
      this.seating.resize(mode === "solo" ? 1 : Math.max(2, this.seating.seats().length));
    };
    const chooseBoard = (/** @type {string} */ board) => {
      this.#board = board;
    };
    return html(
      "div",
      { class: "nemesis-setup" },
      this.#tiles("Mode", MODES, this.#mode, chooseMode),
      this.#tiles("Board", BOARDS, this.#board, chooseBoard),
    );
  }

  /** @param {Seat} seat */
  beside(seat) {
    if (this.#isDrafted) return null;
    const mine = this.#roleOf(seat);
    const listed = ROLES.map((value) =>
      html("option", { value, selected: value === mine }, capitalised(value)),
    );
    const id = `role-${this.seating.seats().indexOf(seat)}`;
    const select = html("select", { id, "aria-label": "Character" }, listed);
    select.addEventListener("change", () => {
      // Whoever had that character gets this seat's in exchange.
      for (const [other, role] of this.#roles)
        if (role === select.value) this.#roles.set(other, mine);
      this.#roles.set(seat, select.value);
      this.seating.redraw(id);
    });
    return select;
  }

  below() {
    const drafting = this.#box(
      "draft",
      "Draft the characters: each player picks one of two",
      this.#isDrafted,
      (isOn) => {
        this.#isDrafted = isOn;
      },
    );
    const variants = variantsOf(this.#mode).map(({ name, text }) => {
      return this.#box(name, text, this.#on[name], (isOn) =>
        Object.assign(this.#on, { [name]: isOn }),
      );
    });
    return html("div", { class: "nemesis-setup variants" }, drafting, variants);
  }

  /** @param {Seat[]} seats */
  options(seats) {
    const { summary, ...variants } = Object.fromEntries(
      variantsOf(this.#mode).map(({ name }) => [name, Boolean(this.#on[name])]),
    );
    return {
      mode: this.#mode,
      board: this.#board,
      edition: summary ? "summary" : "rulebook",
      ...variants,
      ...(this.#isDrafted ? {} : { characters: seats.map((it) => this.#roleOf(it)) }),
    };
  }

  /** @param {Seat} seat */
  #roleOf(seat) {
    const taken = this.seating.seats().map((it) => this.#roles.get(it));
    const role = this.#roles.get(seat) ?? ROLES.find((it) => !taken.includes(it)) ?? ROLES[0];
    this.#roles.set(seat, role);
    return role;
  }

  /** @type {(name: string, all: Record<string, string[]>, chosen: string, choose: (value: string) => void) => HTMLElement} */
  #tiles(name, all, chosen, choose) {
    const tiles = Object.entries(all).map(([value, [title, text]]) => {
      const id = `choose-${value}`;
      const onchange = () => {
        choose(value);
        this.seating.redraw(id);
      };
      const input = html("input", { type: "radio", id, name, checked: value === chosen, onchange });
      return html(
        "label",
        { class: "choice" },
        input,
        html("span", {}, html("b", {}, title), text),
      );
    });
    return html("fieldset", {}, html("legend", {}, name), html("div", {}, tiles));
  }

  /** @type {(id: string, text: string, checked: boolean, set: (isOn: boolean) => void) => HTMLElement} */
  #box(id, text, checked, set) {
    const onchange = () => {
      set(!checked);
      this.seating.redraw(id);
    };
    const input = html("input", { type: "checkbox", id, checked, onchange });
    return html("label", { class: "choice" }, input, text);
  }
}
