// The column beside the ship. Where it is narrow, its pages open as sheets.

import { html } from "/web/ui/dom.js";
import { bareButton, mark } from "../pieces.js";
import { crew } from "../status/crew.js";
import { talkTab } from "../talk/sheet.js";
import { looks, notebook } from "./notebook.js";
import { objectives } from "./objectives.js";
import { recap, sinceMyLastGo } from "./recap.js";

/** @import {Children} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */

/** @param {Frame} frame */
export function sidebar(frame) {
  const { view } = frame;
  const goal = view.options.mode === "coop" ? "Our objectives" : "Objective";
  const since = view.seat === null ? "Lately" : "Since your last move";
  // A spectator has no last move to count from.
  const news = view.seat === null ? 0 : sinceMyLastGo(frame).length;
  const noted = looks(frame).length + frame.talk.hearsay().length;
  /** @type {(title: string, ...body: Children) => HTMLElement} */
  const page = (title, ...body) => {
    const scroller = html("div", { tabindex: 0, role: "region", "aria-label": title }, ...body);
    return html("div.page", html("h2", title), scroller);
  };
  return [
    html("div.crew-cards", crew(frame)),
    html("div.pages", page(goal, objectives(frame)), page(since, recap(frame))),
    html(
      "div.tabs",
      tab(frame, "objective", "Objective", goal, 0, () => objectives(frame)),
      tab(frame, "time", "Lately", since, news, () => [recap(frame)]),
      tab(frame, "notebook", "Notebook", "Notebook", noted, () => notebook(frame)),
      talkTab(frame, "tab talk"),
    ),
  ];
}

/**
 * @param {Frame} frame
 * @param {string} slug
 * @param {string} name
 * @param {string} title
 * @param {number} count
 * @param {() => Children} body
 */
function tab(frame, slug, name, title, count, body) {
  const button = bareButton(
    `tab tab-${slug}`,
    mark(slug),
    html("span", name),
    count > 0 && html("b", Math.min(count, 99)),
  );
  const sheet = () => ({ title, picture: mark(slug), body: body() });
  return frame.opens(button, name, `tab ${slug}`, sheet);
}
