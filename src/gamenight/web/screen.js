// Everything around a game's board, and the states that the whole screen can be in.

import { fill, html } from "./dom.js";
import { Log } from "./log.js";
import { skipAhead } from "./motion.js";
import { Panels } from "./panels.js";
import { Prompt } from "./prompt.js";
import { resultScreen } from "./result.js";
import { settings } from "./settings.js";
import { sound, speak } from "./sound.js";
import { button, iconButton, portrait } from "./widgets.js";

/** @import {Preferences} from "./panels.js" */
/** @import {LaidGame, Outcome, Payload, Seat} from "./types.js" */

const EXPLAIN_MS = 6000;

export class Screen {
  stage = html("div", { class: "stage" });
  #overlay = html("div", { class: "overlay" });
  #note = html("p", { class: "note", role: "status" });
  #offline = html("p", { class: "offline", role: "alert" });
  #noteTimer = 0;
  #noticed = false;
  /** @type {(() => void) | null} what Escape does */
  #cancel = null;

  /**
   * @param {LaidGame} game
   * @param {() => Seat[]} seats
   * @param {{undo: () => void, replay: () => void} & Preferences} commands
   */
  constructor(game, seats, commands) {
    this.game = game;
    this.commands = commands;
    this.log = new Log(game, seats);
    this.prompt = new Prompt(game);
    this.panels = new Panels(game, this.log.element, commands);
    const home = iconButton("home", "Home", { href: "/" });
    const foot = html("div", { class: "foot" }, this.log.ticker, this.#note);
    this.element = html(
      "div",
      {
        class: `table ${game.name} ${game.module.fillsScreen ? "filled" : "logged"}`,
        style: { "--tabs": this.panels.buttons.filter(Boolean).length + 1 },
      },
      html("header", { class: "bar" }, home, html("h1", {}, game.title), this.panels.buttons),
      html("main", {}, this.prompt.element, this.stage, this.#overlay, foot, this.#offline),
      this.panels.element,
    );
    let isSkip = false;
    this.stage.addEventListener("pointerdown", () => {
      isSkip = this.element.dataset.state === "playing";
      if (isSkip) skipAhead(true);
    });
    // A tap that skips must not go on to choose whatever has appeared under the finger.
    this.stage.addEventListener("click", (it) => isSkip && it.detail && it.stopPropagation(), true);
    // Starting to play says as clearly as its button does that the how-to has been read.
    this.stage.addEventListener("click", () => this.panels.isOpen && this.panels.close());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.panels.isOpen) this.panels.close();
      else if (key === "Escape") this.#cancel?.();
    });
  }

  /** @param {string} text shown under the board for a while */
  explain(text) {
    this.#note.textContent = text;
    if (text && settings.speak) speak(text);
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => fill(this.#note), EXPLAIN_MS + text.length * 40);
  }

  /** @param {boolean} connected */
  connected(connected) {
    const lost = "The server cannot be reached. Your game is safe, and goes on when it is back.";
    this.#offline.textContent = connected ? "" : lost;
  }

  sending() {
    this.#enter("sending");
    this.explain("");
  }

  /**
   * @param {Seat | undefined} seat
   * @param {boolean} onlyWatching
   * @param {string} [sentence] of the event that is being shown
   */
  playing(seat, onlyWatching, sentence) {
    this.#enter("playing");
    const skip = button("skip", onlyWatching ? "Skip to the end" : "Skip", {
      onclick: () => skipAhead(true),
    });
    const told = this.game.module.fillsScreen && sentence;
    this.prompt.tell(seat, told || (seat ? `${seat.name} is playing…` : "Setting up…"), [skip]);
  }

  /** @param {Payload} payload how far the bots have come, while nothing is drawn */
  skipping({ logged }) {
    this.#enter("playing");
    const progress = logged < 100 ? "" : ` ${logged - (logged % 100)} events so far.`;
    this.prompt.tell(undefined, `Skipping to the end…${progress}`, []);
  }

  /**
   * @param {Payload} payload
   * @param {boolean} canUndo
   * @param {boolean} onlyWatching
   */
  resting(payload, canUndo, onlyWatching) {
    const { module } = this.game;
    /** @type {Seat | undefined} */
    const asked = payload.seats[payload.actions.length ? payload.seat : payload.view.asked[0]];
    if (payload.notice && !this.#noticed) this.explain(payload.notice);
    this.#noticed = true;
    if (payload.outcome) return this.#finish(payload, payload.outcome);
    if (payload.forced || (asked?.player !== "human" && !canUndo)) {
      return this.playing(asked, onlyWatching);
    }
    const halfMade = module.isHalfMade?.(payload);
    const { undo } = this.commands;
    const back = canUndo && button("undo", halfMade ? "Cancel" : "Undo", { onclick: undo });
    if (payload.actions.length) {
      this.#enter("asking");
      this.prompt.ask(asked, module.promptPicture?.(payload), payload.prompt ?? "", [back]);
    } else {
      this.#enter("waiting");
      this.prompt.tell(asked, `Waiting for ${asked?.name}.`, [back]);
    }
    this.#cancel = canUndo && halfMade ? undo : null;
  }

  /**
   * @param {Seat | undefined} seat
   * @param {string} verb
   * @param {Element} dice
   */
  askToRoll(seat, verb, dice) {
    this.#enter("rolling");
    const roll = button("die", verb, { class: "primary roll", "data-action": "roll" });
    this.prompt.ask(seat, null, `${seat?.name}, your turn!`, [roll]);
    dice.classList.add("awaited");
    const listening = new AbortController();
    const tapped = new Promise((onTap) => {
      for (const it of [roll, dice]) it.addEventListener("click", onTap, listening);
    }).then(() => {
      listening.abort();
      dice.classList.remove("awaited");
      this.explain("");
      this.playing(seat, false);
    });
    return { button: roll, tapped };
  }

  /**
   * Empties the page of one seat's secrets, until the next says that it has the device.
   * @param {Seat | undefined} seat
   * @returns {Promise<void>}
   */
  cover(seat) {
    this.#enter("covered");
    fill(this.stage);
    this.panels.closeSettings();
    this.log.reset([]);
    this.explain("");
    this.prompt.tell(seat, `Pass the device to ${seat?.name}.`, []);
    return new Promise((onclick) => {
      const ready = button("eye", `I am ${seat?.name}`, { class: "primary", onclick });
      const face = seat && portrait(this.game, seat.pawn);
      fill(this.#overlay, html("div", { class: "cover" }, face, ready));
      ready.focus();
    });
  }

  /**
   * @param {Payload} payload
   * @param {Outcome} outcome
   */
  #finish(payload, outcome) {
    const show = () => {
      const table = { replay: this.commands.replay, explain: this.explain.bind(this) };
      fill(this.#overlay, resultScreen(this.game, payload, outcome, table));
      this.#overlay.querySelector("h2")?.focus();
    };
    this.#enter("over");
    if (this.panels.isOpen) this.panels.close();
    const winner = payload.seats[outcome.winners[0] ?? -1];
    this.prompt.tell(winner, "The game is over.", [button("crown", "Result", { onclick: show })]);
    sound(winner ? "win" : "lose");
    if (settings.speak) speak(outcome.sentence);
    show();
  }

  /** @param {"sending" | "playing" | "rolling" | "asking" | "waiting" | "covered" | "over"} state */
  #enter(state) {
    this.element.dataset.state = state;
    this.#cancel = null;
    fill(this.#overlay);
  }
}
