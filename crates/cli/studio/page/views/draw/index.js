// The Draw tab: the board, the pieces and the rules.

import { store } from "../../app/store.js";
import { drawPuzzle } from "../../draw/scene.js";
import { key, keys } from "../../geometry/cells.js";
import { painted } from "../../puzzle/edit.js";
import { areaMismatch, excess, mistake } from "../../puzzle/mistakes.js";
import { cellsOf } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { button, choice, createCaption, note, row } from "../../ui/controls.js";
import { createPainter } from "../../ui/painter.js";
import { createTask } from "../../ui/task.js";
import { createBoardSection } from "./board-section.js";
import { createPiecesSection } from "./pieces-section.js";
import { createRulesSection } from "./rules-section.js";

/** @param {Puzzle} puzzle @param {Cell} cell */
function paintOf(puzzle, cell) {
  if (keys(puzzle.optional).has(key(cell))) return "optional";
  return keys(cellsOf(puzzle)).has(key(cell)) ? "cell" : "none";
}

/** @param {Shell} shell @returns {View} */
export function createDrawView(shell) {
  const [caption, task] = [createCaption(), createTask()];
  const brush = choice(t.draw.brush, t.draw.brushes, "cell");
  const sections = [createBoardSection(task), createPiecesSection(), createRulesSection()];
  const solve = button(t.draw.solve, () => shell.showView("solve"), { class: "primary", icon: "solve" });

  /** A stroke that starts on the brush's own paint takes that paint away. @param {Cell[]} stroke */
  function after(stroke) {
    const { puzzle } = store;
    if (stroke.length === 0) return puzzle;
    const beneath = brush.value === "optional" ? "cell" : "none";
    return painted(puzzle, stroke, paintOf(puzzle, stroke[0]) === brush.value ? beneath : brush.value);
  }

  const painter = createPainter(t.draw.boardLabel, {
    grid: () => store.puzzle.grid,
    cells: () => store.puzzle.board,
    describe: (cell) => t.paint[paintOf(store.puzzle, cell)],
    draw(figure, stroke) {
      const puzzle = after(stroke);
      return drawPuzzle(figure, puzzle, puzzle.given);
    },
    commit(stroke) {
      const puzzle = after(stroke);
      const tooMuch = excess(puzzle);
      if (tooMuch) task.showError(tooMuch);
      else store.setPuzzle(puzzle);
    },
  });

  function update() {
    const { puzzle } = store;
    const trouble = mistake(puzzle) ?? areaMismatch(puzzle);
    caption.say(
      trouble ? "warning" : "good",
      t.draw.summary(cellsOf(puzzle).length, puzzle.pieces.length),
      trouble ?? t.draw.ready,
    );
    painter.update();
    sections.forEach((part) => part.update());
    shell.showCommand({ verb: "solve", puzzle });
  }

  return {
    stage: [caption.element, painter.element, note(t.draw.help), row(brush.element, solve), task.element],
    panel: sections.map((part) => part.element),
    update,
    close: task.stop,
  };
}
