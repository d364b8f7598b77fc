// Small pieces that several screens share.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @import {IconName} from "./icons.js" */
/** @import {Child, Children, Props} from "./dom.js" */
/** @import {Game, GameInfo} from "../types.js" */

export const ALLOW_HINTS = "Allow hints at this table";

/**
 * @param {IconName} name
 * @param {string} text
 * @param {Props} props with `href`, it is a link
 */
export function button(name, text, props) {
  const all = { type: !props.href && "button", ...props };
  const tag = /** @type {"button.button"} */ (props.href ? "a.button" : "button.button");
  return html(tag, all, icon(name), text && html("span", text));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {Props} props
 */
export function iconButton(name, label, props) {
  const quiet = `quiet ${props.class ?? ""}`;
  return button(name, "", { "aria-label": label, title: label, ...props, class: quiet });
}

/**
 * A checkbox or a radio button, with its label.
 * @param {"checkbox" | "radio"} type
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean, input: HTMLInputElement) => unknown} changed
 * @param {string} [name]
 */
export function choice(type, label, checked, changed, name) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onchange = ({ currentTarget: input }) => changed(input.checked, input);
  return html("label.choice", html("input", { type, name, checked, onchange }), label);
}

/**
 * @param {string | null} label
 * @param {(string | number)[][]} options each a value and its text
 * @param {unknown} chosen
 * @param {(value: string, select: HTMLSelectElement) => unknown} changed
 */
export function dropdown(label, options, chosen, changed) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget: select }) => changed(select.value, select);
  const all = options.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  return html("select", { "aria-label": label, onchange }, all);
}

/**
 * A button that opens the browser's file picker, and the hidden field behind it.
 * @param {string} text
 * @param {(file: File) => Promise<unknown>} read
 * @param {string} [accept]
 */
export function fileButton(text, read, accept) {
  const onchange = async () => {
    if (picker.files?.[0]) await read(picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again
  };
  const picker = html("input", { type: "file", accept, hidden: true, onchange });
  return [button("upload", text, { onclick: () => picker.click() }), picker];
}

/** @type {(title: Child, ...body: Children) => HTMLDetailsElement} */
export const folded = (title, ...body) => html("details", html("summary", title), ...body);

/** @type {(game: Game, ...more: Children) => HTMLElement} the game's cover and title */
export function gameBox(game, ...more) {
  const art = html(
    "div.box-art",
    { "aria-hidden": "true" },
    html("img", { src: game.cover, alt: "" }),
  );
  return html("div.box", art, html("h1", game.title), ...more);
}

/**
 * @param {Game} game
 * @param {string} pawn
 */
export function portrait(game, pawn) {
  return html("span.portrait", { "aria-hidden": "true" }, game.module.pawn(pawn));
}

export function siteHeader() {
  const logo = html("img", { src: "/web/logo.svg", alt: "", width: 40, height: 40 });
  return html("header.site-header", html("a", { href: "/" }, logo, "gamenight"));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Replaces the page with the reason that there is nothing to show.
 * @param {string} heading
 * @param {string} reason
 */
export function errorPage(heading, reason) {
  const home = button("home", "Home", { href: "/", class: "primary" });
  const parts = [html("h1", heading), html("p", { role: "alert" }, reason), home];
  document.title = `${heading} · gamenight`;
  document.body.replaceChildren(siteHeader(), html("main.site-page", parts));
}

/** @param {Props} props */
export function nameField(props) {
  return html("input", { maxlength: 24, autocomplete: "off", ...props });
}

/**
 * @param {GameInfo} game
 * @param {string} table
 */
export function downloadButton(game, table) {
  const href = `/api/tables/${table}/record`;
  const download = `${game.name}-${table}.json`;
  return iconButton("download", "Download the record", { href, download });
}

/** @param {boolean} isConnected */
export function offlineNotice(isConnected) {
  const lost = "The server cannot be reached. Your game is safe, and goes on when it is back.";
  return !isConnected && lost;
}

/** Shows why the last task failed. */
export class ErrorLine {
  element = html("p.error-line", { role: "alert" });

  /** @type {(task: () => Promise<unknown>) => Promise<boolean>} gives whether it worked */
  async watch(task) {
    this.element.textContent = "";
    try {
      await task();
      return true;
    } catch (error) {
      this.element.textContent = messageOf(error);
      return false;
    }
  }
}
