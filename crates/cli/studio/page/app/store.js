// The puzzle and the player's pieces, with their history.

import { emptyPuzzle } from "../puzzle/model.js";

const MOST_STEPS = 200;

/** @type {{puzzle: Puzzle, placed: Tiling}[]} */
let steps = [{ puzzle: emptyPuzzle("square"), placed: [] }];
let current = 0;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {number} step */
function goTo(step) {
  if (!steps[step]) return;
  current = step;
  store.guest = null;
  listeners.forEach((listener) => listener());
}

/** @param {Puzzle} puzzle @param {Tiling} placed */
function record(puzzle, placed) {
  if (JSON.stringify({ puzzle, placed }) === JSON.stringify(steps[current])) return goTo(current);
  steps = [...steps.slice(0, current + 1), { puzzle, placed }].slice(-MOST_STEPS);
  goTo(steps.length - 1);
}

export const store = {
  get puzzle() {
    return steps[current].puzzle;
  },
  /** The pieces that the player has put on the board. */
  get placed() {
    return steps[current].placed;
  },
  get canUndo() {
    return current > 0;
  },
  get canRedo() {
    return current < steps.length - 1;
  },
  /** Sets the puzzle that undoing ends at. @param {Puzzle} puzzle */
  start(puzzle) {
    steps = [{ puzzle, placed: [] }];
    goTo(0);
  },
  /** @param {Puzzle} puzzle */
  setPuzzle: (puzzle) => record(puzzle, []),
  /** The 3D tab shows it in place of the puzzle, until that changes or the tab is left. */
  guest: /** @type {Guest | null} */ (null),
  /** @param {Tiling} placed */
  setPlaced: (placed) => record(store.puzzle, placed),
  /** @param {string} title */
  setTitle: (title) => record({ ...store.puzzle, title: title || undefined }, store.placed),
  undo: () => goTo(current - 1),
  redo: () => goTo(current + 1),
  /** @param {() => void} listener */
  listen: (listener) => listeners.push(listener),
};
