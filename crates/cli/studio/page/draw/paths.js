// SVG path data for cells and for the outlines of shapes.

import { key, keys } from "../geometry/cells.js";
import { distance, neighbours } from "../geometry/lattice.js";

/** @import {Figure} from "./figure.js" */

const ROUNDING = 5;

/** @param {Point} point */
const spell = ([x, y]) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** @param {Point[]} points */
export const polygon = (points) => `M${points.map(spell).join("L")}Z`;

/** @param {Figure} figure @param {Cell[]} cells */
export const cellsPath = (figure, cells) => cells.map((cell) => polygon(figure.corners(cell))).join("");

/** The sides that cells of a shape share. @param {Figure} figure @param {Cell[]} cells */
export function seamsPath(figure, cells) {
  const earlier = new Set();
  const seams = cells.flatMap((cell) => {
    earlier.add(key(cell));
    const corners = figure.corners(cell);
    return neighbours(figure.grid, cell).map((other, side) =>
      earlier.has(key(other)) ? `M${spell(corners[side])}L${spell(corners[(side + 1) % corners.length])}` : "",
    );
  });
  return seams.join("");
}

/** One rounded outline, `inset` within the shape's edge. @param {Figure} figure @param {Cell[]} cells @param {number} inset */
export const outlinePath = (figure, cells, inset) =>
  loops(figure, cells)
    .map((loop) => rounded(loop, inset))
    .join("");

/** The corners along each edge of a shape, with the shape on the right. @param {Figure} figure @param {Cell[]} cells */
function loops(figure, cells) {
  const [inside, walked] = [keys(cells), new Set()];
  /** @type {Point[][]} */
  const found = [];
  for (const start of cells) {
    neighbours(figure.grid, start).forEach((outside, first, { length: sides }) => {
      if (inside.has(key(outside))) return;
      const loop = [];
      let [cell, side] = [start, first];
      while (!walked.has(`${cell} ${side}`)) {
        const next = neighbours(figure.grid, cell)[side];
        if (inside.has(key(next))) {
          const behind = key(cell);
          side = neighbours(figure.grid, next).findIndex((other) => key(other) === behind);
          cell = next;
        } else {
          walked.add(`${cell} ${side}`);
          loop.push(figure.corners(cell)[side]);
        }
        side = (side + 1) % sides;
      }
      if (loop.length > 0) found.push(loop);
    });
  }
  return found;
}

/** @param {Point} from @param {Point} to */
const direction = (from, to) => [0, 1].map((axis) => (to[axis] - from[axis]) / distance(from, to));

/** @param {Point[]} loop @param {number} inset */
function rounded(loop, inset) {
  const bends = loop.flatMap((corner, n) => {
    const arriving = direction(loop[(n + loop.length - 1) % loop.length], corner);
    const leaving = direction(corner, loop[(n + 1) % loop.length]);
    const cosine = arriving[0] * leaving[0] + arriving[1] * leaving[1];
    if (cosine > 0.99) return [];
    const mitre = inset / (1 + cosine);
    const tip = [corner[0] - (arriving[1] + leaving[1]) * mitre, corner[1] + (arriving[0] + leaving[0]) * mitre];
    const along = (/** @type {Point} */ way, /** @type {number} */ length) =>
      spell([tip[0] + way[0] * length, tip[1] + way[1] * length]);
    return `${along(arriving, -ROUNDING)}Q${spell(tip)} ${along(leaving, ROUNDING)}`;
  });
  return `M${bends.join("L")}Z`;
}
