// The settings panel, and the mute button.

import { fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { change, PACES, settings } from "../settings.js";
import { canSpeak } from "../speech.js";
import { iconButton } from "../widgets.js";
import { capitalised } from "../wording.js";

/** @import {Child} from "../dom.js" */
/** @import {Preference} from "../types.js" */

/**
 * What a table in play adds to the settings.
 * @typedef {object} Extras
 * @property {() => Preference[]} preferences those of the seat that holds the device
 * @property {(name: string, value: string) => void} prefer
 * @property {() => Child[]} more
 */

const KEYS_IN_PLAY =
  "A tap on the board skips ahead. On a keyboard, the arrow keys move about the board, Enter chooses, Escape cancels, and H asks for a hint.";
const KEYS_IN_A_REPLAY =
  "On a keyboard, the left and right arrows step, Page Up and Page Down go by turns, and Space plays.";

export function muteButton() {
  const mute = iconButton("sound", "Mute", { class: "mute" });
  const draw = () => {
    mute.setAttribute("aria-pressed", String(!settings.sound));
    fill(mute, icon(settings.sound ? "sound" : "muted"));
    const box = document.querySelector(/** @type {"input"} */ (".settings [name=sound]"));
    if (box) box.checked = settings.sound;
  };
  mute.addEventListener("click", () => change({ sound: !settings.sound }));
  addEventListener("settings", draw);
  draw();
  return mute;
}

/**
 * @param {Preference} preference
 * @param {Extras} seat
 */
function preferenceField({ name, about, value, choices }, seat) {
  const radios = choices.map((it) => {
    const onchange = () => seat.prefer(name, it.value);
    const input = html("input", { type: "radio", name, checked: it.value === value, onchange });
    return html("label", { class: "choice" }, input, it.label);
  });
  return html("fieldset", { class: "preference" }, html("legend", {}, about), radios);
}

/** @type {(key: "sound" | "tapToRoll" | "speak", text: string) => HTMLElement} */
function toggle(key, text) {
  const onchange = () => change({ [key]: input.checked });
  const input = html("input", { type: "checkbox", name: key, checked: settings[key], onchange });
  return html("label", { class: "choice" }, input, text);
}

export function speechSwitch() {
  return canSpeak && toggle("speak", "Say each prompt aloud");
}

/** @param {Extras} [seat] */
export function settingsForm(seat) {
  const speeds = /** @type {(keyof typeof PACES)[]} */ (Object.keys(PACES)).map((speed) => {
    const checked = speed === settings.speed;
    const input = { type: "radio", name: "speed", checked, onchange: () => change({ speed }) };
    return html("label", { class: "choice" }, html("input", input), capitalised(speed));
  });
  return html(
    "div",
    { class: "settings" },
    html("fieldset", {}, html("legend", {}, "Speed of moves"), speeds),
    seat?.preferences().map((it) => preferenceField(it, seat)),
    toggle("sound", "Sounds"),
    seat && toggle("tapToRoll", "Wait for my tap to roll"),
    seat && speechSwitch(),
    seat?.more(),
    html("p", {}, seat ? KEYS_IN_PLAY : KEYS_IN_A_REPLAY),
  );
}
