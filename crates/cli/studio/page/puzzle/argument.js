// The facts behind a proof by weights, from which it can be worded in any language.

import { gcd, key, keys, remainder, sum, without } from "../geometry/cells.js";
import { orientations, slid } from "../geometry/turns.js";
import { areaMismatch } from "./mistakes.js";
import { openCells, stock } from "./model.js";
import { limits } from "./supply.js";

/**
 * A piece, or the cells left empty, with the totals that one copy can cover.
 * @typedef {{role: "piece" | "gap" | "optional", name: string, size: number, least: number, most: number, totals: number[]}} Part
 */
/** @typedef {Awaited<ReturnType<typeof argumentOf>>} Argument */

/** @param {Weights} proof */
export const weightsByCell = (proof) =>
  new Map(proof.weights.map((row) => [key(row.slice(0, -1)), row[row.length - 1]]));

/** Whether the weights are just dark and light cells. @param {Weights} proof */
export const isColouring = (proof) => proof.weights.every((row) => row.at(-1) === 1);

/** @param {Puzzle} puzzle @param {Weights} proof */
export async function argumentOf(puzzle, proof) {
  const [open, weights] = [openCells(puzzle), weightsByCell(proof)];
  const weigh = (/** @type {Cell[]} */ cells) => sum(cells.map((cell) => weights.get(key(cell)) ?? 0));
  const distinct = (/** @type {Iterable<number>} */ totals) => [...new Set(totals)].sort((a, b) => a - b);
  const isOpen = keys(open);

  /** @type {Part[]} */
  const parts = [];
  for (const { name, shape, least, most } of stock(puzzle).filter((piece) => piece.most > 0)) {
    const totals = new Set();
    for (const way of orientations(puzzle, shape).values()) {
      for (const cell of open) {
        const cells = slid(puzzle.grid, way, way[0], cell);
        if (cells?.every((each) => isOpen.has(key(each)))) totals.add(weigh(cells));
      }
      if (open.length * shape.length > 2000) await letThePageDraw();
    }
    parts.push({ role: "piece", name, size: shape.length, least, most, totals: distinct(totals) });
  }
  const required = without(open, puzzle.optional);
  const optional = without(open, required);
  const single = (/** @type {Cell[]} */ cells) => ({
    name: "",
    size: 1,
    totals: distinct(cells.map((cell) => weigh([cell]))),
  });
  parts.push({ role: "gap", ...limits(puzzle.gaps), ...single(required) });
  parts.push({ role: "optional", least: 0, most: optional.length, ...single(optional) });

  const facts = { area: open.length, total: weigh(open), parts: parts.filter((part) => part.most > 0) };
  return {
    ...facts,
    modulus: proof.modulus,
    isColouring: isColouring(proof),
    clash: clash(facts),
    areaMismatch: areaMismatch(puzzle),
  };
}

const letThePageDraw = () => new Promise((resolve) => setTimeout(resolve));

/**
 * The pieces as batches of known size: each supply is exact, or all pieces have one area. Otherwise none.
 * @param {number} area @param {Part[]} parts
 */
function batches(area, parts) {
  if (parts.length === 0 || parts.some((part) => part.role !== "piece")) return [];
  if (parts.every((part) => part.least === part.most))
    return parts.map(({ least, totals }) => ({ copies: least, totals }));
  const isEven = area % parts[0].size === 0 && parts.every((part) => part.size === parts[0].size);
  return isEven ? [{ copies: area / parts[0].size, totals: parts.flatMap((part) => part.totals) }] : [];
}

/** How the pieces miss the board's total, where that can be seen at a glance. @param {{area: number, total: number, parts: Part[]}} facts */
function clash({ area, total, parts }) {
  const known = batches(area, parts);
  if (known.length === 0 || known.some(({ totals }) => totals.length === 0)) return null;
  const copies = sum(known.map((batch) => batch.copies));
  const [low, high] = [Math.min, Math.max].map((pick) =>
    sum(known.map((batch) => batch.copies * pick(...batch.totals))),
  );
  if (total < low) return { kind: "atLeast", copies, bound: low, stride: 0 };
  if (total > high) return { kind: "atMost", copies, bound: high, stride: 0 };
  const stride = known.flatMap(({ totals }) => totals.map((each) => each - totals[0])).reduce(gcd, 0);
  if (stride < 2 || (total - low) % stride === 0) return null;
  return { kind: "remainder", copies, bound: remainder(low, stride), stride };
}
