// The set-up page: who sits where, who starts, the options and the house rules.

import { startTable } from "../api.js";
import { fill, html } from "../dom.js";
import { nameOf, oneGame, playerRange } from "../games.js";
import { RuleEditor } from "../house-rules/editor.js";
import { icon } from "../icons.js";
import { botLabel } from "../online/seats.js";
import { remember, settings } from "../settings.js";
import { hintSwitch } from "../table/hint.js";
import { button, iconButton, masthead, nameField, portrait, Trouble } from "../widgets.js";

/** @import {Shipped} from "../house-rules/editor.js" */
/** @import {Game, Option, Seat} from "../types.js" */

/** @type {Record<string, [label: string, blurb: string] | undefined>} */
const PEOPLE = {
  human: ["Person", "Plays on this device."],
  open: ["An invited friend", "Joins by a link, on their own device."],
};

/**
 * One person against the game's usual bot.
 * @param {Game} game
 * @returns {Seat[]}
 */
export function defaultSeats(game) {
  return game.pawns.slice(0, playerRange(game).usual).map((pawn, seat) => {
    return { player: seat ? game.default_bot : "human", name: nameOf(game, pawn), pawn };
  });
}

/**
 * As they were last set up here. A game with an arranger ties its seats to options, which are not kept.
 * @param {Game} game
 */
function lastSeats(game) {
  const players = [...Object.keys(PEOPLE), ...game.bots.map((bot) => bot.name)];
  const seats = game.module.setUp ? undefined : settings.seats[game.name];
  const fits = seats?.every((it) => players.includes(it.player) && game.pawns.includes(it.pawn));
  return fits ? structuredClone(seats) : undefined;
}

/**
 * @template T
 * @param {T[]} things
 */
function shuffled(things) {
  const lots = things.map((thing) => ({ thing, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ thing }) => thing);
}

/** @param {string} name */
export async function setupPage(name) {
  const game = await oneGame(name);
  const shipped = await RuleEditor.shippedWith(name);
  document.title = `Set up ${game.title} · gamenight`;
  const art = html("div", { class: "box-art", "aria-hidden": "true" }, game.module.cover());
  const about = html(
    "div",
    { class: "box" },
    art,
    html("h1", {}, game.title),
    html("p", {}, game.blurb),
  );
  document.body.replaceChildren(
    masthead(),
    html("main", { class: "foyer setup" }, about, new Setup(game, shipped).element),
  );
}

/**
 * @param {Option} option
 * @param {Record<string, string>} changed is kept up to date
 */
function optionField({ name, about, default: value, least, most, choices, words }, changed) {
  const worded = (/** @type {unknown} */ it) => ({ true: "Yes", false: "No" })[String(it)] ?? it;
  const listed = choices?.map((it) => html("option", { value: String(it) }, String(worded(it))));
  const typed = words
    ? { placeholder: words.join(", ") }
    : { type: "number", min: least, max: most };
  const field = listed ? html("select", {}, listed) : html("input", { ...typed, value });
  field.addEventListener("input", () => {
    if (field.value && field.value !== String(value)) changed[name] = field.value;
    else delete changed[name];
  });
  return html("label", { class: "option" }, about, field);
}

/** @param {Event} event the browser can point out a bad value only in a field that is in view */
function unfold({ target }) {
  /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
}

class Setup {
  #rows = html("div", { class: "seats" });
  #above = html("div");
  #below = html("div");
  #shuffle = html("input", { type: "checkbox", checked: true });
  #allowsHints = true;
  #trouble = new Trouble();

  /**
   * @param {Game} game
   * @param {Shipped} shipped
   */
  constructor(game, shipped) {
    this.game = game;
    // An empty name stands for the pawn's, so that it follows a change of pawn.
    this.seats = lastSeats(game) ?? defaultSeats(game).map((seat) => ({ ...seat, name: "" }));
    this.starter = this.seats[0];
    /** @type {Record<string, string>} only those changed, since a default may depend on others */
    this.options = {};
    const fields = game.options
      .filter(({ name }) => name !== "players")
      .map((option) => optionField(option, this.options));
    this.arranger = game.module.setUp?.({
      seats: () => this.seats,
      resize: (count) => this.#resize(count),
      redraw: (focus) => this.#draw(focus),
    });
    this.rules = new RuleEditor(game, shipped, () => ({
      ...(this.arranger?.options(this.seats) ?? this.options),
      players: this.seats.length,
    }));
    this.start = button("play", "Start the game", { class: "primary", type: "submit" });
    this.element = html(
      "form",
      { onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      this.arranger && this.#above,
      html("h2", {}, "Who is playing?"),
      !this.arranger && html("p", {}, `${game.who_starts} Turns then go down the list.`),
      this.#rows,
      this.arranger ? this.#below : html("details", {}, html("summary", {}, "Options"), fields),
      this.rules.element,
      hintSwitch(true, ({ checked }) => {
        this.#allowsHints = checked;
      }),
      this.#trouble.element,
      this.start,
    );
    this.element.addEventListener("invalid", unfold, true);
    for (const field of fields) field.addEventListener("input", () => this.rules.checkSoon());
    this.#draw();
  }

  /** @param {string} [focus] the id of the control to leave focused */
  #draw(focus) {
    const canAdd = this.seats.length < playerRange(this.game).most;
    const add = canAdd && button("plus", "Add a player", { onclick: () => this.#add() });
    fill(this.#rows, ...this.seats.map((seat, n) => this.#row(seat, n)), add);
    const order = html(
      "label",
      { class: "choice" },
      this.#shuffle,
      "Draw lots for the order of play",
    );
    fill(this.#above, this.arranger?.above());
    fill(this.#below, this.seats.length > 1 && order, this.arranger?.below());
    const invites = this.seats.some((seat) => seat.player === "open");
    fill(
      this.start,
      icon(invites ? "people" : "play"),
      invites ? "Invite friends" : "Start the game",
    );
    this.rules.checkSoon();
    if (focus) document.getElementById(focus)?.focus();
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   */
  #row(seat, n) {
    const { game } = this;
    const name = nameField({
      id: `name-${n}`,
      "aria-label": "Name",
      hidden: seat.player === "open",
      placeholder: nameOf(game, seat.pawn),
      value: seat.name,
      oninput: () => Object.assign(seat, { name: name.value }),
    });
    const kinds = [...Object.keys(PEOPLE), ...game.bots.map((bot) => bot.name)].map((value) => {
      const text = PEOPLE[value]?.[0] ?? botLabel(value);
      return html("option", { value, selected: value === seat.player }, text);
    });
    const player = html("select", { id: `player-${n}`, "aria-label": "Played by" }, kinds);
    player.addEventListener("change", () => {
      seat.player = player.value;
      this.#draw(player.id);
    });
    const starts = html("input", {
      type: "radio",
      name: "starter",
      checked: seat === this.starter,
      onchange: () => Object.assign(this, { starter: seat }),
    });
    const blurb = game.bots.find((bot) => bot.name === seat.player)?.blurb;
    const canGo = this.seats.length > playerRange(game).least;
    return html(
      "fieldset",
      { class: "seat", "aria-label": `Player ${n + 1}` },
      html("div", { class: "pawns" }, ...game.pawns.map((pawn) => this.#pawn(seat, n, pawn))),
      html("div", { class: "fields" }, name, player, this.arranger?.beside(seat)),
      !this.arranger && html("label", { class: "choice" }, starts, "Starts"),
      html("p", {}, blurb ?? PEOPLE[seat.player]?.[1]),
      canGo && iconButton("close", "Remove this player", { onclick: () => this.#remove(seat) }),
    );
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   * @param {string} pawn
   */
  #pawn(seat, n, pawn) {
    const id = `pawn-${n}-${pawn}`;
    const onchange = () => {
      // Whoever had that pawn gets this seat's in exchange.
      for (const other of this.seats) if (other.pawn === pawn) other.pawn = seat.pawn;
      seat.pawn = pawn;
      this.#draw(id);
    };
    const checked = pawn === seat.pawn;
    const radio = { type: "radio", id, name: `pawn-${n}`, "aria-label": nameOf(this.game, pawn) };
    const input = html("input", { ...radio, checked, onchange });
    return html("label", {}, input, portrait(this.game, pawn));
  }

  #add() {
    this.#resize(this.seats.length + 1);
    this.#draw(`player-${this.seats.length - 1}`);
  }

  /** @param {number} count */
  #resize(count) {
    this.seats.splice(count);
    while (this.seats.length < count) {
      const pawn = this.game.pawns.find((it) => this.seats.every((seat) => seat.pawn !== it)) ?? "";
      this.seats.push({ player: this.game.default_bot, name: "", pawn });
    }
  }

  /** @param {Seat} seat */
  #remove(seat) {
    this.seats = this.seats.filter((it) => it !== seat);
    if (this.starter === seat) this.starter = this.seats[0];
    this.#draw(`player-${this.seats.length - 1}`);
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    // Player 1 always starts, so the table is turned until the starter sits there.
    const first = this.starter ? this.seats.indexOf(this.starter) : 0;
    const turned = [...this.seats.slice(first), ...this.seats.slice(0, first)];
    const order = this.arranger && this.#shuffle.checked ? shuffled(turned) : turned;
    const seats = order.map((seat) => {
      const name = seat.player === "open" ? "" : seat.name.trim();
      return { ...seat, name: name || nameOf(this.game, seat.pawn) };
    });
    remember("seats", this.game.name, turned);
    this.start.disabled = true;
    const options = this.arranger?.options(order) ?? this.options;
    const more = { hints: this.#allowsHints, rules: this.rules.text };
    const start = () => startTable(this.game.name, seats, options, more);
    this.start.disabled = (await this.rules.isPlayable()) && (await this.#trouble.watch(start));
  }
}
