// Draws a piece of one's own.

import { store } from "../../app/store.js";
import { colourOfKind } from "../../draw/colour.js";
import { drawHeadings, drawPiece } from "../../draw/scene.js";
import { key, keys, union, without } from "../../geometry/cells.js";
import { normalised } from "../../geometry/turns.js";
import { t } from "../../text/language.js";
import { button, field, note, openDialog } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { createPainter } from "../../ui/painter.js";
import { addPieces } from "./add-pieces.js";

export function openShapeDialog() {
  const { puzzle } = store;
  /** @type {Cell[]} */
  let shape = [];
  const has = (/** @type {Cell} */ cell) => keys(shape).has(key(cell));
  const after = (/** @type {Cell[]} */ stroke) =>
    (stroke.length > 0 && has(stroke[0]) ? without : union)(shape, stroke);
  const name = h("input", { placeholder: `piece-${puzzle.pieces.length + 1}` });
  const complaint = h("p", { class: "complaint", role: "alert" });
  const submit = button(t.draw.addPiece, add, { class: "primary", disabled: true });

  const painter = createPainter(t.draw.shapeLabel, {
    grid: () => puzzle.grid,
    cells: () => shape,
    describe: (cell) => t.paint[has(cell) ? "cell" : "none"],
    draw: (figure, stroke) => [
      ...drawHeadings(figure),
      drawPiece(figure, after(stroke), colourOfKind(puzzle.pieces.length)),
    ],
    commit(stroke) {
      shape = after(stroke);
      submit.disabled = shape.length === 0;
    },
  });

  function add() {
    const refusal = addPieces([{ name: name.value.trim() || name.placeholder, shape: normalised(puzzle.grid, shape) }]);
    if (refusal) complaint.textContent = refusal;
    else dialog.close();
  }

  painter.update();
  const footer = h("footer", {}, field(t.draw.name, name), submit);
  const dialog = openDialog(t.draw.drawPiece, t.close, painter.element, note(t.draw.help), complaint, footer);
}
