// Cells, and lists of them, on any grid.

/** @param {Cell} cell */
export const key = (cell) => cell.join();

/** @param {Cell[]} cells */
export const keys = (cells) => new Set(cells.map(key));

/** @param {Cell} cell @param {number[]} by */
export const add = (cell, by) => cell.map((value, axis) => value + (by[axis] ?? 0));

/** @param {Cell} cell @param {number[]} by */
export const subtract = (cell, by) => cell.map((value, axis) => value - (by[axis] ?? 0));

/** @param {Cell[]} cells */
export const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || 0);

/** @param {Cell[]} cells @param {Cell[]} others */
export function without(cells, others) {
  const dropped = keys(others);
  return cells.filter((cell) => !dropped.has(key(cell)));
}

/** @param {Cell[]} cells @param {Cell[]} others */
export const union = (cells, others) => sorted([...cells, ...without(others, cells)]);

/** @param {Tiling} tiling */
export const covered = (tiling) => tiling.flatMap((placement) => placement.cells);

/** The least and the greatest value on each axis. @param {number[][]} points */
export function bounds(points) {
  const first = points[0] ?? [0, 0, 0];
  const [low, high] = [[...first], [...first]];
  for (const point of points) {
    point.forEach((value, axis) => {
      low[axis] = Math.min(low[axis], value);
      high[axis] = Math.max(high[axis], value);
    });
  }
  return { low, high };
}

/** From `first` to `last`, both included. @param {number} first @param {number} last */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number} a @param {number} b @returns {number} */
export const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** @param {number} value @param {number} modulus */
export const remainder = (value, modulus) => ((value % modulus) + modulus) % modulus;
