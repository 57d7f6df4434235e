// The questions about many boards: a heat map of holes or dates, and a table of rectangles.

import { store } from "../../app/store.js";
import { key, range } from "../../geometry/cells.js";
import { withBoard } from "../../puzzle/edit.js";
import { t } from "../../text/language.js";
import { spelled } from "../../text/numbers.js";
import { h, picture } from "../../ui/dom.js";
import { viewport } from "../../ui/viewport.js";

/** @import {Asker} from "./questions.js" */

/** @param {SurveyRow} row */
function entry({ tilings, tileable }) {
  if (typeof tilings === "string") return spelled(tilings);
  return typeof tileable === "boolean" ? t.solve.tileable(tileable) : "?";
}

/** @param {string[]} headings @param {string[][]} lines each starts with its own heading */
function table(headings, lines) {
  const line = (/** @type {string[]} */ [first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((text) => h("td", {}, text)));
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  return h(
    "div",
    { class: "census numbers", tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines.map(line))),
  );
}

/** @param {Call} call @param {{puzzle: PuzzleFile, boards: unknown, exists: boolean}} request @param {(rows: SurveyRow[]) => HTMLElement} tabulate */
async function survey(call, request, tabulate) {
  const { survey: found, picture: pictures, csv } = await call("survey", request);
  const tileable = found.rows.filter((row) => row.tileable ?? (row.tilings ?? "0") !== "0").length;
  const isWhole = found.status !== "unknown";
  return {
    tone: /** @type {"good" | "warning"} */ (isWhole ? "good" : "warning"),
    heading: isWhole ? t.solve.surveyed(tileable, found.rows.length) : t.error.limit,
    detail: t.solve.saveNumbers,
    content: [h("div", { class: "survey" }, viewport(picture(pictures[t.tag], t.solve.heatMap)), tabulate(found.rows))],
    exhibit: () => ({ shown: { survey: { ...request, puzzle: store.titled(request.puzzle) } }, csv }),
  };
}

/** @type {Asker} */
export function holes(call, { puzzle: own, exists, setCommand }) {
  const isCalendar = ["Jan", "1"].every((label) => label in own.labels);
  const puzzle = isCalendar ? { ...own, remove: [] } : own;
  setCommand({
    puzzle,
    needsLabels: isCalendar,
    flags: [isCalendar && "--dates", exists && "--exists"].filter((flag) => flag !== false),
  });
  const name = (/** @type {SurveyRow} */ row) =>
    row.remove ? key(row.remove) : [row.date, row.weekday].join(" ").trim();
  return survey(call, { puzzle, boards: isCalendar ? "dates" : "holes", exists }, (rows) =>
    table(
      [isCalendar ? t.solve.date : t.solve.hole, t.solve.columns.tilings],
      rows.map((row) => [name(row), entry(row)]),
    ),
  );
}

/** @type {Asker} */
export function rectangles(call, { puzzle: own, rows, columns, exists, setCommand }) {
  const puzzle = withBoard(own, []);
  setCommand({ verb: `table 1..${rows} 1..${columns}`, puzzle, withoutBoard: true, flags: exists ? ["--exists"] : [] });
  return survey(
    call,
    { puzzle: { ...puzzle, board: undefined }, boards: { table: [rows, columns] }, exists },
    (found) => {
      const entries = new Map(found.map((row) => [row.board, entry(row)]));
      const line = (/** @type {number} */ row) => [
        `${row}`,
        ...range(1, columns).map((column) => entries.get(`${row}x${column}`) ?? ""),
      ];
      return table(["×", ...range(1, columns).map(String)], range(1, rows).map(line));
    },
  );
}
