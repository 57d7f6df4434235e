// Each question of the Solve tab: what it asks the server, and how it shows the reply.

import { randomSeed } from "../../app/seed.js";
import { store } from "../../app/store.js";
import { sum } from "../../geometry/cells.js";
import { cellsOf } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { spelled } from "../../text/numbers.js";
import { createBoard } from "../../ui/board.js";
import { button, row } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { viewport } from "../../ui/viewport.js";
import { censusTable } from "./census.js";
import { gallery, pager, pageSize } from "./gallery.js";
import { proofContent } from "./proof.js";
import { holes, rectangles } from "./survey.js";

/** @typedef {Choices & {puzzle: Puzzle, setCommand: (command: Partial<Command>) => void}} Inquiry */
/** @typedef {{tone: "good" | "warning", heading: string, detail?: string, content: Child[], exhibit?: () => Exhibit}} Answer */
/** @typedef {(call: Call, inquiry: Inquiry) => Promise<Answer>} Asker */

/** @param {Puzzle} puzzle @param {Tiling} [tiling] */
export function stillBoard(puzzle, tiling) {
  const board = createBoard(tiling ? t.solve.tilingLabel : t.draw.board);
  board.showPuzzle(puzzle, tiling);
  return viewport(board.element);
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

/** @param {Puzzle} puzzle @param {Impossible} solution @returns {Answer} */
const refuted = (puzzle, solution) => ({
  tone: "warning",
  heading: t.solve.impossible,
  detail: t.solve.proofKinds[solution.proof.kind === "search" ? "search" : "weights"],
  content: proofContent(puzzle, solution),
  exhibit: () => ({ proof: true }),
});

/** @param {"solve" | "why"} verb @returns {Asker} */
const settle =
  (verb) =>
  async (call, { puzzle, setCommand }) => {
    setCommand({});
    const solution = await call(verb, { puzzle });
    if (solution.status === "impossible") return refuted(puzzle, solution);
    const { tiling } = solution;
    return {
      tone: "good",
      heading: verb === "why" ? t.solve.nothingToProve : t.solve.solved,
      detail: t.solve.covers(tiling.length, sum(tiling.map(({ cells }) => cells.length))),
      content: [stillBoard(puzzle, tiling)],
      exhibit: () => ({ tiling }),
    };
  };

/** @type {Asker} */
async function best(call, { puzzle, aim, setCommand }) {
  const [measure, maximize] = [
    ["fewest", "most"].includes(aim) ? "pieces" : "value",
    ["most", "highest"].includes(aim),
  ];
  setCommand({ verb: "solve", flags: [`--${maximize ? "maximize" : "minimize"} ${measure}`] });
  const found = await call("best", { puzzle, measure, maximize });
  if (found.status === "impossible") return refuted(puzzle, found);
  const { tiling, objective, bound, optimal } = found;
  return {
    tone: optimal ? "good" : "warning",
    heading: optimal ? t.solve.best(t.solve.aims[aim], objective) : t.solve.bestSoFar(objective),
    detail: optimal ? t.solve.provedBest : t.solve.bound(bound),
    content: [stillBoard(puzzle, tiling)],
    exhibit: () => ({ tiling }),
  };
}

/** @type {Asker} */
async function count(call, { puzzle, distinct, setCommand }) {
  setCommand({ flags: distinctFlag(distinct) });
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
async function list(call, { puzzle, distinct, page, setCommand }) {
  const limit = pageSize(puzzle);
  const offset = page * limit;
  setCommand({ flags: [...distinctFlag(distinct), `--limit ${offset + limit}`] });
  const found = await call("list", { puzzle, distinct: upTo(distinct), offset, limit: limit + 1 });
  const [tilings, more] = [found.tilings.slice(0, limit), found.tilings.length > limit];
  if (tilings.length === 0 && page === 0) return none(puzzle);
  if (tilings.length === 0) {
    const counts = await call("count", { puzzle, distinct: upTo(distinct) });
    const pages = Math.ceil(Number(counts.distinct ?? counts.tilings) / limit);
    return {
      tone: "warning",
      heading: t.solve.noSuchPage(page + 1),
      detail: t.solve.pages(pages),
      content: [stillBoard(puzzle), pager(page, false)],
    };
  }
  const { element, exhibit } = gallery(puzzle, tilings, offset);
  const heading = t.solve.listed(offset + 1, offset + tilings.length, more);
  return { tone: "good", heading, detail: t.solve.enlarge, content: [element, pager(page, more)], exhibit };
}

/** @type {Asker} */
async function sample(call, { puzzle, seed, setCommand }) {
  const limit = pageSize(puzzle);
  setCommand({ flags: [`-n ${limit}`, `--seed ${seed}`] });
  const { tilings } = await call("sample", { puzzle, seed, number: limit });
  if (tilings.length === 0) return none(puzzle);
  const draw = () => store.choose({ seed: randomSeed(), enlarged: 0 });
  const again = row(button(t.solve.again, draw, { icon: "sample", "data-key": "again" }));
  const { element, exhibit } = gallery(puzzle, tilings, 0);
  return {
    tone: "good",
    heading: t.solve.sampled(tilings.length),
    detail: t.solve.uniform,
    content: [element, again],
    exhibit,
  };
}

/** @type {Asker} */
async function census(call, { puzzle, distinct, by, setCommand }) {
  setCommand({ flags: [`--by ${by}`, ...distinctFlag(distinct)] });
  const {
    census: { rows },
    csv,
  } = await call("census", { puzzle, by, distinct: upTo(distinct) });
  if (rows.length === 0) return none(puzzle);
  const total = String(rows.reduce((all, { tilings }) => all + BigInt(tilings), 0n));
  return {
    tone: "good",
    heading: t.solve.counted(total),
    detail: t.solve.byHelp[by],
    content: censusTable(rows, by),
    exhibit: () => ({ csv }),
  };
}

/** @type {Record<Choices["question"], Asker>} */
export const QUESTIONS = {
  solve: settle("solve"),
  count,
  list,
  sample,
  census,
  why: settle("why"),
  best,
  holes,
  table: rectangles,
};
