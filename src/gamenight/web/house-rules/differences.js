// What house rules change, as a list to read.

import { html } from "../dom.js";
import { capitalised, counted } from "../wording.js";

/** @import {Difference} from "../types.js" */

/** @param {Difference[]} differences */
export function countOf({ length }) {
  return counted(length, "change");
}

/** @param {Difference[]} differences */
export function differenceList(differences) {
  return html("dl", { class: "differences" }, differences.map(row));
}

/**
 * For a panel at the table.
 * @param {Difference[]} differences
 */
export function inForce(differences) {
  const lead = html("p", {}, "This table plays by the usual rules, except for these.");
  return html("div", { class: "in-force", tabindex: 0 }, lead, differenceList(differences));
}

/**
 * For the lobby, so that guests know what they are joining.
 * @param {Difference[]} differences
 */
export function foldedAway(differences) {
  const summary = html("summary", {}, `House rules: ${countOf(differences)}`);
  return differences.length > 0 && html("details", {}, summary, differenceList(differences));
}

/** @param {Difference} difference */
function row({ key, value, usual }) {
  const name = capitalised(key.replaceAll(".", " › ").replaceAll(/[_-]/g, " "));
  const isDrawing = String(usual).includes("\n");
  const told = isDrawing
    ? html("pre", {}, String(value).trim().split(/\s+/).join("\n"))
    : [html("b", {}, worded(value)), " ", html("small", {}, `usually ${worded(usual)}`)];
  return html("div", {}, html("dt", {}, name), html("dd", {}, told));
}

/** @param {unknown} value */
function worded(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return [value].flat().join(", ") || "none";
}
