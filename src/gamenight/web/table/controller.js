// Runs a table: plays events out one by one, then offers the move of whoever holds the device.

import { Controls, idleScene } from "../board/controls.js";
import { Refusal } from "../client/api.js";
import { isInstant, isReduced, pause, skipAhead } from "../ui/motion.js";
import { settings } from "../ui/settings.js";
import { speak } from "../ui/speech.js";
import { messageOf } from "../ui/widgets.js";
import { ClaimQueue } from "./claim-queue.js";
import { Hint } from "./hint.js";
import { awaitsAPerson } from "./screen.js";

/** @import {Feed} from "../client/feed.js" */
/** @import {Screen} from "./screen.js" */
/** @import {Board, GameAtTable, GameEvent, Host, Scene} from "../types.js" */

// Past this many events, skipping draws the end and not each one on the way.
const LONGEST_SKIP = 80;
const CLAIM_MS = 1100;

export class TableController {
  /** @type {Board | null} null while the cover hides it */
  #board = null;
  /** @type {Scene | null} what the board last drew */
  #scene = null;
  /** @type {GameEvent[]} */
  #shownEvents = [];
  /** @type {unknown} a view to play the game from, once */
  #opening = null;
  #drawn = "";
  /** True until `start`, so that no event is drawn before the opening view. */
  #running = true;
  #dirty = false;
  #sending = false;
  /** How long the log was when the last person left the game. */
  #onlyBotsSince = Infinity;
  /** Once another tab has played, rolls wait for no tap here, until this one plays again. */
  #isPlayedElsewhere = false;
  /** @type {HTMLElement | null} the button of the roll that waits for a tap */
  #roll = null;

  /**
   * @param {GameAtTable} game
   * @param {Feed[]} feeds one per seat on this device, or a spectator's
   * @param {Screen} screen
   */
  constructor(game, feeds, screen) {
    this.game = game;
    this.feeds = feeds;
    this.screen = screen;
    this.viewer = feeds.find((feed) => feed.payload.actions.length) ?? feeds[0];
    this.hasSecrets = game.has_secrets && !game.module.sharesSecrets?.(feeds[0].payload.options);
    /** @type {Host} */
    this.host = {
      almanac: game.almanac,
      seats: () => this.viewer.payload.seats,
      shownEvents: () => this.#shownEvents,
      act: (...actions) => this.#send(this.viewer, false, actions),
      instead: (...actions) => {
        this.controls.stay();
        this.#send(this.viewer, true, actions);
      },
      explain: (text) => screen.explain(text),
      awaitRoll: (seat, verb, dice) => this.#awaitRoll(seat, verb, dice),
      talk: {
        isLive: true,
        phrasebook: game.phrasebook,
        say: (remark) => this.#say(remark),
        hearsay: () => this.viewer.payload.hearsay.filter((it) => this.claims.hasShown(it)),
        said: () => this.claims.heard,
        agreed: () => this.viewer.payload.agreed,
      },
    };
    this.claims = new ClaimQueue(this.viewer.talk);
    this.claims.addEventListener("heard", (it) => {
      this.#board?.hear?.(/** @type {CustomEvent} */ (it).detail);
    });
    this.controls = new Controls(screen.stage, this.host);
    screen.stage.addEventListener("click", (it) => this.#sending && this.controls.queue(it), true);
    screen.panels.addEventListener("closed", () => {
      screen.restoreFocus();
      if (document.activeElement === document.body) this.controls.refocus();
    });
    this.hint = new Hint(screen, this.controls);
    for (const feed of feeds) this.#follow(feed);
  }

  /** @param {boolean} fromTheStart play all events out, rather than draw how things stand */
  async start(fromTheStart) {
    if (this.screen.panels.showing) this.screen.panels.takeFocus();
    if (fromTheStart && !this.game.has_secrets) this.#opening = await this.viewer.opening();
    this.#running = false;
    this.#run();
  }

  /** The feed of whoever holds the device. There is none while it is being passed on. */
  get holder() {
    return this.screen.state === "covered" ? null : this.viewer;
  }

  undo() {
    const feed = this.#undoer();
    if (feed) this.#send(feed, true, []);
  }

  /** @param {Feed} feed */
  #follow(feed) {
    let { payload, stamp } = feed;
    feed.addEventListener("change", () => {
      if (payload.actions.length && feed.stamp > stamp && !this.#sending) {
        this.#isPlayedElsewhere = true;
        this.#roll?.click();
        this.hint.dismiss();
      }
      ({ payload, stamp } = feed);
      this.claims.listen(feed.talk);
      this.#run();
    });
  }

  /** Shows the claims that were made by this point in the log, with time to read each. */
  async #showDueClaims() {
    const isBehind = () => this.#shownEvents.length < this.viewer.log.length;
    // An undo may have shortened the log since a claim was made.
    const due = () =>
      this.claims.due(this.viewer.talk, isBehind() ? this.#shownEvents.length : Infinity);
    for (let said = due(); said; said = due()) {
      this.claims.release(said);
      if (this.#scene && (isBehind() || due())) await pause(CLAIM_MS);
    }
  }

  /** @type {Host["talk"]["say"]} */
  async #say(remark) {
    try {
      if (!this.viewer.token) throw new Error("Only the players can talk at the table.");
      await this.viewer.post("talk", remark);
      return true;
    } catch (error) {
      this.screen.explain(messageOf(error));
      return false;
    }
  }

  /** Catches up with the feeds. A call made meanwhile makes the running one go round again. */
  async #run() {
    this.screen.connected(this.feeds.every((feed) => feed.connected));
    this.#noteOnlyBots();
    this.#dirty = true;
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#dirty && !this.#sending) {
        this.#dirty = false;
        if (this.#isSkippingToTheEnd()) {
          this.screen.skipping(this.viewer.payload);
          break;
        }
        await this.#playEvents(this.#board ?? (await this.#mount()));
        await this.#showDueClaims();
        if (this.#sending) break;
        if (this.#shownEvents.length < this.viewer.log.length || this.#passTheDevice())
          this.#dirty = true;
        else this.#showPrompt();
      }
    } finally {
      this.#running = false;
    }
  }

  async #mount() {
    const { seat, seats, outcome } = this.viewer.payload;
    this.#shownEvents = [];
    this.#scene = null;
    if (this.hasSecrets && this.feeds.length > 1 && !outcome) {
      await this.screen.cover(seats[seat ?? 0]);
      this.screen.showHolder(seats[seat ?? 0]);
    }
    this.#board = this.game.module.mount(this.screen.stage, this.host);
    return this.#board;
  }

  /** @param {Board} board */
  async #playEvents(board) {
    const { log } = this.viewer;
    if (this.#opening) {
      this.#resetLog([]);
      this.#scene = idleScene(this.#opening);
      this.#opening = null;
    }
    const isRewritten = this.#shownEvents.some((event, n) => event.sentence !== log[n]?.sentence);
    if (!this.#scene || isRewritten) return this.#resetLog(log);
    if (this.#shownEvents.length < log.length) {
      this.#drawn = "";
      this.screen.playing(
        undefined,
        this.#isOnlyWatching(),
        log[this.#shownEvents.length]?.sentence,
      );
      board.show(idleScene(this.#scene.view));
    }
    for (let event = log[this.#shownEvents.length]; event; event = log[this.#shownEvents.length]) {
      const isFarBehind = isInstant() && log.length - this.#shownEvents.length > LONGEST_SKIP;
      if (isFarBehind || this.#isSkippingToTheEnd()) return this.#resetLog(log);
      await this.#showDueClaims();
      const isMinor = this.game.module.isMinor?.(event);
      const seat = this.host.seats()[event.data.seat];
      if (!isMinor) this.screen.playing(seat, this.#isOnlyWatching(), event.sentence);
      const isOwn = this.feeds.some(({ payload }) => payload.seat === event.data.seat);
      if (settings.speak && isOwn && this.game.module.isAnnounced?.(event))
        speak(event.sentence, true);
      // A fault in an animation must not stop the game: the view that follows puts it right.
      await board.animate(event).catch(reportError);
      this.#shownEvents.push(event);
      this.screen.log.add(event);
      if (!isMinor) await pause(isReduced() ? 500 : 120);
    }
  }

  /** @param {GameEvent[]} log */
  #resetLog(log) {
    this.#shownEvents = [...log];
    this.screen.log.reset(log);
  }

  /** Turns to another seat of this device if it is asked and the viewer is not. */
  #passTheDevice() {
    const { actions, view, logged } = this.viewer.payload;
    const next = this.feeds.find(
      ({ payload }) =>
        payload.actions.length &&
        view.asked.includes(payload.seat) &&
        (this.hasSecrets || payload.logged === logged),
    );
    if (actions.length || !next) return false;
    this.viewer = next;
    if (this.hasSecrets) this.#board = null;
    return true;
  }

  #showPrompt() {
    const { payload } = this.viewer;
    if (awaitsAPerson(payload) || payload.outcome) this.screen.log.rest();
    const canUndo = Boolean(this.#undoer());
    // A redraw would throw away a preview that the player is looking at.
    const drawing = `${payload.seat} ${this.viewer.stamp} ${canUndo}`;
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    if (awaitsAPerson(payload) || payload.outcome) skipAhead(false);
    this.#scene = payload;
    const only = payload.forced && payload.actions[0];
    this.#board?.show(only ? idleScene(payload.view) : payload);
    this.screen.resting(
      payload,
      canUndo && !only,
      this.#isOnlyWatching(),
      this.hint.buttonFor(payload),
    );
    this.controls.refocus();
    this.hint.resting(this.viewer, this.#board);
    if (only) this.#send(this.viewer, false, [only.action]);
    else this.controls.pressQueued();
  }

  /** With open information, whoever holds the device may take back any of its seats' steps. */
  #undoer() {
    const feeds = this.hasSecrets ? [this.viewer] : this.feeds;
    return feeds.find((feed) => feed.payload.can_undo);
  }

  /** Whether only bots are left. It stays false until the events that led to it have been shown. */
  #isOnlyWatching() {
    return this.#shownEvents.length >= this.#onlyBotsSince;
  }

  #noteOnlyBots() {
    const { seats, playing, outcome, logged } = this.viewer.payload;
    const people = seats.flatMap(({ player }, n) => (player === "human" ? [n] : []));
    if (!people.length) this.#onlyBotsSince = 0;
    else if (people.some((n) => playing[n])) this.#onlyBotsSince = Infinity;
    else if (!outcome) this.#onlyBotsSince = Math.min(this.#onlyBotsSince, logged);
  }

  /** Bots move faster than a board can be drawn, so drawing on the way would freeze the page. */
  #isSkippingToTheEnd() {
    return this.#scene && isInstant() && this.#isOnlyWatching() && !this.viewer.payload.outcome;
  }

  /**
   * @param {Feed} feed
   * @param {boolean} undoFirst
   * @param {string[]} actions
   */
  async #send(feed, undoFirst, actions) {
    if (this.#sending || !this.#drawn) return;
    this.#sending = true;
    this.#isPlayedElsewhere = false;
    this.screen.sending();
    this.hint.follow(undoFirst ? [] : actions);
    const isForced = feed.payload.forced;
    try {
      const isHalfMade = () => this.game.module.isHalfMade?.(feed.payload);
      const cancels = undoFirst && !actions.length && isHalfMade();
      if (undoFirst) await feed.undo();
      while (cancels && isHalfMade() && feed.payload.can_undo) await feed.undo();
      for (const action of actions) await feed.act(action);
    } catch (error) {
      // Every tab sends a forced step, and it is no error that another was first.
      const wasTaken = isForced && error instanceof Refusal && error.status === 409;
      if (!wasTaken) this.screen.explain(messageOf(error));
      // A forced step would otherwise be retried without a break.
      if (isForced && !wasTaken) await new Promise((resolve) => setTimeout(resolve, 2000));
    }
    this.#sending = false;
    this.#drawn = "";
    this.#run();
  }

  /** @type {Host["awaitRoll"]} */
  async #awaitRoll(seat, verb, dice) {
    const feed = this.feeds.find(({ payload }) => payload.seat === seat);
    if (!feed || feed.payload.stand_ins[seat]) return;
    if (this.#isPlayedElsewhere) return;
    skipAhead(false);
    if (!settings.tapToRoll) return;
    const { button, tapped } = this.screen.askToRoll(this.host.seats()[seat], verb, dice);
    this.controls.refocus(button);
    this.#roll = button;
    await tapped;
    this.#roll = null;
  }
}
