// Colours and values: lists of cells, each followed by its mark.

import { key, keys } from "../geometry/cells.js";

/** @template Value @param {Mark<Value>} mark */
export const cellOf = (mark) => /** @type {Cell} */ (mark.slice(0, -1));

/** @template Value @param {Mark<Value>} mark */
export const valueOf = (mark) => /** @type {Value} */ (mark.at(-1));

/** By the key of each cell. @template Value @param {Mark<Value>[] | undefined} marks */
export const byCell = (marks) => new Map(marks?.map((mark) => [key(cellOf(mark)), valueOf(mark)]));

/**
 * Gives some cells a mark, or takes theirs away. A puzzle file has no empty list of marks.
 * @template Value @param {Mark<Value>[] | undefined} marks @param {Cell[]} cells @param {Value} [value]
 */
export function marked(marks, cells, value) {
  const changed = keys(cells);
  const added = value ? cells.map((cell) => /** @type {Mark<Value>} */ ([...cell, value])) : [];
  const all = [...(marks ?? []).filter((mark) => !changed.has(key(cellOf(mark)))), ...added];
  return all.length > 0 ? all : undefined;
}

/** A stroke that starts on its own mark takes that away. @template Value @param {Mark<Value>[] | undefined} marks @param {Cell[]} stroke @param {Value} value */
export const toggled = (marks, stroke, value) =>
  marked(marks, stroke, stroke.length > 0 && byCell(marks).get(key(stroke[0])) === value ? undefined : value);

/** The colours of a piece as a placement states them: a letter or `.` for each cell. @param {Pick<Piece, "shape" | "colours">} piece */
export function coloursInOrder({ shape, colours }) {
  const letters = byCell(colours);
  return colours && shape.map((cell) => letters.get(key(cell)) ?? ".").join("");
}
