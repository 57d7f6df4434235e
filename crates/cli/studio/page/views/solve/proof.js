// A proof: the board in the colours of its weights, and the argument.

import { colourOfWeight } from "../../draw/colour.js";
import { layOut } from "../../draw/figure.js";
import { drawCells, drawLabel, drawPuzzle, extentOf } from "../../draw/scene.js";
import { key } from "../../geometry/cells.js";
import { openCells } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { createBoard } from "../../ui/board.js";
import { h, picture, svg } from "../../ui/dom.js";
import { viewport } from "../../ui/viewport.js";

/** @param {import("../../draw/figure.js").Figure} figure @param {Puzzle} puzzle @param {Weights} proof */
function drawWeights(figure, puzzle, proof) {
  const weights = new Map(proof.weights.map((row) => [key(row.slice(0, -1)), row[row.length - 1]]));
  const heaviest = Math.max(1, ...[...weights.values()].map(Math.abs));
  const weightOf = (/** @type {Cell} */ cell) => weights.get(key(cell)) ?? 0;
  const [open, showsNumbers] = [openCells(puzzle), proof.weights.some((row) => row.at(-1) !== 1)];
  return [...new Set(open.map(weightOf))].map((weight) => {
    const cells = open.filter((cell) => weightOf(cell) === weight);
    const { fill, ink } = colourOfWeight(weight, heaviest);
    const numbers = showsNumbers
      ? cells.map((cell) => drawLabel(figure, cell, `${weight}`.replace("-", "−"), ink))
      : [];
    return svg("g", { fill, "data-weight": weight }, [drawCells(figure, cells, "weighted"), ...numbers]);
  });
}

/** @param {Puzzle} puzzle @param {Impossible} solution @returns {Child[]} */
export function proofContent(puzzle, { proof, sentences, picture: pictures }) {
  const board = createBoard(t.solve.proofLabel);
  const figure = layOut(puzzle.grid, extentOf(puzzle));
  const weights = proof.kind === "weights" && proof.weights.length > 0 ? drawWeights(figure, puzzle, proof) : [];
  board.show(figure, [...drawPuzzle(figure, puzzle, puzzle.given), ...weights]);

  const steps = h("ol", { class: "argument" }, ...sentences[t.tag].map((sentence) => h("li", {}, sentence)));
  const drawn = pictures ? picture(pictures[t.tag], t.solve.proofLabel) : board.element;
  return [h("div", { class: "proof" }, viewport(drawn), h("div", { class: "steps", tabindex: 0 }, steps))];
}
