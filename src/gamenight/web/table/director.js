// Runs a table: plays events out one by one, then offers the move of whoever holds the device.

import { Refusal } from "../api.js";
import { Controls } from "../controls.js";
import { isInstant, isReduced, pause, skipAhead } from "../motion.js";
import { settings } from "../settings.js";
import { speak } from "../speech.js";
import { messageOf } from "../widgets.js";
import { Earshot } from "./earshot.js";
import { Hint } from "./hint.js";
import { awaitsAPerson } from "./screen.js";

/** @import {Feed} from "../online/feed.js" */
/** @import {Screen} from "./screen.js" */
/** @import {Board, LaidGame, GameEvent, Host, Scene} from "../types.js" */

// Past this many events, skipping draws the end and not each one on the way.
const LONGEST_SKIP = 80;
const CLAIM_MS = 1100;

export class Director {
  /** @type {Board | null} null while the cover hides it */
  #board = null;
  /** @type {Scene | null} what the board last drew */
  #scene = null;
  /** @type {GameEvent[]} */
  #story = [];
  /** @type {unknown} a view to play the game from, once */
  #opening = null;
  #drawn = "";
  /** True until `start`, or news could be drawn before the opening that it should follow. */
  #running = true;
  #dirty = false;
  #sending = false;
  /** How long the log was when the last person left the game. */
  #unpeopledAt = Infinity;
  /** Once another tab has played, rolls wait for no tap here, until this one plays again. */
  #isPlayedElsewhere = false;
  /** @type {HTMLElement | null} the button of the roll that waits for a tap */
  #roll = null;

  /**
   * @param {LaidGame} game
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
      story: () => this.#story,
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
        hearsay: () => this.viewer.payload.hearsay.filter((it) => this.earshot.hasShown(it)),
      },
    };
    this.earshot = new Earshot(this.viewer.talk);
    this.earshot.addEventListener("heard", (it) => {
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
      this.earshot.listen(feed.talk);
      this.#run();
    });
  }

  /** Shows the claims that were made by this point in the story, with time to read each. */
  async #overhear() {
    const isBehind = () => this.#story.length < this.viewer.log.length;
    // An undo may have shortened the log since a claim was made.
    const due = () =>
      this.earshot.due(this.viewer.talk, isBehind() ? this.#story.length : Infinity);
    for (let said = due(); said; said = due()) {
      this.earshot.release(said);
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

  /** Catches up with the feeds. Calls that come meanwhile are folded into the running one. */
  async #run() {
    this.screen.connected(this.feeds.every((feed) => feed.connected));
    this.#notePeople();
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
        await this.#playOut(this.#board ?? (await this.#mount()));
        await this.#overhear();
        if (this.#sending) break;
        if (this.#story.length < this.viewer.log.length || this.#passTheDevice())
          this.#dirty = true;
        else this.#rest();
      }
    } finally {
      this.#running = false;
    }
  }

  async #mount() {
    const { seat, seats, outcome } = this.viewer.payload;
    this.#story = [];
    this.#scene = null;
    if (this.hasSecrets && this.feeds.length > 1 && !outcome) {
      await this.screen.cover(seats[seat ?? 0]);
      this.screen.showHolder(seats[seat ?? 0]);
    }
    this.#board = this.game.module.mount(this.screen.stage, this.host);
    return this.#board;
  }

  /** @param {Board} board */
  async #playOut(board) {
    const { log } = this.viewer;
    if (this.#opening) {
      this.#retell([]);
      this.#scene = idle(this.#opening);
      this.#opening = null;
    }
    const isRewritten = this.#story.some((event, n) => event.sentence !== log[n]?.sentence);
    if (!this.#scene || isRewritten) return this.#retell(log);
    if (this.#story.length < log.length) {
      this.#drawn = "";
      this.screen.playing(undefined, this.#isOnlyWatching(), log[this.#story.length]?.sentence);
      board.show(idle(this.#scene.view));
    }
    for (let event = log[this.#story.length]; event; event = log[this.#story.length]) {
      const isFarBehind = isInstant() && log.length - this.#story.length > LONGEST_SKIP;
      if (isFarBehind || this.#isSkippingToTheEnd()) return this.#retell(log);
      await this.#overhear();
      const isAside = this.game.module.isAside?.(event);
      const seat = this.host.seats()[event.data.seat];
      if (!isAside) this.screen.playing(seat, this.#isOnlyWatching(), event.sentence);
      const isOwn = this.feeds.some(({ payload }) => payload.seat === event.data.seat);
      if (settings.speak && isOwn && this.game.module.isNews?.(event)) speak(event.sentence, true);
      // A fault in an animation must not stop the game: the view that follows puts it right.
      await board.animate(event).catch(reportError);
      this.#story.push(event);
      this.screen.log.add(event);
      if (!isAside) await pause(isReduced() ? 500 : 120);
    }
  }

  /** @param {GameEvent[]} log */
  #retell(log) {
    this.#story = [...log];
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

  #rest() {
    const { payload } = this.viewer;
    const canUndo = Boolean(this.#undoer());
    // A redraw would throw away a preview that the player is looking at.
    const drawing = `${payload.seat} ${this.viewer.stamp} ${canUndo}`;
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    if (awaitsAPerson(payload) || payload.outcome) skipAhead(false);
    this.#scene = payload;
    const only = payload.forced && payload.actions[0];
    this.#board?.show(only ? idle(payload.view) : payload);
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

  /** Not before the events that led to it have been shown, which would give them away. */
  #isOnlyWatching() {
    return this.#story.length >= this.#unpeopledAt;
  }

  #notePeople() {
    const { seats, playing, outcome, logged } = this.viewer.payload;
    const people = seats.flatMap(({ player }, n) => (player === "human" ? [n] : []));
    if (!people.length) this.#unpeopledAt = 0;
    else if (people.some((n) => playing[n])) this.#unpeopledAt = Infinity;
    else if (!outcome) this.#unpeopledAt = Math.min(this.#unpeopledAt, logged);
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
    const takesItself = feed.payload.forced;
    try {
      const isHalfMade = () => this.game.module.isHalfMade?.(feed.payload);
      const cancels = undoFirst && !actions.length && isHalfMade();
      if (undoFirst) await feed.undo();
      while (cancels && isHalfMade() && feed.payload.can_undo) await feed.undo();
      for (const action of actions) await feed.act(action);
    } catch (error) {
      // Every tab sends a step that takes itself, and it is no news that another was first.
      const wasTaken = takesItself && error instanceof Refusal && error.status === 409;
      if (!wasTaken) this.screen.explain(messageOf(error));
      // A step that takes itself would otherwise be retried without a break.
      if (takesItself && !wasTaken) await new Promise((resolve) => setTimeout(resolve, 2000));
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

/**
 * @param {unknown} view
 * @returns {Scene} a scene in which nothing can be chosen
 */
function idle(view) {
  return { view, actions: [], unavailable: [], aids: {}, can_undo: false, outcome: null };
}
