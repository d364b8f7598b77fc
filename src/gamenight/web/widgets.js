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
