// Boards whose edges are joined. A piece lies on the unrolled plane, which copies of the board fill.

import { bounds, remainder } from "./cells.js";

/** Where cells of the unrolled plane fall on the board. @param {Puzzle} puzzle @returns {(cells: Cell[]) => Cell[]} */
export function rollerOf({ wrap, board }) {
  if (!wrap) return (cells) => cells;
  const { low, high } = bounds(board);
  const [height, width] = [0, 1].map((axis) => high[axis] - low[axis] + 1);
  return (cells) =>
    cells.map(([row, column, ...layer]) => {
      const isUpsideDown = wrap === "mobius" && Math.floor((column - low[1]) / width) % 2 !== 0;
      const own = wrap === "torus" ? low[0] + remainder(row - low[0], height) : row;
      return [isUpsideDown ? low[0] + high[0] - row : own, low[1] + remainder(column - low[1], width), ...layer];
    });
}
