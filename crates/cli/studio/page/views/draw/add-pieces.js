// What both ways of adding pieces end in.

import { store } from "../../app/store.js";
import { withPieces } from "../../puzzle/edit.js";
import { excess } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";

/** Returns why the pieces were not added, or null. @param {Omit<Piece, "count">[]} pieces */
export function addPieces(pieces) {
  const { puzzle } = store;
  // As on the command line, a lone shape may be used any number of times.
  const count = puzzle.pieces.length + pieces.length === 1 ? "any" : "1";
  const grown = withPieces(
    puzzle,
    pieces.map((piece) => ({ ...piece, count })),
  );
  const refusal = grown.pieces.length === puzzle.pieces.length ? t.mistake.knownShape : excess(grown);
  if (!refusal) store.edit(grown);
  return refusal;
}
