// What the page's state starts as, and the values that its parts can take.

import { emptyPuzzle } from "../puzzle/model.js";

export const VIEW_NAMES = /** @type {const} */ (["draw", "solve", "play", "solid", "worksheet", "tromino"]);
export const LARGEST_POWER = 7;
export const LARGEST_ZOOM = 8;

/** @type {Work} */
export const NO_WORK = {
  puzzle: emptyPuzzle("square"),
  title: "",
  isOwnTitle: false,
  placed: [],
  guest: null,
  design: null,
  edition: 0,
};

/** @type {Tromino} */
export const FIRST_TROMINO = { k: 3, hole: [2, 5], step: 0 };

/** The words that a choice can be. */
export const WORDS = /** @type {const} */ ({
  question: ["solve", "count", "list", "sample", "census", "why", "best", "holes", "table"],
  by: ["pieces", "total", "faults", "symmetry"],
  aim: ["fewest", "most", "highest", "lowest"],
  start: ["keep", "invent"],
  level: ["any", "easy", "medium", "hard"],
  paper: ["a4", "letter"],
  style: ["colour", "print", "outline"],
});

/** These are about one puzzle, and start again with the next. @type {Pick<Choices, "question" | "page" | "enlarged" | "apart" | "making">} */
export const UNASKED = { question: "solve", page: 0, enlarged: 0, apart: false, making: false };

/** @type {Choices} */
export const FIRST_CHOICES = {
  ...UNASKED,
  distinct: false,
  by: "pieces",
  aim: "fewest",
  exists: false,
  rows: 8,
  columns: 8,
  seed: 0,
  start: "keep",
  level: "any",
  paper: "a4",
  style: "colour",
  cellSize: "",
  zoom: 1,
};
