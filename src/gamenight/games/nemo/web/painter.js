// A board to copy one's own onto by tapping, on the set-up page. It writes the house rule's text.

import { repeatable } from "/web/controls.js";
import { fill, html } from "/web/dom.js";
import { button, iconButton } from "/web/widgets.js";
import { capitalised } from "/web/wording.js";
import { home } from "./art/ocean.js";
import { picture, put, times } from "./art/pen.js";
import { printedPipe } from "./art/pipes.js";
import { spaceAt, tileOf, turned } from "./geometry.js";

/** @import {Sketch} from "/web/types.js" */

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

/** @param {string} glyph a quarter turn on, if it is a pipe */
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

/** @implements {Sketch} */
export class Painter {
  /** @type {string[][]} north first */
  #rows = [];
  #brush = BRUSHES[0];
  #canvas = html("div", { class: "nemo-canvas", role: "group", "aria-label": "Your board" });
  #size = { columns: html("output"), rows: html("output") };

  /** @param {(key: string, drawing: string) => void} write */
  constructor(write) {
    this.write = write;
    const brushes = BRUSHES.map((glyph) => {
      const onchange = () => {
        this.#brush = glyph;
      };
      const radio = { type: "radio", name: "brush", checked: glyph === this.#brush, onchange };
      return html("label", {}, html("input", radio), swatch(glyph), capitalised(kindOf(glyph)));
    });
    const wipe = button("bin", "No pipes", { onclick: () => this.#wipe() });
    this.element = html(
      "div",
      { class: "nemo-painter" },
      html(
        "p",
        {},
        "To copy your box’s board, pick a piece and tap where it goes. Tap again to turn it.",
      ),
      html("fieldset", { "aria-label": "Pieces" }, brushes),
      this.#canvas,
      html(
        "div",
        { class: "buttons" },
        this.#stepper("columns", (by) => this.#widen(by)),
        this.#stepper("rows", (by) => this.#heighten(by)),
        wipe,
      ),
    );
  }

  /** @param {{board: string}} rules */
  show({ board }) {
    this.#rows = board
      .trim()
      .split(/\s+/)
      .map((row) => [...row]);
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
      {},
      repeatable(iconButton("minus", `Fewer ${what}`, { onclick: () => step(-1) })),
      this.#size[what],
      repeatable(iconButton("plus", `More ${what}`, { onclick: () => step(1) })),
    );
  }

  /** @param {number} by on the right */
  #widen(by) {
    for (const row of this.#rows) {
      if (by > 0) row.push(row.every(isOcean) ? "~" : ".");
      else row.pop();
    }
  }

  /** @param {number} by at the top of the sewer, so that HOME and the STARTs stay */
  #heighten(by) {
    const rows = this.#rows;
    const top = Math.max(
      0,
      rows.findIndex((row) => !row.every(isOcean)),
    );
    if (by > 0)
      rows.splice(
        top,
        0,
        times(rows[0].length, () => "."),
      );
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
    const [canvas, width, height] = [this.#canvas, this.#rows[0].length, this.#rows.length];
    this.#size.columns.value = `${width} wide`;
    this.#size.rows.value = `${height} high`;
    if (canvas.dataset.size !== `${width} ${height}`) {
      canvas.dataset.size = `${width} ${height}`;
      canvas.style.setProperty("--columns", String(width));
      const spaces = times(width * height, (n) => {
        const onclick = () => this.#paint(n % width, Math.floor(n / width));
        return repeatable(html("button", { type: "button", onclick }));
      });
      fill(canvas, spaces);
    }
    for (const [n, glyph] of this.#rows.flat().entries()) {
      const space = spaceAt({ height }, n % width, Math.floor(n / width));
      const label = `${space}: ${kindOf(glyph)} ${SHAPES[glyph] ?? ""}`.trim();
      const element = canvas.children[n];
      if (element.ariaLabel === label) continue;
      element.ariaLabel = label;
      fill(element, swatch(glyph));
    }
  }
}
