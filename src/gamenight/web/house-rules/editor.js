// The set-up page's house rules: a text to type, paste or load, which the server checks.

import { request } from "../client/api.js";
import { html } from "../ui/dom.js";
import { confirmed } from "../ui/modal.js";
import { render } from "../ui/render.js";
import { remember, settings } from "../ui/settings.js";
import { button, dropdown, fileButton, messageOf } from "../ui/widgets.js";
import { capitalised } from "../ui/wording.js";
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
  #state = html("small.rule-state");
  #errorLine = html("p", { id: "rule-trouble", class: "error-line", role: "alert" });
  #findings = html("div.findings", { "aria-live": "polite" });
  #timer = 0;
  #checks = 0;
  /** The text as it was last loaded, which can be replaced with nothing lost. */
  #loaded = "";
  /** @type {string | null} the text as the diagram last wrote it, which it need not redraw for */
  #drawn = null;
  #ruleDiagram;

  /**
   * @param {Game} game
   * @param {Shipped} shipped
   * @param {() => Record<string, unknown>} options the table's, since rules may not suit them
   */
  constructor(game, shipped, options) {
    this.game = game.name;
    this.options = options;
    this.#ruleDiagram = game.module.ruleDiagram?.((key, drawing) => {
      this.#text.value = withDrawing(this.#text.value, key, drawing);
      this.#drawn = this.text;
      this.checkSoon();
    });
    this.#text.addEventListener("input", () => this.checkSoon());
    const picture = this.#ruleDiagram && html("div.rule-diagram", this.#ruleDiagram.element);
    const parts = [this.#sources(shipped), picture, this.#errorLine, this.#text, this.#findings];
    this.element = html(
      "details.house-rules",
      { hidden: !shipped.defaults, ontoggle: () => this.#check() },
      html("summary", "House rules ", this.#state),
      html("div", parts),
    );
    this.#text.value = settings.rules[this.game] ?? "";
    this.#lockDiagram(true);
  }

  get text() {
    return this.#text.value.trim() && this.#text.value;
  }

  checkSoon() {
    clearTimeout(this.#timer);
    if (this.text !== (settings.rules[this.game] ?? "")) {
      remember("rules", this.game, this.text);
      this.#lockDiagram(this.text !== this.#drawn);
    }
    this.#timer = setTimeout(() => this.#check(), PAUSE_MS);
  }

  /** Whether the game can start. If not, the cursor is put on the fault. */
  async isPlayable() {
    const fault = await this.#check();
    if (!fault) return true;
    this.element.open = true;
    this.#goTo(lineOf(fault));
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
    const save = () => {
      const href = URL.createObjectURL(new Blob([this.text || defaults]));
      html("a", { href, download: `${this.game}-rules.toml` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    return html(
      "div.buttons",
      starts,
      button("bin", "Clear", { onclick: () => this.#load("") }),
      fileButton("Open a file", (file) => this.#read(file)),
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
      this.#errorLine.textContent = messageOf(error);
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
    this.#drawn = null;
    this.checkSoon();
    await this.#check();
  }

  /**
   * Locks the diagram while it lags the text, or a tap would overwrite what was typed.
   * @param {boolean} isBehind
   */
  #lockDiagram(isBehind) {
    if (this.#ruleDiagram) this.#ruleDiagram.element.inert = isBehind;
  }

  /** Shows what the text changes, or what is wrong with it. Gives the latter. */
  async #check() {
    clearTimeout(this.#timer);
    const check = ++this.#checks;
    const { text } = this;
    /** @type {{differences: Difference[], warnings: string[], rules?: unknown, view?: unknown}} */
    let found = { differences: [], warnings: [] };
    let fault = "";
    try {
      const body = { game: this.game, options: this.options(), rules: text };
      if (text || (this.#ruleDiagram && this.element.open))
        found = await request("_page/rule-check", { body });
    } catch (error) {
      fault = messageOf(error);
    }
    if (check !== this.#checks || text !== this.text) return fault;
    this.#show(found.differences, found.warnings, fault);
    if (found.rules && text !== this.#drawn) {
      this.#drawn = null;
      this.#ruleDiagram?.show(found.rules, found.view);
      this.#lockDiagram(false);
    }
    return fault;
  }

  /**
   * @param {Difference[]} differences
   * @param {string[]} warnings
   * @param {string} fault
   */
  #show(differences, warnings, fault) {
    this.#errorLine.textContent = fault;
    this.#text.ariaInvalid = String(Boolean(fault));
    const changes = differences.length > 0 && countOf(differences);
    const invitation = this.#ruleDiagram ? "or your own box’s pieces" : "";
    this.#state.textContent = fault ? "need a fix" : changes || invitation;
    this.#state.classList.toggle("marked", Boolean(fault || changes));
    const line = lineOf(fault);
    render(
      this.#findings,
      line > 0 && button("search", `Go to line ${line}`, { onclick: () => this.#goTo(line) }),
      warnings.map((it) => html("p.warning", it)),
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
