// The Worksheet tab: makes a puzzle with exactly one tiling, and saves it for printing.

import { download } from "../app/bytes.js";
import { randomSeed } from "../app/seed.js";
import { createWatch, store } from "../app/store.js";
import { thumbnail } from "../draw/thumbnail.js";
import { areaMismatch, inventionMistake, mistake } from "../puzzle/mistakes.js";
import { opened, stock } from "../puzzle/model.js";
import { t } from "../text/language.js";
import { createBoard } from "../ui/board.js";
import { button, choice, createCaption, field, note, row, section } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { viewport } from "../ui/viewport.js";

/** @param {Puzzle} puzzle @param {Design} design @returns {Command} */
function commandOf(puzzle, { kept, seed, level, isInvented }) {
  const flags = [isInvented && "--invent", `--seed ${seed}`, level !== "any" && `--difficulty ${level}`];
  return {
    verb: "design",
    puzzle: { ...puzzle, given: kept },
    flags: flags.filter((flag) => flag !== false),
    withoutBoard: isInvented,
  };
}

/** @param {Puzzle} puzzle */
function remainingPieces(puzzle) {
  return stock(puzzle).map((piece, kind) => {
    const { name, most } = piece;
    const copies = most > 1 && h("span", { class: "badge" }, most === Infinity ? "∞" : `×${most}`);
    return most > 0 && h("li", { class: "tile", "aria-label": name }, thumbnail(puzzle.grid, piece, kind), copies);
  });
}

/** @param {ShowCommand} showCommand @returns {View} */
export function createWorksheetView(showCommand) {
  const [caption, task, rating] = [createCaption(), createTask(), createTask()];
  const board = createBoard(t.draw.board);
  const pieces = h("ul", { class: "tiles cutouts", "aria-label": t.draw.pieces });
  const { choices } = store;
  const start = choice(t.draw.board, t.sheet.starts, choices.start, (start) => store.choose({ start, making: false }));
  const level = choice(t.sheet.difficulty, t.sheet.levels, choices.level, (level) =>
    store.choose({ level, making: false }),
  );
  const paper = choice(t.sheet.paper, { a4: "A4", letter: "Letter" }, choices.paper, (paper) =>
    store.choose({ paper }),
  );
  const style = choice(t.save.style, t.save.styles, choices.style, (style) => store.choose({ style }));
  // A number box would drop what it does not like, and read "2cm" as 2.
  const cellSize = h("input", { inputmode: "decimal", placeholder: t.sheet.fit });
  cellSize.addEventListener("input", () => store.choose({ cellSize: cellSize.value }));
  const advice = note("");
  const make = button(t.sheet.make, () => store.choose({ making: true, seed: randomSeed() }), {
    class: "primary",
    icon: "sample",
  });
  const play = button(t.sheet.play, () => store.setView("play"), { icon: "play" });
  const save = button(t.sheet.save, print, { class: "primary", icon: "save" });

  /** The given pieces that are the user's own, and not those of the last design. */
  const ownGiven = () => store.state.design?.kept ?? store.puzzle.given;

  function design() {
    const [{ puzzle }, { seed, level, start }] = [store, store.choices];
    const isInvented = start === "invent";
    const kept = isInvented ? [] : ownGiven();
    const work = async (/** @type {Call} */ call) => {
      const { grid, moves, pieces } = puzzle;
      const subject = isInvented ? { piecesOf: { grid, moves, pieces } } : { puzzle: { ...puzzle, given: kept } };
      const { designs } = await call("design", {
        ...subject,
        number: 1,
        seed,
        difficulty: level === "any" ? undefined : level,
      });
      const made = opened(designs[0].puzzle).puzzle;
      store.setDesigned(isInvented ? { ...made, moves, pieces } : { ...puzzle, given: made.given }, {
        kept,
        seed,
        level,
        isInvented,
      });
    };
    task.run(t.working.design, work, () => store.choose({ making: false }));
  }

  function print() {
    const { cellSize, paper, style } = store.choices;
    const typed = cellSize.normalize("NFKC").replaceAll("。", ".").trim();
    const millimetres = /^(\d+(?:\.\d+)?)\s*(?:mm)?$/i.exec(typed)?.[1];
    if (typed && !millimetres) return task.showError(t.mistake.cellSize(cellSize));
    const size = typed ? Number(millimetres) : undefined;
    const request = { puzzle: store.titled(store.puzzle), paper, style, cell_size: size, language: t.tag };
    task.run(t.working.saving, async (call) => download("worksheet.pdf", await call("worksheet", request)));
  }

  /** @param {string | null} blocker */
  function showPuzzle(blocker) {
    const { puzzle, design } = store.state;
    board.showPuzzle(puzzle);
    fill(pieces, remainingPieces(puzzle));
    showCommand(design ? commandOf(puzzle, design) : { verb: "design", puzzle });
    rating.stop();
    if (blocker) return caption.say("warning", t.notReady, blocker);
    caption.say("info", t.sheet.invitation, t.sheet.explanation);
    if (mistake(puzzle)) return;
    rating.run(t.working.checking, async (call) => {
      const { ways, difficulty } = await call("rate", { puzzle });
      const detail = difficulty && t.sheet.rated(t.sheet.levels[difficulty], puzzle.given.length);
      if (ways === "one") caption.say("good", t.sheet.unique, detail ?? undefined);
      else if (ways === "several") caption.say("info", t.sheet.several, t.sheet.explanation);
      else caption.say("warning", t.solve.impossible, t.play.seeProof);
    });
  }

  const [whenChanged, whenAsked] = [createWatch(), createWatch()];
  function update() {
    const { puzzle, choices, design: made } = store.state;
    const isInventing = choices.start === "invent";
    const blocker = isInventing ? inventionMistake(puzzle) : (mistake(puzzle) ?? areaMismatch(puzzle));
    [start.value, level.value, paper.value, style.value] = [choices.start, choices.level, choices.paper, choices.style];
    if (cellSize.value !== choices.cellSize) cellSize.value = choices.cellSize;
    advice.textContent = isInventing ? t.sheet.dropsGiven : t.sheet.keepsGiven;
    advice.hidden = ownGiven().length === 0;
    make.disabled = blocker !== null;
    play.disabled = save.disabled = mistake(puzzle) !== null;
    whenChanged([puzzle, made, blocker], () => showPuzzle(blocker));
    whenAsked([choices.making && choices.seed], () => (choices.making ? design() : task.cancel()));
  }

  return {
    stage: [
      caption.element,
      h("div", { class: "sheet" }, viewport(board.element), pieces),
      rating.element,
      task.element,
    ],
    panel: [
      section(t.sheet.first, start.element, field(t.sheet.difficulty, level.element), row(make, play), advice),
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
    close: () => [task, rating].forEach(({ stop }) => stop()),
  };
}
