// The settings panel, and the mute button.

import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { render } from "../ui/render.js";
import { change, PACES, settings } from "../ui/settings.js";
import { canSpeak } from "../ui/speech.js";
import { choice, iconButton } from "../ui/widgets.js";
import { capitalised } from "../ui/wording.js";

/** @import {Child} from "../ui/dom.js" */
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
    render(mute, icon(settings.sound ? "sound" : "muted"));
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
  const radios = choices.map((it) =>
    choice("radio", it.label, it.value === value, () => seat.prefer(name, it.value), name),
  );
  return html("fieldset.preference", html("legend", about), radios);
}

/** @type {(key: "sound" | "tapToRoll" | "speak", text: string) => HTMLElement} */
function toggle(key, text) {
  return choice("checkbox", text, settings[key], (isOn) => change({ [key]: isOn }), key);
}

export function speechSwitch() {
  return canSpeak && toggle("speak", "Say each prompt aloud");
}

/** @param {Extras} [seat] */
export function settingsForm(seat) {
  const speeds = /** @type {(keyof typeof PACES)[]} */ (Object.keys(PACES)).map((speed) => {
    const checked = speed === settings.speed;
    return choice("radio", capitalised(speed), checked, () => change({ speed }), "speed");
  });
  return html(
    "div.settings",
    html("fieldset", html("legend", "Speed of moves"), speeds),
    seat?.preferences().map((it) => preferenceField(it, seat)),
    toggle("sound", "Sounds"),
    seat && toggle("tapToRoll", "Wait for my tap to roll"),
    seat && speechSwitch(),
    seat?.more(),
    html("p", seat ? KEYS_IN_PLAY : KEYS_IN_A_REPLAY),
  );
}
