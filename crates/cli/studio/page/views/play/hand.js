// The piece that the player holds over the board, and where it may be put down.

import { store } from "../../app/store.js";
import { bounds, key, keys } from "../../geometry/cells.js";
import { distance, nearest, neighbours, SIDE, slide, centre } from "../../geometry/lattice.js";
import { moved, slid } from "../../geometry/turns.js";
import { rollerOf } from "../../geometry/wrap.js";
import { coloursInOrder } from "../../puzzle/marks.js";
import { cellsOf, movesOf, openCells, withPlaced } from "../../puzzle/model.js";

/** @import {Figure} from "../../draw/figure.js" */
/** @typedef {ReturnType<typeof createHand>} Hand */
/**
 * Its cells are on the unrolled plane of a wrapped board. `grip` is the number of the cell that follows the pointer, and `lifted` the placement that this was.
 * @typedef {Placement & {grip: number, lifted?: Placement}} Held
 */

/** A piece under the pointer is drawn to a place where it fits from this far away. */
const PULL = 0.8 * SIDE;

/** @param {() => void} onChange */
export function createHand(onChange) {
  /** @type {Held | null} */
  let held = null;
  let free = keys([]);
  let roll = rollerOf(store.puzzle);

  /** A lifted piece stays in the position until it is put down, so that moving it is one step to undo. */
  const resting = () => store.placed.filter((placement) => placement !== held?.lifted);
  const fits = (/** @type {Cell[]} */ cells) =>
    roll(cells).every((cell) => free.has(key(cell))) && (!store.puzzle.wrap || keys(roll(cells)).size === cells.length);
  const rules = () =>
    movesOf(
      store.puzzle,
      store.puzzle.pieces.find(({ name }) => name === held?.piece),
    );

  /** @param {Held | null} next */
  function hold(next) {
    held = next;
    roll = rollerOf(store.puzzle);
    free = keys(openCells(withPlaced(store.puzzle, resting())));
    onChange();
  }

  /** @param {Tiling} placed */
  function setPlaced(placed) {
    store.setPlaced(placed);
    hold(null);
  }

  /** Keeps a solid piece within the board's layers, where it can be seen. @param {Cell[]} cells */
  function moveTo(cells) {
    if (!held) return;
    if (store.puzzle.grid === "cube") {
      const [piece, board] = [bounds(cells), bounds(store.puzzle.board)];
      const rise = Math.max(board.low[2] - piece.low[2], Math.min(0, board.high[2] - piece.high[2]));
      cells = cells.map(([row, column, layer]) => [row, column, layer + rise]);
    }
    if (cells.join() === held.cells.join()) return;
    held = { ...held, cells };
    onChange();
  }

  /** Each slide of a shape that brings one of its cells to a target. @param {Cell[]} shape @param {Cell[]} from @param {Cell[]} targets */
  const slides = (shape, from, targets) =>
    targets
      .flatMap((to) => from.map((cell) => slid(store.puzzle.grid, shape, cell, to)))
      .filter((cells) => cells !== null);

  /** A cell and its neighbours: among triangles, some of these point each way. @param {Cell} cell */
  const around = (cell) => [cell, ...neighbours(store.puzzle.grid, cell)];

  return {
    get held() {
      return held;
    },
    get fits() {
      return held !== null && fits(held.cells);
    },
    /** Where the held piece falls on the board. */
    get cells() {
      return roll(held?.cells ?? []);
    },
    rules,
    resting,

    /** Takes a piece from the tray to the first place where it fits. @param {Piece} piece */
    take(piece) {
      const [{ name, shape }, { grid }] = [piece, store.puzzle];
      const { low, high } = bounds(shape.map((cell) => centre(grid, cell)));
      const grip = shape.indexOf(nearest(grid, shape, [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2]));
      hold({ piece: name, cells: shape, colours: coloursInOrder(piece), grip });
      const board = cellsOf(store.puzzle);
      const places = slides(shape, [shape[grip]], board);
      moveTo(places.find(fits) ?? slides(shape, [shape[grip]], around(board[board.length >> 1]))[0]);
    },

    /** Lifts the player's piece from a cell, if there is one. @param {Cell} cell */
    lift(cell) {
      const lifted = store.placed.find(({ cells }) => keys(cells).has(key(cell)));
      if (!lifted) return;
      const { piece, cells, unrolled = cells, colours } = lifted;
      hold({ piece, cells: unrolled, colours, lifted, grip: cells.map(key).indexOf(key(cell)) });
    },

    /** Holds the piece by one of its cells, if it covers this one. @param {Cell} cell */
    regrip(cell) {
      const grip = roll(held?.cells ?? [])
        .map(key)
        .indexOf(key(cell));
      if (held && grip >= 0) held = { ...held, grip };
      return grip >= 0;
    },

    /** @param {Figure} figure @param {Point} point @param {boolean} anyCell whether any cell may come under the pointer */
    aim(figure, point, anyCell) {
      if (!held) return;
      const { cells, grip } = held;
      const target = figure.cellAt(point);
      const away = (/** @type {Cell[]} */ place) => distance(figure.centre(place[grip]), point);
      const byDistance = (/** @type {Cell[][]} */ places) => places.sort((a, b) => away(a) - away(b));
      const near = byDistance(slides(cells, [cells[grip]], around(target)));
      const loose = anyCell ? byDistance(slides(cells, cells, [target])) : [];
      moveTo([...near.filter((place) => away(place) < PULL), ...loose].find(fits) ?? near[0]);
    },

    /** Moves the piece a step, unless that takes it right off the board. @param {number[]} direction */
    nudge(direction) {
      if (!held) return;
      const [from, board] = [held.cells[held.grip], keys(store.puzzle.board)];
      const [next] = slides(held.cells, [from], [slide(store.puzzle.grid, from, direction)]);
      const { low, high } = bounds(store.puzzle.board);
      const isWithin = (/** @type {Cell} */ cell) =>
        [0, 1].every((axis) => low[axis] <= cell[axis] && cell[axis] <= high[axis]);
      if (next.some(isWithin) || !held.cells.some((cell) => board.has(key(cell)))) moveTo(next);
    },

    /** Turns or flips the piece about its grip. @param {import("../../geometry/turns.js").Motion} motion */
    move(motion) {
      if (!held) return;
      const shape = moved(rules(), motion, held.cells);
      const pivot = held.cells[held.grip];
      // A triangle that now points the other way takes the other half of its rhombus, so that full turns do not wander.
      const target = store.puzzle.grid === "triangle" ? pivot.with(2, shape[held.grip][2]) : pivot;
      moveTo(slides(shape, [shape[held.grip]], [target])[0]);
    },

    /** Returns whether the piece fitted. */
    put() {
      if (!held || !fits(held.cells)) return false;
      const { piece, cells, colours, lifted } = held;
      const isAcross = roll(cells).join() !== cells.join();
      const placement = { piece, cells: roll(cells), unrolled: isAcross ? cells : undefined, colours };
      setPlaced(
        lifted ? store.placed.map((each) => (each === lifted ? placement : each)) : [...store.placed, placement],
      );
      return true;
    },

    returnToTray: () => setPlaced(resting()),
    release: () => hold(null),
  };
}
