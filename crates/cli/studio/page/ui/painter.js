// A sheet of cells to paint on, by pointer or keyboard. It keeps still under the brush, and grows when asked to.

import { layOut } from "../draw/figure.js";
import { drawCells } from "../draw/scene.js";
import { add, bounds, key, keys, range, subtract, without } from "../geometry/cells.js";
import { distance, fromUpright, isStaggered, SIDE, upright } from "../geometry/lattice.js";
import { t } from "../text/language.js";
import { addCursor, createBoard } from "./board.js";
import { iconButton } from "./controls.js";
import { fill } from "./dom.js";

/** @import {Figure} from "../draw/figure.js" */

/** A board that is spread wider than this gets no blank cells around it. */
const MOST_PLACES = 30_000;
/** A larger sheet is too slow to redraw under the brush, so only the stroke is marked. */
const MOST_REDRAWN = 1200;
const MARGIN = 2;

/**
 * @typedef {object} Subject
 * @property {() => Grid} grid
 * @property {() => Cell[]} cells what the sheet must hold
 * @property {(cell: Cell) => string} describe
 * @property {(figure: Figure, stroke: Cell[]) => Child[]} draw the subject as it would be after a stroke
 * @property {(stroke: Cell[]) => void} commit
 */

/** @typedef {{low: number[], high: number[]}} Frame rows, places and layers */

/** @param {Grid} grid @param {Frame} frame @param {number} margin */
function widened(grid, { low, high }, margin) {
  const [wide, deep] = [isStaggered(grid) ? 2 : 1, Number(grid === "cube")];
  const by = deep ? 1 : margin;
  return { low: subtract(low, [by, by * wide, 0]), high: add(high, [by, by * wide, deep]) };
}

/** @param {Grid} grid @param {Cell[]} cells @returns {Frame} */
function frameAround(grid, cells) {
  if (cells.length > 0) return widened(grid, bounds(cells.map((cell) => upright(grid, cell))), MARGIN);
  return { low: [0, 0, 0], high: grid === "cube" ? [3, 3, 2] : [7, isStaggered(grid) ? 18 : 9, 0] };
}

/** @param {Grid} grid @param {Frame} frame */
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

  function draw(figure = board.figure) {
    board.show(figure, [
      drawCells(figure, sheet, "blank"),
      ...subject.draw(figure, [...(stroke?.cells.values() ?? [])]),
    ]);
  }

  /** @param {Frame} next */
  function setFrame(next) {
    sheet = cellsWithin(subject.grid(), (frame = next)) ?? subject.cells();
    draw(layOut(subject.grid(), sheet));
  }

  const refit = () => setFrame(frameAround(subject.grid(), subject.cells()));
  const update = () => (without(subject.cells(), sheet).length > 0 ? refit() : draw());

  /** @param {Cell[]} cells */
  function commit(cells) {
    stroke = null;
    fill(board.overlay, []);
    if (cells.length > 0) subject.commit(cells);
    update();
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

  const grow = iconButton("grow", t.draw.moreRoom, () => setFrame(widened(subject.grid(), frame, MARGIN)));
  return { element: board.element, grow, update, refit };
}
