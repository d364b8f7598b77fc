// The pond, its docks, the fish, the die and the spinner, as the owner of a box sets them.

import { repeatable } from "/web/board/controls.js";
import { put, times } from "/web/board/drawing.js";
import { locate, squareAt } from "/web/board/grid.js";
import { die, MOST_FACES, row, section, sizes, stepper } from "/web/board/rule-widgets.js";
import { html } from "/web/ui/dom.js";
import { capitalised } from "/web/ui/wording.js";
import { crocodileArt } from "./art/crocodile.js";
import { dialArt, faceArt } from "./art/dice.js";
import { COLOURS, fish } from "./art/fish.js";
import { framed } from "./art/pen.js";
import { scenery } from "./art/scenery.js";
import { angleOf, SIDES } from "./geometry.js";

/** @import {RulePart, RulePictures} from "/web/board/rule-widgets.js" */
/** @import {Components, Haul, Side} from "./types.js" */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Omit<Components, keyof Size> & {pond: Size, fish: Haul}} Rules */

const FACES = times(20, (n) => n + 1);
/** As they lie round the spinner, in reading order. */
const COMPASS = "northwest north northeast west east southwest south southeast".split(" ");

/** @type {(pond: Size, side: Side) => string[]} the squares of an edge, from its west or south end */
function edge(pond, side) {
  const [east, south] = [pond.width - 1, pond.height - 1];
  return side === "north" || side === "south"
    ? times(pond.width, (x) => squareAt(pond, x, side === "south" ? south : 0))
    : times(pond.height, (n) => squareAt(pond, side === "east" ? east : 0, south - n));
}

/** @param {string[]} squares */
const middleOf = (squares) => squares[Math.floor(squares.length / 2)];

/** @type {(square: (side: Side) => string) => Rules["docks"]} */
const eachDock = (square) =>
  /** @type {Rules["docks"]} */ (Object.fromEntries(SIDES.map((it) => [it, square(it)])));

/** @type {(rules: Rules, pond: Size) => Partial<Rules>} each dock keeps its place along its edge */
function resized(rules, pond) {
  const docks = eachDock((side) => {
    const [at, squares] = [edge(rules.pond, side).indexOf(rules.docks[side]), edge(pond, side)];
    return at < 0 ? "middle" : squares[Math.min(at, squares.length - 1)];
  });
  return { pond, docks };
}

/** @type {RulePart<Rules>} */
function pondPart(rules, set) {
  const { pond } = rules;
  const docks = eachDock((it) => rules.docks[it].replace("middle", middleOf(edge(pond, it))));
  const water = scenery({ ...rules, ...pond, docks });
  const [x, y] = [Math.floor(pond.width / 2), Math.ceil(pond.height / 2) - 1];
  water.append(put(x * 100 + 50, y * 100 + 50, 0.9, crocodileArt()));
  const places = SIDES.flatMap((side) =>
    edge(pond, side).map((square, _, squares) => {
      const { x, y } = locate(pond, square);
      const place = square === middleOf(squares) ? "middle" : square;
      const props = {
        type: "button",
        "data-key": `${side} ${square}`,
        "aria-label": `${capitalised(side)} dock at ${square}`,
        "aria-pressed": String(square === docks[side]),
        style: {
          "grid-column": x + 2 + Number(side === "east") - Number(side === "west"),
          "grid-row": y + 2 + Number(side === "south") - Number(side === "north"),
        },
        onclick: () => set({ docks: { ...rules.docks, [side]: place } }),
      };
      return repeatable(html("button", props));
    }),
  );
  const style = { "--columns": pond.width, "--rows": pond.height };
  return [
    html("p", "Tap the bank to move a dock there."),
    sizes(
      pond,
      [2, 12],
      (width) => set(resized(rules, { ...pond, width })),
      (height) => set(resized(rules, { ...pond, height })),
    ),
    html("div.fishy-plan", html("div", { style }, water, places)),
  ];
}

/** @type {RulePart<Rules>} */
function fishPart(rules, set) {
  const room = rules.pond.width * rules.pond.height - 1;
  const total = COLOURS.reduce((sum, it) => sum + rules.fish[it], 0);
  const counts = COLOURS.map((colour) => {
    const count = (/** @type {number} */ it) => set({ fish: { ...rules.fish, [colour]: it } });
    return stepper(`${colour} fish`, rules.fish[colour], [0, room], count, { above: fish(colour) });
  });
  const worth = COLOURS.map((colour) => {
    const points = rules.points[colour];
    const score = (/** @type {number} */ it) => set({ points: { ...rules.points, [colour]: it } });
    return stepper(`points for ${colour}`, points, [0, 99], score, { above: fish(colour, points) });
  });
  return [
    section(`Fish: ${total} of ${room}`, "One for each square but the crocodile’s.", row(counts)),
    section("Points", "What each fish is worth.", row(worth)),
  ];
}

/** @type {RulePart<Rules>} */
function diePart(rules, set) {
  const face = (/** @type {number} */ it) => framed(faceArt(it, it === rules.steal_on));
  const steal = stepper("", rules.steal_on, [1, FACES.length], (it) => set({ steal_on: it }), {
    above: face(rules.steal_on),
    labels: ["Steal on a lower number", "Steal on a higher number"],
  });
  return [
    section(
      "Fisher’s die",
      "The most steps that a fish may swim.",
      die("die", rules.die, FACES, face, (it) => set({ die: it })),
    ),
    section("The number that steals", "If it is not on the die, nobody steals.", row(steal)),
  ];
}

/** @type {RulePart<Rules>} */
function spinnerPart({ spinner }, set) {
  const slices = COMPASS.map((heading) => {
    const others = spinner.filter((it) => it !== heading);
    const count = spinner.length - others.length;
    const spin = (/** @type {number} */ wanted) => {
      const all = [...others, ...times(wanted, () => heading)];
      set({ spinner: all.sort((a, b) => angleOf(a) - angleOf(b)) });
    };
    const [least, most] = [others.length > 0 ? 0 : 1, MOST_FACES - others.length];
    const above = capitalised(heading);
    return stepper(`slices for ${heading}`, count, [least, most], spin, { above });
  });
  return [
    html("p", "Count the equal slices that send the crocodile each way."),
    html("div.fishy-compass", framed(dialArt(spinner)), slices),
  ];
}

/** @returns {RulePictures} */
export const rulePictures = () => ({
  parts: { Pond: pondPart, Fish: fishPart, Die: diePart, Spinner: spinnerPart },
  words: {
    "[fish] has": "you have",
    "[pond]": "the pond",
    "of die": "of the die",
    steal_on: "the number that steals",
  },
});
