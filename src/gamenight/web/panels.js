// The side of the table: how to play, settings and the log. On a small screen they open over it.

import { capitalised, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { change, PACES, settings } from "./settings.js";
import { canSpeak } from "./sound.js";
import { button, iconButton } from "./widgets.js";

/** @import {LaidGame, Preference} from "./types.js" */
/** @import {IconName} from "./icons.js" */

/**
 * Those of the seat that holds the device.
 * @typedef {object} Preferences
 * @property {() => Preference[]} preferences
 * @property {(name: string, value: string) => void} prefer
 */

export class Panels {
  #title = html("h2");
  #body = html("div", { class: "panel-body" });
  /** @type {HTMLElement | null} */
  #opener = null;

  /**
   * @param {LaidGame} game
   * @param {HTMLElement} log
   * @param {Preferences} seat
   */
  constructor(game, log, seat) {
    this.game = game;
    this.log = log;
    const shut = iconButton("close", "Close", { onclick: () => this.close() });
    this.element = html(
      "aside",
      { class: "panel" },
      html("header", {}, this.#title, shut),
      this.#body,
    );
    const rules = game.module.howTo().length > 0;
    const { reference } = game.module;
    this.buttons = [
      this.#tab("log", "Log", () => log),
      rules && this.#tab("help", "How to play", () => this.#howTo()),
      reference && this.#tab("search", "Reference", () => reference(game.almanac)),
      muteButton(),
      this.#tab("settings", "Settings", () => settingsForm(seat)),
    ];
    if (rules && !settings.learnt.includes(game.name)) this.#open("How to play", this.#howTo());
    else this.close();
  }

  get isOpen() {
    return this.element.hasAttribute("data-open");
  }

  close() {
    if (this.element.dataset.open === "How to play") {
      change({ learnt: [...new Set([...settings.learnt, this.game.name])] });
    }
    this.#open("Log", this.log);
    this.element.removeAttribute("data-open");
    this.#opener?.focus();
    this.#opener = null;
  }

  /** They show what is private to a seat. */
  closeSettings() {
    if (this.element.dataset.open === "Settings") this.close();
  }

  /**
   * @param {IconName} name
   * @param {string} title
   * @param {() => HTMLElement} content
   */
  #tab(name, title, content) {
    const tab = iconButton(name, title, { class: `${name}-tab` });
    tab.addEventListener("click", () => {
      const wasOpen = this.element.dataset.open === title;
      this.close();
      if (wasOpen) return;
      this.#open(title, content());
      this.#opener = tab;
      (
        this.#body.querySelector(/** @type {"input"} */ ("[type=search]")) ??
        this.element.querySelector("button")
      )?.focus();
    });
    return tab;
  }

  /**
   * @param {string} title
   * @param {HTMLElement} content
   */
  #open(title, content) {
    this.#title.textContent = title;
    this.element.dataset.open = title;
    fill(this.#body, content);
  }

  #howTo() {
    const steps = this.game.module.howTo().map(({ picture, text }) => {
      return html("li", {}, html("span", { "aria-hidden": "true" }, picture), html("p", {}, text));
    });
    const done = button("play", "Let’s play", { class: "primary", onclick: () => this.close() });
    return html("div", { class: "how-to" }, html("ol", {}, steps), done);
  }
}

function muteButton() {
  const mute = iconButton("sound", "Mute", {});
  const draw = () => {
    mute.setAttribute("aria-pressed", String(!settings.sound));
    fill(mute, icon(settings.sound ? "sound" : "muted"));
  };
  mute.addEventListener("click", () => {
    change({ sound: !settings.sound });
    draw();
  });
  draw();
  return mute;
}

/**
 * @param {Preference} preference
 * @param {Preferences} seat
 */
function preferenceField({ name, about, value, choices }, seat) {
  const radios = choices.map((it) => {
    const onchange = () => seat.prefer(name, it.value);
    const input = html("input", { type: "radio", name, checked: it.value === value, onchange });
    return html("label", { class: "choice" }, input, it.label);
  });
  return html("fieldset", { class: "preference" }, html("legend", {}, about), radios);
}

/** @param {Preferences} seat */
function settingsForm(seat) {
  const speeds = /** @type {(keyof typeof PACES)[]} */ (Object.keys(PACES)).map((speed) => {
    const checked = speed === settings.speed;
    const input = { type: "radio", name: "speed", checked, onchange: () => change({ speed }) };
    return html("label", { class: "choice" }, html("input", input), capitalised(speed));
  });
  /** @type {(key: "tapToRoll" | "speak", text: string) => HTMLElement} */
  const toggle = (key, text) => {
    const onchange = () => change({ [key]: !settings[key] });
    const input = html("input", { type: "checkbox", checked: settings[key], onchange });
    return html("label", { class: "choice" }, input, text);
  };
  return html(
    "div",
    { class: "settings" },
    html("fieldset", {}, html("legend", {}, "Speed of moves"), speeds),
    seat.preferences().map((it) => preferenceField(it, seat)),
    toggle("tapToRoll", "Wait for my tap to roll"),
    canSpeak && toggle("speak", "Say each prompt aloud"),
    html(
      "p",
      {},
      "A tap on the board skips ahead. On a keyboard, the arrow keys move about the ",
      "board, Enter chooses, and Escape cancels.",
    ),
  );
}
