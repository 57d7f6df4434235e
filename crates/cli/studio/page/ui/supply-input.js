// A text box that takes only a supply.

import { parseSupply } from "../puzzle/supply.js";
import { t } from "../text/language.js";
import { h } from "./dom.js";

/**
 * @param {string} label @param {HTMLElement} complaint where a bad supply is explained
 * @param {(supply: string) => void} onChange
 */
export function createSupplyInput(label, complaint, onChange) {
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
    const typed = element.value.normalize("NFKC").replaceAll("。", ".").replaceAll(" ", "").toLowerCase();
    const supply = typed === t.anySupply ? "any" : typed;
    const isValid = parseSupply(supply) !== null;
    element.setAttribute("aria-invalid", String(!isValid));
    complaint.textContent = isValid ? "" : t.mistake.supply(element.value);
    if (isValid) onChange(supply);
  });
  return {
    element,
    /** @param {string} supply */
    show(supply) {
      element.value = supply === "any" ? t.anySupply : supply;
      element.removeAttribute("aria-invalid");
      complaint.textContent = "";
    },
  };
}
