// Where everything lies on the drawing of each side of the board. The hulls are drawn to match.

/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} ShipLayout
 * @property {Record<string, Point>} rooms centres
 * @property {[room: number, network: string, at: Point][]} vents
 * @property {[a: Point, b: Point]} bays the pods of each Evacuation Section
 * @property {Point[]} nozzles the mouths of the engines, from Engine 1
 */

export const CANVAS = { width: 1740, height: 816 };
export const ROOM = { width: 176, height: 112 };

const ROWS = [82, 245, 408, 571, 734];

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
      { 5: 620, 10: 885, 13: 1150, 19: 1426 },
      { 2: 360, 6: 700, 14: 1066, 17: 1304 },
      { 1: 162, 3: 398, 7: 634, 11: 905, 20: 1464 },
      { 4: 360, 8: 700, 15: 1066, 18: 1304 },
      { 9: 620, 12: 885, 16: 1150, 21: 1426 },
    ),
    vents: [
      [2, T, [380, 159]],
      [4, T, [380, 657]],
      [5, T, [484, 82]],
      [9, T, [484, 734]],
      [14, T, [930, 245]],
      [15, T, [930, 571]],
      [19, T, [1470, 170]],
      [21, T, [1470, 646]],
    ],
    bays: [
      [148, 158],
      [148, 658],
    ],
    nozzles: [
      [1620, 734],
      [1658, 408],
      [1620, 82],
    ],
  },
  alternative: {
    rooms: laidOut(
      { 7: 560, 17: 1200, 18: 1446 },
      { 1: 180, 4: 420, 10: 740, 14: 1160 },
      { 2: 146, 5: 372, 8: 600, 11: 828, 13: 1056, 15: 1272, 19: 1498 },
      { 3: 180, 6: 420, 12: 740, 16: 1160 },
      { 9: 560, 21: 1200, 20: 1446 },
    ),
    vents: [
      [1, RED, [230, 159]],
      [3, BLUE, [230, 657]],
      [7, RED, [428, 82]],
      [7, BLUE, [692, 82]],
      [9, BLUE, [428, 734]],
      [9, RED, [692, 734]],
      [10, RED, [750, 159]],
      [12, BLUE, [750, 657]],
      [11, RED, [880, 320]],
      [11, BLUE, [880, 496]],
      [18, RED, [1460, 170]],
      [20, BLUE, [1460, 646]],
      [19, RED, [1490, 320]],
      [19, BLUE, [1490, 496]],
    ],
    bays: [
      [935, 106],
      [935, 710],
    ],
    nozzles: [
      [1636, 734],
      [1678, 408],
      [1636, 82],
    ],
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

/** @type {(points: Point[]) => number} in degrees */
export const heading = ([[x1, y1], [x2, y2]]) => (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;

/**
 * The style that centres a piece there.
 * @param {Point} point
 */
export const at = ([x, y]) => ({ left: `${x}px`, top: `${y}px` });
