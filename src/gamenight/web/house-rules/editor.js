// The set-up page's house rules: a text to type, paste or load, which the server checks as it grows.

import { request } from "../api.js";
import { fill, html } from "../dom.js";
import { confirmed } from "../modal.js";
import { remember, settings } from "../settings.js";
import { button, messageOf } from "../widgets.js";
import { capitalised } from "../wording.js";
import { countOf, differenceList } from "./differences.js";

/** @import {Difference, Game} from "../types.js" */
/** @typedef {{defaults: string, examples: {name: string, about: string, text: string}[]}} Shipped */

const PAUSE_MS = 400;
const MOST_KIB = 60; // with the rest of a request, within what the server takes

/**
 * @param {string} text TOML, which need not be valid
 * @param {string} key one that is not in a table
 * @param {string} drawing
 */
function withDrawing(text, key, drawing) {
  const quoted = `["“”]{3}[^]*?["“”]{3}|'''[^]*?'''|["“”'].*`;
  const old = new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*(${quoted})`, "im");
  const line = `${key} = """\n${drawing}\n"""`;
  return old.test(text) ? text.replace(old, line) : `${line}\n${text}`;
}

/** @param {string} fault gives NaN if it names no line */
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
  #state = html("small", { class: "rule-state" });
  #trouble = html("p", { id: "rule-trouble", class: "trouble", role: "alert" });
  #findings = html("div", { class: "findings", "aria-live": "polite" });
  #timer = 0;
  #checks = 0;
  /** The text as it was last loaded, which can be replaced with nothing lost. */
  #loaded = "";
  /** @type {string | null} the text as the sketch last left it, which is no news to the sketch */
  #sketched = null;
  #sketch;

  /**
   * @param {Game} game
   * @param {Shipped} shipped
   * @param {() => Record<string, unknown>} options the table's, since rules may not suit them
   */
  constructor(game, shipped, options) {
    this.game = game.name;
    this.options = options;
    this.#sketch = game.module.sketch?.((key, drawing) => {
      this.#text.value = withDrawing(this.#text.value, key, drawing);
      this.#sketched = this.text;
      this.checkSoon();
    });
    this.#text.addEventListener("input", () => this.checkSoon());
    const picture = this.#sketch && html("div", { class: "sketch" }, this.#sketch.element);
    const parts = [this.#sources(shipped), picture, this.#trouble, this.#text, this.#findings];
    this.element = html(
      "details",
      { class: "house-rules", hidden: !shipped.defaults, ontoggle: () => this.#check() },
      html("summary", {}, "House rules ", this.#state),
      html("div", {}, parts),
    );
    this.#text.value = settings.rules[this.game] ?? "";
    this.#holdSketch(true);
  }

  /** @param {string} game */
  static shippedWith(game) {
    return /** @type {Promise<Shipped>} */ (request(`_page/rules/${game}`));
  }

  get text() {
    return this.#text.value.trim() && this.#text.value;
  }

  checkSoon() {
    clearTimeout(this.#timer);
    if (this.text !== (settings.rules[this.game] ?? "")) {
      remember("rules", this.game, this.text);
      this.#holdSketch(this.text !== this.#sketched);
    }
    this.#timer = setTimeout(() => this.#check(), PAUSE_MS);
  }

  /** Whether the game can start. If not, the cursor is put on the fault. */
  async isPlayable() {
    const fault = await this.#check();
    if (!fault) return true;
    this.element.open = true;
    this.#goTo(lineOf(fault));
    this.#trouble.scrollIntoView({ block: "nearest" });
    return false;
  }

  /** @param {Shipped} shipped */
  #sources({ defaults, examples }) {
    const picker = html("input", { type: "file", hidden: true });
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      if (file) await this.#read(file);
      picker.value = ""; // so that the same file can be chosen again, once it is mended
    });
    const texts = [defaults, ...examples.map((it) => it.text)];
    const starts = html(
      "select",
      { "aria-label": "Start from" },
      html("option", {}, "Start from…"),
      html("option", {}, "The usual rules, with every key"),
      examples.map((it) => html("option", {}, `${capitalised(it.name)}: ${it.about}`)),
    );
    starts.addEventListener("change", () => {
      const text = texts[starts.selectedIndex - 1];
      starts.selectedIndex = 0;
      if (text) this.#load(text);
    });
    const save = () => {
      const href = URL.createObjectURL(new Blob([this.text || defaults]));
      html("a", { href, download: `${this.game}-rules.toml` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    return html(
      "div",
      { class: "buttons" },
      starts,
      button("bin", "Clear", { onclick: () => this.#load("") }),
      picker,
      button("upload", "Open a file", { onclick: () => picker.click() }),
      button("download", "Download", { onclick: save, title: "These rules, or the usual ones" }),
    );
  }

  /** @param {File} file */
  async #read(file) {
    try {
      if (file.size > MOST_KIB * 1024) {
        throw new Error(`That file is too large: house rules may be up to ${MOST_KIB} KiB here.`);
      }
      await this.#load((await request("_page/rule-text", { body: file })).text);
    } catch (error) {
      this.#trouble.textContent = messageOf(error);
    }
  }

  /** @param {string} text */
  async #load(text) {
    const isEdited = this.text && this.text !== this.#loaded;
    const loss = "What is written here now will be lost.";
    if (isEdited && !(await confirmed("Replace these house rules?", loss, "bin", "Replace")))
      return;
    this.#text.value = text;
    this.#loaded = this.text;
    this.#text.scrollTop = 0;
    this.#sketched = null;
    this.checkSoon();
    await this.#check();
  }

  /** @param {boolean} isBehind a tap on it would then overwrite what has been typed since */
  #holdSketch(isBehind) {
    if (this.#sketch) this.#sketch.element.inert = isBehind;
  }

  /** Shows what the text changes, or what is wrong with it. Gives the latter. */
  async #check() {
    clearTimeout(this.#timer);
    const mine = ++this.#checks;
    const { text } = this;
    /** @type {{differences: Difference[], warnings: string[], rules?: unknown, view?: unknown}} */
    let found = { differences: [], warnings: [] };
    let fault = "";
    try {
      const body = { game: this.game, options: this.options(), rules: text };
      if (text || (this.#sketch && this.element.open))
        found = await request("_page/rule-check", { body });
    } catch (error) {
      fault = messageOf(error);
    }
    if (mine !== this.#checks || text !== this.text) return fault;
    this.#show(found.differences, found.warnings, fault);
    if (found.rules && text !== this.#sketched) {
      this.#sketched = null;
      this.#sketch?.show(found.rules, found.view);
      this.#holdSketch(false);
    }
    return fault;
  }

  /**
   * @param {Difference[]} differences
   * @param {string[]} warnings
   * @param {string} fault
   */
  #show(differences, warnings, fault) {
    this.#trouble.textContent = fault;
    this.#text.ariaInvalid = String(Boolean(fault));
    const changes = differences.length > 0 && countOf(differences);
    const invitation = this.#sketch ? "or your own box’s pieces" : "";
    this.#state.textContent = fault ? "need a fix" : changes || invitation;
    this.#state.classList.toggle("marked", Boolean(fault || changes));
    const line = lineOf(fault);
    fill(
      this.#findings,
      line > 0 && button("search", `Go to line ${line}`, { onclick: () => this.#goTo(line) }),
      warnings.map((it) => html("p", { class: "warning" }, it)),
      changes && differenceList(differences),
      this.text && !fault && !changes && html("p", {}, "Nothing differs from the usual rules yet."),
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
