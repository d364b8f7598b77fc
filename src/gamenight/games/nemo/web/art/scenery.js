// All that never changes: the ocean, the sewer, the grid with its names, and HOME.

import { group, lettering, put, times } from "/web/board/drawing.js";
import { allSquares, locate, squareAt } from "/web/board/grid.js";
import { crag, home, ocean } from "./ocean.js";
import { CREAM, picture, rect } from "./pen.js";
import { sewer } from "./sewer.js";

/** @import {Layout} from "../types.js" */

/** @param {Layout} layout how many rows, from the top, are all ocean */
export function oceanRows(layout) {
  const firstDry = allSquares(layout).findIndex((space) => !layout.ocean.includes(space));
  return Math.floor(firstDry / layout.width);
}

/** @param {Layout} layout */
export function scenery(layout) {
  const [width, height, rows] = [layout.width * 100, layout.height * 100, oceanRows(layout)];
  const goal = locate(layout, layout.home);
  const squares = allSquares(layout).map((space) => {
    const { x, y } = locate(layout, space);
    /** @type {(fill: string, stroke: string) => SVGElement} */
    const square = (fill, stroke) =>
      rect(x * 100 + 3, y * 100 + 3, 94, 94, fill, { rx: 12, stroke, "stroke-width": 2 });
    if (!layout.ocean.includes(space)) return square("#0c0f2430", "#ffe9d030");
    // House rules may put a pool of ocean anywhere.
    return y < rows ? square("#ffffff0c", "#ffffff60") : square("#3dbbe3", "#ffffff90");
  });
  const numbers = times(layout.height, (y) => {
    return lettering(-15, y * 100 + 50, 21, y < rows ? "#06263f" : CREAM, layout.height - y);
  });
  const letters = times(layout.width, (x) => {
    return lettering(x * 100 + 50, height + 14, 23, CREAM, squareAt(layout, x, 0)[0]);
  });
  const atHome = (/** @type {SVGElement} */ art) =>
    put(goal.x * 100 + 50, goal.y * 100 + 50, 1, art);
  return picture(
    `0 0 ${width} ${height}`,
    ocean(width, rows * 100),
    goal.y < rows - 1 && atHome(crag((rows - goal.y) * 100 - 66)),
    sewer(width, rows * 100, height),
    group({}, squares, numbers, letters),
    atHome(home()),
  );
}
