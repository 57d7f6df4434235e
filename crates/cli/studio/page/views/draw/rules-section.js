// How pieces may move, and the rules that a tiling must keep.

import { store } from "../../app/store.js";
import { changed } from "../../puzzle/edit.js";
import { gapsMistake } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";
import { button, checkbox, choice, field, note, section, select } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { createSupplyInput } from "../../ui/supply-input.js";

/** The grids that know a rule, where not all do. @type {Record<string, Grid[] | undefined>} */
const GRIDS = { fault_free: ["square", "triangle", "cube"], wrap: ["square", "cube"], tatami: ["square"] };
/** A file may bring these. The page keeps them, and can take them off. */
const KEPT = /** @type {const} */ (["max_holes", "lies_on"]);

/** @param {Partial<Puzzle>} change */
const apply = (change) => store.edit(changed(store.puzzle, change));

/** @param {"fault_free" | "tatami" | "corners" | "maximal" | "tell_apart"} rule */
function createSwitch(rule) {
  const { input, element } = checkbox(t.draw.switches[rule], (isOn) => {
    const change = { [rule]: isOn || (rule === "fault_free" ? false : undefined) };
    // Without gaps, every tiling is maximal.
    const [from, to] = isOn ? ["0", "any"] : ["any", "0"];
    apply(rule === "maximal" && store.puzzle.gaps === from ? { ...change, gaps: to } : change);
  });
  return { rule, element, show: () => (input.checked = Boolean(store.puzzle[rule])) };
}

/** @param {"wrap" | "no_touch"} rule @param {string} label @param {Record<string, string>} words */
function createPicker(rule, label, words) {
  const onchange = () => {
    const isBare = rule === "no_touch" && !picker.value;
    apply({ [rule]: picker.value || undefined, corners: isBare ? undefined : store.puzzle.corners });
  };
  const picker = select([["", t.draw.none], ...Object.entries(words)], { onchange });
  return { rule, element: field(label, picker), show: () => (picker.value = store.puzzle[rule] ?? "") };
}

export function createRulesSection() {
  const complaint = h("p", { class: "complaint", role: "alert" });
  const moves = choice(t.draw.moves, t.moves, store.puzzle.moves, (moves) => apply({ moves }));
  const gaps = createSupplyInput(t.draw.gaps, (gaps) => apply({ gaps }));
  const rules = [
    createPicker("wrap", t.draw.wrap, t.draw.wraps),
    createPicker("no_touch", t.draw.noTouch, t.draw.noTouches),
    .../** @type {const} */ (["corners", "fault_free", "tatami", "maximal", "tell_apart"]).map(createSwitch),
  ];
  const kept = h("div", { class: "row" });
  const dropGiven = button(t.draw.dropGiven, () => apply({ given: [] }));
  const givenHelp = note(t.draw.givenHelp);

  function update() {
    const { puzzle } = store;
    moves.value = puzzle.moves;
    gaps.show(puzzle.gaps);
    complaint.textContent = gapsMistake(puzzle);
    for (const { rule, element, show } of rules) {
      show();
      element.hidden = rule === "corners" ? !puzzle.no_touch : GRIDS[rule]?.includes(puzzle.grid) === false;
    }
    const present = KEPT.filter((rule) => puzzle[rule] !== undefined);
    fill(
      kept,
      present.map((rule) =>
        button(t.draw.remove(`${rule} = ${JSON.stringify(puzzle[rule])}`), () => apply({ [rule]: undefined })),
      ),
    );
    kept.hidden = present.length === 0;
    givenHelp.hidden = dropGiven.hidden = puzzle.given.length === 0;
  }

  const parts = [moves.element, field(t.draw.gaps, gaps.element), complaint, ...rules.map(({ element }) => element)];
  return { element: section(t.draw.rules, ...parts, kept, givenHelp, dropGiven), update };
}
