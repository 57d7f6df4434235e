// The page's one state. The address, Undo, Save and every tab read it, and keep nothing of their own that matters.

import { legal } from "../puzzle/edit.js";
import { FIRST_CHOICES, FIRST_TROMINO, NO_WORK, UNASKED } from "./state.js";

const MOST_STEPS = 200;

/** @template {object} Step @param {Step} first */
function createHistory(first) {
  let [steps, current] = [[first], 0];
  return {
    get now() {
      return steps[current];
    },
    /** @param {number} by */
    reaches: (by) => current + by in steps,
    /** @param {number} by */
    move: (by) => void (current += by),
    /** @param {Partial<Step>} change */
    record(change) {
      const next = { ...steps[current], ...change };
      if (JSON.stringify(next) === JSON.stringify(steps[current])) return;
      steps = [...steps.slice(0, current + 1), next].slice(-MOST_STEPS);
      current = steps.length - 1;
    },
    /** A change that is too small to be undone by itself. @param {Partial<Step>} change */
    amend: (change) => void (steps[current] = { ...steps[current], ...change }),
    forgetPast: () => void ([steps, current] = [[steps[current]], 0]),
  };
}

const [work, tromino] = [createHistory(NO_WORK), createHistory(FIRST_TROMINO)];
/** @type {ViewName} */
let view = "solve";
let choices = FIRST_CHOICES;
let editions = 0;
/** @type {(() => void)[]} */
const listeners = [];

/** Undo acts on what is on show. */
const shown = () => (view === "tromino" ? tromino : work);

/** Makes a change, and tells the listeners. @param {() => void} act */
function change(act) {
  const [before, chosen] = [work.now, choices];
  act();
  const { puzzle, guest } = work.now;
  if (chosen === choices && (puzzle !== before.puzzle || guest !== before.guest)) choices = { ...choices, ...UNASKED };
  if (guest) view = "solid";
  listeners.forEach((listener) => listener());
}

export const store = {
  /** @returns {State} */
  get state() {
    return { ...work.now, view, choices, tromino: tromino.now };
  },
  get puzzle() {
    return work.now.puzzle;
  },
  /** The pieces that the player has put on the board. */
  get placed() {
    return work.now.placed;
  },
  get choices() {
    return choices;
  },
  get canUndo() {
    return shown().reaches(-1);
  },
  get canRedo() {
    return shown().reaches(1);
  },
  /** A puzzle as a file states it. Questions leave the title out, so that no answer depends on it. @param {PuzzleFile} puzzle */
  titled: (puzzle) => ({ title: work.now.title || undefined, ...puzzle }),

  /** Starts on another puzzle or board. @param {Partial<Work>} next @param {ViewName} [tab] */
  open: (next, tab = view === "tromino" ? "solve" : view) =>
    change(() => {
      work.record({ ...NO_WORK, ...next, edition: ++editions });
      [view, choices] = [tab, { ...choices, ...UNASKED, zoom: 1 }];
    }),
  /** Takes on all that a link holds. @param {State} state */
  load: ({ view: tab, choices: chosen, tromino: board, ...next }) =>
    change(() => {
      work.record({ ...next, edition: ++editions });
      tromino.record(board);
      [view, choices] = [tab, { ...chosen }];
    }),
  /** Changes the puzzle. Played pieces stay as far as it allows. @param {Puzzle} puzzle */
  edit(puzzle) {
    if (JSON.stringify(puzzle) === JSON.stringify(store.puzzle)) return change(() => {});
    const placed = legal(puzzle, [...puzzle.given, ...store.placed]).filter((each) => store.placed.includes(each));
    change(() => work.record({ puzzle, placed, design: null }));
  },
  /** @param {Puzzle} puzzle @param {Design} design */
  setDesigned: (puzzle, design) =>
    change(() => {
      work.record({ puzzle, design, placed: [], edition: ++editions });
      choices = { ...choices, ...UNASKED };
    }),
  /** @param {Tiling} placed */
  setPlaced: (placed) => change(() => work.record({ placed })),
  /** @param {string} title */
  setTitle: (title) => change(() => work.record({ title, isOwnTitle: true })),
  /** @param {Guest} guest */
  setGuest: (guest) => change(() => work.record({ guest })),
  /** @param {Omit<Tromino, "step">} board */
  setTromino: (board) => change(() => tromino.record({ ...board, step: 0 })),
  /** @param {number} step */
  setTrominoStep: (step) => change(() => tromino.amend({ step })),
  /** @param {Partial<Choices>} chosen */
  choose: (chosen) => change(() => (choices = { ...choices, ...chosen })),
  /** A guest leaves with its tab, and Undo brings it back. @param {ViewName} tab */
  setView: (tab) =>
    change(() => {
      if (tab !== "solid") work.record({ guest: null });
      if (choices.making) choices = { ...choices, making: false };
      view = tab;
    }),

  undo: () => store.canUndo && change(() => shown().move(-1)),
  redo: () => store.canRedo && change(() => shown().move(1)),
  /** Makes the present the state that undoing ends at. */
  forgetPast: () => [work, tromino].forEach((history) => history.forgetPast()),
  /** @param {() => void} listener */
  listen: (listener) => listeners.push(listener),
};

/** Returns a function that runs an action unless the values are the very ones of its last call. */
export function createWatch() {
  /** @type {unknown[] | null} */
  let last = null;
  return (/** @type {unknown[]} */ values, /** @type {() => unknown} */ act) => {
    if (last?.every((value, n) => value === values[n])) return;
    last = values;
    act();
  };
}
