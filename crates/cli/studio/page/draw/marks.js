// The SVG elements of colours, values and the seams of a wrapped board.

import { bounds } from "../geometry/cells.js";
import { SIDE } from "../geometry/lattice.js";
import { cellOf, valueOf } from "../puzzle/marks.js";
import { svg } from "../ui/dom.js";
import { colourOfLetter } from "./colour.js";
import { cellsPath } from "./paths.js";

/** @import {Figure} from "./figure.js" */

/** @param {Figure} figure @param {Puzzle} puzzle */
export const drawTints = (figure, { colours = [] }) =>
  colours.map((mark) =>
    svg("path", { class: "tint", d: cellsPath(figure, [cellOf(mark)]), fill: colourOfLetter(valueOf(mark)).fill }),
  );

/** The letters and values of the board's cells, which no piece may hide. @param {Figure} figure @param {Puzzle} puzzle */
export function drawCellMarks(figure, { colours = [], values = [] }) {
  /** @param {Cell} cell @param {string} text @param {number} down */
  function small(cell, text, down) {
    const [x, y] = figure.centre(cell);
    const by = figure.grid === "triangle" ? 0.22 : 0.33;
    return svg("text", { class: "mark", x, y: y + down * by * SIDE, "font-size": Math.min(10, 55 / text.length) }, [
      text,
    ]);
  }
  const signed = (/** @type {number} */ value) => (value < 0 ? `−${-value}` : `+${value}`);
  return [
    ...colours.map((mark) => small(cellOf(mark), valueOf(mark), -1)),
    ...values.map((mark) => small(cellOf(mark), signed(valueOf(mark)), 1)),
  ];
}

/** @param {Figure} figure @param {Cell[]} cells @param {string} letters one for each cell, with `.` for no colour */
export const drawSpots = (figure, cells, letters) =>
  [...letters].flatMap((letter, n) => {
    if (letter === "." || !cells[n] || !figure.shows(cells[n])) return [];
    const [[x, y], { fill, ink }] = [figure.centre(cells[n]), colourOfLetter(letter)];
    return [
      svg("circle", { class: "spot", cx: x, cy: y, r: 8, fill }),
      svg("text", { x, y, fill: ink, "font-size": 11 }, [letter]),
    ];
  });

/** Edges that are joined have arrows that must meet. @param {Figure} figure @param {Puzzle} puzzle */
export function drawSeams(figure, { wrap, board }) {
  if (!wrap || board.length === 0) return [];
  const { low, high } = bounds(board);
  const layers = figure.grid === "cube" ? figure.headings.map(({ layer }) => [layer]) : [[]];
  return layers.map((layer) => {
    const [[left, top], [right, bottom]] = [low, high].map(([row, column], end) =>
      figure.centre([row, column, ...layer]).map((at) => at + (end - 0.5) * (SIDE + 4)),
    );
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const side = (/** @type {number} */ at, /** @type {number} */ way) =>
      `M${at} ${top}V${bottom}M${at - 4} ${y - 4 * way}l4 ${8 * way}l4 ${-8 * way}`;
    const end = (/** @type {number} */ at) => `M${left} ${at}H${right}M${x - 9} ${at - 4}l8 4l-8 4m9 -8l8 4l-8 4`;
    const d =
      side(left, 1) + side(right, wrap === "mobius" ? -1 : 1) + (wrap === "torus" ? end(top) + end(bottom) : "");
    return svg("path", { class: "seam", d });
  });
}
