// Each seat's chance of winning, go by go. It is also the slider that picks the moment.

import { html, setStyle, svg } from "../ui/dom.js";
import { plainKey } from "../ui/keys.js";
import { render } from "../ui/render.js";
import { portrait } from "../ui/widgets.js";
import { percent } from "../ui/wording.js";

/** @import {Playback} from "../replay/playback.js" */
/** @import {Point, Review} from "./types.js" */

const MARK_PX = 20;

/**
 * CSS positions for marks, moved apart as far as they must be at any width of the graph.
 * @param {number[]} percents in order
 */
function spread(percents) {
  return percents.map((_, at) => {
    const pushes = percents.slice(0, at + 1).map((it, n) => `${it}% + ${(at - n) * MARK_PX}px`);
    return `min(max(${pushes.join(", ")}), 100% - ${(percents.length - 1 - at) * MARK_PX}px)`;
  });
}

export class Graph {
  #drawing = html("div.graph-drawing");
  #cursor = html("div.graph-cursor", { hidden: true });
  #legend = html("ul.graph-legend", { "aria-hidden": "true" });
  #slider = html(
    "div.graph-plot",
    { role: "slider", tabindex: 0, "aria-label": "Chances of winning", "aria-valuenow": 0 },
    this.#drawing,
    this.#cursor,
  );
  element = html("div.graph", this.#legend, this.#slider);
  /** @type {Point[]} */
  #points = [];
  /** @type {number[]} the seats that have a line */
  #lines = [];
  #hasFigures = true;

  /**
   * @param {Playback} playback
   * @param {() => void} picked called before the player's own choice of a moment is shown
   */
  constructor(playback, picked) {
    this.playback = playback;
    const { moments } = playback.index;
    const lastGo = moments[playback.last][0];
    const show = (/** @type {number} */ go) => {
      picked();
      playback.goTo(playback.frameOf(go));
    };
    const point = (/** @type {PointerEvent} */ { clientX, buttons }) => {
      const { left, width } = this.#slider.getBoundingClientRect();
      if (buttons === 1) show(Math.round(((clientX - left) / width) * lastGo));
    };
    this.#slider.setAttribute("aria-valuemax", String(lastGo));
    this.#slider.addEventListener("pointerdown", point);
    this.#slider.addEventListener("pointermove", point);
    this.#slider.addEventListener("keydown", (event) => {
      const key = plainKey(event);
      if (!key.startsWith("Arrow")) return;
      event.preventDefault();
      event.stopPropagation(); // or the replay would step as well
      const isOn = key === "ArrowRight" || key === "ArrowUp";
      show(isOn ? playback.go + 1 : (moments.findLast(([go]) => go < playback.go)?.[0] ?? 0));
    });
    playback.addEventListener("change", () => this.#follow());
  }

  /**
   * @param {Review} review
   * @param {number[]} mine
   */
  draw({ points, team: isTeam, child, turning_points: swings = [], best_moment: best }, mine) {
    const seats = [...points[0].chances.keys()];
    this.#points = points;
    this.#lines = isTeam ? [0] : seats;
    this.#hasFigures = !child;
    const top = Math.ceil(4 * Math.max(0.25, ...points.flatMap((it) => it.chances))) / 4;
    const x = (/** @type {number} */ go) => (100 * go) / (points.length - 1);
    const y = (/** @type {number} */ chance) => 100 - (100 * chance) / top;
    const lines = this.#lines.map((seat) => {
      const path = points.map((it) => `${x(it.go)},${y(it.chances[seat])}`).join(" ");
      const weight = isTeam || !mine.length || mine.includes(seat) ? "bold" : "";
      return svg("polyline", { class: `${this.#pattern(seat)} ${weight}`, points: path });
    });
    let free = 0; // how far along the next turn's label must be
    const turns = points.flatMap(({ go, turn }) => {
      if (!turn || turn === points[go - 1]?.turn || x(go) < free || x(go) > 94) return [];
      const label = free ? turn : `Turn ${turn}`;
      free = x(go) + (free ? 8 : 14);
      return html("i", { style: { left: `${x(go)}%` } }, label);
    });
    const marked = child && best ? [best] : swings;
    const lefts = spread(marked.map((it) => x(it.go + 1)));
    const marks = marked.map(({ go, seat }, at) => {
      const style = { left: lefts[at], top: `${y(points[go + 1].chances[seat])}%` };
      return html("b.graph-mark", { style }, child ? "★" : at + 1);
    });
    const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
    const scale = !child && html("span.graph-scale", percent(top));
    render(this.#drawing, turns, scale, svg("svg", box, lines), marks);
    this.#follow();
  }

  focus() {
    this.#slider.focus();
  }

  /** By its pawn, since Nemesis's pawns have these colours. @param {number} seat */
  #pattern(seat) {
    const { game, shown } = this.playback;
    return `line-${game.pawns.indexOf(shown.seats[seat].pawn)}`;
  }

  #follow() {
    const { go, game, shown } = this.playback;
    if (!this.#points.length) return;
    const { turn, chances } = this.#points[go];
    const isTeam = this.#lines.length < shown.seats.length;
    const nameOf = (/** @type {number} */ seat) => (isTeam ? "The team" : shown.seats[seat].name);
    const said = this.#lines.map((seat) => `${nameOf(seat)} ${percent(chances[seat])}`);
    this.#slider.setAttribute("aria-valuenow", String(go));
    this.#slider.setAttribute("aria-valuetext", `Turn ${turn}: ${said.join(", ")}`);
    this.#cursor.hidden = false;
    setStyle(this.#cursor, { left: `${(100 * go) / (this.#points.length - 1)}%` });
    const keys = this.#lines.map((seat) => {
      const sample = svg("polyline", { class: `${this.#pattern(seat)} bold`, points: "0,3 24,3" });
      return html(
        "li",
        svg("svg", { class: "graph-sample", viewBox: "0 0 24 6" }, sample),
        !isTeam && portrait(game, shown.seats[seat].pawn),
        html("bdi", { class: isTeam ? null : "pictured" }, nameOf(seat)),
        this.#hasFigures && html("b", percent(chances[seat])),
      );
    });
    render(this.#legend, keys);
  }
}
