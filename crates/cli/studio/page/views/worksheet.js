// The Worksheet tab: makes a puzzle with exactly one tiling, and saves it for printing.

import { download } from "../app/bytes.js";
import { randomSeed } from "../app/seed.js";
import { store } from "../app/store.js";
import { thumbnail } from "../draw/thumbnail.js";
import { areaMismatch, inventionMistake, mistake } from "../puzzle/mistakes.js";
import { inFull } from "../puzzle/model.js";
import { stock } from "../puzzle/model.js";
import { t } from "../text/language.js";
import { createBoard } from "../ui/board.js";
import { button, choice, createCaption, field, note, row, section } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";

/**
 * The puzzles that were counted and have one tiling. Any edit but a new title makes another puzzle.
 * Each is found by its list of given pieces.
 * @type {WeakMap<Tiling, {board: Cell[], difficulty: Difficulty, command: Command}>}
 */
const origins = new WeakMap();

/** @param {Puzzle} puzzle */
function originOf({ given, board }) {
  const origin = origins.get(given);
  return origin?.board === board ? origin : undefined;
}

/** @param {Puzzle} puzzle */
function remainingPieces(puzzle) {
  return stock(puzzle).map(({ name, shape, most }, kind) => {
    const copies = most > 1 && h("span", { class: "badge" }, most === Infinity ? "∞" : `×${most}`);
    return most > 0 && h("li", { class: "tile", "aria-label": name }, thumbnail(puzzle.grid, shape, kind), copies);
  });
}

/** @param {Shell} shell @returns {View} */
export function createWorksheetView(shell) {
  const [caption, task] = [createCaption(), createTask()];
  const board = createBoard(t.draw.board);
  const pieces = h("ul", { class: "tiles cutouts", "aria-label": t.draw.pieces });
  const start = choice(t.draw.board, t.sheet.starts, "keep", update);
  const level = choice(t.sheet.difficulty, t.sheet.levels, "any");
  const paper = choice(t.sheet.paper, { a4: "A4", letter: "Letter" }, "a4");
  const style = choice(t.save.style, t.save.styles, "colour");
  // A number box would drop what it does not like, and read "2cm" as 2.
  const cellSize = h("input", { inputmode: "decimal", placeholder: t.sheet.fit });
  const replacement = note(t.sheet.replacesGiven);
  const make = button(t.sheet.make, design, { class: "primary", icon: "sample" });
  const play = button(t.sheet.play, () => shell.showView("play"), { icon: "play" });
  const save = button(t.sheet.save, print, { class: "primary", icon: "save" });

  function design() {
    const source = { ...store.puzzle, given: [] };
    const [seed, invent] = [randomSeed(), start.value === "invent" || undefined];
    const aim = level.value === "any" ? undefined : level.value;
    const flags = [invent && "--invent", `--seed ${seed}`, aim && `--difficulty ${aim}`].filter(
      (flag) => flag !== undefined,
    );
    task.run(t.working.design, async (call) => {
      const { grid, moves, pieces } = source;
      const subject = invent ? { piecesOf: { format: 1, grid, moves, pieces } } : { puzzle: source };
      const { designs } = await call("design", { ...subject, number: 1, seed, difficulty: aim });
      const [{ puzzle, difficulty }] = designs;
      // The store keeps its own copy of a puzzle that it holds already.
      store.setPuzzle({ ...inFull(puzzle), title: source.title, moves: source.moves });
      origins.set(store.puzzle.given, {
        board: store.puzzle.board,
        difficulty,
        command: { verb: "design", puzzle: source, flags, withoutBoard: invent },
      });
      update();
    });
  }

  function print() {
    const typed = cellSize.value.normalize("NFKC").replaceAll("。", ".").trim();
    const millimetres = /^(\d+(?:\.\d+)?)\s*(?:mm)?$/i.exec(typed)?.[1];
    if (typed && !millimetres) return task.showError(t.mistake.cellSize(cellSize.value));
    const size = typed ? Number(millimetres) : undefined;
    const request = { puzzle: store.puzzle, paper: paper.value, style: style.value, cell_size: size };
    task.run(t.working.saving, async (call) => download("worksheet.pdf", await call("worksheet", request)));
  }

  function update() {
    const { puzzle } = store;
    const origin = originOf(puzzle);
    const blocker = start.value === "invent" ? inventionMistake(puzzle) : (mistake(puzzle) ?? areaMismatch(puzzle));
    task.stop();
    if (blocker) caption.say("warning", t.notReady, blocker);
    else if (origin)
      caption.say("good", t.sheet.unique, t.sheet.rated(t.sheet.levels[origin.difficulty], puzzle.given.length));
    else caption.say("info", t.sheet.invitation, t.sheet.explanation);
    replacement.hidden = puzzle.given.length === 0;
    make.disabled = blocker !== null;
    play.disabled = save.disabled = mistake(puzzle) !== null;
    board.showPuzzle(puzzle);
    fill(pieces, remainingPieces(puzzle));
    shell.showCommand(origin?.command ?? { verb: "design", puzzle: { ...puzzle, given: [] } });
  }

  return {
    stage: [caption.element, h("div", { class: "sheet" }, board.element, pieces), task.element],
    panel: [
      section(t.sheet.first, start.element, field(t.sheet.difficulty, level.element), row(make, play), replacement),
      section(
        t.sheet.second,
        note(t.sheet.contents),
        field(t.sheet.paper, paper.element),
        field(t.save.style, style.element),
        field(t.sheet.cellSize, cellSize),
        row(save),
      ),
    ],
    update,
    close: task.stop,
  };
}
