// The pieces that remain to be placed.

import { thumbnail } from "../../draw/thumbnail.js";
import { stock } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { fill, h } from "../../ui/dom.js";

/** @param {{least: number, most: number}} copies */
function badge({ least, most }) {
  if (most === Infinity) return least > 0 ? `${least}+` : "∞";
  if (least < most) return `${least}–${most}`;
  return most > 1 ? `×${most}` : "";
}

/** @param {(piece: Piece, press: PointerEvent | null) => void} onTake the press is null for a key */
export function createTray(onTake) {
  const element = h("div", { class: "tiles tray" });
  /** @type {Piece[] | null} */
  let shown = null;
  /** @type {{tile: HTMLButtonElement, copies: HTMLElement}[]} */
  let tiles = [];

  /** @param {Grid} grid @param {Piece} piece @param {number} kind */
  function createTile(grid, piece, kind) {
    const copies = h("span", { class: "badge" });
    const tile = h("button", { class: "tile", title: piece.name }, thumbnail(grid, piece, kind), copies);
    tile.addEventListener("pointerdown", (event) => !tile.disabled && event.button === 0 && onTake(piece, event));
    // The board takes the focus with the piece, and a press would take it back.
    tile.addEventListener("mousedown", (event) => event.preventDefault());
    tile.addEventListener("click", (event) => event.detail === 0 && onTake(piece, null));
    return { tile, copies };
  }

  /** @param {Puzzle} position @param {string | undefined} held the name of the piece in the hand */
  function update(position, held) {
    if (position.pieces !== shown) {
      shown = position.pieces;
      tiles = shown.map((piece, kind) => createTile(position.grid, piece, kind));
      fill(
        element,
        tiles.map(({ tile }) => tile),
      );
    }
    stock(position).forEach((piece, kind) => {
      const { tile, copies } = tiles[kind];
      copies.textContent = badge(piece);
      tile.disabled = piece.most === 0;
      tile.ariaLabel = `${t.play.take(piece.name)} ${badge(piece)}`.trim();
      tile.ariaPressed = String(piece.name === held);
    });
  }

  return { element, update };
}
