// The table of a game that brings none: its picture in text, and a button for each action.

import { html, setStyle, svg } from "../ui/dom.js";
import { pause } from "../ui/motion.js";
import { render } from "../ui/render.js";
import { offer } from "./controls.js";
import { measure } from "./measure.js";

/** @import {GameEvent, GameModule} from "../types.js" */

const NEWS = 5; // sentences under the picture, since a small screen hides the log
const TALL = 16; // lines of a picture that wants the whole height

/** @type {Record<string, string | undefined>} */
const COLOURS = {
  circle: "#ff8a7a",
  square: "#7cc4ff",
  triangle: "#8fe0a0",
  diamond: "#ffc94d",
  star: "#d3a6ff",
  cross: "#6fe0dc",
};

/** @type {Record<string, string>} */
export const PAWN_SHAPES = {
  circle: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18",
  square: "M4 4h16v16H4z",
  triangle: "M12 3l10 17H2z",
  diamond: "M12 2l9 10-9 10-9-10z",
  star: "M12 2l3 7 7 .6-5.3 4.7 1.6 7.2L12 17.7l-6.3 3.8 1.6-7.2L2 9.6 9 9z",
  cross: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
};

/** @type {GameModule} */
export default {
  pawn(name) {
    const [colour, d] = [COLOURS[name] ?? "#c9cfe6", PAWN_SHAPES[name] ?? PAWN_SHAPES.square];
    return svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d, fill: colour }));
  },
  howTo: (almanac) =>
    (almanac.how_to_play ?? []).map((/** @type {string} */ text, /** @type {number} */ place) => ({
      picture: numeral(place + 1),
      text,
    })),
  mount(stage, host) {
    const picture = html("pre");
    const region = { class: "plain-board", tabindex: 0, role: "region", "aria-label": "The table" };
    // The log already reads each sentence aloud.
    const news = html("div.plain-news", { "aria-hidden": "true" });
    const choices = html("div.plain-choices");
    const board = measure(html("div", region, picture), "board");
    const table = measure(html("div.plain", board, news, choices), "stage");
    stage.replaceChildren(table);
    // The largest picture so far, so that the letters do not keep changing size.
    let columns = 1;
    let rows = 1;

    /** @param {string} text */
    function draw(text) {
      const lines = text.split("\n");
      columns = Math.max(columns, ...lines.map((it) => it.length));
      rows = Math.max(rows, lines.length);
      setStyle(picture, { "--columns": columns, "--rows": rows });
      table.classList.toggle("tall", rows > TALL);
      picture.textContent = text;
    }

    /** @param {GameEvent[]} events */
    function recount(events) {
      const latest = events.slice(-NEWS).map((it) => html("p", it.sentence));
      render(news, latest);
    }

    return {
      show(scene) {
        // While events play there is no new picture, so the last one stays.
        if (scene.picture) draw(scene.picture);
        recount(host.shownEvents());
        const buttons = scene.actions.map((it) => {
          return offer(html("button", { type: "button", class: "button" }, it.label), it);
        });
        render(choices, buttons);
      },
      animate(event) {
        recount([...host.shownEvents().filter((it) => it.n < event.n), event]);
        return pause(300 + 15 * event.sentence.length);
      },
    };
  },
};

/** @param {number} number */
function numeral(number) {
  const place = { x: 12, y: 15.5, "text-anchor": "middle", "font-size": 10, "font-weight": 700 };
  return svg(
    "svg",
    { viewBox: "0 0 24 24" },
    svg("circle", { cx: 12, cy: 12, r: 8, fill: "#ffc94d" }),
    svg("text", { ...place, fill: "#241a00" }, String(number)),
  );
}
