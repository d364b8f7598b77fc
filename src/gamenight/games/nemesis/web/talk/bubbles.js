// What is said, in a bubble at the speaker. Bubbles lie over the table and not on the ship, so they
// keep their size at any zoom, and still show while the speaker is out of view.

import { html } from "/web/ui/dom.js";
import { quoted, speaker, whoToWhom } from "./lines.js";

/** @import {Said} from "/web/types.js" */
/** @import {Frame} from "../frame.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{x: number, y: number, radius: number}} Mouth */

const SHOWN_MS = 5000;
const LETTER_MS = 45;
const LINES_EACH = 2;
const GAP = 10;
// What a prompt may need, and so what a bubble keeps clear of.
const CHOICES = `[data-action], .reachable, .aimed, .room-odds, .dialog, .lesson-text, .zooms,
  .dock, .panes, .talk-strip`;

/** @type {(a: Box, b: Box) => Box} */
const shared = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @param {Box} box */
const area = (box) => Math.max(0, box.right - box.left) * Math.max(0, box.bottom - box.top);

/** @type {(spot: Box, all: Box[]) => number} */
const covered = (spot, all) => all.reduce((sum, it) => sum + area(shared(spot, it)), 0);

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Bubbles {
  element = html("div.bubble-layer", { role: "log", "aria-label": "Table talk" });
  /** @type {Map<number, HTMLElement>} by seat, the latest speaker last */
  #bubbles = new Map();

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} viewport the ship's
   */
  constructor(root, viewport) {
    this.root = root;
    this.viewport = viewport;
    viewport.addEventListener("scroll", () => this.place(), { passive: true });
  }

  /** @type {(frame: Frame, said: Said) => void} */
  show(frame, said) {
    const { seat, kind, text, to = "all" } = said;
    const who = html("b", whoToWhom(frame, said));
    const line = html("p", { "data-kind": kind, "data-to": to }, who, ` ${quoted(text)}`);
    const bubble = this.#bubbles.get(seat) ?? html("div.bubble", speaker(frame, seat));
    const before = bubble.lastElementChild?.getAttribute("data-to");
    line.classList.toggle("goes-on", before === String(to));
    if (!bubble.isConnected) this.element.append(bubble);
    bubble.append(line);
    this.#bubbles.delete(seat);
    this.#bubbles.set(seat, bubble);
    for (const old of [...bubble.querySelectorAll("p")].slice(0, -LINES_EACH)) old.remove();
    setTimeout(() => this.#drop(seat, line), SHOWN_MS + text.length * LETTER_MS);
    this.place();
  }

  /** Call it whenever the table may have changed under the bubbles. */
  place() {
    if (!this.#bubbles.size) return;
    const table = this.element.getBoundingClientRect();
    const ship = this.viewport.getBoundingClientRect();
    /** @type {(element: Element) => Box} the part that is in view */
    const seen = (it) =>
      shared(it.getBoundingClientRect(), this.viewport.contains(it) ? ship : table);
    const boxes = (/** @type {string} */ all) => [...this.root.querySelectorAll(all)].map(seen);
    const [taken, pieces] = [boxes(CHOICES), boxes(".room .avatar, .room .intruder, .pins")];
    const scenery = boxes(".room, .tracks, .side, .player-board");
    for (const [order, [seat, bubble]] of [...this.#bubbles].reverse().entries()) {
      const token = this.viewport.querySelector(`[data-piece="seat ${seat}"]`);
      const mouth = mouthOf(token, ship.width ? ship : table);
      const rated = spotsFor(bubble, mouth, table).map((spot) => {
        const hides = covered(spot, taken);
        const clutter = covered(spot, pieces) + covered(spot, scenery) / 100;
        return { spot, hides, cost: 1000 * hides + clutter + tailOf(spot, mouth).length };
      });
      const { spot, hides } = rated.reduce((best, it) => (it.cost < best.cost ? it : best));
      const { x, y, length, angle } = tailOf(spot, mouth);
      const isInSight = token && area(seen(token)) && !covered(seen(token), boxes(".dialog"));
      const reach = isInSight ? length - mouth.radius : 0;
      bubble.style.translate = `${spot.left - table.left}px ${spot.top - table.top}px`;
      bubble.style.setProperty("--tail-from", `${x - spot.left}px ${y - spot.top}px`);
      bubble.style.setProperty("--tail-angle", `${angle}rad`);
      bubble.style.setProperty("--tail-length", `${Math.max(0, reach)}px`);
      // With no free place, the latest bubble lets what is under it show, and others give way.
      bubble.classList.toggle("in-the-way", hides > 0 && order === 0);
      bubble.classList.toggle("crowded-out", hides > 0 && order > 0);
      if (!hides || !order) taken.push(spot);
    }
  }

  /** @type {(seat: number, line: HTMLElement) => void} */
  #drop(seat, line) {
    line.remove();
    const bubble = this.#bubbles.get(seat);
    if (bubble && !bubble.querySelector("p")) {
      bubble.remove();
      this.#bubbles.delete(seat);
    }
    this.place();
  }
}

/**
 * The speaker's middle, or the nearest point to it that is in view.
 * @type {(token: Element | null, view: Box) => Mouth}
 */
function mouthOf(token, view) {
  const box = token?.getBoundingClientRect();
  if (!box?.width) return { x: (view.left + view.right) / 2, y: view.top, radius: 0 };
  const radius = box.width / 2;
  const x = clamp(box.left + radius, view.left, view.right);
  return { x, y: clamp(box.top + radius, view.top, view.bottom), radius };
}

/** From inside the bubble's nearest edge. @param {Box} spot @param {Mouth} mouth */
function tailOf(spot, mouth) {
  const x = clamp(mouth.x, spot.left + GAP, spot.right - GAP);
  const y = clamp(mouth.y, spot.top + GAP, spot.bottom - GAP);
  const [across, down] = [mouth.x - x, mouth.y - y];
  return { x, y, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
}

/**
 * Places all round the speaker, near and far, and at the table's edges.
 * @type {(bubble: HTMLElement, mouth: Mouth, table: Box) => Box[]}
 */
function spotsFor({ offsetWidth: width, offsetHeight: height }, { x, y, radius }, table) {
  /** @type {(middle: number, size: number, steps: number[]) => number[]} */
  const along = (middle, size, steps) => [
    ...[0.5, 0.15, 0.85].map((share) => middle - share * size),
    ...steps.flatMap((it) => [middle - radius - it - size, middle + radius + it]),
  ];
  const lefts = [...along(x, width, [GAP, 35, 60, 110]), table.left, table.right];
  const tops = [...along(y, height, [GAP, 30, 60, 100, 150, 200]), table.top];
  return tops.flatMap((wantedTop) =>
    lefts.map((wantedLeft) => {
      const left = clamp(wantedLeft, table.left + 3, table.right - width - 3);
      const top = clamp(wantedTop, table.top + 3, table.bottom - height - 3);
      return { left, top, right: left + width, bottom: top + height };
    }),
  );
}
