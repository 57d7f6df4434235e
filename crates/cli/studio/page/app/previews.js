// Small pictures of the catalogue's puzzles, made one after another while the list is already in use.

import { layOut } from "../draw/figure.js";
import { coloursOf, drawPuzzle, extentOf } from "../draw/scene.js";
import { solidThumbnail } from "../draw/thumbnail.js";
import { dated } from "../puzzle/edit.js";
import { svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @type {Map<string, SVGElement>} */
const made = new Map();

/** @param {Puzzle} puzzle @param {Tiling} tiling */
function draw(puzzle, tiling) {
  if (puzzle.grid === "cube" && tiling.length > 0) {
    const colours = coloursOf(puzzle, tiling);
    return solidThumbnail(tiling.flatMap(({ cells }, n) => cells.map((cell) => ({ cell, fill: colours[n].fill }))));
  }
  const figure = layOut(puzzle.grid, extentOf(puzzle));
  return svg("svg", { class: "board", viewBox: figure.viewBox }, drawPuzzle(figure, puzzle, tiling));
}

/** @param {string} catalog the puzzle's name @param {Call} call */
export async function preview(catalog, call) {
  if (!made.has(catalog)) {
    const opened = await call("open", { catalog });
    if (opened.guest) return icon("solid");
    const puzzle = dated(opened.puzzle);
    const solution = await call("solve", { puzzle });
    made.set(catalog, draw(puzzle, solution.status === "solved" ? solution.tiling : []));
  }
  return made.get(catalog);
}
