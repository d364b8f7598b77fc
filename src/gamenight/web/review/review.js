// The review of a finished game, around its replay. On a small screen its words cover the board.

import { request } from "../client/api.js";
import { playAgain, sameSetUpButton } from "../table/play-again.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { render } from "../ui/render.js";
import { button, choice, ErrorLine } from "../ui/widgets.js";
import { BetterMove } from "./better-move.js";
import { Graph } from "./graph.js";
import { sections } from "./sections.js";

/** @import {Playback} from "../replay/playback.js" */
/** @import {Mistake, Review, Statement, Swing} from "./types.js" */

const POLL_MS = 600;

export class ReviewScreen {
  #body = html("div.review-body");
  #pane = html("section.review", { "aria-label": "Review" }, this.#body);
  #errorLine = new ErrorLine();
  #toggle = button("eye", "", { class: "review-toggle", onclick: () => this.#flip() });
  /** @type {{progress: number, review: Review | null}} */
  #known = { progress: 0, review: null };
  /** @type {Swing | Mistake | Statement | null} */
  #current = null;
  #asks = 0;

  /**
   * @param {Playback} playback
   * @param {HTMLElement} controls the replay's
   * @param {number[]} mine
   */
  constructor(playback, controls, mine) {
    const { layout } = playback;
    this.playback = playback;
    this.mine = mine;
    this.graph = new Graph(playback, () => this.#select(null));
    this.betterMove = new BetterMove(playback, () => this.graph.focus());
    playback.buttons = () => [this.#playOnButton("Play on")];
    controls.append(this.#toggle);
    // Both come before the board, or a keyboard would reach the graph only after every room.
    layout.main.before(this.#pane, html("footer.review-foot", this.graph.element, controls));
    layout.element.classList.add("reviewed");
    controls.querySelector(".replay-buttons")?.addEventListener("click", () => this.#read(false));
    this.#read(true);
    this.#load();
  }

  /** @param {boolean} [child] by default, the server says */
  async #load(child) {
    const ask = ++this.#asks;
    const path = `tables/${this.playback.id}/review${child === undefined ? "" : `?child=${child}`}`;
    const poll = async () => {
      this.#draw();
      do {
        const known = await request(path);
        if (ask !== this.#asks) return;
        this.#known = known;
        if (known.review) this.graph.draw(known.review, this.mine);
        this.#draw();
        if (known.progress < 1) await new Promise((done) => setTimeout(done, POLL_MS));
      } while (this.#known.progress < 1);
    };
    if (!(await this.#errorLine.watch(poll))) this.#draw();
  }

  #draw() {
    const { game, shown, id } = this.playback;
    const { progress, review } = this.#known;
    const hasFailed = Boolean(this.#errorLine.element.textContent);
    const isWorking = progress < 1 && !hasFailed;
    const doing = review ? "Looking at every choice…" : "Drawing the graph…";
    const reader = { game, seats: shown.seats, mine: this.mine, current: this.#current };
    const forChild = (/** @type {boolean} */ it) => this.#load(it);
    this.#pane.dataset.progress = String(progress);
    render(
      this.#body,
      html("h2", review?.result ?? "The review"),
      html(
        "p.review-status",
        { role: "status", class: isWorking ? null : "visually-hidden" },
        isWorking ? doing : !hasFailed && "The review is ready.",
      ),
      isWorking && html("progress", { value: progress, "aria-label": "Progress" }),
      this.#errorLine.element,
      hasFailed && button("again", "Try again", { onclick: () => this.#load(review?.child) }),
      review && sections(review, { ...reader, show: (it) => this.#show(it) }),
      // These wait for the rest, which would push them away from under a finger.
      !isWorking &&
        html(
          "div.buttons",
          this.#playOnButton("Play on from here"),
          sameSetUpButton(game, shown),
          button("crown", "Result", { href: `/table/${id}` }),
        ),
      !isWorking &&
        review?.family &&
        choice("checkbox", "For a child: only the race", review.child, forChild),
      review && !review.child && html("small", review.note),
    );
  }

  /** @param {string} text */
  #playOnButton(text) {
    const onclick = () => {
      const { game, shown } = this.playback;
      const from = this.#goToPlayOn();
      const turn = this.#known.review?.points[from].turn ?? shown.view.turn;
      const dealt = game.has_secrets ? " Whatever your seat did not know is dealt again." : "";
      const about = `A new table begins where this go began, in turn ${turn}.${dealt}`;
      playAgain(game, shown, "Play on from here", about, from);
    };
    return button("redo", text, { class: "play-on", "aria-label": text, onclick });
  }

  #goToPlayOn() {
    const { playback } = this;
    const { go, wanted, last, index } = playback;
    // A turning point is played out into the next go, but it is the one to try again.
    const it = this.#current;
    if (it && "after" in it && wanted === playback.frameOf(it.go + 1)) return it.go;
    // The end is no place to go on from, so it stands for the last go.
    return wanted === last ? index.moments[Math.max(0, last - 1)][0] : go;
  }

  /** @param {boolean} isReading whether, on a small screen, the words are shown or the board */
  #read(isReading) {
    const wasInPane = this.#pane.contains(document.activeElement);
    this.playback.layout.element.classList.toggle("reading", isReading);
    const [name, text] = isReading ? ["eye", "Board"] : ["chart", "Review"];
    render(this.#toggle, icon(/** @type {"eye"} */ (name)), html("span", text));
    if (wasInPane && !this.#pane.offsetHeight) this.#toggle.focus();
  }

  #flip() {
    this.#read(!this.playback.layout.element.classList.contains("reading"));
    const current = this.#pane.querySelector("[aria-current=true]");
    if (current instanceof HTMLElement) current.focus();
  }

  /** @param {Swing | Mistake | Statement | null} it */
  #select(it) {
    this.#current = it;
    this.betterMove.hide();
    this.#draw();
    this.#read(false);
  }

  /** @param {Swing | Mistake | Statement} it */
  #show(it) {
    const { playback } = this;
    this.#select(it);
    if ("better" in it) this.betterMove.show(it);
    else if ("said" in it) playback.goTo(playback.frameBefore(it.go, it.step));
    else {
      const from = playback.frameBefore(it.go, it.step);
      playback.watch(from, Math.max(from + 1, playback.frameOf(it.go + 1)));
    }
  }
}
