// Shows the frames of a finished game: any one at once, or one after another with their events.

import { request } from "../api.js";
import { Controls } from "../controls.js";
import { fill } from "../dom.js";
import { isInstant, isReduced, pause, skipAhead } from "../motion.js";
import { Chat } from "../online/chat.js";
import { Surround } from "../table/surround.js";
import { button, downloadButton, messageOf } from "../widgets.js";

/** @import {Board, GameEvent, Host, LaidGame, Payload, Said} from "../types.js" */

/** @typedef {{frames: number, turns: {turn: number, frame: number}[], has_secrets: boolean}} Reel */
/** @typedef {{seat: number | null, revealed: boolean}} Eyes whose view is shown */
/** @typedef {Payload & {frame: number}} Frame */

// Even at instant speed, a frame that is played stays long enough to be seen.
const SHORTEST_FRAME_MS = 120;

/** Fires "change" when `wanted` or `isPlaying` has. One request is in flight at a time. */
export class Projector extends EventTarget {
  wanted = 0;
  isPlaying = false;
  /** @type {{board: Board, eyes: Eyes} | null} */
  #mounted = null;
  /** @type {GameEvent[]} */
  #story = [];
  /** @type {Said[]} */
  #talk = [];
  #isStep = false;
  #running = false;

  /**
   * @param {LaidGame} game
   * @param {string} id
   * @param {Reel} reel
   * @param {Frame} first
   * @param {Eyes} eyes
   */
  constructor(game, id, reel, first, eyes) {
    super();
    this.game = game;
    this.id = id;
    this.reel = reel;
    this.last = reel.frames - 1;
    this.shown = first;
    this.eyes = eyes;
    const seats = () => first.seats;
    this.surround = new Surround(game, seats);
    this.chat = new Chat(game, seats);
    this.surround.panels.addChat(this.chat.element);
    /** @type {Host} */
    this.host = {
      almanac: game.almanac,
      seats,
      story: () => this.#story,
      act() {},
      instead() {},
      explain: (text) => this.surround.explain(text),
      awaitRoll: async () => {},
      talk: {
        isLive: false,
        phrasebook: game.phrasebook,
        hearsay: () => this.shown.hearsay,
        say: async () => false,
      },
    };
    new Controls(this.surround.stage, this.host);
  }

  /** @param {number} frame */
  goTo(frame) {
    this.#want(frame, false, false);
  }

  /** On by one frame, with its events played out. */
  step() {
    this.#want(this.wanted + 1, true, false);
  }

  play() {
    if (this.wanted === this.last) this.#want(0, false, true);
    else this.#want(this.wanted + 1, true, true);
  }

  /** @param {Eyes} eyes */
  lookThrough(eyes) {
    this.eyes = eyes;
    this.#want(this.wanted, false, this.isPlaying);
  }

  /**
   * @param {number} frame
   * @param {boolean} isStep
   * @param {boolean} isPlaying
   */
  #want(frame, isStep, isPlaying) {
    this.wanted = Math.max(0, Math.min(frame, this.last));
    this.#isStep = isStep;
    this.isPlaying = isPlaying;
    this.dispatchEvent(new Event("change"));
    if (this.#running) skipAhead(true);
    else this.#run();
  }

  async #run() {
    this.#running = true;
    this.surround.element.dataset.state = "playing";
    try {
      while (this.#isBehind()) {
        skipAhead(false);
        await this.#catchUp();
        if (this.isPlaying) await this.#playOn();
      }
    } catch (error) {
      this.surround.explain(messageOf(error));
      this.wanted = this.shown.frame;
    }
    this.#running = false;
    this.isPlaying = false;
    this.surround.element.dataset.state = "paused";
    this.dispatchEvent(new Event("change"));
  }

  #isBehind() {
    return this.shown.frame !== this.wanted || this.#mounted?.eyes !== this.eyes;
  }

  async #playOn() {
    if (isInstant()) await new Promise((resolve) => setTimeout(resolve, SHORTEST_FRAME_MS));
    if (!this.isPlaying || this.#isBehind() || this.wanted === this.last) return;
    this.wanted += 1;
    this.#isStep = true;
    this.dispatchEvent(new Event("change"));
  }

  async #catchUp() {
    const { eyes, wanted, shown } = this;
    const board = this.#mounted?.eyes === eyes ? this.#mounted.board : null;
    const isStep = board && this.#isStep && wanted === shown.frame + 1;
    const query = new URLSearchParams({ revealed: String(eyes.revealed) });
    if (eyes.seat !== null) query.set("seat", String(eyes.seat));
    if (isStep) query.set("since", String(shown.frame));
    /** @type {Frame} */
    const frame = await request(`tables/${this.id}/replay/${wanted}?${query}`);
    if (isStep) await this.#playOut(board, frame);
    else {
      this.#story = frame.events;
      this.surround.log.reset(frame.events);
    }
    this.#talk = isStep ? [...this.#talk, ...frame.talk] : frame.talk;
    this.shown = frame;
    this.#draw(board ?? this.#mount(eyes), frame);
    if (isStep) for (const said of frame.talk) board.hear?.(said);
  }

  /** @param {Eyes} eyes */
  #mount(eyes) {
    fill(this.surround.stage);
    this.#mounted = { board: this.game.module.mount(this.surround.stage, this.host), eyes };
    return this.#mounted.board;
  }

  /**
   * @param {Board} board
   * @param {Frame} frame
   */
  async #playOut(board, frame) {
    for (const event of frame.events) {
      const isAside = this.game.module.isAside?.(event);
      if (!isAside) this.#tell(event, event.sentence);
      await board.animate(event).catch(reportError);
      this.#story.push(event);
      this.surround.log.add(event);
      if (!isAside) await pause(isReduced() ? 700 : 300);
    }
  }

  /**
   * @param {Board} board
   * @param {Frame} frame
   */
  #draw(board, frame) {
    board.show(frame);
    this.chat.show(this.#talk);
    if (this.#talk.length) this.surround.element.classList.add("social");
    if (frame.notice) this.surround.explain(frame.notice);
    const latest = this.#story.findLast((it) => !this.game.module.isAside?.(it));
    if (frame.outcome) this.#tell(undefined, frame.outcome.sentence);
    else this.#tell(latest, latest?.sentence ?? "The game is about to begin.");
  }

  /**
   * @param {GameEvent | undefined} event
   * @param {string} text
   */
  #tell(event, text) {
    const result = button("crown", "Result", { href: `/table/${this.id}` });
    const seat = this.shown.seats[event?.data.seat];
    this.surround.prompt.tell(seat, text, [downloadButton(this.game, this.id), result]);
  }
}
