// Turning, flipping and sliding shapes. Each keeps the order of a shape's cells.

import { add, bounds, remainder, sorted, subtract } from "./cells.js";
import { isStaggered } from "./lattice.js";

/** @typedef {"turn" | "flip" | "tip"} Motion */

/** A triangle moves as its centre does, which lies on a hex grid three times as fine.
 * @param {Grid} grid @param {Cell} cell @param {(cell: Cell) => Cell} move
 */
function moveStaggered(grid, cell, move) {
  if (grid === "hex") return move(cell);
  const [row, column] = move([3 * cell[0] + cell[2] + 1, 3 * cell[1] + cell[2] + 1]);
  return [Math.floor(row / 3), Math.floor(column / 3), remainder(row, 3) - 1];
}

/** @param {Grid} grid @param {Moves} moves @param {Motion} motion @param {Cell} cell @returns {Cell} */
function moveCell(grid, moves, motion, cell) {
  if (isStaggered(grid)) {
    return moveStaggered(grid, cell, ([r, c]) => (motion === "turn" ? [r + c, -r] : [r, -r - c]));
  }
  const [row, column, ...layer] = cell;
  if (motion === "turn") return [column, -row, ...layer];
  if (motion === "tip") return [layer[0], column, -row];
  // A solid piece that may not be mirrored can still be turned over.
  return [row, -column, ...layer.map((depth) => (moves === "free" ? depth : -depth))];
}

/** @param {Pick<Puzzle, "grid" | "moves">} rules @param {Motion} motion @param {Cell[]} shape */
export const moved = ({ grid, moves }, motion, shape) => shape.map((cell) => moveCell(grid, moves, motion, cell));

/** The motions that the rules allow. @param {Pick<Puzzle, "grid" | "moves">} rules @returns {Motion[]} */
export function motions({ grid, moves }) {
  if (moves === "fixed") return [];
  if (grid === "cube") return ["turn", "flip", "tip"];
  return moves === "free" ? ["turn", "flip"] : ["turn"];
}

/**
 * Slides a shape so that `from` comes to `to`; null if that would change the way a triangle points.
 * @param {Grid} grid @param {Cell[]} shape @param {Cell} from @param {Cell} to
 */
export function slid(grid, shape, from, to) {
  if (grid === "triangle" && from[2] !== to[2]) return null;
  const by = subtract(to, from);
  return shape.map((cell) => add(cell, by));
}

/** In ascending order, with the least row, column and layer at 0. @param {Grid} grid @param {Cell[]} shape */
export function normalised(grid, shape) {
  const corner = bounds(shape).low.slice(0, grid === "cube" ? 3 : 2);
  return sorted(shape.map((cell) => subtract(cell, corner)));
}

/** The same text for shapes that differ only by a slide. @param {Grid} grid @param {Cell[]} shape */
export const shapeKey = (grid, shape) => normalised(grid, shape).join(" ");

/** Every way that a shape may lie, by `shapeKey`. @param {Pick<Puzzle, "grid" | "moves">} rules @param {Cell[]} shape */
export function orientations(rules, shape) {
  const found = new Map([[shapeKey(rules.grid, shape), shape]]);
  for (const known of found.values()) {
    for (const motion of motions(rules)) {
      const next = moved(rules, motion, known);
      found.set(shapeKey(rules.grid, next), next);
    }
  }
  return found;
}

/** The same text for shapes that the moves make alike. @param {Pick<Puzzle, "grid" | "moves">} rules @param {Cell[]} shape */
export const pieceKey = (rules, shape) => [...orientations(rules, shape).keys()].sort()[0];
