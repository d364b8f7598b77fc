// The replay's controls.

import { repeatable } from "../board/controls.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { plainKey } from "../ui/keys.js";
import { render } from "../ui/render.js";
import { dropdown, iconButton } from "../ui/widgets.js";
import { within } from "../ui/wording.js";

/** @import {Viewpoint, Playback} from "./playback.js" */

export class ReplayControls {
  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    const { turns } = playback.index;
    const back = () => playback.goTo(playback.wanted - 1);
    const forward = () => playback.step();
    const toggle = () => (playback.isPlaying ? playback.goTo(playback.wanted) : playback.play());
    const turnBack = () => {
      playback.goTo(turns.findLast((it) => it.frame < playback.wanted)?.frame ?? 0);
    };
    const turnOn = () => {
      playback.goTo(turns.find((it) => it.frame > playback.wanted)?.frame ?? playback.last);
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
    this.slider = html("input", { type: "range", max: playback.last, "aria-label": "Moment" });
    this.slider.addEventListener("input", () => playback.goTo(this.slider.valueAsNumber));
    const listed = turns.map(({ turn, frame }) => [frame, turnName(turn)]);
    this.turn = dropdown("Jump to", listed, null, (frame) => playback.goTo(Number(frame)));
    this.element = html(
      "section.replay-controls",
      { "aria-label": "Replay" },
      html("div.replay-buttons", this.earlier, this.play, this.later),
      html("div.replay-position", this.slider, this.turn),
      playback.index.has_secrets && viewpointField(playback),
    );
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: back,
      ArrowRight: forward,
      PageUp: turnBack,
      PageDown: turnOn,
      Home: () => playback.goTo(0),
      End: () => playback.goTo(playback.last),
      " ": toggle,
    };
    addEventListener("keydown", (event) => {
      const command = keys[plainKey(event)];
      if (!command || isForFocusedControl(event)) return;
      event.preventDefault();
      if (command !== toggle || !event.repeat) command();
    });
    playback.addEventListener("change", () => this.#draw());
  }

  #draw() {
    const { wanted, last, isPlaying, index } = this.playback;
    const { turn, frame } = index.turns.findLast((it) => it.frame <= wanted) ?? index.turns[0];
    this.slider.value = String(wanted);
    this.slider.setAttribute("aria-valuetext", `${turnName(turn)}, moment ${wanted} of ${last}`);
    // Setting the value needlessly would move the selection in an open list.
    if (this.turn.value !== String(frame)) this.turn.value = String(frame);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const it of this.earlier) it.setAttribute("aria-disabled", String(wanted === 0));
    for (const it of this.later) it.setAttribute("aria-disabled", String(wanted === last));
    const label = isPlaying ? "Pause" : "Play";
    this.play.title = label;
    this.play.setAttribute("aria-label", label);
    render(this.play, icon(isPlaying ? "pause" : "play"));
  }
}

/** @param {number} turn */
function turnName(turn) {
  return turn ? `Turn ${turn}` : "Set-up";
}

/** @param {KeyboardEvent} event */
function isForFocusedControl({ target, key }) {
  const owners = `input, select, .stage, .panel, .review${key === " " ? ", button" : ""}`;
  return target instanceof Element && target.closest(owners);
}

/** @param {Playback} playback */
function viewpointField(playback) {
  /** @type {Viewpoint[]} */
  const all = [];
  /** @type {(seat: number | null, revealed: boolean, text: string) => HTMLElement} */
  const option = (seat, revealed, text) => {
    all.push({ seat, revealed });
    return html("option", text);
  };
  const { seats } = playback.shown;
  const select = html(
    "select",
    { "aria-label": "Seen as", onchange: () => playback.setViewpoint(all[select.selectedIndex]) },
    html(
      "optgroup",
      { label: "With every secret" },
      seats.map((it, seat) => option(seat, true, `All revealed (${within(it)})`)),
    ),
    html(
      "optgroup",
      { label: "As it was seen" },
      seats.map((it, seat) => option(seat, false, `As ${within(it)}`)),
      option(null, false, "As a spectator"),
    ),
  );
  playback.addEventListener("change", () => {
    const { seat, revealed } = playback.viewpoint;
    const at = all.findIndex((it) => it.seat === seat && it.revealed === revealed);
    if (select.selectedIndex !== at) select.selectedIndex = at;
  });
  return select;
}
