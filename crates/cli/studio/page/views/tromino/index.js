// The Tromino tab: divide and conquer on a square with a hole, one piece at a time.

import { assignColours } from "../../draw/colour.js";
import { layOut } from "../../draw/figure.js";
import { drawBoard, drawPiece } from "../../draw/scene.js";
import { key, range } from "../../geometry/cells.js";
import { SIDE } from "../../geometry/lattice.js";
import { emptyPuzzle } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { addCursor, createBoard } from "../../ui/board.js";
import { button, createCaption, field, iconButton, note, section, select } from "../../ui/controls.js";
import { fill, h, svg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createTask } from "../../ui/task.js";
import { visit } from "./recursion.js";

/** @import {Square} from "./recursion.js" */

const LARGEST_POWER = 7;
/** Milliseconds between steps, and about the longest that a whole run takes. */
const [BEAT, LONGEST_RUN] = [450, 30_000];
// prettier-ignore
const L3 = { name: "L3", shape: [[0, 0], [1, 0], [1, 1]], count: "any" };

/** Kept while the other tabs are in use. */
const setting = { k: 3, hole: [2, 5] };

/** A frame around the square that is being split, and the lines that split it. @param {Square} square */
function drawSquare({ row, column, side }) {
  const [x, y, length] = [(column - 0.5) * SIDE, (row - 0.5) * SIDE, side * SIDE];
  const cuts = `M${x + length / 2} ${y}v${length}M${x} ${y + length / 2}h${length}`;
  return [
    side > 2 && svg("path", { class: "cuts", d: cuts }),
    svg("rect", { class: "frame", x, y, width: length, height: length, rx: 3 }),
  ];
}

/** @param {Shell} shell @returns {View} */
export function createTrominoView(shell) {
  const [caption, task] = [createCaption(), createTask()];
  const board = createBoard(t.tromino.boardLabel);
  const slider = h("input", { type: "range", min: 0, "aria-label": t.tromino.step });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  const auto = button(t.tromino.run, () => setRunning(timer === 0), { class: "primary" });
  const sizes = range(1, LARGEST_POWER).map((k) => /** @type {[string, string]} */ ([`${k}`, `${2 ** k} × ${2 ** k}`]));
  const size = select(sizes, { onchange: () => load(Number(size.value), setting.hole) });
  const layer = svg("g");
  let run = {
    puzzle: emptyPuzzle("square"),
    tiling: /** @type {Tiling} */ ([]),
    squares: /** @type {Square[]} */ ([]),
  };
  /** @type {import("../../draw/colour.js").Colour[]} */
  let colours = [];
  let [step, timer] = [0, 0];

  /** @param {number} k @param {Cell} wanted the hole */
  function load(k, wanted) {
    const side = 2 ** k;
    const hole = wanted.map((coordinate) => coordinate % side);
    setRunning(false);
    task.run(t.working.solve, async (call) => {
      const { pieces } = await call("tromino", { k, row: hole[0], column: hole[1] });
      const cells = range(0, side - 1).flatMap((row) => range(0, side - 1).map((column) => [row, column]));
      const puzzle = { ...emptyPuzzle("square"), board: cells, remove: [hole], pieces: [L3] };
      const squares = visit({ row: 0, column: 0, side, depth: 0 });
      run = { puzzle, squares, tiling: pieces.map((piece) => ({ piece: L3.name, cells: piece.cells })) };
      colours = assignColours(
        "square",
        pieces,
        squares.map((square) => square.depth),
      );
      Object.assign(setting, { k, hole });

      const figure = layOut("square", cells);
      const [cx, cy] = figure.centre(hole);
      board.show(figure, [
        drawBoard(figure, puzzle, []),
        svg("circle", { class: "hole", cx, cy, r: 0.3 * SIDE }),
        fill(layer, []),
      ]);
      slider.max = `${pieces.length}`;
      shell.showCommand({ verb: "tromino", flags: [k, ...hole].map(String) });
      goTo(0);
    });
  }

  /** @param {number} wanted how many pieces are in place */
  function goTo(wanted) {
    const { tiling, squares } = run;
    step = Math.max(0, Math.min(wanted, tiling.length));
    slider.value = `${step}`;
    while (layer.childElementCount > step) layer.lastElementChild?.remove();
    for (let n = layer.childElementCount; n < step; n++)
      layer.append(drawPiece(board.figure, tiling[n].cells, colours[n]));
    const square = step < tiling.length ? squares[step - 1] : undefined;
    fill(board.overlay, square ? drawSquare(square) : []);
    if (square) caption.say("info", t.tromino.stepOf(step, tiling.length), t.tromino.move(square.side));
    else if (step === 0) caption.say("info", t.tromino.start(2 ** setting.k), t.tromino.invitation);
    else caption.say("good", t.tromino.done(step), `${2 ** setting.k}² − 1 = 3 × ${step}`);
    if (step === tiling.length) setRunning(false);
  }

  /** @param {number} wanted */
  function jump(wanted) {
    setRunning(false);
    goTo(wanted);
  }

  /** @param {boolean} isRunning */
  function setRunning(isRunning) {
    const total = run.tiling.length;
    clearInterval(timer);
    if (isRunning && step === total) goTo(0);
    timer = isRunning ? setInterval(() => goTo(step + Math.ceil((total * BEAT) / LONGEST_RUN)), BEAT) : 0;
    fill(auto, [icon(isRunning ? "pause" : "play"), isRunning ? t.tromino.pause : t.tromino.run]);
  }

  /** @param {Cell} cell */
  const pick = (cell) =>
    cell.every((coordinate) => coordinate >= 0 && coordinate < 2 ** setting.k) && load(setting.k, cell);
  board.element.classList.add("pickable");
  board.element.addEventListener("click", (event) => pick(board.cellOf(event)));
  addCursor(board, {
    cells: () => run.puzzle.board,
    describe: (cell) => t.paint[key(cell) === key(setting.hole) ? "none" : "cell"],
    pick,
  });
  size.value = `${setting.k}`;
  load(setting.k, setting.hole);

  const stepper = h(
    "div",
    { class: "row stepper" },
    iconButton("first", t.tromino.first, () => jump(0)),
    iconButton("previous", t.tromino.previous, () => jump(step - 1)),
    auto,
    iconButton("next", t.tromino.next, () => jump(step + 1)),
    iconButton("last", t.tromino.last, () => jump(Infinity)),
    slider,
  );
  const method = h("ol", { class: "argument" }, ...t.tromino.method.map((sentence) => h("li", {}, sentence)));
  return {
    stage: [caption.element, board.element, stepper, task.element],
    panel: [
      section(t.draw.board, field(t.tromino.size, size), note(t.tromino.help)),
      section(t.tromino.why, method, note(t.tromino.colours)),
    ],
    close() {
      task.stop();
      setRunning(false);
    },
    picture: () => ({ puzzle: run.puzzle, tiling: run.tiling }),
  };
}
