// A figure on the page, with the cell under the pointer and a cursor for the keyboard.

import { layOut } from "../draw/figure.js";
import { drawOutline, drawPuzzle, extentOf } from "../draw/scene.js";
import { key, keys } from "../geometry/cells.js";
import { step } from "../geometry/lattice.js";
import { byId, fill, svg } from "./dom.js";

/** @import {Figure} from "../draw/figure.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */

/** Pixels to a unit of the figure, at most. */
const LARGEST_SCALE = 2.1;

/** Down, right and deeper. @type {Record<string, number[] | undefined>} */
export const DIRECTIONS = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

/** Tells screen readers what has happened on a board. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** @param {string} label */
export function createBoard(label) {
  const [content, overlay] = [svg("g"), svg("g")];
  const element = svg("svg", { class: "board", role: "img", "aria-label": label }, [content, overlay]);
  const board = {
    element,
    /** Drawn over the content, and kept when that changes. */
    overlay,
    figure: layOut("square", []),
    /** @param {Figure} figure @param {Child[]} children */
    show(figure, children) {
      board.figure = figure;
      element.setAttribute("viewBox", figure.viewBox);
      element.style.setProperty("--widest", `${figure.width * LARGEST_SCALE}px`);
      fill(content, children);
    },
    /** @param {Puzzle} puzzle @param {Tiling} tiling */
    showPuzzle(puzzle, tiling = puzzle.given) {
      const figure = layOut(puzzle.grid, extentOf(puzzle));
      board.show(figure, drawPuzzle(figure, puzzle, tiling));
    },
    /** @param {MouseEvent} event @returns {Point} */
    pointOf(event) {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());
      return [x, y];
    },
    /** @param {MouseEvent} event @returns {Cell} */
    cellOf: (event) => board.figure.cellAt(board.pointOf(event)),
  };
  return board;
}

/**
 * Lets the arrow keys move a cursor over a board, and Enter or Space pick its cell.
 * @param {Board} board
 * @param {{cells: () => Cell[], describe: (cell: Cell) => string, pick: (cell: Cell) => void}} handlers
 */
export function addCursor(board, { cells, describe, pick }) {
  const mark = board.element.appendChild(svg("g", { class: "cursor" }));
  /** @type {Cell} */
  let at = [];
  const isAllowed = (/** @type {Cell} */ cell) => keys(cells()).has(key(cell));

  /** @param {Cell | undefined} cell */
  function moveTo(cell) {
    if (!cell) return;
    at = cell;
    fill(mark, [drawOutline(board.figure, [cell], "")]);
    announce(`${key(cell)}: ${describe(cell)}`);
  }
  const settle = () => moveTo(isAllowed(at) ? at : cells()[0]);

  /** The cursor jumps over holes. @param {number[]} direction */
  function advance(direction) {
    const allowed = keys(cells());
    for (let cell = at, tries = 0; tries < 100; tries++) {
      cell = step(board.figure.grid, cell, direction);
      if (allowed.has(key(cell))) return moveTo(cell);
    }
  }

  board.element.setAttribute("role", "application");
  board.element.setAttribute("tabindex", "0");
  board.element.addEventListener("focus", settle);
  board.element.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (event.defaultPrevented || !(direction || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    settle();
    if (direction) return advance(direction);
    if (isAllowed(at)) pick(at);
    settle();
  });
  return { moveTo };
}
