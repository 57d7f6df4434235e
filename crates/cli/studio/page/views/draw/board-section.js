// The choice of a grid, and boards that need no painting.

import { store } from "../../app/store.js";
import { withBoard } from "../../puzzle/edit.js";
import { FAVOURITE } from "../../puzzle/families.js";
import { cellsOf, emptyPuzzle } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { button, choice, note, section } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** Boards that each grid's favourite family tiles. @type {Record<Grid, string>} */
const STARTERS = { square: "6x10", hex: "4x7", triangle: "6x6", cube: "3x3x3" };
/** @type {Record<Grid, string[]>} */
const EXAMPLES = {
  square: ["8x8", "aztec:4"],
  hex: ["5x8", "hexagon:4"],
  triangle: ["6x6", "hexagon:3"],
  cube: ["3x4x5"],
};

/** A title that came with the old board would now be wrong. @param {Puzzle} puzzle */
function replaceBoard(puzzle) {
  const { title, isOwnTitle } = store.state;
  store.open({ puzzle, isOwnTitle, title: isOwnTitle ? title : "" });
}

/** @param {import("../../ui/task.js").Task} task */
export function createBoardSection(task) {
  const grid = choice(t.draw.grid, t.grids, store.puzzle.grid, startOn);
  const size = h("input", { "aria-label": t.draw.size, required: true, autocapitalize: "off", spellcheck: "false" });
  const clear = button(t.draw.clear, () => replaceBoard(withBoard(store.puzzle, [])));
  const form = h("form", { class: "row nowrap", onsubmit: resize }, size, h("button", {}, t.draw.resize), clear);

  /** @param {Grid} grid */
  function startOn(grid) {
    const start = async (/** @type {Call} */ call) => {
      const { puzzle } = await call("open", { board: STARTERS[grid], grid });
      const { pieces } = await call("pieces", { piecesOf: { grid, pieces: [FAVOURITE[grid]] } });
      const supplied = pieces.map((piece) => ({ ...piece, count: "1" }));
      store.open({ puzzle: { ...emptyPuzzle(grid), board: puzzle.board, pieces: supplied } });
    };
    task.run(t.working.opening, start, update);
  }

  /** @param {SubmitEvent} event */
  function resize(event) {
    event.preventDefault();
    task.run(t.working.opening, async (call) => {
      const { puzzle } = await call("open", { board: size.value.normalize("NFKC").trim(), grid: store.puzzle.grid });
      replaceBoard({ ...withBoard(store.puzzle, cellsOf(puzzle)), optional: puzzle.optional });
    });
  }

  function update() {
    grid.value = store.puzzle.grid;
    size.placeholder = t.draw.examples(EXAMPLES[store.puzzle.grid]);
  }

  return { element: section(t.draw.board, grid.element, note(t.draw.gridHelp), form), update };
}
