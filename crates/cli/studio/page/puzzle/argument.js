// The facts behind a proof by weights, from which it can be worded in any language.

import { gcd, key, keys, remainder, sum, without } from "../geometry/cells.js";
import { orientations, slid } from "../geometry/turns.js";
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
  return { ...facts, modulus: proof.modulus, isColouring: isColouring(proof), clash: clash(facts) };
}

const letThePageDraw = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Where all pieces have one size, their number is known, and the totals may rule the board out at a glance.
 * @param {{area: number, total: number, parts: Part[]}} facts
 */
function clash({ area, total, parts }) {
  const totals = parts.flatMap((part) => part.totals);
  if (totals.length === 0 || parts.some((part) => part.role !== "piece" || part.size !== parts[0].size)) return null;
  const copies = area / parts[0].size;
  if (!Number.isInteger(copies)) return null;
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  if (total < copies * low) return { kind: "atLeast", copies, bound: copies * low, stride: 0 };
  if (total > copies * high) return { kind: "atMost", copies, bound: copies * high, stride: 0 };
  const stride = totals.reduce((common, each) => gcd(common, each - low), 0);
  if (stride < 2 || (total - copies * low) % stride === 0) return null;
  return { kind: "remainder", copies, bound: remainder(copies * low, stride), stride };
}
