// Changes to a puzzle. Each returns a new one that is consistent in itself.

import { key, keys, union, without } from "../geometry/cells.js";
import { orientations, pieceKey, shapeKey } from "../geometry/turns.js";
import { rollerOf } from "../geometry/wrap.js";
import { marked } from "./marks.js";
import { awaitsRemoval, cellsOf, movesOf } from "./model.js";
import { limits } from "./supply.js";

/** @typedef {"cell" | "optional" | "none"} Paint */

/** @param {Puzzle} puzzle @param {Cell[]} cells @param {Paint} paint @returns {Puzzle} */
export function painted(puzzle, cells, paint) {
  const optional = paint === "optional" ? union(puzzle.optional, cells) : without(puzzle.optional, cells);
  if (paint !== "none") {
    return { ...puzzle, optional, board: union(puzzle.board, cells), remove: without(puzzle.remove, cells) };
  }
  // A labelled cell is only taken off, so that its label stays in view.
  const plain = without(cells, Object.values(puzzle.labels));
  const remove = union(without(puzzle.remove, plain), without(cells, plain));
  const [colours, values] = [marked(puzzle.colours, cells), marked(puzzle.values, cells)];
  return changed(puzzle, { optional, remove, colours, values, board: without(puzzle.board, plain) });
}

/** @param {Puzzle} puzzle @param {Cell[]} board @returns {Puzzle} */
export const withBoard = (puzzle, board) => ({
  ...puzzle,
  board,
  remove: [],
  optional: [],
  labels: {},
  colours: undefined,
  values: undefined,
  given: [],
});

/** @param {Puzzle} puzzle @param {Partial<Puzzle>} change @returns {Puzzle} */
export function changed(puzzle, change) {
  const next = { ...puzzle, ...change };
  return { ...next, given: legal(next, next.given) };
}

/** Takes today's month and day off a calendar, and leaves any other puzzle as it is. @param {Puzzle} puzzle */
export function dated(puzzle) {
  const today = new Date();
  const cells = [today.toLocaleString("en", { month: "short" }), today.getDate()].map((label) => puzzle.labels[label]);
  return cells.every(Boolean) && awaitsRemoval(puzzle) ? painted(puzzle, cells, "none") : puzzle;
}

/** Adds those pieces that are new, under names that are not taken. @param {Puzzle} puzzle @param {Piece[]} additions */
export function withPieces(puzzle, additions) {
  const pieces = [...puzzle.pieces];
  const likeness = (/** @type {Piece} */ piece) =>
    JSON.stringify([pieceKey(movesOf(puzzle, piece), piece.shape), piece.colours, piece.value]);
  const known = new Set(pieces.map(likeness));
  for (const piece of additions) {
    if (puzzle.tell_apart || !known.has(likeness(piece))) pieces.push({ ...piece, name: freeName(pieces, piece.name) });
    known.add(likeness(piece));
  }
  return changed(puzzle, { pieces });
}

/** @param {Piece[]} pieces @param {string} wanted */
export function freeName(pieces, wanted) {
  const taken = new Set(pieces.map((piece) => piece.name.toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}-${number}`;
  return name;
}

/** Those placements that the board, the supplies, the moves and the earlier ones allow. @param {Puzzle} puzzle @param {Tiling} placements */
export function legal(puzzle, placements) {
  if (placements.length === 0) return placements;
  const [free, roll] = [keys(cellsOf(puzzle)), rollerOf(puzzle)];
  const used = puzzle.pieces.filter(({ name }) => placements.some(({ piece }) => piece === name));
  const stock = new Map(
    used.map((piece) => {
      const ways = orientations(movesOf(puzzle, piece), piece.shape);
      return [piece.name, { ways, left: limits(piece.count).most, hasColours: piece.colours !== undefined }];
    }),
  );
  return placements.filter(({ piece, cells, unrolled, colours }) => {
    const [own, shape] = [stock.get(piece), unrolled ?? cells];
    const shapes = puzzle.wrap === "mobius" ? [shape, shape.map((cell) => cell.with(0, -cell[0]))] : [shape];
    const isLegal =
      own !== undefined &&
      own.left > 0 &&
      (own.hasColours || !colours) &&
      (!unrolled || (puzzle.wrap && roll(unrolled).join() === cells.join())) &&
      shapes.some((each) => own.ways.has(shapeKey(puzzle.grid, each))) &&
      cells.every((cell) => free.has(key(cell)));
    if (!isLegal) return false;
    own.left--;
    cells.forEach((cell) => free.delete(key(cell)));
    return true;
  });
}
