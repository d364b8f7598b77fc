// What house rules change, as a list to read.

import { html } from "../ui/dom.js";
import { folded } from "../ui/widgets.js";
import { capitalised, counted, worded } from "../ui/wording.js";

/** @import {Difference} from "../types.js" */

/** @param {Difference[]} differences */
export function countOf({ length }) {
  return counted(length, "change");
}

/** @param {Difference[]} differences */
export function differenceList(differences) {
  return html("dl.differences", differences.map(row));
}

/**
 * For a panel at the table.
 * @param {Difference[]} differences
 */
export function differencesPanel(differences) {
  const lead = html("p", "This table plays by the usual rules, except for these.");
  return html("div.differences-panel", { tabindex: 0 }, lead, differenceList(differences));
}

/**
 * For the lobby, so that guests know what they are joining.
 * @param {Difference[]} differences
 */
export function foldedDifferences(differences) {
  const title = `House rules: ${countOf(differences)}`;
  return differences.length > 0 && folded(title, differenceList(differences));
}

/** @param {Difference} difference */
function row({ key, value, usual }) {
  if (value instanceof Object && "title" in value && "text" in value) {
    const card = [html("b", String(value.title)), " ", html("small", String(value.text))];
    return html("div", html("dt", `New ${key.split(".")[0]}`), html("dd", card));
  }
  const name = capitalised(key.replaceAll(".", " › ").replaceAll(/[_-]/g, " "));
  const isDrawing = String(usual).includes("\n");
  const told = isDrawing
    ? html("pre", String(value).trim().split(/\s+/).join("\n"))
    : [
        html("b", worded(value) || "none"),
        " ",
        usual !== null && html("small", `usually ${worded(usual) || "none"}`),
      ];
  return html("div", html("dt", name), html("dd", told));
}
