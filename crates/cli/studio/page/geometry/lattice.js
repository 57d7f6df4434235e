// How the cells of each grid lie in the plane.

import { add, remainder } from "./cells.js";

/** @type {Grid[]} */
export const GRIDS = ["square", "hex", "triangle", "cube"];

/** The side of a square, in the units of a figure. */
export const SIDE = 40;

const RISE = Math.sqrt(3) / 2;
/** From one cell to the next that points the same way. The cells of all grids get a similar area. */
const PITCH = { square: SIDE, cube: SIDE, hex: 44, triangle: 58 };

/** Corners from the centre, in pitches and clockwise; and the step across the side that follows each. */
// prettier-ignore
const OUTLINES = {
  square: {
    corners: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
    steps: [[-1, 0], [0, 1], [1, 0], [0, -1]],
  },
  hex: {
    corners: [[0, -2], [0.5, -1], [0.5, 1], [0, 2], [-0.5, 1], [-0.5, -1]].map(inThirdsOfRows),
    steps: [[-1, 1], [0, 1], [1, 0], [1, -1], [0, -1], [-1, 0]],
  },
  down: { corners: [[-0.5, -1], [0.5, -1], [0, 2]].map(inThirdsOfRows), steps: [[-1, 0, 1], [0, 0, 1], [0, -1, 1]] },
  up: { corners: [[0, -2], [0.5, 1], [-0.5, 1]].map(inThirdsOfRows), steps: [[0, 1, -1], [1, 0, -1], [0, 0, -1]] },
};

/** @param {Point} point */
function inThirdsOfRows([x, y]) {
  return [x, (y * RISE) / 3];
}

/** @param {Grid} grid @param {Cell} cell */
function outlineOf(grid, cell) {
  if (grid === "triangle") return cell[2] ? OUTLINES.up : OUTLINES.down;
  return grid === "hex" ? OUTLINES.hex : OUTLINES.square;
}

/** Whether each row lies half a cell to the right of the row above. @param {Grid} grid */
export const isStaggered = (grid) => grid === "hex" || grid === "triangle";

/** @param {Grid} grid */
export const dimensions = (grid) => (grid === "cube" || grid === "triangle" ? 3 : 2);

/** @param {Grid} grid @param {Cell} cell */
export const layerOf = (grid, cell) => (grid === "cube" ? cell[2] : 0);

/** The cells that share a side with this one, within its layer. @param {Grid} grid @param {Cell} cell */
export const neighbours = (grid, cell) => outlineOf(grid, cell).steps.map((step) => add(cell, step));

/** The centre of a cell within its layer. @param {Grid} grid @param {Cell} cell @returns {Point} */
export function centre(grid, cell) {
  const pitch = PITCH[grid];
  if (!isStaggered(grid)) return [cell[1] * pitch, cell[0] * pitch];
  const inward = grid === "triangle" ? (cell[2] + 1) / 3 : 0;
  const [row, column] = [cell[0] + inward, cell[1] + inward];
  return [(column + row / 2) * pitch, row * RISE * pitch];
}

/** Clockwise; side `n` runs from corner `n` and faces neighbour `n`. @param {Grid} grid @param {Cell} cell */
export function corners(grid, cell) {
  const [x, y] = centre(grid, cell);
  return outlineOf(grid, cell).corners.map(([right, down]) => [x + right * PITCH[grid], y + down * PITCH[grid]]);
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Grid} grid @param {Cell[]} cells @param {Point} point */
export function nearest(grid, cells, point) {
  const away = (/** @type {Cell} */ cell) => distance(centre(grid, cell), point);
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** @param {Grid} grid @param {Point} point @param {number} layer @returns {Cell} */
export function cellAt(grid, point, layer) {
  const [x, y] = point.map((value) => value / PITCH[grid]);
  if (!isStaggered(grid)) return [Math.round(y), Math.round(x), layer].slice(0, dimensions(grid));
  const [row, column] = [y / RISE, x - y / RISE / 2];
  if (grid === "triangle") {
    return [Math.floor(row), Math.floor(column), Number(remainder(row, 1) + remainder(column, 1) > 1)];
  }
  const guess = [Math.round(row), Math.round(column)];
  return nearest(grid, [guess, ...neighbours(grid, guess)], point);
}

/**
 * A cell's row, place along the row and layer. Unlike columns, places never slant.
 * @param {Grid} grid @param {Cell} cell
 */
export function upright(grid, [row, column, third = 0]) {
  return isStaggered(grid) ? [row, row + 2 * column + third, 0] : [row, column, third];
}

/**
 * The inverse of `upright`. Only every other place of a row has a hexagon.
 * @param {Grid} grid @param {number[]} position @returns {Cell | null}
 */
export function fromUpright(grid, [row, place, layer]) {
  if (!isStaggered(grid)) return [row, place, layer].slice(0, dimensions(grid));
  const cell = [row, Math.floor((place - row) / 2), remainder(place - row, 2)];
  return grid === "hex" && cell[2] ? null : cell.slice(0, dimensions(grid));
}

/**
 * The nearest cell in a direction that points as this one does. Staggered rows are crossed in a zigzag.
 * @param {Grid} grid @param {Cell} cell @param {number[]} direction down, right and deeper
 */
export function slide(grid, cell, [down, right, deeper]) {
  const drift = isStaggered(grid) ? Math.floor(cell[0] / 2) - Math.floor((cell[0] + down) / 2) : 0;
  return add(cell, [down, right + drift, grid === "cube" ? deeper : 0]);
}

/** The next cell in a direction. @param {Grid} grid @param {Cell} cell @param {number[]} direction */
export function step(grid, cell, direction) {
  const triangle = grid === "triangle" && fromUpright(grid, add(upright(grid, cell), direction));
  return triangle || slide(grid, cell, direction);
}
