// Whether data from outside has the form of a puzzle.

import { dimensions, GRIDS } from "../geometry/lattice.js";

const LARGEST_COORDINATE = 100_000_000;

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isText = (text) => typeof text === "string";
/** @type {(test: Test) => Test} */
const listOf = (test) => (list) => Array.isArray(list) && list.every(test);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {(...values: unknown[]) => Test} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(tests: Record<string, Test>) => Test} */
const objectOf = (tests) => (object) =>
  object instanceof Object && Object.entries(tests).every(([name, test]) => test(object[name]));

const isMoves = oneOf("free", "rotate", "fixed");
const isSwitch = oneOf(true, false, undefined);

/** @param {Grid} grid */
function testsOn(grid) {
  const coordinates = listOf((number) => Number.isInteger(number) && Math.abs(number) <= LARGEST_COORDINATE);
  /** @type {Test} */
  const cell = (cell) =>
    coordinates(cell) && cell.length === dimensions(grid) && (grid !== "triangle" || [0, 1].includes(cell[2]));
  const cells = listOf(cell);
  /** @type {Test} */
  const shape = (list) => cells(list) && list.length > 0;
  /** @type {(test: Test) => Test} */
  const marks = (test) =>
    optional(listOf((mark) => Array.isArray(mark) && cell(mark.slice(0, -1)) && test(mark.at(-1))));
  const placement = objectOf({ piece: isText, cells: shape, unrolled: optional(shape), colours: optional(isText) });
  return { cells, shape, marks, tiling: listOf(placement) };
}

/** @param {Grid} grid @param {unknown} value */
export const isTiling = (grid, value) => testsOn(grid).tiling(value);

/** @param {any} value @returns {value is Puzzle} */
export function isPuzzle(value) {
  if (!GRIDS.includes(value?.grid)) return false;
  const { cells, shape, marks, tiling } = testsOn(value.grid);
  const piece = objectOf({
    name: isText,
    shape,
    count: isText,
    colours: marks(isText),
    moves: optional(isMoves),
    value: optional(Number.isInteger),
  });
  return objectOf({
    title: optional(isText),
    board: cells,
    remove: cells,
    optional: cells,
    labels: (labels) => labels instanceof Object && cells(Object.values(labels)),
    colours: marks(isText),
    values: marks(Number.isInteger),
    moves: isMoves,
    gaps: isText,
    fault_free: oneOf(true, false),
    wrap: oneOf(undefined, "cylinder", "torus", "mobius"),
    no_touch: oneOf(undefined, "all", "same"),
    tatami: isSwitch,
    corners: isSwitch,
    maximal: isSwitch,
    tell_apart: isSwitch,
    max_holes: optional(Number.isInteger),
    pieces: listOf(piece),
    given: tiling,
  })(value);
}
