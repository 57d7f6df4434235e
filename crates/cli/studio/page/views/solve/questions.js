// Each question of the Solve tab: what it asks the server, and how it shows the reply.

import { randomSeed } from "../../app/seed.js";
import { sum } from "../../geometry/cells.js";
import { cellsOf } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { spelled } from "../../text/numbers.js";
import { createBoard } from "../../ui/board.js";
import { button, row } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { censusTable } from "./census.js";
import { gallery, pageSize } from "./gallery.js";
import { proofContent } from "./proof.js";

/**
 * @typedef {object} Inquiry
 * @property {Puzzle} puzzle
 * @property {boolean} distinct
 * @property {CensusBy} by
 * @property {number} page
 * @property {(page: number) => void} turnTo
 * @property {(flags: string[]) => void} setFlags of the matching command line
 * @property {(shown: Omit<Picture, "puzzle">) => void} setPicture
 */
/** @typedef {{tone: "good" | "warning", heading: string, detail?: string, content: Child[]}} Answer */
/** @typedef {(call: Call, inquiry: Inquiry) => Promise<Answer>} Asker */
/** @typedef {keyof typeof QUESTIONS} Question */

/** @param {Puzzle} puzzle @param {Tiling} [tiling] */
export function stillBoard(puzzle, tiling) {
  const board = createBoard(tiling ? t.solve.tilingLabel : t.draw.board);
  board.showPuzzle(puzzle, tiling);
  return board.element;
}

/** @param {boolean} distinct */
const distinctFlag = (distinct) => (distinct ? ["--distinct"] : []);

/** @param {boolean} distinct */
const upTo = (distinct) => (distinct ? "all" : null);

/** @param {Puzzle} puzzle @returns {Answer} */
const none = (puzzle) => ({
  tone: "warning",
  heading: t.solve.impossible,
  detail: t.solve.askWhy,
  content: [stillBoard(puzzle)],
});

/** @param {"solve" | "why"} verb @returns {Asker} */
const settle =
  (verb) =>
  async (call, { puzzle, setFlags, setPicture }) => {
    setFlags([]);
    const solution = await call(verb, { puzzle });
    if (solution.status === "impossible") {
      setPicture({ proof: true });
      const detail = t.solve.proofKinds[solution.proof.kind === "search" ? "search" : "weights"];
      return { tone: "warning", heading: t.solve.impossible, detail, content: proofContent(puzzle, solution) };
    }
    const { tiling } = solution;
    setPicture({ tiling });
    const detail = t.solve.covers(tiling.length, sum(tiling.map(({ cells }) => cells.length)));
    return {
      tone: "good",
      heading: verb === "why" ? t.solve.nothingToProve : t.solve.solved,
      detail,
      content: [stillBoard(puzzle, tiling)],
    };
  };

/** @type {Asker} */
async function count(call, { puzzle, distinct, setFlags }) {
  setFlags(distinctFlag(distinct));
  const counts = await call("count", { puzzle, distinct: upTo(distinct) });
  if (counts.tilings === "0") return none(puzzle);
  const figure = (/** @type {string} */ number, /** @type {string} */ unit) =>
    h("p", { class: number.length > 24 ? "long" : "" }, h("strong", {}, spelled(number)), h("span", {}, unit));
  const figures = h(
    "div",
    { class: "figures" },
    figure(counts.tilings, t.solve.columns.tilings),
    counts.distinct && figure(counts.distinct, t.solve.columns.distinct),
  );
  const heading = t.solve.counted(counts.tilings);
  return {
    tone: "good",
    heading,
    detail: t.solve.exact(cellsOf(puzzle).length),
    content: [figures, stillBoard(puzzle)],
  };
}

/** @type {Asker} */
async function list(call, inquiry) {
  const { puzzle, distinct, page, turnTo } = inquiry;
  const limit = pageSize(puzzle);
  const offset = page * limit;
  inquiry.setFlags([...distinctFlag(distinct), `--limit ${offset + limit}`]);
  const found = await call("list", { puzzle, distinct: upTo(distinct), offset, limit: limit + 1 });
  const [tilings, more] = [found.tilings.slice(0, limit), found.tilings.length > limit];
  if (tilings.length === 0) return none(puzzle);
  const pager = row(
    button(t.solve.previous, () => turnTo(page - 1), {
      icon: "previous",
      disabled: page === 0,
      "data-key": "previous",
    }),
    button(t.solve.next, () => turnTo(page + 1), { icon: "next", disabled: !more, "data-key": "next" }),
  );
  const heading = t.solve.listed(offset + 1, offset + tilings.length, more);
  return { tone: "good", heading, detail: t.solve.enlarge, content: [gallery(inquiry, tilings, offset), pager] };
}

/** @type {Asker} */
async function sample(call, inquiry) {
  const { puzzle } = inquiry;
  const [seed, limit] = [randomSeed(), pageSize(puzzle)];
  inquiry.setFlags([`-n ${limit}`, `--seed ${seed}`]);
  const { tilings } = await call("sample", { puzzle, seed, number: limit });
  if (tilings.length === 0) return none(puzzle);
  const again = row(button(t.solve.again, () => inquiry.turnTo(0), { icon: "sample", "data-key": "again" }));
  return {
    tone: "good",
    heading: t.solve.sampled(tilings.length),
    detail: t.solve.uniform,
    content: [gallery(inquiry, tilings, 0), again],
  };
}

/** @type {Asker} */
async function census(call, { puzzle, distinct, by, setFlags }) {
  setFlags([`--by ${by}`, ...distinctFlag(distinct)]);
  const { rows } = await call("census", { puzzle, by, distinct: upTo(distinct) });
  if (rows.length === 0) return none(puzzle);
  const total = String(rows.reduce((all, { tilings }) => all + BigInt(tilings), 0n));
  return { tone: "good", heading: t.solve.counted(total), detail: t.solve.byHelp[by], content: censusTable(rows, by) };
}

export const QUESTIONS = { solve: settle("solve"), count, list, sample, census, why: settle("why") };
