// Shows the frames of a finished game: any one at once, or one after another with their events.

import { Controls } from "../board/controls.js";
import { Chat } from "../chat/chat.js";
import { request } from "../client/api.js";
import { TableLayout } from "../table/layout.js";
import { isInstant, isReduced, pause, skipAhead } from "../ui/motion.js";
import { render } from "../ui/render.js";
import { button, downloadButton, messageOf } from "../ui/widgets.js";

/** @import {Board, GameEvent, Host, GameAtTable, Payload, Said} from "../types.js" */

/** @typedef {{frames: number, turns: {turn: number, frame: number}[], moments: number[][], has_secrets: boolean}} ReplayIndex */
/**
 * Whose view is shown. At a `choice`, the board offers what the seat could do.
 * @typedef {{seat: number | null, revealed: boolean, choice?: {go: number, step: number}}} Viewpoint
 */
/** @typedef {Payload & {frame: number}} Frame */

// Even at instant speed, a frame that is played stays long enough to be seen.
const SHORTEST_FRAME_MS = 120;

/** Fires "change" when `wanted` or `isPlaying` has. One request is in flight at a time. */
export class Playback extends EventTarget {
  wanted = 0;
  isPlaying = false;
  /** @type {{board: Board, viewpoint: Viewpoint} | null} */
  #mounted = null;
  /** @type {GameEvent[]} */
  #shownEvents = [];
  /** @type {Said[]} */
  #talk = [];
  #isStep = false;
  #running = false;
  /** The frame at which playing stops. */
  #until = 0;
  /** @type {() => Element[]} beside the prompt */
  buttons = () => [
    downloadButton(this.game, this.id),
    button("crown", "Result", { href: `/table/${this.id}` }),
  ];

  /**
   * @param {GameAtTable} game
   * @param {string} id
   * @param {ReplayIndex} index
   * @param {Frame} first
   * @param {Viewpoint} viewpoint
   */
  constructor(game, id, index, first, viewpoint) {
    super();
    this.game = game;
    this.id = id;
    this.index = index;
    this.last = index.frames - 1;
    this.shown = first;
    this.viewpoint = viewpoint;
    const seats = () => first.seats;
    this.layout = new TableLayout(game, seats);
    this.chat = new Chat(game, seats);
    this.layout.panels.addChat(this.chat.element);
    /** @type {Host} */
    this.host = {
      almanac: game.almanac,
      seats,
      shownEvents: () => this.#shownEvents,
      act: () => this.layout.explain("This game is over. “Play on” lets you try a move."),
      instead() {},
      explain: (text) => this.layout.explain(text),
      awaitRoll: async () => {},
      talk: {
        isLive: false,
        phrasebook: game.phrasebook,
        hearsay: () => this.shown.hearsay,
        said: () => this.#talk,
        agreed: () => null,
        say: async () => false,
      },
    };
    new Controls(this.layout.stage, this.host);
  }

  /** The go that the wanted frame is in. */
  get go() {
    return this.index.moments[this.wanted][0];
  }

  /** The board, if it shows what is wanted and stands still. */
  get board() {
    return this.#running ? undefined : this.#mounted?.board;
  }

  /** The first frame once a go has begun. @param {number} go */
  frameOf(go) {
    const frame = this.index.moments.findIndex(([it]) => it >= go);
    return frame < 0 ? this.last : frame;
  }

  /** The last frame before a step of a go is taken. @type {(go: number, step?: number) => number} */
  frameBefore(go, step = 0) {
    const frame = this.index.moments.findLastIndex(
      ([its, steps]) => (its - go || steps - step) <= 0,
    );
    return Math.max(0, frame);
  }

  /** @param {number} frame */
  goTo(frame, viewpoint = this.viewpoint) {
    this.viewpoint = viewpoint;
    this.#want(frame, false, false);
  }

  /** Moves on by one frame, and plays its events. */
  step() {
    this.#want(this.wanted + 1, true, false);
  }

  play() {
    this.watch(this.wanted === this.last ? 0 : this.wanted, this.last);
  }

  /** Plays from one frame to a later one. @type {(from: number, to: number) => void} */
  watch(from, to) {
    const isThere = from === this.wanted;
    this.#until = to;
    this.#want(isThere ? from + 1 : from, isThere, true);
  }

  /** @param {Viewpoint} viewpoint */
  setViewpoint(viewpoint) {
    this.viewpoint = viewpoint;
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
    const wasRunning = this.#running;
    this.#running = true;
    this.dispatchEvent(new Event("change"));
    if (wasRunning) skipAhead(true);
    else this.#run();
  }

  async #run() {
    this.layout.element.dataset.state = "playing";
    try {
      while (this.#isBehind()) {
        skipAhead(false);
        await this.#catchUp();
        if (this.isPlaying) await this.#playOn();
      }
    } catch (error) {
      this.layout.explain(messageOf(error));
      this.wanted = this.shown.frame;
    }
    this.#running = false;
    this.isPlaying = false;
    this.layout.element.dataset.state = "paused";
    this.dispatchEvent(new Event("change"));
  }

  #isBehind() {
    return this.shown.frame !== this.wanted || this.#mounted?.viewpoint !== this.viewpoint;
  }

  async #playOn() {
    if (isInstant()) await new Promise((resolve) => setTimeout(resolve, SHORTEST_FRAME_MS));
    if (!this.isPlaying || this.#isBehind() || this.wanted >= this.#until) return;
    this.wanted += 1;
    this.#isStep = true;
    this.dispatchEvent(new Event("change"));
  }

  async #catchUp() {
    const { viewpoint, wanted, shown } = this;
    const board = this.#mounted?.viewpoint === viewpoint ? this.#mounted.board : null;
    const isStep = board && this.#isStep && wanted === shown.frame + 1;
    const query = new URLSearchParams({ revealed: String(viewpoint.revealed) });
    if (viewpoint.seat !== null) query.set("seat", String(viewpoint.seat));
    for (const [key, it] of Object.entries(viewpoint.choice ?? {})) query.set(key, String(it));
    if (isStep) query.set("since", String(shown.frame));
    /** @type {Frame} */
    const frame = await request(`tables/${this.id}/replay/${wanted}?${query}`);
    if (isStep) await this.#playOut(board, frame);
    else {
      this.#shownEvents = frame.events;
      this.layout.log.reset(frame.events);
    }
    this.#talk = isStep ? [...this.#talk, ...frame.talk] : frame.talk;
    this.shown = frame;
    this.#draw(board ?? this.#mount(viewpoint), frame);
    if (isStep) for (const said of frame.talk) board.hear?.(said);
  }

  /** @param {Viewpoint} viewpoint */
  #mount(viewpoint) {
    render(this.layout.stage);
    this.#mounted = { board: this.game.module.mount(this.layout.stage, this.host), viewpoint };
    return this.#mounted.board;
  }

  /**
   * @param {Board} board
   * @param {Frame} frame
   */
  async #playOut(board, frame) {
    for (const event of frame.events) {
      const isMinor = this.game.module.isMinor?.(event);
      if (!isMinor) this.#tell(event, event.sentence);
      await board.animate({ ...event, changes: frame.changes[event.n] }).catch(reportError);
      this.#shownEvents.push(event);
      this.layout.log.add(event);
      if (!isMinor) await pause(isReduced() ? 700 : 300);
    }
  }

  /**
   * @param {Board} board
   * @param {Frame} frame
   */
  #draw(board, frame) {
    board.show(frame);
    if (!this.isPlaying || frame.outcome) this.layout.log.rest();
    this.chat.show(this.#talk);
    if (this.#talk.length) this.layout.element.classList.add("has-chat");
    if (frame.notice) this.layout.explain(frame.notice);
    const latest = this.#shownEvents.findLast((it) => !this.game.module.isMinor?.(it));
    if (frame.outcome) this.#tell(undefined, frame.outcome.sentence);
    else if (frame.actions.length) this.#tell({ data: frame }, frame.prompt ?? "");
    else this.#tell(latest, latest?.sentence ?? "The game is about to begin.");
  }

  /**
   * @param {{data: any} | undefined} event
   * @param {string} text
   */
  #tell(event, text) {
    const seat = this.shown.seats[event?.data.seat];
    this.layout.prompt.tell(seat, text, this.buttons());
  }
}
