// The Tromino tab: divide and conquer on a square with a hole, one piece at a time.

import { LARGEST_POWER } from "../../app/state.js";
import { createWatch, store } from "../../app/store.js";
import { colourOfKind } from "../../draw/colour.js";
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
import { viewport } from "../../ui/viewport.js";
import { visit } from "./recursion.js";

/** @import {Square} from "./recursion.js" */

/** Milliseconds between steps, and about the longest that a whole run takes. */
const [BEAT, LONGEST_RUN] = [450, 30_000];
// prettier-ignore
const L3 = { name: "L3", shape: [[0, 0], [1, 0], [1, 1]], count: "any" };

/** @param {Tromino} board @returns {Puzzle} */
function puzzleOf({ k, hole }) {
  const cells = range(0, 2 ** k - 1).flatMap((row) => range(0, 2 ** k - 1).map((column) => [row, column]));
  return { ...emptyPuzzle("square"), board: cells, remove: [hole], pieces: [L3] };
}

/** A frame around the square that is being split, and the lines that split it. @param {Square} square */
function drawSquare({ row, column, side }) {
  const [x, y, length] = [(column - 0.5) * SIDE, (row - 0.5) * SIDE, side * SIDE];
  const cuts = `M${x + length / 2} ${y}v${length}M${x} ${y + length / 2}h${length}`;
  return [
    side > 2 && svg("path", { class: "cuts", d: cuts }),
    svg("rect", { class: "frame", x, y, width: length, height: length, rx: 3 }),
  ];
}

/** @param {ShowCommand} showCommand @returns {View} */
export function createTrominoView(showCommand) {
  const [caption, task] = [createCaption(), createTask()];
  const board = createBoard(t.tromino.boardLabel);
  const slider = h("input", { type: "range", min: 0, "aria-label": t.tromino.step });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  const auto = button(t.tromino.run, () => setRunning(timer === 0), { class: "primary" });
  const sizes = range(1, LARGEST_POWER).map((k) => /** @type {[string, string]} */ ([`${k}`, `${2 ** k} × ${2 ** k}`]));
  const size = select(sizes, { onchange: () => resize(Number(size.value)) });
  const layer = svg("g");
  const now = () => store.state.tromino;
  const total = () => (4 ** now().k - 1) / 3;
  /** Null until the pieces have come. @type {{pieces: Cell[][], squares: Square[]} | null} */
  let run = null;
  let timer = 0;

  const resize = (/** @type {number} */ k) => store.setTromino({ k, hole: now().hole.map((at) => at % 2 ** k) });

  function load() {
    const { k, hole } = now();
    run = null;
    setRunning(false);
    [size.value, slider.max] = [`${k}`, `${total()}`];
    showCommand({ verb: "tromino", flags: [k, ...hole].map(String) });
    const puzzle = puzzleOf(now());
    const figure = layOut("square", puzzle.board);
    const [cx, cy] = figure.centre(hole);
    board.show(figure, [
      drawBoard(figure, puzzle, []),
      svg("circle", { class: "hole", cx, cy, r: 0.3 * SIDE }),
      fill(layer, []),
    ]);
    task.run(t.working.solve, async (call) => {
      const { pieces } = await call("tromino", { k, hole });
      run = { pieces, squares: visit({ row: 0, column: 0, side: 2 ** k, depth: 0 }) };
      showStep();
    });
  }

  function showStep() {
    const { k, step } = now();
    slider.value = `${step}`;
    if (!run) return;
    const { pieces, squares } = run;
    while (layer.childElementCount > step) layer.lastElementChild?.remove();
    for (let n = layer.childElementCount; n < step; n++) {
      layer.append(drawPiece(board.figure, pieces[n], colourOfKind(squares[n].depth)));
    }
    const square = step < total() ? squares[step - 1] : undefined;
    fill(board.overlay, square ? drawSquare(square) : []);
    if (square) caption.say("info", t.tromino.stepOf(step, total()), t.tromino.move(square.side));
    else if (step === 0) caption.say("info", t.tromino.start(2 ** k), t.tromino.invitation);
    else caption.say("good", t.tromino.done(step), `${2 ** k}² − 1 = 3 × ${step}`);
    if (step === total()) setRunning(false);
  }

  /** @param {number} wanted how many pieces are in place */
  const goTo = (wanted) => store.setTrominoStep(Math.max(0, Math.min(wanted, total())));

  /** @param {number} wanted */
  function jump(wanted) {
    setRunning(false);
    goTo(wanted);
  }

  /** @param {boolean} isRunning */
  function setRunning(isRunning) {
    clearInterval(timer);
    if (isRunning && now().step === total()) goTo(0);
    timer = isRunning ? setInterval(() => goTo(now().step + Math.ceil((total() * BEAT) / LONGEST_RUN)), BEAT) : 0;
    fill(auto, [icon(isRunning ? "pause" : "play"), isRunning ? t.tromino.pause : t.tromino.run]);
  }

  /** @param {Cell} hole */
  const pick = (hole) => hole.every((at) => at >= 0 && at < 2 ** now().k) && store.setTromino({ k: now().k, hole });
  board.element.classList.add("pickable");
  board.element.addEventListener("click", (event) => pick(board.cellOf(event)));
  addCursor(board, {
    cells: () => puzzleOf(now()).board,
    describe: (cell) => t.paint[key(cell) === key(now().hole) ? "none" : "cell"],
    pick,
  });

  const whenMoved = createWatch();
  const stepper = h(
    "div",
    { class: "row stepper" },
    iconButton("first", t.tromino.first, () => jump(0)),
    iconButton("previous", t.tromino.previous, () => jump(now().step - 1)),
    auto,
    iconButton("next", t.tromino.next, () => jump(now().step + 1)),
    iconButton("last", t.tromino.last, () => jump(Infinity)),
    slider,
  );
  const method = h("ol", { class: "argument" }, ...t.tromino.method.map((sentence) => h("li", {}, sentence)));
  return {
    stage: [caption.element, viewport(board.element), stepper, task.element],
    panel: [
      section(t.draw.board, field(t.tromino.size, size), note(t.tromino.help)),
      section(t.tromino.why, method, note(t.tromino.colours)),
    ],
    update() {
      whenMoved([now().k, key(now().hole)], load);
      showStep();
    },
    close() {
      task.stop();
      setRunning(false);
    },
    exhibit() {
      const { step, ...square } = now();
      return { other: puzzleOf(now()), shown: { tromino: { board: square, step } } };
    },
  };
}
