// A census as a table with bars.

import { t } from "../../text/language.js";
import { spelled } from "../../text/numbers.js";
import { note } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const MOST_ROWS = 500;

/** @param {CensusRow["key"]} key @returns {Child[]} */
function keyContent(key) {
  if (typeof key === "number") return [`${key}`];
  const used = Object.entries(key).filter(([, copies]) => copies > 0);
  return used.map(([name, copies]) => h("span", { class: "chip" }, name, copies > 1 && h("b", {}, ` ×${copies}`)));
}

/** @param {CensusRow[]} rows @param {Choices["by"]} by */
export function censusTable(rows, by) {
  const largest = rows.reduce((most, { tilings }) => (BigInt(tilings) > most ? BigInt(tilings) : most), 1n);
  const hasDistinct = rows[0].distinct !== undefined;
  const lines = rows.slice(0, MOST_ROWS).map(({ key, tilings, distinct }) => {
    const bar = h("div", { class: "bar" });
    bar.style.width = `${(100n * BigInt(tilings)) / largest}%`;
    const numbers = [tilings, distinct].map((number) => number && h("td", {}, spelled(number)));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, ...keyContent(key)),
      ...numbers,
      h("td", { "aria-hidden": "true" }, bar),
    );
  });
  const headings = [t.solve.by[by], t.solve.columns.tilings, hasDistinct && t.solve.columns.distinct];
  const head = h(
    "tr",
    {},
    ...headings.map((text) => text && h("th", { scope: "col" }, text)),
    h("td", { "aria-hidden": "true" }),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines));
  return [
    h("div", { class: "census", tabindex: 0 }, table),
    rows.length > MOST_ROWS && note(t.solve.firstRows(MOST_ROWS, rows.length)),
  ];
}
