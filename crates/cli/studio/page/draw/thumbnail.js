// A piece on its own: flat, or for cubes as a solid.

import { add, bounds, sum } from "../geometry/cells.js";
import { SIDE } from "../geometry/lattice.js";
import { coloursInOrder } from "../puzzle/marks.js";
import { svg } from "../ui/dom.js";
import { colourOfKind, colourOfLetter } from "./colour.js";
import { layOut } from "./figure.js";
import { polygon } from "./paths.js";
import { drawPiece } from "./scene.js";

/** The faces of a cube that can be seen, each with its shadow. Corners are rows, columns and layers. */
// prettier-ignore
const FACES = [
  { shadow: 0, corners: [[0, 0, 1], [0, 1, 1], [1, 1, 1], [1, 0, 1]] },
  { shadow: 0.14, corners: [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]] },
  { shadow: 0.3, corners: [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]] },
];

/** @param {Cell} corner */
const project = ([row, column, layer]) => [
  SIDE * (0.95 * column - 0.5 * row),
  SIDE * (0.25 * column + 0.5 * row - 0.9 * layer),
];

/** Small shapes are all drawn to one scale. @param {Point[]} points @param {Child[]} children */
function framed(points, children) {
  const { low, high } = bounds(points);
  const side = Math.max(4 * SIDE, high[0] - low[0], high[1] - low[1]) + 6;
  const viewBox = [(low[0] + high[0] - side) / 2, (low[1] + high[1] - side) / 2, side, side].join(" ");
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, children);
}

/** Drawn from the back to the front. @param {{cell: Cell, fill: string}[]} cubes */
export function solidThumbnail(cubes) {
  const faces = cubes
    .toSorted((a, b) => sum(a.cell) - sum(b.cell))
    .flatMap(({ cell, fill }) =>
      FACES.map(({ shadow, corners }) => ({ fill, shadow, points: corners.map((by) => project(add(cell, by))) })),
    );
  const paths = faces.flatMap(({ fill, shadow, points }) => [
    svg("path", { d: polygon(points), fill }),
    svg("path", { class: "face", d: polygon(points), "fill-opacity": shadow }),
  ]);
  return framed(
    faces.flatMap((face) => face.points),
    paths,
  );
}

/** @param {Grid} grid @param {Pick<Piece, "shape" | "colours">} piece @param {number} kind */
export function thumbnail(grid, piece, kind) {
  const [{ shape }, colour, letters] = [piece, colourOfKind(kind), coloursInOrder(piece)];
  if (grid === "cube") {
    const fills = [...(letters ?? "")].map((letter) => (letter === "." ? colour : colourOfLetter(letter)).fill);
    return solidThumbnail(shape.map((cell, n) => ({ cell, fill: fills[n] ?? colour.fill })));
  }
  const figure = layOut(grid, shape);
  return framed(shape.flatMap(figure.corners), [drawPiece(figure, shape, colour, "", letters)]);
}
