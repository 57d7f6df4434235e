// The puzzle's pieces, with their supplies.

import { store } from "../../app/store.js";
import { thumbnail } from "../../draw/thumbnail.js";
import { changed } from "../../puzzle/edit.js";
import { supplyMistake } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";
import { button, iconButton, note, row, section, select } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { createSupplyInput } from "../../ui/supply-input.js";
import { openFamilyDialog } from "./family-dialog.js";
import { openShapeDialog } from "./shape-dialog.js";

/** @param {(pieces: Piece[]) => Piece[]} change */
const changePieces = (change) => store.edit(changed(store.puzzle, { pieces: change(store.puzzle.pieces) }));

export function createPiecesSection() {
  const list = h("ul", { class: "tiles" });
  const complaint = h("p", { class: "complaint", role: "alert" });
  const every = select([["", t.draw.everySupply], ...Object.entries(t.draw.supplies)], {
    "aria-label": t.draw.everySupply,
    onchange() {
      changePieces((pieces) => pieces.map((piece) => ({ ...piece, count: every.value })));
      every.value = "";
    },
  });
  const forAll = row(
    every,
    button(t.draw.removeAll, () => changePieces(() => [])),
  );
  /** @type {ReturnType<typeof tile>[]} */
  let tiles = [];

  /** @param {Piece} piece @param {number} kind */
  function tile(piece, kind) {
    const { name, shape } = piece;
    const supply = createSupplyInput(t.draw.supplyOf(name), (count) =>
      changePieces((pieces) => pieces.with(kind, { ...pieces[kind], count })),
    );
    const drop = () => changePieces((pieces) => pieces.toSpliced(kind, 1));
    const remove = iconButton("close", t.draw.remove(name), drop, { "data-key": `remove-${kind}` });
    const caption = h("span", { class: "name", title: name }, name);
    const remarks = [piece.moves && t.moves[piece.moves], piece.value && t.draw.worth(piece.value)]
      .filter(Boolean)
      .join(", ");
    const element = h(
      "li",
      { class: "tile" },
      h(
        "button",
        { class: "plain", "aria-label": t.draw.change(name), onclick: () => openShapeDialog(kind) },
        thumbnail(store.puzzle.grid, piece, kind),
      ),
      caption,
      remarks && h("span", { class: "name", title: remarks }, remarks),
      supply.element,
      remove,
    );
    return { shape, supply, element };
  }

  function update() {
    const { pieces } = store.puzzle;
    // A change of supply comes as the focus leaves a box; new tiles would swallow the click that took it.
    if (pieces.length !== tiles.length || pieces.some((piece, kind) => piece.shape !== tiles[kind].shape)) {
      tiles = pieces.map(tile);
      fill(
        list,
        tiles.map(({ element }) => element),
      );
    }
    pieces.forEach((piece, kind) => tiles[kind].supply.show(piece.count));
    complaint.textContent = supplyMistake(store.puzzle);
    forAll.hidden = list.hidden = pieces.length === 0;
  }

  const adders = row(
    button(t.draw.pick, openFamilyDialog, { icon: "add" }),
    button(t.draw.drawPiece, () => openShapeDialog(null), { icon: "draw" }),
  );
  return { element: section(t.draw.pieces, adders, list, complaint, note(t.draw.supplyHelp), forAll), update };
}
