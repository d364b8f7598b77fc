// The options of the set-up page: mode, species, board, modules, characters and variants.

import { html } from "/web/ui/dom.js";
import { choice, dropdown } from "/web/ui/widgets.js";
import { capitalised } from "/web/ui/wording.js";
import { described, Presets, presetTerms } from "./presets.js";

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
/** @type {Record<string, string[]>} */
const SPECIES = {
  intruders: ["Intruders", "Larvae, Adults and their Queen. For a first game."],
  carnomorphs: ["Carnomorphs", "They feed and grow, and their bite mutates you."],
  "void-seeders": ["Void Seeders", "The madder you are, the worse what you meet."],
};
/** @type {Record<string, string[]>} */
const MODULES = {
  medic: ["The Medic", "A seventh character."],
  traits: ["Traits", "A lasting ability each."],
  turrets: ["Turrets", "Three guns to find."],
  rooms: ["More rooms", "Four new ones."],
  crafting: ["More crafting", "Three items and a room."],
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
  const modules = /** @type {string[]} */ (options.modules ?? []).map((it) => MODULES[it][0]);
  const added = [...(options.species ? [SPECIES[String(options.species)][0]] : []), ...modules];
  return [mode, ...added, board, ...variants.map((it) => it.text), ...presetTerms(options)];
}

/** @param {string} mode */
const variantsOf = (mode) => VARIANTS.filter((it) => !it.mode || it.mode === mode);

/** @implements {SetupOptions} */
export class NemesisSetup {
  #groupMode = "semi-coop";
  #species = "intruders";
  #board = "basic";
  /** @type {Record<string, boolean>} */
  #on = { draft: true, open_hands: true, death_objectives: true };
  /** @type {Map<Seat, string>} empty for the draft */
  #roles = new Map();

  /** @param {Seating} seating */
  constructor(seating) {
    this.seating = seating;
    this.presets = new Presets(seating, () => ({
      mode: this.#mode,
      species: this.#species,
      modules: this.#modules,
      draft: this.#on.draft,
      deaths: this.#on.death_objectives,
    }));
  }

  get #modules() {
    return Object.keys(MODULES).filter((it) => this.#on[it]);
  }

  get #cast() {
    return this.#on.medic ? [...ROLES, "medic"] : ROLES;
  }

  /** Why a variant cannot be played with the other choices, if it cannot. @param {string} name */
  #obstacle(name) {
    const isBarred = name === "intruder_player" && this.#species !== "intruders";
    return isBarred ? `the ${SPECIES[this.#species][0]} have no cards for it` : "";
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
    const chooseSpecies = (/** @type {string} */ species) => (this.#species = species);
    const modules = Object.entries(MODULES).map(([name, [title, text]]) =>
      this.#box(name, described(title, text)),
    );
    return html(
      "div.nemesis-setup.tiles",
      this.#tiles("Mode", MODES, this.#mode, chooseMode),
      this.#tiles("Species", SPECIES, this.#species, chooseSpecies),
      this.#tiles("Board", BOARDS, this.#board, chooseBoard),
      html("fieldset.modules", html("legend", "Modules"), html("div", modules)),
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
    const listed = this.#cast.map((role) => [role, capitalised(role)]);
    return dropdown("Character", listed, current, (wanted) => {
      // Whoever had that character gets this seat's in exchange.
      for (const [other, role] of this.#roles) if (role === wanted) this.#roles.set(other, current);
      this.#roles.set(seat, wanted);
      this.seating.redraw();
    });
  }

  below() {
    const drafting = this.#box("draft", "Draft the characters: each player picks one of two");
    const variants = variantsOf(this.#mode).map(({ name, text }) => {
      if (!this.#obstacle(name)) return this.#box(name, text);
      const box = html("input", { type: "checkbox", disabled: true });
      return html("label.choice.barred", box, `${text}: not here, as ${this.#obstacle(name)}`);
    });
    return html("div.nemesis-setup.variants", drafting, variants, this.presets.draw());
  }

  /** @param {Seat[]} seats */
  options(seats) {
    const { summary, ...variants } = Object.fromEntries(
      variantsOf(this.#mode).map(({ name }) => [
        name,
        Boolean(this.#on[name]) && !this.#obstacle(name),
      ]),
    );
    return {
      mode: this.#mode,
      species: this.#species,
      modules: this.#modules,
      board: this.#board,
      edition: summary ? "summary" : "rulebook",
      ...variants,
      ...this.presets.options(seats),
      ...(this.#on.draft ? {} : { characters: seats.map((it) => this.#roleOf(it)) }),
    };
  }

  /** @param {Seat} seat */
  #roleOf(seat) {
    const taken = this.seating.seats().map((it) => this.#roles.get(it));
    const own = this.#cast.find((it) => it === this.#roles.get(seat));
    const role = own ?? ROLES.find((it) => !taken.includes(it)) ?? ROLES[0];
    this.#roles.set(seat, role);
    return role;
  }

  /** @type {(name: string, all: Record<string, string[]>, chosen: string, choose: (value: string) => void) => HTMLElement} */
  #tiles(name, all, chosen, choose) {
    const tiles = Object.entries(all).map(([value, [title, text]]) => {
      const changed = () => {
        choose(value);
        this.seating.redraw();
      };
      return choice("radio", described(title, text), value === chosen, changed, name);
    });
    return html("fieldset", html("legend", name), html("div", tiles));
  }

  /** @type {(name: string, text: string | HTMLElement) => HTMLElement} */
  #box(name, text) {
    return choice("checkbox", text, Boolean(this.#on[name]), (isOn) => {
      this.#on[name] = isOn;
      this.seating.redraw();
    });
  }
}
