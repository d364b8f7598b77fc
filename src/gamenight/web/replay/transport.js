// The replay's controls.

import { repeatable } from "../controls.js";
import { fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { plainKey } from "../keys.js";
import { iconButton } from "../widgets.js";

/** @import {Eyes, Projector} from "./projector.js" */

export class Transport {
  /** @param {Projector} projector */
  constructor(projector) {
    this.projector = projector;
    const { turns } = projector.reel;
    const back = () => projector.goTo(projector.wanted - 1);
    const forward = () => projector.step();
    const toggle = () =>
      projector.isPlaying ? projector.goTo(projector.wanted) : projector.play();
    const turnBack = () => {
      projector.goTo(turns.findLast((it) => it.frame < projector.wanted)?.frame ?? 0);
    };
    const turnOn = () => {
      projector.goTo(turns.find((it) => it.frame > projector.wanted)?.frame ?? projector.last);
    };
    this.earlier = [
      iconButton("rewind", "Previous turn", { onclick: turnBack }),
      iconButton("previous", "Step back", { onclick: back }),
    ].map(repeatable);
    this.play = iconButton("play", "Play", { class: "primary", onclick: toggle });
    this.later = [
      iconButton("next", "Step forward", { onclick: forward }),
      iconButton("skip", "Next turn", { onclick: turnOn }),
    ].map(repeatable);
    this.slider = html("input", { type: "range", max: projector.last, "aria-label": "Moment" });
    this.slider.addEventListener("input", () => projector.goTo(this.slider.valueAsNumber));
    const listed = turns.map(({ turn, frame }) => html("option", { value: frame }, turnName(turn)));
    this.turn = html("select", { "aria-label": "Jump to" }, listed);
    this.turn.addEventListener("change", () => projector.goTo(Number(this.turn.value)));
    this.element = html(
      "section",
      { class: "transport", "aria-label": "Replay" },
      html("div", { class: "transport-buttons" }, this.earlier, this.play, this.later),
      html("div", { class: "transport-place" }, this.slider, this.turn),
      projector.reel.has_secrets && eyesField(projector),
    );
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: back,
      ArrowRight: forward,
      PageUp: turnBack,
      PageDown: turnOn,
      Home: () => projector.goTo(0),
      End: () => projector.goTo(projector.last),
      " ": toggle,
    };
    addEventListener("keydown", (event) => {
      const command = keys[plainKey(event)];
      if (!command || isSpokenFor(event)) return;
      event.preventDefault();
      if (command !== toggle || !event.repeat) command();
    });
    projector.addEventListener("change", () => this.#draw());
  }

  #draw() {
    const { wanted, last, isPlaying, reel } = this.projector;
    const { turn, frame } = reel.turns.findLast((it) => it.frame <= wanted) ?? reel.turns[0];
    this.slider.value = String(wanted);
    this.slider.setAttribute("aria-valuetext", `${turnName(turn)}, moment ${wanted} of ${last}`);
    // Setting it would move the choice in a list that is open.
    if (this.turn.value !== String(frame)) this.turn.value = String(frame);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const it of this.earlier) it.setAttribute("aria-disabled", String(wanted === 0));
    for (const it of this.later) it.setAttribute("aria-disabled", String(wanted === last));
    const label = isPlaying ? "Pause" : "Play";
    if (this.play.title === label) return;
    this.play.title = label;
    this.play.setAttribute("aria-label", label);
    fill(this.play, icon(isPlaying ? "pause" : "play"));
  }
}

/** @param {number} turn */
function turnName(turn) {
  return turn ? `Turn ${turn}` : "Set-up";
}

/** @param {KeyboardEvent} event whether it means something else where the focus is */
function isSpokenFor({ target, key }) {
  const owners = `input, select, .stage, .panel${key === " " ? ", button" : ""}`;
  return target instanceof Element && target.closest(owners);
}

/** @param {Projector} projector */
function eyesField(projector) {
  /** @type {Eyes[]} */
  const all = [];
  /** @type {(seat: number | null, revealed: boolean, text: string) => HTMLElement} */
  const option = (seat, revealed, text) => {
    const selected = seat === projector.eyes.seat && revealed === projector.eyes.revealed;
    all.push({ seat, revealed });
    return html("option", { selected }, text);
  };
  const { seats } = projector.shown;
  const select = html(
    "select",
    { "aria-label": "Seen as", onchange: () => projector.lookThrough(all[select.selectedIndex]) },
    html(
      "optgroup",
      { label: "With every secret" },
      seats.map(({ name }, seat) => option(seat, true, `All revealed (${name})`)),
    ),
    html(
      "optgroup",
      { label: "As it was seen" },
      seats.map(({ name }, seat) => option(seat, false, `As ${name}`)),
      option(null, false, "As a spectator"),
    ),
  );
  return select;
}
