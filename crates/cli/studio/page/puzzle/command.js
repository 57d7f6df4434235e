// The command line that asks what the page has asked.

import { bounds, key, keys, range, sum } from "../geometry/cells.js";
import { fromUpright, upright } from "../geometry/lattice.js";
import { shapeKey } from "../geometry/turns.js";
import { FAMILIES } from "./families.js";
import { cellsOf, defaultMoves, hasMarks, rulesOn } from "./model.js";

export const FILE_STEM = "puzzle";
/** A larger drawing is better kept in a file. */
const MOST_MARKS = 400;
const LONGEST_LINE = 1000;

/** @param {Command} command @param {Call} call */
export async function commandLine({ verb, puzzle, file, flags = [], withoutBoard = false, needsLabels = false }, call) {
  const words = needsLabels
    ? null
    : puzzle
      ? await puzzleWords(puzzle, withoutBoard, call)
      : file
        ? [asPath(file)]
        : [];
  const text = ["tilewright", verb, ...(words ?? [`${FILE_STEM}.toml`]), ...flags].join(" ");
  return { text, needsFile: words === null };
}

/** Null where only a file can say it all. @param {Puzzle} puzzle @param {boolean} withoutBoard @param {Call} call */
async function puzzleWords(puzzle, withoutBoard, call) {
  const board = withoutBoard ? "" : spell(puzzle.grid, cellsOf(puzzle), puzzle.optional);
  const hasOwnSeams = puzzle.wrap !== undefined && puzzle.remove.length > 0;
  if (board === null || puzzle.given.length > 0 || hasMarks(puzzle) || hasOwnSeams) return null;
  const pieces = await pieceWords(puzzle, call);
  if (pieces === null) return null;
  const marks = (/** @type {string} */ mark) => board.split(mark).length;
  const words = [
    ...[board, ...pieces].filter(Boolean).map(quoted),
    puzzle.grid !== "square" && `--grid ${puzzle.grid}`,
    puzzle.moves !== defaultMoves(puzzle.grid) && `--moves ${puzzle.moves}`,
    puzzle.gaps !== (puzzle.maximal ? "any" : "0") && `--gaps ${puzzle.gaps}`,
    ...rulesOn(puzzle).map((rule) => `--${rule.replace("_", "-")}${puzzle[rule] === true ? "" : ` ${puzzle[rule]}`}`),
    // Otherwise a board that is mostly gaps may be refused as inverted.
    puzzle.grid !== "triangle" && marks(".") > marks("x") && "--cell x",
  ].filter((word) => word !== false);
  return words.join(" ").length <= LONGEST_LINE ? words : null;
}

/** @param {Puzzle} puzzle @param {Call} call */
async function pieceWords(puzzle, call) {
  const { grid, pieces } = puzzle;
  const sizes = pieces.map((piece) => piece.shape.length);
  const isOneSupply = pieces.every((piece) => piece.count === pieces[0].count);
  const isImplied =
    isOneSupply && pieces[0].count === "1" && pieces.length > 1 && sum(sizes) === cellsOf(puzzle).length;
  const supply = (/** @type {number} */ n) => (isImplied ? "" : `:${pieces[n].count}`);

  const families = Object.keys(FAMILIES[grid]).filter((family) => FAMILIES[grid][family] === Math.max(...sizes));
  for (const family of isOneSupply ? families : []) {
    if (await namesThePieces(family, puzzle, call)) return [family + supply(0)];
  }
  const names = pieces.map((piece) => piece.name);
  const isNamed =
    names.every((name) => /^\w[\w'-]*$/.test(name)) && (await namesThePieces(names.join(" "), puzzle, call));
  const words = isNamed ? names : pieces.map((piece) => spell(grid, piece.shape, []));
  return words.includes(null) ? null : words.map((word, n) => word + supply(n));
}

/** Whether the solver takes some words for just these shapes. @param {string} words @param {Puzzle} puzzle @param {Call} call */
async function namesThePieces(words, { grid, pieces }, call) {
  const named = await call("pieces", { piecesOf: { grid, pieces: [words] } }).catch(() => ({ pieces: [] }));
  const shapes = (/** @type {{shape: Cell[]}[]} */ list) => list.map(({ shape }) => shapeKey(grid, shape)).join("/");
  return shapes(named.pieces) === shapes(pieces);
}

/** A size or a drawing, if either will do. @param {Grid} grid @param {Cell[]} cells @param {Cell[]} optional */
function spell(grid, cells, optional) {
  const box = bounds(cells);
  const sides = box.high.map((high, axis) => high - box.low[axis] + 1);
  const volume = sides[0] * sides[1] * (grid === "triangle" ? 2 : (sides[2] ?? 1));
  if (optional.length === 0 && volume === cells.length) return sides.slice(0, grid === "cube" ? 3 : 2).join("x");

  // A drawing needs at least one plain cell.
  if (optional.length === cells.length) return null;
  const isSlanted = grid === "hex";
  const { low, high } = isSlanted ? box : bounds(cells.map((cell) => upright(grid, cell)));
  if (high[2] > low[2] || (high[0] - low[0] + 1) * (high[1] - low[1] + 1) > MOST_MARKS) return null;
  const [present, mayStayEmpty] = [keys(cells), keys(optional)];
  const mark = (/** @type {number} */ row, /** @type {number} */ place) => {
    const cell = isSlanted ? [row, place] : fromUpright(grid, [row, place, low[2]]);
    if (!cell || !present.has(key(cell))) return ".";
    if (mayStayEmpty.has(key(cell))) return "?";
    return grid === "triangle" ? "v^"[cell[2]] : "x";
  };
  const line = (/** @type {number} */ row) => range(low[1], high[1]).map((place) => mark(row, place));
  return range(low[0], high[0])
    .map((row) => line(row).join(""))
    .join("/");
}

/** Drawings get quotes, and so do names with a prime. @param {string} word */
const quoted = (word) => (/^[xv^.?/]+(:|$)|'/.test(word) ? `"${word}"` : word);

/** So that a shell takes any name for a file, and for nothing else. @param {string} name */
const asPath = (name) => (/^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`);
