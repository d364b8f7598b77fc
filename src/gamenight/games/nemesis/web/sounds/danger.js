// How much danger the viewer is in, by what all can see.

import { endsOf, isTechnical } from "../words.js";

/** @import {Frame} from "../frame.js" */

/**
 * From 0, on a quiet ship, to 1. One who is not aboard feels the worst that anyone aboard does.
 * @param {Frame} frame
 */
export function danger(frame) {
  const { view, almanac, here } = frame;
  const aboard = Object.keys(almanac.ship).map(Number);
  const rooms = here ? [here] : aboard.filter((it) => frame.crewIn(it).length);
  const threats = [
    Math.max(0, ...rooms.map((it) => dangerIn(frame, it))),
    Math.min(0.3, 0.05 * Object.keys(view.lairs).length),
    0.4 * (1 - view.time / almanac.limits.time) ** 2,
    view.self_destruct ? 0.5 + 0.4 / view.self_destruct : 0,
  ];
  return 1 - threats.reduce((calm, it) => calm * (1 - it), 1);
}

/** @type {(frame: Frame, room: number) => number} */
function dangerIn(frame, room) {
  if (frame.intrudersIn(room).length) return 0.75;
  const exits = frame.almanac.ship[room].exits;
  const neighbours = exits.filter((it) => !isTechnical(it)).flatMap(endsOf);
  const isHunted = neighbours.some((it) => frame.intrudersIn(it).length);
  const noisy = exits.filter((it) => frame.view.noise.includes(it)).length;
  return (isHunted ? 0.3 : 0) + 0.07 * noisy + (frame.view.fire.includes(room) ? 0.1 : 0);
}
