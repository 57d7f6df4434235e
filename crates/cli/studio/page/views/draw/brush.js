// The choice of a brush, with the letter or the number that it lays.

import { t } from "../../text/language.js";
import { choice, numberInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const LARGEST_VALUE = 1_000_000_000;
export const VALUES = { least: -LARGEST_VALUE, most: LARGEST_VALUE };

/** @template {keyof typeof t.draw.brushes} Kind @param {Kind[]} kinds */
export function createBrush(kinds) {
  const brush = { kind: kinds[0], letter: "b", value: 1, element: h("div", { class: "row brush" }) };
  const letter = h("input", {
    class: "number",
    value: brush.letter,
    "aria-label": t.draw.letter,
    autocapitalize: "off",
  });
  letter.addEventListener("change", () => {
    const typed = letter.value.normalize("NFKC").trim();
    const isLetter = /^[a-z\d]$/i.test(typed);
    letter.ariaInvalid = String(!isLetter);
    if (isLetter) brush.letter = typed;
  });
  const value = numberInput(VALUES, (typed) => (brush.value = typed), {
    value: brush.value,
    "aria-label": t.draw.value,
  });

  /** @param {Kind} kind */
  function choose(kind) {
    brush.kind = kind;
    [letter.hidden, value.hidden] = [kind !== "colour", kind !== "value"];
  }
  const labels = /** @type {Record<Kind, string>} */ (
    Object.fromEntries(kinds.map((kind) => [kind, t.draw.brushes[kind]]))
  );
  brush.element.append(choice(t.draw.brush, labels, kinds[0], choose).element, letter, value);
  choose(kinds[0]);
  return brush;
}
