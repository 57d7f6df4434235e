// What follows from a puzzle without solving it.

import { covered, gcd, sum, without } from "../geometry/cells.js";
import { orientations, shapeKey } from "../geometry/turns.js";
import { left, limits } from "./supply.js";

export const MOST_CELLS = 15_000;
export const MOST_PIECES = 500;

/** @param {Grid} grid @returns {Moves} */
export const defaultMoves = (grid) => (grid === "cube" ? "rotate" : "free");

/** @param {Grid} grid @returns {Puzzle} */
export function emptyPuzzle(grid) {
  const cells = { board: [], remove: [], optional: [], labels: {} };
  return { grid, ...cells, moves: defaultMoves(grid), gaps: "0", fault_free: false, pieces: [], given: [] };
}

/** The rules that are on or off, or have a word. Each is also a flag of the command line. */
export const RULES = /** @type {const} */ ([
  "fault_free",
  "wrap",
  "tatami",
  "no_touch",
  "corners",
  "maximal",
  "max_holes",
  "tell_apart",
]);

/** @param {Puzzle} puzzle */
export const rulesOn = (puzzle) => RULES.filter((rule) => puzzle[rule] !== undefined && puzzle[rule] !== false);

/** Whether it has what only a file can say. @param {Puzzle} puzzle */
export const hasMarks = ({ colours, values, lies_on, pieces }) =>
  Boolean(colours || values || lies_on) ||
  pieces.some((piece) => piece.colours || piece.moves || piece.value || piece.group);

/** Whether its file needs format 2. @param {Puzzle} puzzle */
export const hasNewerKeys = (puzzle) => hasMarks(puzzle) || rulesOn(puzzle).some((rule) => rule !== "fault_free");

/** The grid, and the moves of one piece. @param {Puzzle} puzzle @param {Pick<Piece, "moves"> | undefined} piece */
export const movesOf = ({ grid, moves }, piece) => ({ grid, moves: piece?.moves ?? moves });

/** Fills in what a puzzle file leaves out, writes supplies as text, and takes the title off. @param {PuzzleFile} file */
export function opened({ title = "", ...file }) {
  delete file.format;
  const pieces = (file.pieces ?? []).map((piece) => ({ ...piece, count: String(piece.count) }));
  /** @type {Puzzle} */
  const puzzle = { ...emptyPuzzle(file.grid), ...file, gaps: String(file.gaps ?? (file.maximal ? "any" : 0)), pieces };
  // Among entries of one shape, a file need not say which a given piece is.
  const names = (/** @type {Placement} */ { cells, unrolled = cells }) =>
    stock(puzzle).filter(
      (piece) => piece.most > 0 && orientations(movesOf(puzzle, piece), piece.shape).has(shapeKey(file.grid, unrolled)),
    );
  for (const placement of puzzle.given) placement.piece ??= names(placement)[0]?.name;
  return { puzzle, title };
}

/** The cells that are on the board. @param {Puzzle} puzzle */
export const cellsOf = (puzzle) => without(puzzle.board, puzzle.remove);

/** The cells that no given piece covers. @param {Puzzle} puzzle */
export const openCells = (puzzle) => without(cellsOf(puzzle), covered(puzzle.given));

/** @param {Puzzle} puzzle @param {Tiling} placed @returns {Puzzle} */
export const withPlaced = (puzzle, placed) => ({ ...puzzle, given: [...puzzle.given, ...placed] });

/** Each piece, with the copies that remain to be placed after the given ones. @param {Puzzle} puzzle */
export function stock(puzzle) {
  return puzzle.pieces.map((piece) => {
    const used = puzzle.given.filter((placement) => placement.piece === piece.name).length;
    return { ...piece, ...left(piece.count, used) };
  });
}

/** The area to be covered, and the least and the most that the pieces and empty cells can take. @param {Puzzle} puzzle */
export function areas(puzzle) {
  const open = openCells(puzzle);
  const optional = open.length - without(open, puzzle.optional).length;
  const parts = [
    ...stock(puzzle).map(({ shape, least, most }) => ({ size: shape.length, least, most })),
    { size: 1, ...limits(puzzle.gaps) },
    { size: 1, least: 0, most: optional },
  ];
  const least = sum(parts.map((part) => part.size * part.least));
  const most = sum(parts.map((part) => part.size * part.most));
  const stride = parts.reduce((common, part) => (part.most > part.least ? gcd(common, part.size) : common), 0);
  return { board: open.length, least, most, stride };
}

/** Whether labelled cells must still be taken off, as on the calendar. @param {Puzzle} puzzle */
export function awaitsRemoval(puzzle) {
  const { board, most } = areas(puzzle);
  return board > most && Object.keys(puzzle.labels).length > 0;
}

/** Whether the given pieces leave nothing that must still be placed or covered. @param {Puzzle} puzzle */
export function isFilled(puzzle) {
  const empty = without(openCells(puzzle), puzzle.optional).length;
  const gaps = limits(puzzle.gaps);
  return gaps.least <= empty && empty <= gaps.most && stock(puzzle).every((piece) => piece.least === 0);
}
