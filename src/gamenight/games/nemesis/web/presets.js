// The part of the set-up page that fixes or leaves out objectives, characters and rooms.

import { html } from "/web/ui/dom.js";
import { choice, dropdown, messageOf } from "/web/ui/widgets.js";
import { capitalised, counted } from "/web/ui/wording.js";
import { pawnOf } from "./pieces.js";

/** @import {Seat, Seating} from "/web/types.js" */
/** @import {Almanac} from "./types.js" */

/** @typedef {{mode: string, species: string, modules: string[], draft: boolean, deaths: boolean}} OtherChoices */

const ANY = "any";
const FATES = [
  ["", "By chance"],
  ["aboard", "Always aboard"],
  ["without", "Left out"],
];

/**
 * For the lobby, which has only the names.
 * @param {Record<string, unknown>} options
 */
export function presetTerms(options) {
  const leads = { objectives: "Objectives", rooms_aboard: "Aboard", without: "Without" };
  return Object.entries(leads).flatMap(([name, lead]) => {
    const names = /** @type {string[] | undefined} */ (options[name]);
    return names
      ? `${lead}: ${names.map((it) => capitalised(it.replaceAll("-", " "))).join(", ")}`
      : [];
  });
}

export class Presets {
  /** @type {Map<Seat, string>} */
  #objectives = new Map();
  /** @type {Map<string, string>} each piece that is "aboard" or "without", by name */
  #fates = new Map();
  /** @type {Almanac | undefined} fetched once this part is opened */
  #almanac;
  #asked = "";
  #trouble = "";
  #isOpen = false;

  /** @type {Seating} */
  #seating;
  /** @type {() => OtherChoices} */
  #others;

  /**
   * @param {Seating} seating
   * @param {() => OtherChoices} others settle what there is to choose from
   */
  constructor(seating, others) {
    this.#seating = seating;
    this.#others = others;
  }

  draw() {
    if (this.#isOpen) this.#fetch();
    const { objectives, rooms_aboard: aboard, without } = this.options(this.#seating.seats());
    const count = [...objectives.filter((it) => it !== ANY), ...aboard, ...without].length;
    const ontoggle = () => {
      this.#isOpen = true;
      this.#fetch();
    };
    const state = count > 0 && html("small.rule-state.marked", counted(count, "change"));
    return html(
      "details.presets",
      { ontoggle },
      html("summary", "Choose objectives, characters and rooms ", state),
      this.#trouble && html("p.error-line", this.#trouble),
      this.#almanac && [this.#practice(), this.#deal(), this.#draft(), this.#rooms()],
    );
  }

  /**
   * A choice that no longer suits the table is kept, in case it comes to suit again, but not sent.
   * @param {Seat[]} seats
   */
  options(seats) {
    const objectives = seats.map((seat) => this.#objectiveOf(seat));
    const offered = [...this.#dealt(), ...this.#drafted(), ...this.#spareRooms()];
    /** @param {string} fate */
    const named = (fate) => offered.flatMap(([it]) => (this.#fates.get(it) === fate ? it : []));
    return { objectives, rooms_aboard: named("aboard"), without: named("without") };
  }

  async #fetch() {
    const { species, modules } = this.#others();
    const mix = `${species} ${modules}`;
    if (mix === this.#asked) return;
    this.#asked = mix;
    try {
      const almanac = await this.#seating.almanac({ species, modules: String(modules) });
      if (mix !== this.#asked) return;
      [this.#almanac, this.#trouble] = [almanac, ""];
    } catch (error) {
      this.#trouble = messageOf(error);
    }
    this.#seating.redraw();
    if (this.#trouble) this.#asked = "";
  }

  /** Those that this many players could hold in this mode. */
  #possible() {
    const [{ mode }, { length }] = [this.#others(), this.#seating.seats()];
    return Object.entries(this.#almanac?.objectives ?? {}).filter(
      ([, it]) => it.from_players <= length && (mode === "semi-coop" || !it.names_a_victim),
    );
  }

  /** @param {Seat} seat */
  #objectiveOf(seat) {
    return this.#possible().find(([name]) => name === this.#objectives.get(seat))?.[0] ?? ANY;
  }

  #dealt() {
    const { mode, deaths } = this.#others();
    const fixed = this.#seating.seats().map((seat) => this.#objectiveOf(seat));
    return this.#possible().filter(
      ([name, it]) =>
        (it.deck === "Solo and co-op") === (mode !== "semi-coop") &&
        (deaths || !it.names_a_victim) &&
        !fixed.includes(name),
    );
  }

  #drafted() {
    return this.#others().draft ? Object.entries(this.#almanac?.roles ?? {}) : [];
  }

  #spareRooms() {
    return Object.entries(this.#almanac?.rooms ?? {}).filter(([, it]) => it.set === 2);
  }

  #practice() {
    const seats = this.#seating.seats();
    const listed = [
      [ANY, "Dealt by chance"],
      ...this.#possible().map(([name, it]) => [name, it.name]),
    ];
    const rows = seats.map((seat) => {
      const current = this.#objectiveOf(seat);
      const choose = (/** @type {string} */ wanted) => {
        for (const [other, it] of this.#objectives)
          if (it === wanted) this.#objectives.delete(other);
        this.#objectives.set(seat, wanted);
        this.#seating.redraw();
      };
      const player = seat.player === "human" ? "person" : seat.player === "open" ? "friend" : "bot";
      const who =
        seats.length > 1 ? `${seat.name || pawnOf(seat.pawn).name} (${player})` : "Your objective";
      const text = this.#almanac?.objectives[current]?.text;
      return pick(who, dropdown(null, listed, current, choose), text);
    });
    const note =
      seats.length > 1 && html("p", "Everyone is told of an objective that is chosen here.");
    return group("Practise an objective", "picks", rows, note);
  }

  #deal() {
    const boxes = this.#dealt().map(([name, it]) => this.#box(name, described(it.name, it.text)));
    return group("Objectives in the deal", "boxes", boxes);
  }

  #draft() {
    const boxes = this.#drafted().map(([name, it]) => this.#box(name, it.name));
    return boxes.length > 0 && group("Characters in the draft", "boxes.short", boxes);
  }

  #rooms() {
    const rows = this.#spareRooms().map(([name, it]) => {
      const choose = (/** @type {string} */ fate) => this.#settle(name, fate);
      const fate = dropdown(null, FATES, this.#fates.get(name) ?? "", choose);
      return pick(it.short, fate, it.text);
    });
    const places = Object.values(this.#almanac?.ship ?? {}).filter((it) => it.set === 2).length;
    const note = html("p", `The ship has ${places} of these. Every other room is always aboard.`);
    return group("Additional rooms", "picks", rows, note);
  }

  /** @type {(name: string, label: string | HTMLElement) => HTMLElement} */
  #box(name, label) {
    const changed = (/** @type {boolean} */ isIn) => this.#settle(name, isIn ? "" : "without");
    return choice("checkbox", label, !this.#fates.get(name), changed);
  }

  /** @type {(name: string, fate: string) => void} */
  #settle(name, fate) {
    this.#fates.set(name, fate);
    this.#seating.redraw();
  }
}

/** @type {(title: string, text?: string) => HTMLElement} */
export const described = (title, text) => html("span", html("b", title), text);

/** @type {(title: string, select: HTMLElement, text?: string) => HTMLElement} */
const pick = (title, select, text) => html("label", title, select, text && html("span", text));

/** @type {(title: string, kind: string, rows: HTMLElement[], note?: HTMLElement | false) => HTMLElement} */
function group(title, kind, rows, note) {
  return html("fieldset", html("legend", title), note, html(`div.preset-${kind}`, rows));
}
