// Changes to a puzzle. Each returns a new one that is consistent in itself.

import { key, keys, union, without } from "../geometry/cells.js";
import { orientations, pieceKey, shapeKey } from "../geometry/turns.js";
import { awaitsRemoval, cellsOf } from "./model.js";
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
  return withLegalGiven({ ...puzzle, optional, remove, board: without(puzzle.board, plain) });
}

/** @param {Puzzle} puzzle @param {Cell[]} board @returns {Puzzle} */
export const withBoard = (puzzle, board) => ({ ...puzzle, board, remove: [], optional: [], labels: {}, given: [] });

/** @param {Puzzle} puzzle @param {Partial<Puzzle>} change */
export const changed = (puzzle, change) => withLegalGiven({ ...puzzle, ...change });

/** Takes today's month and day off a calendar, and leaves any other puzzle as it is. @param {Puzzle} puzzle */
export function dated(puzzle) {
  const today = new Date();
  const cells = [today.toLocaleString("en", { month: "short" }), today.getDate()].map((label) => puzzle.labels[label]);
  return cells.every(Boolean) && awaitsRemoval(puzzle) ? painted(puzzle, cells, "none") : puzzle;
}

/** Adds those pieces whose shapes are new, under names that are not taken. @param {Puzzle} puzzle @param {Piece[]} additions */
export function withPieces(puzzle, additions) {
  const pieces = [...puzzle.pieces];
  const shapes = new Set(pieces.map((piece) => pieceKey(puzzle, piece.shape)));
  for (const piece of additions) {
    const shape = pieceKey(puzzle, piece.shape);
    if (!shapes.has(shape)) pieces.push({ ...piece, name: freeName(pieces, piece.name) });
    shapes.add(shape);
  }
  return changed(puzzle, { pieces });
}

/** @param {Piece[]} pieces @param {string} wanted */
function freeName(pieces, wanted) {
  const taken = new Set(pieces.map((piece) => piece.name.toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}-${number}`;
  return name;
}

/** Drops the given pieces that the board, the supplies or the moves no longer allow. @param {Puzzle} puzzle */
function withLegalGiven(puzzle) {
  const board = keys(cellsOf(puzzle));
  const given = puzzle.pieces.flatMap(({ name, shape, count }) => {
    const copies = puzzle.given.filter((placement) => placement.piece === name);
    if (copies.length === 0) return [];
    const ways = orientations(puzzle, shape);
    return copies
      .filter(({ cells }) => ways.has(shapeKey(puzzle.grid, cells)) && cells.every((cell) => board.has(key(cell))))
      .slice(0, limits(count).most);
  });
  return { ...puzzle, given };
}
