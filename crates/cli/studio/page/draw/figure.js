// Where each cell lies in a picture. Layers of cubes lie side by side.

import { add, bounds, subtract } from "../geometry/cells.js";
import { cellAt, centre, corners, distance, layerOf, SIDE } from "../geometry/lattice.js";

const MARGIN = 6;
const LAYER_GAP = 0.6 * SIDE;
const LAYER_HEADING = 0.6 * SIDE;

/** @typedef {ReturnType<typeof layOut>} Figure */

/** @param {Grid} grid @param {Cell[]} cells @param {number} aspect the width over the height of the room there is */
export function layOut(grid, cells, aspect = innerWidth < 700 ? 1 : 1.6) {
  const { low, high } = bounds(cells.flatMap((cell) => corners(grid, cell)));
  const layers = [...new Set(cells.map((cell) => layerOf(grid, cell)))].sort((a, b) => a - b);
  const [heading, gap] = grid === "cube" ? [LAYER_HEADING, LAYER_GAP] : [0, 0];
  const pitch = [high[0] - low[0] + gap, high[1] - low[1] + gap + heading];
  const extent = (/** @type {number} */ columns) => [columns * pitch[0], Math.ceil(layers.length / columns) * pitch[1]];
  const room = (/** @type {number} */ columns) => Math.max(extent(columns)[0], extent(columns)[1] * aspect);
  const columns = layers.reduce((best, _, n) => (room(n + 1) < room(best) ? n + 1 : best), 1);
  const offsets = new Map(
    layers.map((layer, n) => [layer, [(n % columns) * pitch[0], Math.floor(n / columns) * pitch[1]]]),
  );
  const [width, height] = extent(columns).map((length) => length - gap + 2 * MARGIN);
  const offsetOf = (/** @type {Cell} */ cell) => offsets.get(layerOf(grid, cell)) ?? [0, 0];
  const middle = [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];

  return {
    grid,
    width,
    height,
    viewBox: `${low[0] - MARGIN} ${low[1] - heading - MARGIN} ${width} ${height}`,
    headings: [...(grid === "cube" ? offsets : [])].map(([layer, by]) => ({
      layer,
      at: add([middle[0], low[1] - heading / 2], by),
    })),
    /** Whether a cell's layer is in the picture. @param {Cell} cell */
    shows: (cell) => offsets.has(layerOf(grid, cell)),
    /** @param {Cell} cell */
    centre: (cell) => add(centre(grid, cell), offsetOf(cell)),
    /** @param {Cell} cell */
    corners: (cell) => corners(grid, cell).map((corner) => add(corner, offsetOf(cell))),
    /** The cell under a point, in the nearest layer. @param {Point} point */
    cellAt(point) {
      const away = (/** @type {Point} */ by) => distance(add(middle, by), point);
      const [layer, by] = [...offsets].sort((a, b) => away(a[1]) - away(b[1]))[0] ?? [0, [0, 0]];
      return cellAt(grid, subtract(point, by), layer);
    },
  };
}
