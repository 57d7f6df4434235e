// The Draw tab: the board, the pieces and the rules.

import { createWatch, store } from "../../app/store.js";
import { drawPuzzle } from "../../draw/scene.js";
import { key, keys, without } from "../../geometry/cells.js";
import { painted } from "../../puzzle/edit.js";
import { toggled } from "../../puzzle/marks.js";
import { areaMismatch, excess, mistake } from "../../puzzle/mistakes.js";
import { cellsOf } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { button, createCaption, note, row } from "../../ui/controls.js";
import { createPainter } from "../../ui/painter.js";
import { createTask } from "../../ui/task.js";
import { viewport } from "../../ui/viewport.js";
import { createBoardSection } from "./board-section.js";
import { createBrush } from "./brush.js";
import { createPiecesSection } from "./pieces-section.js";
import { createRulesSection } from "./rules-section.js";

/** @param {Puzzle} puzzle @param {Cell} cell */
function paintOf(puzzle, cell) {
  if (keys(puzzle.optional).has(key(cell))) return "optional";
  return keys(cellsOf(puzzle)).has(key(cell)) ? "cell" : "none";
}

/** @param {ShowCommand} showCommand @returns {View} */
export function createDrawView(showCommand) {
  const [caption, task] = [createCaption(), createTask()];
  const brush = createBrush(["cell", "optional", "colour", "value"]);
  const sections = [createBoardSection(task), createPiecesSection(), createRulesSection()];
  const solve = button(t.draw.solve, () => store.setView("solve"), { class: "primary", icon: "solve" });

  /** A stroke that starts on the brush's own paint takes that paint away. @param {Cell[]} stroke */
  function after(stroke) {
    const { puzzle } = store;
    if (stroke.length === 0) return puzzle;
    const { kind, letter, value } = brush;
    const onBoard = without(stroke, without(stroke, cellsOf(puzzle)));
    if (kind === "colour") return { ...puzzle, colours: toggled(puzzle.colours, onBoard, letter) };
    if (kind === "value") return { ...puzzle, values: toggled(puzzle.values, onBoard, value) };
    const beneath = kind === "optional" ? "cell" : "none";
    return painted(puzzle, stroke, paintOf(puzzle, stroke[0]) === kind ? beneath : kind);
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
      else store.edit(puzzle);
    },
  });

  const whenReplaced = createWatch();
  function update() {
    const { puzzle, edition } = store.state;
    const trouble = mistake(puzzle) ?? areaMismatch(puzzle);
    caption.say(
      trouble ? "warning" : "good",
      t.draw.summary(cellsOf(puzzle).length, puzzle.pieces.length),
      trouble ?? t.draw.ready,
    );
    whenReplaced([edition], painter.refit);
    painter.update();
    sections.forEach((part) => part.update());
    showCommand({ verb: "solve", puzzle });
  }

  return {
    stage: [
      caption.element,
      viewport(painter.element, painter.grow),
      note(t.draw.help),
      row(brush.element, solve),
      task.element,
    ],
    panel: sections.map((part) => part.element),
    update,
    close: task.stop,
  };
}
