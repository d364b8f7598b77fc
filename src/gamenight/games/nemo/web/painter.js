// A board to copy one's own onto by tapping, on the set-up page.

import { repeatable } from "/web/board/controls.js";
import { put } from "/web/board/drawing.js";
import { squareAt } from "/web/board/grid.js";
import { sizes } from "/web/board/rule-widgets.js";
import { html } from "/web/ui/dom.js";
import { plainKey } from "/web/ui/keys.js";
import { button } from "/web/ui/widgets.js";
import { capitalised } from "/web/ui/wording.js";
import { home } from "./art/ocean.js";
import { picture } from "./art/pen.js";
import { printedPipe } from "./art/pipes.js";
import { tileOf, turned } from "./geometry.js";

/** @typedef {string[][]} Rows of glyphs, north first */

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

/** @type {(rows: Rows, width: number) => Rows} columns come and go on the right */
function withWidth(rows, width) {
  return rows.map((row) => [...row, row.every(isOcean) ? "~" : "."].slice(0, width));
}

/** @type {(rows: Rows, height: number) => Rows} the sewer's top row, so HOME and the STARTs stay */
function withHeight(rows, height) {
  const firstDry = rows.findIndex((row) => !row.every(isOcean));
  const top = firstDry < 0 ? rows.length - 1 : firstDry;
  const [above, below] = [rows.slice(0, top), rows.slice(top)];
  if (height < rows.length) return [...above, ...below.slice(1)];
  return [...above, rows[0].map(() => "."), ...below];
}

/** @type {(rows: Rows, x: number, y: number, brush: string) => Rows} */
function painted(rows, x, y, brush) {
  const result = rows.map((row) => row.map((it) => (brush === "H" && it === "H" ? "~" : it)));
  result[y][x] = kindOf(rows[y][x]) === kindOf(brush) ? turnedGlyph(rows[y][x]) : brush;
  return result;
}

/** @type {(event: KeyboardEvent, spaces: HTMLCollection, from: number, width: number) => void} */
function followArrow(event, spaces, from, width) {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[plainKey(event)];
  if (!by) return;
  event.preventDefault();
  /** @type {HTMLElement | undefined} */ (spaces[from + by])?.focus();
}

export class Painter {
  #brush = BRUSHES[0];
  /** The one space that Tab stops at. The arrow keys reach the others. */
  #cursor = 0;

  /**
   * @param {string} board
   * @param {(board: string) => void} set
   */
  draw(board, set) {
    const lines = board.trim().split(/\s+/);
    const rows = lines.map((row) => [...row]);
    const write = (/** @type {Rows} */ it) => set(it.map((row) => `${row.join("")}\n`).join(""));
    const wipe = () => write(rows.map((row) => row.map((it) => (SHAPES[it] ? "." : it))));
    const brushes = BRUSHES.map((glyph) => {
      const onchange = () => (this.#brush = glyph);
      const radio = { type: "radio", name: "brush", checked: glyph === this.#brush, onchange };
      return html(
        "label",
        html("input.over-label", radio),
        swatch(glyph),
        capitalised(kindOf(glyph)),
      );
    });
    return [
      html("p", "Pick a piece and tap where it goes. Tap again to turn it."),
      sizes(
        { width: rows[0].length, height: rows.length },
        [2, 20],
        (width) => write(withWidth(rows, width)),
        (height) => write(withHeight(rows, height)),
        button("bin", "No pipes", { onclick: wipe }),
      ),
      html("fieldset.nemo-brushes", { "aria-label": "Pieces" }, brushes),
      this.#canvas(rows, write),
    ];
  }

  /** @type {(rows: Rows, write: (rows: Rows) => void) => HTMLElement} */
  #canvas(rows, write) {
    const [width, height] = [rows[0].length, rows.length];
    if (this.#cursor >= width * height) this.#cursor = 0;
    const spaces = rows.flat().map((glyph, n) => {
      const [x, y] = [n % width, Math.floor(n / width)];
      const label = `${squareAt({ height }, x, y)}: ${kindOf(glyph)} ${SHAPES[glyph] ?? ""}`.trim();
      const props = {
        type: "button",
        "aria-label": label,
        "data-key": n,
        tabindex: n === this.#cursor ? 0 : -1,
        onclick: () => write(painted(rows, x, y, this.#brush)),
      };
      return repeatable(html("button", props, swatch(glyph)));
    });
    /** @param {{currentTarget: HTMLElement, target: HTMLElement}} event */
    const onfocusin = ({ currentTarget: canvas, target }) => {
      canvas.children[this.#cursor].setAttribute("tabindex", "-1");
      this.#cursor = Number(target.dataset.key ?? 0);
      canvas.children[this.#cursor].setAttribute("tabindex", "0");
    };
    /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
    const onkeydown = (event) =>
      followArrow(event, event.currentTarget.children, this.#cursor, width);
    const props = { role: "group", "aria-label": "Your board", style: { "--columns": width } };
    return html("div.nemo-canvas", { ...props, onfocusin, onkeydown }, spaces);
  }
}
