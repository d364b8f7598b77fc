// The set-up page: who sits where, who starts, the options and the house rules.

import { request, startTable } from "../client/api.js";
import { defaultSeats, nameOf, oneGame, playerRange } from "../client/games.js";
import { savedRules } from "../client/server.js";
import { RuleEditor } from "../house-rules/editor.js";
import { RuleLibrary } from "../house-rules/library.js";
import { botLabel } from "../seats/rows.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { render } from "../ui/render.js";
import { remember, settings } from "../ui/settings.js";
import {
  ALLOW_HINTS,
  button,
  choice,
  dropdown,
  ErrorLine,
  folded,
  gameBox,
  iconButton,
  nameField,
  portrait,
  siteHeader,
} from "../ui/widgets.js";
import { capitalised, worded } from "../ui/wording.js";

/** @import {Shipped} from "../house-rules/editor.js" */
/** @import {Game, Option, Seat} from "../types.js" */

/** @type {Record<string, [label: string, blurb: string] | undefined>} */
const PEOPLE = {
  human: ["Person", "Plays on this device."],
  open: ["An invited friend", "Joins by a link, on their own device."],
};

/** @param {Game} game */
const playerKinds = (game) => [...Object.keys(PEOPLE), ...game.bots.map((bot) => bot.name)];

/**
 * The seats as last set up here. Not for a game with its own options, since those are not kept.
 * @param {Game} game
 */
function lastSeats(game) {
  const players = playerKinds(game);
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
  const [shipped, saved] = await Promise.all([request(`_page/rules/${name}`), savedRules()]);
  document.title = `Set up ${game.title} · gamenight`;
  const about = gameBox(game, html("p", game.blurb));
  document.body.replaceChildren(
    siteHeader(),
    html(
      "main.site-page.setup",
      about,
      new Setup(game, shipped, new RuleLibrary(name, saved)).element,
    ),
  );
}

/**
 * @param {Option} option
 * @param {Record<string, string>} changed is kept up to date
 */
function optionField({ name, about, default: value, least, most, choices, words }, changed) {
  const text = (/** @type {unknown} */ it) =>
    typeof it === "boolean" ? capitalised(worded(it)) : String(it);
  const listed = choices?.map((it) => html("option", { value: String(it) }, text(it)));
  const typed = words
    ? { placeholder: words.join(", ") }
    : { type: "number", min: least, max: most };
  const field = listed ? html("select", listed) : html("input", { ...typed, value });
  field.addEventListener("input", () => {
    if (field.value && field.value !== String(value)) changed[name] = field.value;
    else delete changed[name];
  });
  return html("label.option", about, field);
}

/**
 * Unfolds an invalid field, since the browser can point it out only while it is shown.
 * @param {Event} event
 */
function unfold({ target }) {
  /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
}

class Setup {
  #rows = html("div.seats");
  #above = html("div");
  #below = html("div");
  #isShuffled = true;
  #allowsHints = true;
  #errorLine = new ErrorLine();

  /**
   * @param {Game} game
   * @param {Shipped} shipped
   * @param {RuleLibrary} library
   */
  constructor(game, shipped, library) {
    this.game = game;
    // An empty name stands for the pawn's, so that it follows a change of pawn.
    this.seats = lastSeats(game) ?? defaultSeats(game).map((seat) => ({ ...seat, name: "" }));
    this.starter = this.seats[0];
    /** @type {Record<string, string>} only those changed, since a default may depend on others */
    this.options = {};
    const fields = game.options
      .filter(({ name }) => name !== "players")
      .map((option) => optionField(option, this.options));
    this.ownOptions = game.module.setUp?.({
      seats: () => this.seats,
      bots: game.bots,
      resize: (count) => this.#resize(count),
      redraw: () => this.#draw(),
      almanac: (options) => request(`_page/almanac/${game.name}?${new URLSearchParams(options)}`),
    });
    this.rules = new RuleEditor(game, shipped, library, () => ({
      ...(this.ownOptions?.options(this.seats) ?? this.options),
      players: this.seats.length,
    }));
    this.start = button("play", "Start the game", { class: "primary", type: "submit" });
    const allowHints = (/** @type {boolean} */ isOn) => (this.#allowsHints = isOn);
    this.element = html(
      "form",
      { onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      this.ownOptions && this.#above,
      html("h2", "Who is playing?"),
      !this.ownOptions && html("p", `${game.who_starts} Turns then go down the list.`),
      this.#rows,
      this.ownOptions ? this.#below : folded("Options", fields),
      this.rules.element,
      choice("checkbox", ALLOW_HINTS, true, allowHints, "hints"),
      this.#errorLine.element,
      this.start,
    );
    this.element.addEventListener("invalid", unfold, true);
    for (const field of fields) field.addEventListener("input", () => this.rules.checkSoon());
    this.#draw();
  }

  #draw() {
    const canAdd = this.seats.length < playerRange(this.game).most;
    const add = canAdd && button("plus", "Add a player", { onclick: () => this.#add() });
    render(this.#rows, ...this.seats.map((seat, n) => this.#row(seat, n)), add);
    const shuffle = (/** @type {boolean} */ isOn) => (this.#isShuffled = isOn);
    const order = choice("checkbox", "Draw lots for the order of play", this.#isShuffled, shuffle);
    render(this.#above, this.ownOptions?.above());
    render(this.#below, this.seats.length > 1 && order, this.ownOptions?.below());
    const invites = this.seats.some((seat) => seat.player === "open");
    const text = invites ? "Invite friends" : "Start the game";
    render(this.start, icon(invites ? "people" : "play"), text);
    this.rules.checkSoon();
  }

  /** After a seat has been added or removed, a field must not keep another seat's typing. */
  #drawResized() {
    this.#rows.replaceChildren();
    this.#draw();
    this.#rows.querySelector(/** @type {"select"} */ (".seat:last-of-type select"))?.focus();
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   */
  #row(seat, n) {
    const { game } = this;
    const name = nameField({
      "aria-label": "Name",
      hidden: seat.player === "open",
      placeholder: seat.player in PEOPLE ? nameOf(game, seat.pawn) : "Name",
      value: seat.name,
      oninput: (/** @type {{target: HTMLInputElement}} */ it) => (seat.name = it.target.value),
    });
    const kinds = playerKinds(game).map((it) => [it, PEOPLE[it]?.[0] ?? botLabel(it)]);
    const player = dropdown("Played by", kinds, seat.player, (kind) => {
      seat.player = kind;
      this.#draw();
    });
    player.id = `player-${n}`;
    const start = () => (this.starter = seat);
    const bot = game.bots.find((it) => it.name === seat.player);
    const canGo = this.seats.length > playerRange(game).least;
    return html(
      "fieldset.seat",
      { "aria-label": `Player ${n + 1}` },
      html("div.pawns", {}, ...game.pawns.map((pawn) => this.#pawn(seat, n, pawn))),
      html("div.fields", name, player, this.ownOptions?.beside(seat)),
      !this.ownOptions && choice("radio", "Starts", seat === this.starter, start, "starter"),
      html(
        "p",
        bot?.temperaments[seat.temperament ?? ""] ?? bot?.blurb ?? PEOPLE[seat.player]?.[1],
      ),
      canGo && iconButton("close", "Remove this player", { onclick: () => this.#remove(seat) }),
    );
  }

  /**
   * @param {Seat} seat
   * @param {number} n
   * @param {string} pawn
   */
  #pawn(seat, n, pawn) {
    const onchange = () => {
      // Whoever had that pawn gets this seat's in exchange.
      for (const other of this.seats) if (other.pawn === pawn) other.pawn = seat.pawn;
      seat.pawn = pawn;
      this.#draw();
    };
    const checked = pawn === seat.pawn;
    const radio = { type: "radio", name: `pawn-${n}`, "aria-label": nameOf(this.game, pawn) };
    const input = html("input.over-label", { ...radio, checked, onchange });
    return html("label", input, portrait(this.game, pawn));
  }

  #add() {
    this.#resize(this.seats.length + 1);
    this.#drawResized();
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
    this.#drawResized();
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    // Player 1 always starts, so the table is turned until the starter sits there.
    const first = this.starter ? this.seats.indexOf(this.starter) : 0;
    const turned = [...this.seats.slice(first), ...this.seats.slice(0, first)];
    const order = this.ownOptions && this.#isShuffled ? shuffled(turned) : turned;
    const seats = order.map((seat) => {
      const name = seat.player === "open" ? "" : seat.name.trim();
      const usual = seat.player === "human" ? nameOf(this.game, seat.pawn) : "";
      return { ...seat, name: name || usual };
    });
    remember("seats", this.game.name, turned);
    this.start.disabled = true;
    const options = this.ownOptions?.options(order) ?? this.options;
    const more = { hints: this.#allowsHints, rules: this.rules.text };
    const start = () => startTable(this.game.name, seats, options, more);
    this.start.disabled = (await this.rules.isPlayable()) && (await this.#errorLine.watch(start));
  }
}
