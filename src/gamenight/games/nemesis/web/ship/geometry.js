// Where everything lies on the drawing of each side of the board.

/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} ShipLayout
 * @property {Record<string, Point>} rooms centres
 * @property {[room: number, network: string, at: Point][]} vents
 * @property {[a: Point, b: Point]} bays the pods of each Evacuation Section
 * @property {string} hull
 */

export const CANVAS = { width: 1540, height: 756 };

const ROWS = [66, 222, 378, 534, 690];

/**
 * @param {Record<number, number>[]} rows from the top, each room's x
 * @returns {Record<string, Point>}
 */
function laidOut(...rows) {
  return Object.fromEntries(
    rows.flatMap((row, at) => Object.entries(row).map(([room, x]) => [room, [x, ROWS[at]]])),
  );
}

const [T, RED, BLUE] = ["technical", "technical-red", "technical-blue"];

/** @type {Record<"basic" | "alternative", ShipLayout>} */
export const SHIP_LAYOUTS = {
  basic: {
    rooms: laidOut(
      { 5: 560, 10: 830, 13: 1100, 19: 1385 },
      { 2: 300, 6: 640, 14: 1010, 17: 1245 },
      { 1: 95, 3: 325, 7: 555, 11: 850, 20: 1440 },
      { 4: 300, 8: 640, 15: 1010, 18: 1245 },
      { 9: 560, 12: 830, 16: 1100, 21: 1385 },
    ),
    vents: [
      [2, T, [330, 140]],
      [4, T, [330, 616]],
      [5, T, [432, 66]],
      [9, T, [432, 690]],
      [14, T, [882, 222]],
      [15, T, [882, 534]],
      [19, T, [1440, 152]],
      [21, T, [1440, 604]],
    ],
    bays: [
      [108, 140],
      [108, 606],
    ],
    hull: "M4 330L200 150H270L400 4H1490L1536 50V706L1490 752H400L270 606H200L4 426Z",
  },
  alternative: {
    rooms: laidOut(
      { 7: 500, 17: 1190, 18: 1440 },
      { 1: 95, 4: 340, 10: 690, 14: 1110 },
      { 2: 95, 5: 315, 8: 545, 11: 785, 13: 1010, 15: 1225, 19: 1445 },
      { 3: 95, 6: 340, 12: 690, 16: 1110 },
      { 9: 500, 21: 1190, 20: 1440 },
    ),
    vents: [
      [1, RED, [150, 138]],
      [3, BLUE, [150, 618]],
      [7, RED, [372, 66]],
      [7, BLUE, [628, 66]],
      [9, BLUE, [372, 690]],
      [9, RED, [628, 690]],
      [10, RED, [690, 138]],
      [12, BLUE, [690, 618]],
      [11, RED, [830, 294]],
      [11, BLUE, [830, 462]],
      [18, RED, [1440, 152]],
      [20, BLUE, [1440, 604]],
      [19, RED, [1445, 292]],
      [19, BLUE, [1445, 464]],
    ],
    bays: [
      [885, 66],
      [885, 690],
    ],
    hull: "M4 160L60 104H220L320 4H1500L1536 40V716L1500 752H320L220 652H60L4 596Z",
  },
};

const TWIN_OFFSET = 27;

/**
 * The two ends of an ordinary corridor. Twins, whose rooms share a row, run side by side.
 * @param {ShipLayout} plan
 * @param {string} corridor
 * @returns {Point[]}
 */
export function course({ rooms }, corridor) {
  const shift = { a: -TWIN_OFFSET, b: TWIN_OFFSET }[corridor.slice(-1)] ?? 0;
  return corridor.split("-").map((end) => {
    const [x, y] = rooms[Number.parseInt(end, 10)];
    return [x, y + shift];
  });
}

/** @type {(points: Point[]) => Point} */
export const middle = ([[x1, y1], [x2, y2]]) => [(x1 + x2) / 2, (y1 + y2) / 2];

/**
 * The style that centres a piece there.
 * @param {Point} point
 */
export const at = ([x, y]) => ({ left: `${x}px`, top: `${y}px` });
