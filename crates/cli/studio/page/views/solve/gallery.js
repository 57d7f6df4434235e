// Several tilings side by side. A click enlarges one.

import { store } from "../../app/store.js";
import { layOut } from "../../draw/figure.js";
import { drawPuzzle, extentOf } from "../../draw/scene.js";
import { t } from "../../text/language.js";
import { createBoard } from "../../ui/board.js";
import { button, field, numberInput, row } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const MOST_TILINGS = 12;
const MOST_CELLS = 6000;

/** @param {Puzzle} puzzle */
export const pageSize = (puzzle) => Math.max(1, Math.min(MOST_TILINGS, Math.floor(MOST_CELLS / puzzle.board.length)));

/** @param {Puzzle} puzzle @param {Tiling[]} tilings @param {number} offset */
export function gallery(puzzle, tilings, offset) {
  const figure = layOut(puzzle.grid, extentOf(puzzle));
  /** The place of the one that is enlarged, or -1. */
  const enlarged = () => (tilings.length === 1 ? 0 : store.choices.enlarged - 1);
  const mark = () => cards.forEach((card, n) => card.setAttribute("aria-pressed", String(n === enlarged())));
  const cards = tilings.map((tiling, n) => {
    const board = createBoard(t.solve.tilingLabel);
    board.show(figure, drawPuzzle(figure, puzzle, tiling));
    const onclick = () => {
      store.choose({ enlarged: n === enlarged() ? 0 : n + 1 });
      mark();
      cards[n].scrollIntoView({ block: "nearest" });
    };
    return h("button", { onclick }, board.element, h("span", {}, `${offset + n + 1}`));
  });
  mark();

  /** @returns {Exhibit} */
  function exhibit() {
    if (tilings[enlarged()]) return { tiling: tilings[enlarged()] };
    const texts = tilings.map((tiling) => JSON.stringify(tiling));
    return { shown: { gallery: { puzzle: store.titled(puzzle), tilings: texts, first: offset + 1 } } };
  }
  const isWide = puzzle.grid === "cube" || figure.width > 2 * figure.height;
  return { element: h("div", { class: isWide ? "gallery wide" : "gallery" }, ...cards), exhibit };
}

/** @param {number} page from 0 @param {boolean} hasNext */
export function pager(page, hasNext) {
  const turnTo = (/** @type {number} */ page) => store.choose({ page, enlarged: 0 });
  return row(
    button(t.solve.previous, () => turnTo(page - 1), {
      icon: "previous",
      disabled: page === 0,
      "data-key": "previous",
    }),
    field(
      t.solve.page,
      numberInput({ least: 1, most: 1e12 }, (number) => turnTo(number - 1), { value: page + 1, "data-key": "page" }),
    ),
    button(t.solve.next, () => turnTo(page + 1), { icon: "next", disabled: !hasNext, "data-key": "next" }),
  );
}
