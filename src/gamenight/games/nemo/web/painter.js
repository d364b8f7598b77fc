// A board to copy one's own onto by tapping, on the set-up page. It writes the house rule's text.

import { repeatable } from "/web/board/controls.js";
import { put } from "/web/board/drawing.js";
import { squareAt } from "/web/board/grid.js";
import { html, setStyle } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { button, iconButton } from "/web/ui/widgets.js";
import { capitalised } from "/web/ui/wording.js";
import { home } from "./art/ocean.js";
import { picture } from "./art/pen.js";
import { printedPipe } from "./art/pipes.js";
import { tileOf, turned } from "./geometry.js";

/** @import {RuleDiagram} from "/web/types.js" */

const LONGEST_SIDE = 20;
const SHORTEST_SIDE = 2;

/** @type {Record<string, string | undefined>} */
const SHAPES = {
  "│": "NS",
  "─": "EW",
  "└": "NE",
  "┌": "ES",
  "┐": "SW",
  "┘": "NW",
  "├": "NES",
  "┬": "ESW",
  "┤": "NSW",
  "┴": "NEW",
  "┼": "NESW",
};
/** @type {Record<string, string | undefined>} */
const OTHERS = { ".": "gap", S: "START", "~": "ocean", H: "HOME" };
const BRUSHES = [..."│┌┬┼", ...Object.keys(OTHERS)];

/** @param {string} glyph */
const kindOf = (glyph) => OTHERS[glyph] ?? tileOf(SHAPES[glyph] ?? "");

/** @param {string} glyph */
const isOcean = (glyph) => "~H".includes(glyph);

/** The glyph after a quarter turn, if it is a pipe. @param {string} glyph */
function turnedGlyph(glyph) {
  const shape = turned(SHAPES[glyph] ?? "");
  return Object.keys(SHAPES).find((it) => SHAPES[it] === shape) ?? glyph;
}

/** @param {string} glyph */
function swatch(glyph) {
  const shape = glyph === "S" ? "N" : SHAPES[glyph];
  const art = glyph === "H" ? put(0, 4, 0.8, home()) : shape && printedPipe(shape);
  const props = { class: "nemo-swatch", "data-ocean": isOcean(glyph) };
  return html("span", props, picture("-50 -50 100 100", art));
}

/** @implements {RuleDiagram} */
export class Painter {
  /** @type {string[][]} north first */
  #rows = [];
  #brush = BRUSHES[0];
  #canvas = html("div.nemo-canvas", { role: "group", "aria-label": "Your board" });
  #size = { columns: html("output"), rows: html("output") };

  /** @param {(key: string, drawing: string) => void} write */
  constructor(write) {
    this.write = write;
    const brushes = BRUSHES.map((glyph) => {
      const onchange = () => (this.#brush = glyph);
      const radio = { type: "radio", name: "brush", checked: glyph === this.#brush, onchange };
      return html("label", html("input", radio), swatch(glyph), capitalised(kindOf(glyph)));
    });
    const wipe = button("bin", "No pipes", { onclick: () => this.#wipe() });
    this.element = html(
      "div.nemo-painter",
      html(
        "p",
        "To copy your box’s board, pick a piece and tap where it goes. Tap again to turn it.",
      ),
      html("fieldset", { "aria-label": "Pieces" }, brushes),
      this.#canvas,
      html(
        "div.buttons",
        this.#stepper("columns", (by) => this.#widen(by)),
        this.#stepper("rows", (by) => this.#heighten(by)),
        wipe,
      ),
    );
  }

  /** @param {{board: string}} rules */
  show({ board }) {
    const rows = board.trim().split(/\s+/);
    this.#rows = rows.map((row) => [...row]);
    this.#draw();
  }

  /**
   * @param {"columns" | "rows"} what
   * @param {(by: number) => void} resize
   */
  #stepper(what, resize) {
    /** @param {number} by */
    const step = (by) => {
      const size = (what === "rows" ? this.#rows : this.#rows[0]).length + by;
      if (by > 0 ? size > LONGEST_SIDE : size < SHORTEST_SIDE) return;
      resize(by);
      this.#changed();
    };
    return html(
      "span",
      repeatable(iconButton("minus", `Fewer ${what}`, { onclick: () => step(-1) })),
      this.#size[what],
      repeatable(iconButton("plus", `More ${what}`, { onclick: () => step(1) })),
    );
  }

  /** Adds or removes a column on the right. @param {number} by */
  #widen(by) {
    for (const row of this.#rows) {
      if (by > 0) row.push(row.every(isOcean) ? "~" : ".");
      else row.pop();
    }
  }

  /** Adds or removes the sewer's top row, so that HOME and the STARTs stay. @param {number} by */
  #heighten(by) {
    const rows = this.#rows;
    const firstDry = rows.findIndex((row) => !row.every(isOcean));
    const top = Math.max(0, firstDry);
    if (by > 0) rows.splice(top, 0, Array(rows[0].length).fill("."));
    else rows.splice(top, 1);
  }

  #wipe() {
    this.#rows = this.#rows.map((row) => row.map((glyph) => (SHAPES[glyph] ? "." : glyph)));
    this.#changed();
  }

  /** @type {(x: number, y: number) => void} */
  #paint(x, y) {
    const [brush, there] = [this.#brush, this.#rows[y][x]];
    if (brush === "H") this.#rows = this.#rows.map((row) => row.map((it) => it.replace("H", "~")));
    this.#rows[y][x] = kindOf(there) === kindOf(brush) ? turnedGlyph(there) : brush;
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.write("board", this.#rows.map((row) => row.join("")).join("\n"));
  }

  #draw() {
    const [width, height] = [this.#rows[0].length, this.#rows.length];
    this.#size.columns.value = `${width} wide`;
    this.#size.rows.value = `${height} high`;
    setStyle(this.#canvas, { "--columns": width });
    const spaces = this.#rows.flat().map((glyph, n) => {
      const [x, y] = [n % width, Math.floor(n / width)];
      const label = `${squareAt({ height }, x, y)}: ${kindOf(glyph)} ${SHAPES[glyph] ?? ""}`.trim();
      const props = { type: "button", "aria-label": label, onclick: () => this.#paint(x, y) };
      return repeatable(html("button", { ...props, "data-key": n }, swatch(glyph)));
    });
    render(this.#canvas, spaces);
  }
}
