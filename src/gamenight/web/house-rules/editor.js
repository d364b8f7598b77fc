// The set-up page's house rules. They are a text, which is typed, loaded from a file or written by
// the game's pictures, and which the server checks.

import { repeatable } from "../board/controls.js";
import { request } from "../client/api.js";
import { html } from "../ui/dom.js";
import { undoKey } from "../ui/keys.js";
import { confirmed } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { button, dropdown, fileButton, iconButton, messageOf } from "../ui/widgets.js";
import { capitalised } from "../ui/wording.js";
import { countOf, differenceList } from "./differences.js";
import { History } from "./history.js";
import { holdScroll, Pictures } from "./pictures.js";
import { askToSave } from "./saving.js";
import { asFile } from "./toml.js";

/** @import {Difference, Game} from "../types.js" */
/** @import {RuleLibrary} from "./library.js" */
/** @import {Rules} from "./toml.js" */

/**
 * @typedef {object} Shipped
 * @property {string} defaults the usual rules, as a file
 * @property {Rules} usual
 * @property {{name: string, about: string, text: string}[]} examples
 */

/** @typedef {{fault: string, differences: Difference[], warnings: string[], rules?: Rules}} Findings */

const PAUSE_MS = 400;
const MOST_KIB = 60; // with the rest of a request, within what the server takes
const LONGEST_NAME = 24;

/** The line that a fault names, or NaN. @param {string} fault */
function lineOf(fault) {
  return Number(fault.match(/^Line (\d+)/)?.[1]);
}

export class RuleEditor {
  #text = html("textarea", {
    "aria-label": "House rules, in TOML",
    "aria-describedby": "rule-trouble",
    placeholder: "Type or paste only what differs.",
    rows: 12,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  #picker = html("div.rule-picker");
  #state = html("small.rule-state");
  #tools = html("div.rule-tools");
  #errorLine = html("p", { id: "rule-trouble", class: "error-line", role: "alert" });
  #warnings = html("div.findings", { "aria-live": "polite" });
  #differences = html("div.findings");
  #timer = 0;
  #checks = 0;
  /** Keys that are typed with no pause between them are undone together. */
  #isTyping = false;
  /** The text as it was last loaded, which can be replaced with nothing lost. */
  #loaded = "";
  /** @type {Map<string, Rules>} what each text so far comes to, if it can be drawn */
  #meanings = new Map();
  #library;
  #history;
  #pictures;
  #fold;
  #textFold;

  /**
   * @param {Game} game
   * @param {Shipped} shipped
   * @param {RuleLibrary} library
   * @param {() => Record<string, unknown>} options the table's, since rules may not suit them
   */
  constructor(game, shipped, library, options) {
    this.options = options;
    this.#library = library;
    this.#history = new History(library);
    this.#meanings.set("", shipped.usual);
    const paint = (/** @type {Rules} */ rules) => {
      const text = asFile(rules, shipped, this.text);
      this.#meanings.set(text, rules);
      if (text !== this.text) this.#edit(text, false);
    };
    const pictures = game.module.rulePictures?.();
    this.#pictures = pictures && new Pictures(pictures, shipped.usual, paint);
    this.#text.addEventListener("input", () => this.#edit(this.#text.value, true));
    this.#textFold = html(
      "details.rule-text",
      { open: !pictures, ontoggle: () => this.#check() },
      html("summary", { hidden: !pictures }, "Edit as text"),
      html("div", this.#text, this.#differences),
    );
    const findings = [this.#errorLine, this.#warnings, this.#textFold];
    this.#fold = html(
      "details.house-rules",
      { ontoggle: () => this.#draw(), onkeydown: this.#shortcut.bind(this) },
      html("summary", "House rules ", this.#state),
      html("div", this.#sources(shipped), this.#tools, this.#pictures?.element, findings),
    );
    this.element = html("div", { hidden: !shipped.defaults }, this.#picker, this.#fold);
    this.#draw();
  }

  get text() {
    return this.#library.text;
  }

  checkSoon(ms = PAUSE_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), ms);
  }

  /** Whether the game can start. If not, the fault is shown. */
  async isPlayable() {
    const fault = await this.#check();
    if (!fault) return true;
    this.#fold.open = true;
    if (this.#textFold.open) this.#goTo(lineOf(fault));
    this.#errorLine.scrollIntoView({ block: "nearest" });
    return false;
  }

  /** @param {Shipped} shipped */
  #sources({ defaults, examples }) {
    const texts = [
      ["", "Start from…"],
      [defaults, "The usual rules, with every key"],
      ...examples.map((it) => [it.text, `${capitalised(it.name)}: ${it.about}`]),
    ];
    const options = texts.map(([, title], n) => [n, title]);
    const starts = dropdown("Start from", options, 0, (n) => {
      starts.selectedIndex = 0;
      if (Number(n)) this.#load(texts[Number(n)][0]);
    });
    const download = () => {
      const { game, name } = this.#library;
      const href = URL.createObjectURL(new Blob([this.text || defaults]));
      html("a", { href, download: `${name || `${game}-rules`}.toml` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    return html(
      "div.rule-sources",
      starts,
      button("bin", "Clear", { onclick: () => this.#load("") }),
      fileButton("Open a file", (file) => this.#read(file)),
      button("download", "Download", { onclick: download, title: "These rules, as a file" }),
    );
  }

  /** @param {File} file */
  async #read(file) {
    try {
      if (file.size > MOST_KIB * 1024) {
        throw new Error(`That file is too large: house rules may be up to ${MOST_KIB} KiB here.`);
      }
      const { text } = await request("_page/rule-text", { body: file });
      const name = [...file.name.replace(/(\.toml|\.txt)+$/i, "")].slice(0, LONGEST_NAME).join("");
      await this.#load(text.replace(/\r*\n|\r/g, "\n"), name);
    } catch (error) {
      this.#errorLine.textContent = messageOf(error);
    }
  }

  /** Whether the draft may make way for another. */
  async #mayReplaceDraft() {
    const { draft } = this.#library.choice;
    const loss = "You have house rules that are not saved. These would take their place.";
    if (!draft || draft === this.#loaded) return true;
    return confirmed("Replace your unsaved rules?", loss, "bin", "Replace");
  }

  /** @param {string} text */
  async #load(text, name = "") {
    if (!(await this.#mayReplaceDraft())) return;
    this.#loaded = text;
    this.#change(() => this.#library.write(text, name));
    this.#text.scrollTop = 0;
  }

  /** @type {(text: string, isTyped: boolean) => Promise<void>} */
  async #edit(text, isTyped) {
    const library = this.#library;
    const hidesDraft = !library.isDraft && library.choice.draft;
    if (hidesDraft && !(await this.#mayReplaceDraft())) return this.#draw();
    if (!(isTyped && this.#isTyping)) this.#history.note();
    this.#isTyping = isTyped;
    library.write(text);
    this.#draw();
    this.checkSoon();
  }

  /** @param {() => void} change one that can be undone */
  #change(change) {
    this.#history.note();
    change();
    this.#refresh();
  }

  #refresh() {
    this.#isTyping = false;
    this.#draw();
    this.checkSoon(this.#meanings.has(this.text) ? PAUSE_MS : 0);
  }

  /** @param {"undo" | "redo"} way */
  #go(way) {
    this.#history.go(way);
    this.#refresh();
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (!undoKey(event)) return;
    event.preventDefault();
    this.#go(event.shiftKey ? "redo" : "undo");
  }

  async #delete() {
    const question = `Delete “${this.#library.name}”?`;
    if (!(await confirmed(question, "Games that use them go on.", "bin", "Delete"))) return;
    this.#history.note();
    try {
      await this.#library.delete();
      this.#refresh();
    } catch (error) {
      this.#fold.open = true;
      this.#errorLine.textContent = messageOf(error);
    }
  }

  #draw() {
    const library = this.#library;
    holdScroll();
    if (this.#text.value.trim() || this.text) this.#text.value = this.text;
    render(
      this.#picker,
      library.picker((chosen) => this.#change(() => library.choose({ chosen }))),
      library.saved?.mine &&
        iconButton("bin", "Delete these rules", { onclick: () => this.#delete() }),
    );
    const steps = /** @type {const} */ (["undo", "redo"]).map((way) => {
      const props = { "aria-disabled": String(!this.#history.can(way)) };
      return repeatable(button(way, capitalised(way), { ...props, onclick: () => this.#go(way) }));
    });
    const save = button("save", "Save", {
      class: library.isDraft && "unsaved",
      "aria-disabled": String(!this.text),
      onclick: () => this.text && askToSave(library, () => this.#refresh()),
    });
    render(this.#tools, steps, save);
    if (this.#fold.open) this.#pictures?.show(this.#meanings.get(this.text));
  }

  /** Shows what the text changes, or what is wrong with it. Gives the latter. */
  async #check() {
    clearTimeout(this.#timer);
    this.#isTyping = false;
    const check = ++this.#checks;
    const { text } = this;
    /** @type {Findings} */
    let found = { fault: "", differences: [], warnings: [] };
    try {
      const body = { game: this.#library.game, options: this.options(), rules: text };
      if (text) found = await request("_page/rule-check", { body });
    } catch (error) {
      found.fault = messageOf(error);
    }
    if (found.rules && !this.#meanings.has(text)) this.#meanings.set(text, found.rules);
    if (check === this.#checks && text === this.text) this.#show(found);
    return found.fault;
  }

  /** @param {Findings} findings */
  #show({ fault, differences, warnings }) {
    this.#draw();
    // What the pictures cannot draw can be mended only in the text.
    if (!this.#meanings.has(this.text)) this.#textFold.open = true;
    const pictures = this.#textFold.open ? undefined : this.#pictures;
    const worded = (/** @type {string} */ it) => pictures?.plainly(it) ?? it;
    this.#errorLine.textContent = worded(fault);
    this.#text.ariaInvalid = String(Boolean(fault));
    const changes = differences.length > 0 && countOf(differences);
    const invitation = this.#pictures ? "or your own box’s pieces" : "";
    this.#state.textContent = fault ? "need a fix" : changes || invitation;
    this.#state.classList.toggle("marked", Boolean(fault || changes));
    render(
      this.#warnings,
      warnings.map((it) => html("p.warning", worded(it))),
    );
    const line = lineOf(fault);
    render(
      this.#differences,
      line > 0 && button("search", `Go to line ${line}`, { onclick: () => this.#goTo(line) }),
      changes && differenceList(differences),
      this.text && !fault && !changes && html("p", "Nothing differs from the usual rules yet."),
    );
  }

  /** @param {number} line from 1, or NaN for none */
  #goTo(line) {
    const area = this.#text;
    area.focus();
    const lines = area.value.split("\n");
    if (!(line <= lines.length)) return;
    const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    area.setSelectionRange(start, start + lines[line - 1].length);
    area.scrollTop = ((line - 0.5) / lines.length) * area.scrollHeight - area.clientHeight / 2;
  }
}
