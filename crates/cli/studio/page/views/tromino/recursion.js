// The squares that the tromino recursion visits, in the order of its pieces.

/** @typedef {{row: number, column: number, side: number, depth: number}} Square */

/** A square, then its quarters: top left, top right, bottom left, bottom right. @param {Square} square @returns {Square[]} */
export function visit(square) {
  const side = square.side / 2;
  if (side < 1) return [];
  const quarters = [0, side].flatMap((down) =>
    [0, side].map((right) => ({
      row: square.row + down,
      column: square.column + right,
      side,
      depth: square.depth + 1,
    })),
  );
  return [square, ...quarters.flatMap(visit)];
}
