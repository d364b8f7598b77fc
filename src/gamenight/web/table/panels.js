// The side of the table, which shows one panel at a time. On a small screen it covers the board.

import { differencesPanel } from "../house-rules/differences.js";
import { html } from "../ui/dom.js";
import { trapFocus } from "../ui/focus.js";
import { markLearnt, settings } from "../ui/settings.js";
import { button, iconButton } from "../ui/widgets.js";
import { muteButton, settingsForm, speechSwitch } from "./settings-form.js";

/** @import {IconName} from "../ui/icons.js" */
/** @import {Extras} from "./settings-form.js" */
/** @import {GameAtTable} from "../types.js" */

const HOW_TO = "How to play";

/** Fires "toggle" when it shows something else, and "closed" when it has given up the focus. */
export class Panels extends EventTarget {
  #title = html("h2");
  #body = html("div.panel-body");
  #mute = muteButton();
  /** @type {HTMLElement | null} */
  #opener = null;
  #isInPlay;

  /**
   * @param {GameAtTable} game
   * @param {HTMLElement} log
   * @param {Extras} [extras]
   */
  constructor(game, log, extras) {
    super();
    this.game = game;
    this.log = log;
    this.#isInPlay = Boolean(extras);
    const shut = iconButton("close", "Close", { onclick: () => this.close() });
    this.element = html("aside.panel", html("header", this.#title, shut), this.#body);
    trapFocus(
      this.element,
      () => this.isShowingHowTo || (Boolean(this.showing) && !this.#isBeside()),
    );
    const rules = game.module.howTo(game.almanac).length > 0;
    const { reference } = game.module;
    this.buttons = [
      game.differences.length > 0 &&
        this.#tab("rules", "House rules", () => differencesPanel(game.differences)),
      this.#tab("log", "Log", () => log),
      rules && this.#tab("help", HOW_TO, () => this.#howTo()),
      reference && this.#tab("search", "Reference", () => reference(game.almanac)),
      this.#mute,
      this.#tab("settings", "Settings", () => settingsForm(extras)),
    ];
    const isNew = this.#toLearn().some((it) => !settings.learnt.includes(it));
    if (rules && extras && isNew) this.#show(HOW_TO, this.#howTo(settings.learnt));
    else this.close();
  }

  /** The title of the panel that is open, if one is. */
  get showing() {
    return this.element.dataset.open;
  }

  get isShowingHowTo() {
    return this.showing === HOW_TO;
  }

  /**
   * The bar is full on a phone, so at a `.has-chat` table this tab takes the mute button's place.
   * @param {HTMLElement} chat
   */
  addChat(chat) {
    const tab = this.#tab("chat", "Chat", () => chat);
    this.#mute.after(tab);
    return tab;
  }

  /**
   * @param {string} title
   * @param {HTMLElement} content
   */
  open(title, content) {
    this.#show(title, content);
    this.takeFocus();
  }

  takeFocus() {
    // On a touch screen, focusing the chat's field would cover the chat with a keyboard.
    const fields = matchMedia("(pointer: fine)").matches ? ", form:not([hidden]) input" : "";
    const wanted = `.how-to .primary, [type=search]${fields}`;
    const field = this.#body.querySelector(/** @type {"input"} */ (wanted));
    (field ?? this.element.querySelector("button"))?.focus({ preventScroll: true });
  }

  close() {
    if (this.isShowingHowTo) this.#toLearn().forEach(markLearnt);
    this.#show("Log", this.log, false);
    this.#opener?.focus();
    this.#opener = null;
    this.dispatchEvent(new Event("closed"));
  }

  /** Closes the open panel, unless it is a chat that lies beside the board. */
  uncoverBoard() {
    if (this.showing && !(this.showing === "Chat" && this.#isBeside())) this.close();
  }

  #isBeside() {
    const board = this.element.previousElementSibling?.getBoundingClientRect();
    return this.element.getBoundingClientRect().left >= (board?.right ?? 0) - 1;
  }

  /**
   * @param {IconName} name
   * @param {string} title
   * @param {() => HTMLElement} content
   */
  #tab(name, title, content) {
    const tab = iconButton(name, title, { class: `${name}-tab` });
    tab.addEventListener("click", () => {
      const wasOpen = this.showing === title;
      this.close();
      if (wasOpen) return;
      this.open(title, content());
      this.#opener = tab;
    });
    return tab;
  }

  /**
   * @param {string} title
   * @param {HTMLElement} content
   */
  #show(title, content, isOpen = true) {
    this.#title.textContent = title;
    if (isOpen) this.element.dataset.open = title;
    else delete this.element.dataset.open;
    this.#body.replaceChildren(content);
    this.dispatchEvent(new Event("toggle"));
  }

  #differences() {
    return this.game.module.differences?.(this.game.almanac) ?? [];
  }

  #toLearn() {
    return [this.game.name, ...this.#differences().map((it) => it.key)];
  }

  /** @param {string[]} learnt the parts to leave out */
  #howTo(learnt = []) {
    const steps = this.game.module.howTo(this.game.almanac).map(({ picture, text }) => {
      return html("li", html("span", { "aria-hidden": "true" }, picture), html("p", text));
    });
    const notes = this.#differences().flatMap(({ key, title, lines }) => {
      const points = lines.map((it) => html("li", it));
      return learnt.includes(key) ? [] : html("section", html("h3", title), html("ul", points));
    });
    const basics = !learnt.includes(this.game.name) && html("ol", steps);
    const list = html("div", { id: "how-to-steps" }, basics, notes);
    // It takes the focus, and a screen reader then reads the steps with it.
    const props = { class: "primary", "aria-describedby": list.id, onclick: () => this.close() };
    const done = button("play", "Let’s play", props);
    const forNonReaders = this.#isInPlay && this.game.module.promptPicture && speechSwitch();
    return html("div.how-to", list, forNonReaders, done);
  }
}
