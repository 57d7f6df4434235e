// How pieces may move, and the rules that a tiling must keep.

import { store } from "../../app/store.js";
import { changed } from "../../puzzle/edit.js";
import { gapsMistake } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";
import { button, checkbox, choice, field, note, section } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { createSupplyInput } from "../../ui/supply-input.js";

/** @param {Partial<Puzzle>} change */
const apply = (change) => store.setPuzzle(changed(store.puzzle, change));

export function createRulesSection() {
  const complaint = h("p", { class: "complaint", role: "alert" });
  const moves = choice(t.draw.moves, t.moves, store.puzzle.moves, (moves) => apply({ moves }));
  const gaps = createSupplyInput(t.draw.gaps, (gaps) => apply({ gaps }));
  const faultFree = checkbox(t.draw.faultFree, (checked) => apply({ fault_free: checked }));
  const dropGiven = button(t.draw.dropGiven, () => apply({ given: [] }));
  const givenHelp = note(t.draw.givenHelp);

  function update() {
    const { puzzle } = store;
    moves.value = puzzle.moves;
    gaps.show(puzzle.gaps);
    complaint.textContent = gapsMistake(puzzle);
    faultFree.input.checked = puzzle.fault_free;
    faultFree.element.hidden = puzzle.grid === "hex";
    givenHelp.hidden = dropGiven.hidden = puzzle.given.length === 0;
  }

  const parts = [moves.element, field(t.draw.gaps, gaps.element), complaint, faultFree.element, givenHelp, dropGiven];
  return { element: section(t.draw.rules, ...parts), update };
}
