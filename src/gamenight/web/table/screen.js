// The states that the screen of a table in play can be in.

import { html } from "../ui/dom.js";
import { trapFocus } from "../ui/focus.js";
import { dropPress, promptAppeared } from "../ui/gestures.js";
import { closeModals } from "../ui/modal.js";
import { skipAhead } from "../ui/motion.js";
import { render } from "../ui/render.js";
import { settings } from "../ui/settings.js";
import { sound } from "../ui/sound.js";
import { speak } from "../ui/speech.js";
import { button, offlineNotice, portrait } from "../ui/widgets.js";
import { TableLayout } from "./layout.js";
import { resultScreen } from "./result.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Extras} from "./settings-form.js" */
/** @import {GameAtTable, Outcome, Payload, Seat} from "../types.js" */

/**
 * @typedef {object} TableCommands
 * @property {() => void} undo
 * @property {(payload: Payload) => {seat: Seat, text: string, action?: Child}} waitingFor
 * @property {() => {begun: boolean, control: HTMLElement | null}} rematchOffer the way to a rematch
 */

/** @typedef {TableCommands & Extras} Commands */

/** Fires "enter" at each change of state. */
export class Screen extends TableLayout {
  /** @type {{seat?: Seat, onlyBots: boolean}} whose move is being shown, while one is */
  shown = { onlyBots: false };
  #overlay = html("div.overlay");
  #holder = html("p.prompt-holder");
  #offline = html("p.offline", { role: "alert" });
  #noticed = false;
  /** What is being asked, which a redraw may leave as it is. */
  #question = "";
  /** @type {(() => void) | null} what Escape does */
  #cancel = null;
  /** @type {(() => void) | null} draws what depends on other people, in this state */
  #refresh = null;

  /**
   * @param {GameAtTable} game
   * @param {() => Seat[]} seats
   * @param {Commands} commands
   */
  constructor(game, seats, commands) {
    super(game, seats, commands);
    this.commands = commands;
    this.stage.after(this.#overlay, this.#offline);
    this.prompt.element.after(this.#holder);
    trapFocus(this.#overlay, () => this.state === "over");
    this.#overlay.addEventListener("click", () => this.restoreFocus());
    this.stage.addEventListener("pointerdown", () => {
      if (this.state !== "playing") return;
      dropPress();
      skipAhead(true);
    });
    this.addEventListener("cancel", () => this.#cancel?.());
  }

  get state() {
    return this.element.dataset.state ?? "";
  }

  /** @param {boolean} connected */
  connected(connected) {
    render(this.#offline, offlineNotice(connected));
  }

  /** @param {Seat | undefined} seat whose secrets are on the screen of a device that is shared */
  showHolder(seat) {
    render(this.#holder, seat && ["Only for ", html("bdi", seat.name)]);
  }

  /** Once what had the focus has closed, gives it to the button that the screen is waiting on. */
  restoreFocus() {
    if (document.activeElement !== document.body) return;
    const awaited = ".cover button, .result h2, .roll, .show-result";
    /** @type {HTMLElement[]} */ ([...this.main.querySelectorAll(awaited)]).pop()?.focus();
  }

  /** Redraws after somebody has come or gone, or begun a rematch. */
  refresh() {
    this.#refresh?.();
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
    this.shown = { seat, onlyBots: onlyWatching };
    this.#enter("playing");
    const skip = button("skip", onlyWatching ? "Skip to the end" : "Skip", {
      onclick: () => skipAhead(true),
    });
    const told = this.game.module.fillsScreen && sentence;
    this.prompt.tell(seat, told || (seat ? `${seat.name} is playing…` : "Setting up…"), [skip]);
  }

  /** Says how far the bots have come, while nothing is drawn. @param {Payload} payload */
  skipping({ logged }) {
    this.#enter("playing");
    const progress = logged < 100 ? "" : ` ${logged - (logged % 100)} events so far.`;
    this.prompt.tell(undefined, `Skipping to the end…${progress}`, []);
  }

  /**
   * @param {Payload} payload
   * @param {boolean} canUndo
   * @param {boolean} onlyWatching
   * @param {Child} hint its button
   */
  resting(payload, canUndo, onlyWatching, hint) {
    const { module } = this.game;
    /** @type {Seat | undefined} */
    const asked = payload.seats[payload.actions.length ? payload.seat : payload.view.asked[0]];
    if (payload.notice && !this.#noticed) this.explain(payload.notice);
    this.#noticed = true;
    if (payload.outcome) return this.#finish(payload, payload.outcome);
    if (payload.forced || !(awaitsAPerson(payload) || canUndo)) {
      return this.playing(asked, onlyWatching);
    }
    const halfMade = module.isHalfMade?.(payload);
    const { undo } = this.commands;
    const back = canUndo && button("undo", halfMade ? "Cancel" : "Undo", { onclick: undo });
    if (payload.actions.length) {
      this.#enter("asking", `${payload.seat} ${payload.actions.map((it) => it.action)}`);
      this.prompt.ask(asked, module.promptPicture?.(payload), payload.prompt ?? "", [hint, back]);
    } else {
      this.#enter("waiting");
      this.#keepFresh(() => {
        const { seat, text, action } = this.commands.waitingFor(payload);
        this.prompt.tell(seat, text, [back, action]);
      });
    }
    this.#cancel = canUndo && halfMade ? undo : null;
  }

  /**
   * @param {Seat | undefined} seat
   * @param {string} verb
   * @param {Element} dice
   */
  askToRoll(seat, verb, dice) {
    this.#enter("rolling", "roll");
    const roll = button("die", verb, { class: "primary roll", "data-action": "roll" });
    this.prompt.ask(seat, null, `${seat?.name}, your turn!`, [roll]);
    dice.classList.add("awaited");
    const listening = new AbortController();
    const tapped = new Promise((onTap) => {
      // A tap that rolls should not also ask what the dice are.
      dice.addEventListener("click", (event) => event.preventDefault(), listening);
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
    this.#enter("covered", "cover");
    render(this.stage);
    this.showHolder(undefined);
    // What a player has looked up is a secret too.
    const personal = ["Settings", "Players", "Reference"];
    if (personal.includes(this.panels.showing ?? "")) this.panels.close();
    closeModals();
    this.log.reset([]);
    this.explain("");
    this.prompt.tell(seat, `Pass the device to ${seat?.name}.`, []);
    return new Promise((onclick) => {
      const ready = button("eye", `I am ${seat?.name}`, { class: "primary", onclick });
      const face = seat && portrait(this.game, seat.pawn);
      render(this.#overlay, html("div.cover", face, ready));
      if (!this.panels.isShowingHowTo) ready.focus();
    });
  }

  /**
   * @param {Payload} payload
   * @param {Outcome} outcome
   */
  #finish(payload, outcome) {
    const rematchOffer = html("span.rematch", { "aria-live": "polite", "data-row": "rematch" });
    const isChatting = this.panels.showing === "Chat";
    const show = () => {
      this.#overlay.replaceChildren(resultScreen(this.game, payload, outcome, rematchOffer));
    };
    const focus = () => this.#overlay.querySelector("h2")?.focus();
    const reopen = () => {
      show();
      focus();
    };
    this.#enter("over", "result");
    this.showHolder(undefined);
    this.#cancel = () => {
      render(this.#overlay);
      this.restoreFocus();
    };
    if (this.panels.showing && !isChatting) this.panels.close();
    const winner = payload.seats[outcome.winners[0] ?? -1];
    let wasBegun = true;
    this.#keepFresh(() => {
      const { begun, control } = this.commands.rematchOffer();
      render(rematchOffer, control);
      const result = button("crown", "Result", { class: "show-result", onclick: reopen });
      this.prompt.tell(winner, begun ? "A rematch has begun." : "The game is over.", [result]);
      // Whoever has put the result aside must not miss that the others have moved on.
      if (begun && !this.#overlay.hasChildNodes() && !wasBegun) show();
      wasBegun = begun;
    });
    sound(winner ? "win" : "lose");
    if (settings.speak) speak(outcome.sentence);
    show();
    if (!isChatting) focus();
  }

  /**
   * @param {"sending" | "playing" | "rolling" | "asking" | "waiting" | "covered" | "over"} state
   * @param {string} [question] tells one thing that is asked from another
   */
  #enter(state, question = "") {
    if (question && question !== this.#question) promptAppeared(this.main);
    this.#question = question;
    this.element.dataset.state = state;
    this.#cancel = null;
    this.#refresh = null;
    render(this.#overlay);
    this.dispatchEvent(new Event("enter"));
  }

  /** @param {() => void} draw now, and at each `refresh` until the state changes */
  #keepFresh(draw) {
    this.#refresh = draw;
    draw();
  }
}

/** @param {Payload} payload */
export function awaitsAPerson({ view, seats, stand_ins: standIns, paused }) {
  if (paused) return true;
  return view.asked.some((/** @type {number} */ n) => seats[n].player === "human" && !standIns[n]);
}
