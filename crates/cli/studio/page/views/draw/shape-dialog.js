// Draws a piece of one's own, or changes one: its shape, colours, name, moves and value.

import { store } from "../../app/store.js";
import { colourOfKind } from "../../draw/colour.js";
import { drawHeadings, drawPiece } from "../../draw/scene.js";
import { bounds, key, keys, subtract, union, without } from "../../geometry/cells.js";
import { normalised } from "../../geometry/turns.js";
import { changed, freeName } from "../../puzzle/edit.js";
import { cellOf, coloursInOrder, marked, toggled, valueOf } from "../../puzzle/marks.js";
import { t } from "../../text/language.js";
import { button, field, note, numberInput, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { createPainter } from "../../ui/painter.js";
import { addPieces } from "./add-pieces.js";
import { createBrush, VALUES } from "./brush.js";

/** @typedef {Omit<Piece, "count">} Draft */

/** A new piece waits here, on its grid, if its dialog is closed before it is added. @type {Map<Grid, Draft>} */
const drafts = new Map();

/** With its least row, column and layer at 0. @param {Grid} grid @param {Draft} piece @returns {Draft} */
function inCorner(grid, piece) {
  const corner = bounds(piece.shape).low.slice(0, grid === "cube" ? 3 : 2);
  const colours = piece.colours?.map(
    (mark) => /** @type {Mark<string>} */ ([...subtract(cellOf(mark), corner), valueOf(mark)]),
  );
  return { ...piece, shape: normalised(grid, piece.shape), colours };
}

/** @param {number | null} kind the place of the piece to change, or null for a new one */
export function openShapeDialog(kind) {
  const { puzzle } = store;
  /** @type {Draft} */
  const first = kind === null ? (drafts.get(puzzle.grid) ?? { name: "", shape: [] }) : puzzle.pieces[kind];
  let draft = first;
  const has = (/** @type {Cell} */ cell) => keys(draft.shape).has(key(cell));
  const brush = createBrush(["cell", "colour"]);
  const name = h("input", { value: draft.name, placeholder: `piece-${(kind ?? puzzle.pieces.length) + 1}` });
  name.addEventListener("input", () => change({ name: name.value }));
  const moves = select([["", t.draw.usualMoves], ...Object.entries(t.moves)], {
    onchange: () => change({ moves: /** @type {Moves} */ (moves.value) || undefined }),
  });
  moves.value = draft.moves ?? "";
  const value = numberInput(VALUES, (value) => change({ value: value || undefined }), { value: draft.value ?? 0 });
  const complaint = h("p", { class: "complaint", role: "alert" });
  const submit = button(kind === null ? t.draw.addPiece : t.draw.keepChanges, finish, { class: "primary" });

  /** @param {Partial<Draft>} part */
  function change(part) {
    draft = { ...draft, ...part };
    if (kind === null) drafts.set(puzzle.grid, draft);
    submit.disabled = draft.shape.length === 0;
    dialog.element.toggleAttribute("data-keep", draft.shape.length > 0);
  }

  /** @param {Cell[]} stroke @returns {Draft} */
  function after(stroke) {
    if (brush.kind === "colour") return { ...draft, colours: toggled(draft.colours, stroke.filter(has), brush.letter) };
    if (stroke.length === 0 || !has(stroke[0])) return { ...draft, shape: union(draft.shape, stroke) };
    return { ...draft, shape: without(draft.shape, stroke), colours: marked(draft.colours, stroke) };
  }

  const painter = createPainter(t.draw.shapeLabel, {
    grid: () => puzzle.grid,
    cells: () => draft.shape,
    describe: (cell) => t.paint[has(cell) ? "cell" : "none"],
    draw(figure, stroke) {
      const piece = after(stroke);
      const colour = colourOfKind(kind ?? puzzle.pieces.length);
      return [...drawHeadings(figure), drawPiece(figure, piece.shape, colour, "", coloursInOrder(piece))];
    },
    commit: (stroke) => change(after(stroke)),
  });

  /** Its copies on the board stay unless they would look different. @param {number} place @param {Draft} piece */
  function replace(place, piece) {
    const { pieces, given } = puzzle;
    const next = { ...pieces[place], ...piece, name: freeName(pieces.toSpliced(place, 1), piece.name) };
    const isAlike = coloursInOrder(next) === coloursInOrder(first);
    const own = (/** @type {Placement} */ placement) => (isAlike ? [{ ...placement, piece: next.name }] : []);
    const renamed = given.flatMap((placement) => (placement.piece === first.name ? own(placement) : [placement]));
    store.edit(changed(puzzle, { pieces: pieces.with(place, next), given: renamed }));
    return null;
  }

  function finish() {
    if (value.ariaInvalid === "true") return value.focus();
    const piece = inCorner(puzzle.grid, { ...draft, name: draft.name.trim() || name.placeholder });
    complaint.textContent = kind === null ? addPieces([piece]) : replace(kind, piece);
    if (complaint.textContent) return;
    if (kind === null) drafts.delete(puzzle.grid);
    dialog.close();
  }

  painter.refit();
  brush.element.append(painter.grow);
  const traits = h(
    "div",
    { class: "traits" },
    field(t.draw.name, name),
    field(t.draw.ownMoves, moves),
    field(t.draw.value, value),
  );
  const heading = kind === null ? t.draw.drawPiece : t.draw.change(first.name);
  const dialog = openDialog(
    heading,
    painter.element,
    brush.element,
    note(t.draw.help),
    traits,
    complaint,
    h("footer", {}, submit),
  );
  change({});
}
