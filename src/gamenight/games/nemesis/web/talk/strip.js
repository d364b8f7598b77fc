// The row above the ship for talk that needs this viewer: a line to answer, or a deal to carry out.
// The ship makes room for it, so it covers nothing.

import { control } from "/web/board/controls.js";
import { html, on } from "/web/ui/dom.js";
import { iconButton } from "/web/ui/widgets.js";
import { glyph } from "../art/glyphs.js";
import { bareButton } from "../pieces.js";
import { answers, quoted, speaker, waiting, whoToWhom } from "./lines.js";

/** @import {Child} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */

/** @type {Set<string>} what each seat of this device has put aside */
const dismissed = new Set();

/** @param {Frame} frame */
export function strip(frame) {
  const keyOf = (/** @type {unknown} */ it) => `${frame.view.seat} ${it}`;
  const asked = waiting(frame).filter((it) => !dismissed.has(keyOf(it.n)));
  const said = asked.findLast((it) => it.to !== undefined) ?? asked.at(-1);
  const deal = frame.talk.agreed();
  /** @type {(seat: number, key: string, words: Child[], buttons: Child) => HTMLElement} */
  const shown = (seat, key, words, buttons) => {
    const onclick = () => {
      dismissed.add(key);
      frame.handlers.redraw();
    };
    const aside = iconButton("close", "Put aside", { onclick });
    const props = { role: "group", "aria-label": "Talk that waits for you", "data-row": key };
    return html("div.talk-strip", props, speaker(frame, seat), html("p", words), buttons, aside);
  };
  if (said) {
    const words = [html("b", whoToWhom(frame, said)), ` ${quoted(said.text)}`];
    return shown(said.seat, keyOf(said.n), words, answers(frame, said));
  }
  // It comes back once the two have met, since its words change then.
  if (!deal || frame.view.traders.length || dismissed.has(keyOf(deal.text))) return false;
  return shown(deal.with, keyOf(deal.text), [deal.text], asAgreed(frame, "Trade now"));
}

/** @type {(frame: Frame, text: string) => HTMLElement | false} */
function asAgreed(frame, text) {
  const steps = frame.talk.agreed()?.steps ?? [];
  if (!frame.choices.has(steps[0])) return false;
  const button = control(bareButton("chip agreed", glyph("action", "trade"), text), text, "agreed");
  /** @param {Event} event */
  const click = (event) => frame.handlers.take(steps, /** @type {Element} */ (event.currentTarget));
  return on(button, { click });
}

/** For the trade's dialog. @param {Frame} frame */
export function agreement(frame) {
  const deal = frame.talk.agreed();
  return !!deal && html("div.agreement", html("p", deal.text), asAgreed(frame, "Do as agreed"));
}
