// A sheet of cells to paint on, by pointer or keyboard. It grows when the paint reaches its edge.

import { layOut } from "../draw/figure.js";
import { drawCells } from "../draw/scene.js";
import { add, bounds, key, keys, range, subtract } from "../geometry/cells.js";
import { distance, fromUpright, isStaggered, SIDE, upright } from "../geometry/lattice.js";
import { addCursor, createBoard } from "./board.js";
import { fill } from "./dom.js";

/** @import {Figure} from "../draw/figure.js" */

/** A board that is spread wider than this gets no blank cells around it. */
const MOST_PLACES = 30_000;
/** A larger sheet is too slow to redraw under the brush, so only the stroke is marked. */
const MOST_REDRAWN = 1200;

/**
 * @typedef {object} Subject
 * @property {() => Grid} grid
 * @property {() => Cell[]} cells what the sheet must hold
 * @property {(cell: Cell) => string} describe
 * @property {(figure: Figure, stroke: Cell[]) => Child[]} draw the subject as it would be after a stroke
 * @property {(stroke: Cell[]) => void} commit
 */

/** The rows, places and layers to show around some cells. @param {Grid} grid @param {Cell[]} cells */
function frameAround(grid, cells) {
  const [wide, deep] = [isStaggered(grid) ? 2 : 1, Number(grid === "cube")];
  if (cells.length === 0) return { low: [0, 0, 0], high: deep ? [3, 3, 2] : [5, 7 * wide, 0] };
  const { low, high } = bounds(cells.map((cell) => upright(grid, cell)));
  return { low: subtract(low, [1, wide, 0]), high: add(high, [1, wide, deep]) };
}

/** @param {Grid} grid @param {{low: number[], high: number[]}} frame */
function cellsWithin(grid, { low, high }) {
  if (subtract(high, low).reduce((places, side) => places * (side + 1), 1) > MOST_PLACES) return null;
  const [rows, places, layers] = [0, 1, 2].map((axis) => range(low[axis], high[axis]));
  const cells = layers.flatMap((layer) =>
    rows.flatMap((row) => places.map((place) => fromUpright(grid, [row, place, layer]))),
  );
  return cells.filter((cell) => cell !== null);
}

/** @param {string} label @param {Subject} subject */
export function createPainter(label, subject) {
  const board = createBoard(label);
  let frame = frameAround(subject.grid(), []);
  /** @type {Cell[]} */
  let sheet = [];
  /** @type {{cells: Map<string, Cell>, last: Point, allowed: Set<string>} | null} */
  let stroke = null;
  let isOwnChange = false;

  function draw(figure = board.figure) {
    board.show(figure, [
      drawCells(figure, sheet, "blank"),
      ...subject.draw(figure, [...(stroke?.cells.values() ?? [])]),
    ]);
  }

  function update() {
    const [grid, cells] = [subject.grid(), subject.cells()];
    const needed = frameAround(grid, cells);
    // Under the brush the sheet never shrinks, so that cells stay where they are.
    frame = isOwnChange ? bounds([frame.low, frame.high, needed.low, needed.high]) : needed;
    sheet = cellsWithin(grid, frame) ?? cells;
    draw(layOut(grid, sheet));
  }

  /** @param {Cell[]} cells */
  function commit(cells) {
    stroke = null;
    fill(board.overlay, []);
    isOwnChange = true;
    if (cells.length > 0) subject.commit(cells);
    update();
    isOwnChange = false;
  }

  /** Takes in every cell on the way, however fast the pointer moves. @param {PointerEvent} event */
  function extend(event) {
    if (!stroke) return;
    const [from, to, before] = [stroke.last, board.pointOf(event), stroke.cells.size];
    const steps = Math.min(1000, Math.ceil((4 * distance(from, to)) / SIDE)) || 1;
    for (const n of range(1, steps)) {
      const cell = board.figure.cellAt(from.map((start, axis) => start + ((to[axis] - start) * n) / steps));
      if (stroke.allowed.has(key(cell))) stroke.cells.set(key(cell), cell);
    }
    stroke.last = to;
    if (stroke.cells.size === before) return;
    if (sheet.length <= MOST_REDRAWN) draw();
    else fill(board.overlay, [drawCells(board.figure, [...stroke.cells.values()], "stroke")]);
  }

  board.element.classList.add("paintable");
  board.element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    board.element.setPointerCapture(event.pointerId);
    stroke = { cells: new Map(), last: board.pointOf(event), allowed: keys(sheet) };
    extend(event);
  });
  board.element.addEventListener("pointermove", (event) => event.isPrimary && extend(event));
  board.element.addEventListener("pointerup", () => stroke && commit([...stroke.cells.values()]));
  board.element.addEventListener("pointercancel", () => commit([]));
  addCursor(board, { cells: () => sheet, describe: subject.describe, pick: (cell) => commit([cell]) });

  return { element: board.element, update };
}
