// Fish flying from one part of the table to another.

import { centre } from "/web/board/controls.js";
import { html } from "/web/ui/dom.js";
import { animate, isInstant } from "/web/ui/motion.js";
import { fish } from "./art/fish.js";

/** @import {Colour} from "./types.js" */

/**
 * @param {HTMLElement} table
 * @param {Colour} colour
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 * @param {number} ms
 */
export async function fly(table, colour, from, to, ms) {
  if (!from || !to || isInstant()) return;
  const [frame, start, end] = [table.getBoundingClientRect(), centre(from), centre(to)];
  const [size, room] = [from.getBoundingClientRect().height * 0.8, to.getBoundingClientRect()];
  const style = {
    left: `${start.x - frame.left - size / 2}px`,
    top: `${start.y - frame.top - size / 2}px`,
    width: `${size}px`,
  };
  const flyer = html("div.fishy-flyer", { style }, fish(colour));
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const shrunk = Math.min(room.width, room.height) / size;
  const leap = Math.hypot(dx, dy) / 5;
  const arc = [0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => ({
    translate: `${dx * part}px ${dy * part - 4 * leap * part * (1 - part)}px`,
    rotate: `${part * 360}deg`,
    scale: 1 + (shrunk - 1) * part * part,
  }));
  table.append(flyer);
  await animate(flyer, arc, ms);
  flyer.remove();
}
