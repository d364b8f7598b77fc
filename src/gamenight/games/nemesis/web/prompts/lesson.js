// The words of the guided game.

import { html } from "/web/ui/dom.js";

/** @import {LessonStep} from "/web/types.js" */

/** @param {LessonStep} step */
export function lessonText({ number, of, title, text }) {
  return [html("strong", html("small", `${number} of ${of}`), title), html("p", text)];
}
