// The common mistakes in a puzzle, in the reader's language.

import { t } from "../text/language.js";
import { areas, awaitsRemoval, cellsOf, MOST_CELLS, MOST_PIECES, rulesOn } from "./model.js";
import { limits, parseSupply } from "./supply.js";

/** @param {Puzzle} puzzle */
export function excess(puzzle) {
  if (puzzle.board.length > MOST_CELLS) return t.mistake.manyCells(MOST_CELLS);
  return puzzle.pieces.length > MOST_PIECES ? t.mistake.manyPieces(MOST_PIECES) : null;
}

/** @param {Puzzle} puzzle */
export function supplyMistake({ pieces }) {
  const piece = pieces.find(({ count }) => !parseSupply(count));
  return piece ? t.mistake.supply(t.draw.supplyOf(piece.name), piece.count) : null;
}

/** @param {Puzzle} puzzle */
export const gapsMistake = ({ gaps }) => (parseSupply(gaps) ? null : t.mistake.supply(t.draw.gaps, gaps));

/** What keeps the pieces from being used on any board. @param {Puzzle} puzzle */
export function pieceMistake(puzzle) {
  if (puzzle.pieces.length === 0) return t.mistake.noPieces;
  return supplyMistake(puzzle) ?? gapsMistake(puzzle);
}

/** What keeps a puzzle from being put to the solver. @param {Puzzle} puzzle */
export const mistake = (puzzle) => (cellsOf(puzzle).length === 0 ? t.mistake.noBoard : pieceMistake(puzzle));

/** What keeps a puzzle from being written as a file. @param {Puzzle} puzzle */
export const savingMistake = (puzzle) =>
  cellsOf(puzzle).length === 0 ? t.mistake.noBoard : (supplyMistake(puzzle) ?? gapsMistake(puzzle));

/** What keeps a board from being invented for the pieces. @param {Puzzle} puzzle */
export function inventionMistake(puzzle) {
  const hasBoardRules = rulesOn(puzzle).length > 0 || puzzle.lies_on || limits(puzzle.gaps).most > 0;
  return pieceMistake(puzzle) ?? (hasBoardRules ? t.mistake.boardRules : null);
}

/** Why the areas cannot match, if that is plain. @param {Puzzle} puzzle */
export function areaMismatch(puzzle) {
  const { board, least, most, stride } = areas(puzzle);
  if (board < least) return t.mistake.tooMuchArea(board, least);
  if (awaitsRemoval(puzzle)) return t.mistake.labelledCells(board - most);
  if (board > most) return t.mistake.tooLittleArea(board, most);
  return stride > 1 && (board - least) % stride !== 0 ? t.mistake.skippedArea(board, stride, least % stride) : null;
}
