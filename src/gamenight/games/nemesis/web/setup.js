// The options of the set-up page: mode, board, characters and variants.

import { html } from "/web/ui/dom.js";
import { choice, dropdown } from "/web/ui/widgets.js";
import { capitalised } from "/web/ui/wording.js";

/** @import {SetupOptions, Seat, Seating} from "/web/types.js" */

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

/** @implements {SetupOptions} */
export class NemesisSetup {
  #groupMode = "semi-coop";
  #board = "basic";
  /** @type {Record<string, boolean>} */
  #on = { draft: true, open_hands: true, death_objectives: true };
  /** @type {Map<Seat, string>} empty for the draft */
  #roles = new Map();

  /** @param {Seating} seating */
  constructor(seating) {
    this.seating = seating;
  }

  get #mode() {
    return this.seating.seats().length === 1 ? "solo" : this.#groupMode;
  }

  above() {
    const chooseMode = (/** @type {string} */ mode) => {
      if (mode !== "solo") this.#groupMode = mode;
      this.seating.resize(mode === "solo" ? 1 : Math.max(2, this.seating.seats().length));
    };
    const chooseBoard = (/** @type {string} */ board) => (this.#board = board);
    return html(
      "div.nemesis-setup",
      this.#tiles("Mode", MODES, this.#mode, chooseMode),
      this.#tiles("Board", BOARDS, this.#board, chooseBoard),
    );
  }

  /** @param {Seat} seat */
  beside(seat) {
    return [this.#character(seat), this.#temperament(seat)];
  }

  /** Keeps the seat's own to one that it can have. @param {Seat} seat */
  #temperament(seat) {
    const bot = this.seating.bots.find((it) => it.name === seat.player);
    const offered = this.#mode === "semi-coop" ? Object.keys(bot?.temperaments ?? {}) : [];
    if (!offered.includes(seat.temperament ?? "")) seat.temperament = undefined;
    if (offered.length < 2) return null;
    const listed = [["", "Secret temperament"], ...offered.map((it) => [it, capitalised(it)])];
    return dropdown("Temperament", listed, seat.temperament ?? "", (wanted) => {
      seat.temperament = wanted || undefined;
      this.seating.redraw();
    });
  }

  /** @param {Seat} seat */
  #character(seat) {
    if (this.#on.draft) return null;
    const current = this.#roleOf(seat);
    const listed = ROLES.map((role) => [role, capitalised(role)]);
    return dropdown("Character", listed, current, (wanted) => {
      // Whoever had that character gets this seat's in exchange.
      for (const [other, role] of this.#roles) if (role === wanted) this.#roles.set(other, current);
      this.#roles.set(seat, wanted);
      this.seating.redraw();
    });
  }

  below() {
    const drafting = this.#box("draft", "Draft the characters: each player picks one of two");
    const variants = variantsOf(this.#mode).map(({ name, text }) => this.#box(name, text));
    return html("div.nemesis-setup.variants", drafting, variants);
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
      ...(this.#on.draft ? {} : { characters: seats.map((it) => this.#roleOf(it)) }),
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
      const label = html("span", html("b", title), text);
      const changed = () => {
        choose(value);
        this.seating.redraw();
      };
      return choice("radio", label, value === chosen, changed, name);
    });
    return html("fieldset", html("legend", name), html("div", tiles));
  }

  /** @type {(name: string, text: string) => HTMLElement} */
  #box(name, text) {
    return choice("checkbox", text, Boolean(this.#on[name]), (isOn) => {
      this.#on[name] = isOn;
      this.seating.redraw();
    });
  }
}
