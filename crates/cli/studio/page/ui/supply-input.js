// A text box for a supply. What is mistyped goes into the puzzle too, where it stops every question until it is mended.

import { parseSupply } from "../puzzle/supply.js";
import { t } from "../text/language.js";
import { h } from "./dom.js";

/** @param {string} label @param {(supply: string) => void} onChange */
export function createSupplyInput(label, onChange) {
  const element = h("input", {
    class: "supply",
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  element.addEventListener("focus", () => element.select());
  element.addEventListener("change", () => {
    // Chinese keyboards give full-width digits and stops.
    const plain = element.value.normalize("NFKC").replaceAll("。", ".").toLowerCase().trim();
    const typed = plain.replace(/\s*(\.\.|\+)\s*/, "$1");
    const supply = typed === t.anySupply ? "any" : typed;
    onChange(parseSupply(supply) ? supply : element.value);
  });
  return {
    element,
    /** @param {string} supply */
    show(supply) {
      element.value = supply === "any" ? t.anySupply : supply;
      element.ariaInvalid = String(!parseSupply(supply));
    },
  };
}
