// A mistake's better move, ringed on the board as its seat saw it, with the reason above.

import { HintRings } from "../table/hint-rings.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { render } from "../ui/render.js";
import { iconButton } from "../ui/widgets.js";
import { movesOf } from "./sections.js";

/** @import {Playback, Viewpoint} from "../replay/playback.js" */
/** @import {Mistake} from "./types.js" */

const WORDS = "better-move";

export class BetterMove {
  #banner = html("section.hint-banner", { "aria-label": "The better move" });
  #rings = new HintRings(WORDS);
  /** @type {{mistake: Mistake, frame: number, before: Viewpoint} | null} */
  #shown = null;

  /**
   * @param {Playback} playback
   * @param {() => void} refocus called if the banner goes while it has the focus
   */
  constructor(playback, refocus) {
    const { layout } = playback;
    this.playback = playback;
    this.refocus = refocus;
    layout.stage.before(this.#banner);
    layout.stage.after(this.#rings.element);
    layout.addEventListener("cancel", () => this.hide());
    playback.addEventListener("change", () => this.#follow());
    this.#draw();
  }

  /** @param {Mistake} mistake */
  show(mistake) {
    const { playback } = this;
    const { go, step, seat } = mistake;
    const [frame, before] = [playback.frameBefore(go, step), playback.viewpoint];
    playback.goTo(frame, { seat, revealed: false, choice: { go, step } });
    this.#shown = { mistake, frame, before };
    this.#draw();
  }

  hide() {
    if (!this.#shown) return;
    const { before } = this.#shown;
    const hadFocus = this.#banner.contains(document.activeElement);
    this.#shown = null;
    this.#rings.stop();
    this.#draw();
    if (this.playback.viewpoint.choice) this.playback.setViewpoint(before);
    if (hadFocus) this.refocus();
  }

  #draw() {
    const mistake = this.#shown?.mistake;
    const words = mistake && [html("strong", movesOf(mistake)[1]), html("p", mistake.why)];
    this.#banner.classList.toggle("given", Boolean(mistake));
    render(
      this.#banner,
      icon("hint"),
      html("div", { id: WORDS, role: "status", tabindex: mistake ? 0 : -1 }, words),
      iconButton("close", "Hide the better move", { onclick: () => this.hide() }),
    );
  }

  #follow() {
    const { wanted, viewpoint, board, layout } = this.playback;
    if (wanted !== this.#shown?.frame || !viewpoint.choice) this.hide();
    else if (board) {
      const steps = this.#shown.mistake.better.map((it) => it.action);
      this.#rings.show(steps, board, layout.stage);
    }
  }
}
