// The SVG elements of a board and of the pieces on it.

import { covered, key, keys, without } from "../geometry/cells.js";
import { cellsOf, MOST_CELLS } from "../puzzle/model.js";
import { t } from "../text/language.js";
import { svg } from "../ui/dom.js";
import { assignColours } from "./colour.js";
import { drawCellMarks, drawSeams, drawSpots, drawTints } from "./marks.js";
import { cellsPath, outlinePath, seamsPath } from "./paths.js";

/** @import {Colour} from "./colour.js" */
/** @import {Figure} from "./figure.js" */

const PIECE_INSET = 1.1;
const LONGEST_LABEL = 8;

/** @param {Figure} figure @param {Cell[]} cells @param {string} className */
export const drawCells = (figure, cells, className) => svg("path", { class: className, d: cellsPath(figure, cells) });

/** @param {Figure} figure @param {Cell[]} cells @param {string} className */
export const drawOutline = (figure, cells, className) =>
  svg("path", { class: className, d: outlinePath(figure, cells, 0) });

/** @param {Figure} figure @param {Cell} cell @param {string} text @param {string} [fill] */
export function drawLabel(figure, cell, text, fill) {
  const [x, y] = figure.centre(cell);
  const shown = [...text].slice(0, LONGEST_LABEL);
  const size = Math.min(14, 50 / shown.length);
  return svg("text", { class: fill ? undefined : "label", x, y, fill, "font-size": size }, [shown.join("")]);
}

/** @param {Figure} figure */
export const drawHeadings = (figure) =>
  figure.headings.map(({ layer, at: [x, y] }) => svg("text", { class: "heading", x, y }, [t.layer(layer)]));

/** In each layer, the cells of all layers, so that the eye can line them up. @param {Figure} figure @param {Cell[]} cells */
function drawFootprint(figure, cells) {
  const columns = [...new Map(cells.map(([row, column]) => [key([row, column]), [row, column]])).values()];
  if (columns.length * figure.headings.length > 4 * MOST_CELLS) return null;
  const everywhere = figure.headings.flatMap(({ layer }) => columns.map((column) => [...column, layer]));
  return drawCells(figure, without(everywhere, cells), "blank");
}

/** The board, with grid lines only where no piece will hide them. @param {Figure} figure @param {Puzzle} puzzle @param {Tiling} tiling */
export function drawBoard(figure, puzzle, tiling) {
  const cells = cellsOf(puzzle);
  const rings = puzzle.optional.map(figure.centre).map(([cx, cy]) => svg("circle", { class: "ring", cx, cy, r: 8 }));
  const labels = Object.entries(puzzle.labels).map(([text, cell]) => drawLabel(figure, cell, text));
  const rim = svg("path", { class: "rim", d: outlinePath(figure, cells, -PIECE_INSET) });
  const board = [
    rim,
    ...drawTints(figure, puzzle),
    svg("path", { class: "cells", d: seamsPath(figure, without(cells, covered(tiling))) }),
  ];
  return svg("g", {}, [...drawHeadings(figure), drawFootprint(figure, cells), ...board, ...rings, ...labels]);
}

/** @param {Figure} figure @param {Cell[]} all @param {Colour} colour @param {string} [className] @param {string} [letters] of its own colours */
export function drawPiece(figure, all, colour, className = "", letters = "") {
  const cells = all.filter(figure.shows);
  const d = outlinePath(figure, cells, PIECE_INSET);
  return svg("g", { class: `piece ${className}` }, [
    svg("path", { class: "body", d, fill: colour.fill }),
    svg("path", { class: "seams", d: seamsPath(figure, cells) }),
    className === "given" && svg("path", { d, fill: "url(#hatching)" }),
    ...drawSpots(figure, all, letters),
  ]);
}

/** A lone kind of piece uses the whole palette. @param {Puzzle} puzzle @param {Tiling} tiling */
export function coloursOf(puzzle, tiling) {
  const kinds = new Map(puzzle.pieces.length > 1 ? puzzle.pieces.map(({ name }, kind) => [name, kind]) : []);
  return assignColours(
    puzzle.grid,
    tiling,
    tiling.map(({ piece }) => kinds.get(piece) ?? null),
  );
}

/**
 * Given pieces are hatched. Pieces are numbered if they must be followed through layers or across a seam.
 * @param {Figure} figure @param {Puzzle} puzzle @param {Tiling} tiling
 */
function drawTiling(figure, puzzle, tiling) {
  const colours = coloursOf(puzzle, tiling);
  const given = keys(covered(puzzle.given));
  const isSplit = (/** @type {Cell[]} */ cells) => outlinePath(figure, cells, 0).lastIndexOf("M") > 0;
  return tiling.map(({ piece, cells, colours: letters }, n) => {
    const drawn = drawPiece(figure, cells, colours[n], given.has(key(cells[0])) ? "given" : "", letters);
    drawn.append(svg("title", {}, [piece]));
    if (!letters && (puzzle.grid === "cube" || (puzzle.wrap && isSplit(cells))))
      drawn.append(...cells.map((cell) => drawLabel(figure, cell, `${n + 1}`, colours[n].ink)));
    return drawn;
  });
}

/** The cells that a picture of a puzzle needs room for. @param {Puzzle} puzzle */
export const extentOf = (puzzle) =>
  puzzle.wrap ? puzzle.board : without(puzzle.board, without(puzzle.remove, Object.values(puzzle.labels)));

/** @param {Figure} figure @param {Puzzle} puzzle @param {Tiling} tiling */
export const drawPuzzle = (figure, puzzle, tiling) => [
  drawBoard(figure, puzzle, tiling),
  svg("g", {}, drawTiling(figure, puzzle, tiling)),
  svg("g", {}, [...drawCellMarks(figure, puzzle), ...drawSeams(figure, puzzle)]),
];
