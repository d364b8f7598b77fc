// The signs of corridors and technical entrances: their exit numbers, and their noise.

import { html } from "/web/ui/dom.js";
import { joined } from "/web/ui/wording.js";
import { planList } from "../options.js";
import { bareButton, fact, facts, mark } from "../pieces.js";
import { corridorName, endsOf, isTechnical, theRoom } from "../words.js";
import { at, course, middle } from "./geometry.js";

/** @import {Frame} from "../frame.js" */
/** @import {Sheet} from "../sheets.js" */
/** @import {ShipLayout, Point} from "./geometry.js" */

/** @type {(frame: Frame, room: number, corridor: string) => number[]} */
export function exitNumbers({ almanac }, room, corridor) {
  return almanac.ship[room].exits.flatMap((it, index) => (it === corridor ? [index + 1] : []));
}

/** @param {Frame} frame */
export function ordinary({ almanac }) {
  const all = Object.values(almanac.ship).flatMap((it) => it.exits);
  return [...new Set(all)].filter((it) => !isTechnical(it));
}

/** @type {(frame: Frame, corridor: string) => "closed" | "destroyed" | null} */
export function doorOf({ view }, corridor) {
  if (view.closed.includes(corridor)) return "closed";
  return view.destroyed.includes(corridor) ? "destroyed" : null;
}

/** @type {(frame: Frame, plan: ShipLayout) => HTMLElement[]} */
export function signs(frame, plan) {
  return [
    ...ordinary(frame).map((it) => sign(frame, it, endsOf(it)[0], middle(course(plan, it)))),
    ...plan.vents.map(([room, network, point]) => sign(frame, network, room, point)),
  ];
}

/** @type {(frame: Frame, corridor: string, room: number, point: Point) => HTMLElement} */
function sign(frame, corridor, room, point) {
  const { choices, view } = frame;
  const [isNoisy, isVent] = [view.noise.includes(corridor), isTechnical(corridor)];
  const numbers = exitNumbers(frame, room, corridor);
  const network = { "technical-red": "R", "technical-blue": "B" }[corridor];
  const button = bareButton(
    `sign ${isVent ? `vent ${corridor}` : ""} ${isNoisy ? "noisy" : ""}`,
    html(
      "span",
      { "data-piece": corridor },
      isVent && (network ? html("i", network) : mark("vent")),
      isNoisy && mark("noise"),
      numbers.join("·"),
    ),
  );
  if (/\d[ab]$/.test(corridor)) button.classList.add(`twin-${corridor.at(-1)}`);
  Object.assign(button.style, at(point));
  const key = isVent ? `${corridor} ${room}` : `corridor ${corridor}`;
  const targets = [`corridor ${corridor}`, `through ${corridor}`];
  // A network is chosen at the entrance of the room that is being entered.
  const isEntered = view.step === "choose-noise" && view.about[1] === room;
  const isAtHand = !isVent || isEntered || view.declared.includes(`room ${room}`);
  const offered = isAtHand && targets.find((it) => choices.has(it));
  if (offered) return frame.takes(button, choices.from(offered).steps, { key });
  button.classList.toggle("subject", frame.notes.subject.corridor === corridor);
  const door = doorOf(frame, corridor);
  const label = [
    `${corridorName(frame, corridor)}, exit ${joined(numbers.map(String))}`,
    isVent && `of ${theRoom(frame, room)}`,
    isNoisy && "noise",
    door && `door ${door}`,
  ];
  const sheet = () => corridorSheet(frame, corridor, numbers);
  return frame.opens(button, label.filter(Boolean).join(", "), key, sheet);
}

/** @type {(frame: Frame, corridor: string, numbers: number[]) => Sheet} */
function corridorSheet(frame, corridor, numbers) {
  const [isVent, door] = [isTechnical(corridor), doorOf(frame, corridor)];
  const rolled = `A noise roll of ${numbers.join(" or ")} ${isVent ? "here" : "at either end"}`;
  const target = `corridor ${corridor}`;
  const plans = frame.choices.aimedAt(target).filter((it) => it.steps[0] !== "careful-move");
  return {
    title: corridorName(frame, corridor),
    picture: mark(isVent ? "vent" : "door"),
    body: [
      facts(
        frame.view.noise.includes(corridor)
          ? fact(mark("noise"), `Noisy. ${rolled} brings an encounter.`)
          : fact(mark("yes"), `Quiet. ${rolled} makes it noisy.`),
        isVent &&
          fact(
            mark("vent"),
            "Intruders use these ducts. All their entrances share one noise marker.",
          ),
        door === "closed" &&
          fact(mark("door"), "Its door is closed. An intruder would destroy it."),
        door === "destroyed" && fact(mark("door-destroyed"), "Its door is destroyed, for good."),
      ),
      !isVent && planList(frame, plans, [target]),
    ],
  };
}
