// Several tilings side by side. A click enlarges one.

import { layOut } from "../../draw/figure.js";
import { drawPuzzle, extentOf } from "../../draw/scene.js";
import { t } from "../../text/language.js";
import { createBoard } from "../../ui/board.js";
import { h } from "../../ui/dom.js";

const MOST_TILINGS = 12;
const MOST_CELLS = 6000;

/** @param {Puzzle} puzzle */
export const pageSize = (puzzle) => Math.max(1, Math.min(MOST_TILINGS, Math.floor(MOST_CELLS / puzzle.board.length)));

/** @param {import("./questions.js").Inquiry} inquiry @param {Tiling[]} tilings @param {number} offset */
export function gallery({ puzzle, setPicture }, tilings, offset) {
  const figure = layOut(puzzle.grid, extentOf(puzzle));
  const cards = tilings.map((tiling, n) => {
    const board = createBoard(t.solve.tilingLabel);
    board.show(figure, drawPuzzle(figure, puzzle, tiling));
    const onclick = () => {
      const enlarge = cards[n].ariaPressed !== "true";
      cards.forEach((card) => (card.ariaPressed = String(enlarge && card === cards[n])));
      cards[n].scrollIntoView({ block: "nearest" });
      setPicture({ tiling });
    };
    return h(
      "button",
      { "aria-pressed": String(tilings.length === 1), onclick },
      board.element,
      h("span", {}, `${offset + n + 1}`),
    );
  });
  setPicture({ tiling: tilings[0] });
  return h(
    "div",
    { class: puzzle.grid === "cube" || figure.width > 2 * figure.height ? "gallery wide" : "gallery" },
    ...cards,
  );
}
