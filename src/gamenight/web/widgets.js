// Small pieces that several screens share.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @import {IconName} from "./icons.js" */
/** @import {Props} from "./dom.js" */
/** @import {Game} from "./types.js" */

/**
 * @param {IconName} name
 * @param {string} text
 * @param {Props} props with `href`, it is a link
 */
export function button(name, text, props) {
  const [tag, type] = props.href ? /** @type {const} */ (["a", null]) : ["button", "button"];
  const all = { type, ...props, class: `button ${props.class ?? ""}` };
  return html(/** @type {"button"} */ (tag), all, icon(name), text && html("span", {}, text));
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
 * @param {Game} game
 * @param {string} pawn
 */
export function portrait(game, pawn) {
  return html("span", { class: "portrait", "aria-hidden": "true" }, game.module.pawn(pawn));
}

export function masthead() {
  const logo = html("img", { src: "/web/logo.svg", alt: "", width: 40, height: 40 });
  return html("header", { class: "masthead" }, html("a", { href: "/" }, logo, "gamenight"));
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
export function deadEnd(heading, reason) {
  const home = button("home", "Home", { href: "/", class: "primary" });
  const parts = [html("h1", {}, heading), html("p", { role: "alert" }, reason), home];
  document.title = `${heading} · gamenight`;
  document.body.replaceChildren(masthead(), html("main", { class: "foyer" }, parts));
}

/** @param {Props} props */
export function nameField(props) {
  return html("input", { maxlength: 24, autocomplete: "off", ...props });
}

/**
 * @param {Game} game
 * @param {string} table
 */
export function downloadButton(game, table) {
  const href = `/api/tables/${table}/record`;
  return iconButton("download", "Download the record", {
    href,
    download: `${game.name}-${table}.json`,
  });
}

export function offlineNotice() {
  const element = html("p", { class: "offline", role: "alert" });
  const lost = "The server cannot be reached. Your game is safe, and goes on when it is back.";
  const show = (/** @type {boolean} */ connected) => {
    if (connected === element.hasChildNodes()) element.textContent = connected ? "" : lost;
  };
  return { element, show };
}

/** A line that says why the last thing tried did not work. */
export class Trouble {
  element = html("p", { class: "trouble", role: "alert" });

  /** @param {() => Promise<unknown>} task gives whether it worked */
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
