// The talk's own parts of the table, and the tap on a crewmate that begins it.

import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { Bubbles } from "./bubbles.js";
import { canTalkTo } from "./lines.js";
import { address } from "./sheet.js";
import { strip } from "./strip.js";

/** @import {Said} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */

export class TalkLayer {
  slot = html("div.talk-slot");
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} viewport the ship's
   */
  constructor(root, viewport) {
    this.root = root;
    this.bubbles = new Bubbles(root, viewport);
    viewport.addEventListener("click", (event) => this.#tapped(event), true);
  }

  /** @param {Frame} frame */
  draw(frame) {
    this.#frame = frame;
    const hadFocus = this.slot.contains(document.activeElement);
    render(this.slot, strip(frame));
    if (hadFocus && !this.slot.contains(document.activeElement)) this.#refocus();
    this.bubbles.place();
  }

  /** @param {Said} said */
  hear(said) {
    if (this.#frame) this.bubbles.show(this.#frame, said);
  }

  #refocus() {
    const next = /** @type {NodeListOf<HTMLElement>} */ (
      this.root.querySelectorAll(".talk-strip button, .tab-talk")
    );
    [...next].find((it) => it.offsetWidth)?.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event in a room that a move may need, the tap is the room's */
  #tapped(event) {
    const token = /** @type {Element} */ (event.target).closest(".room .avatar");
    if (event.cancelBubble || !(this.#frame && token instanceof HTMLElement)) return;
    const seat = Number(token.dataset.piece?.replace("seat ", ""));
    if (token.closest("[data-action], .reachable, .here") || !canTalkTo(this.#frame, seat)) return;
    event.stopPropagation();
    address(this.#frame, seat);
  }
}
