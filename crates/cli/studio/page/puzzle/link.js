// A puzzle as the fragment of a URL: `v=1&view=play&puzzle=DATA`, where DATA is its JSON, zlib-compressed, in base64url.

import { fromBase64, toBase64 } from "../app/bytes.js";
import { dimensions, GRIDS } from "../geometry/lattice.js";
import { t } from "../text/language.js";
import { excess } from "./mistakes.js";

const VERSION = 1;
const MOST_BYTES = 4_000_000;
const LARGEST_COORDINATE = 100_000_000;

/** @param {Puzzle} puzzle @param {ViewName} view */
export async function toFragment(puzzle, view) {
  const packed = new Blob([JSON.stringify(puzzle)]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `v=${VERSION}&view=${view}&puzzle=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws an error that can be shown, if the fragment holds no puzzle. @param {string} fragment */
export async function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get("v"));
  if (version > VERSION) throw new Error(t.link.newer);
  const puzzle = await unpack(fields.get("puzzle") ?? "").catch(() => null);
  if (version !== VERSION || !isPuzzle(puzzle)) throw new Error(t.link.damaged);
  const tooMuch = excess(puzzle);
  if (tooMuch) throw new Error(tooMuch);
  return { puzzle, view: fields.get("view") };
}

/** @param {string} data @returns {Promise<unknown>} */
async function unpack(data) {
  const packed = new Blob([fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"))]);
  let size = 0;
  const capped = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped)).json();
}

/** @param {any} value @returns {value is Puzzle} */
function isPuzzle(value) {
  if (!GRIDS.includes(value?.grid)) return false;
  /** @type {(list: unknown, test: (item: any) => boolean) => boolean} */
  const isListOf = (list, test) => Array.isArray(list) && list.every(test);
  /** @type {Record<string, (item: any) => boolean>} */
  const is = {
    text: (text) => typeof text === "string",
    coordinate: (number) => Number.isInteger(number) && Math.abs(number) <= LARGEST_COORDINATE,
    cell: (cell) =>
      isListOf(cell, is.coordinate) &&
      cell.length === dimensions(value.grid) &&
      (value.grid !== "triangle" || [0, 1].includes(cell[2])),
    cells: (cells) => isListOf(cells, is.cell),
    shape: (cells) => is.cells(cells) && cells.length > 0,
  };
  return (
    (value.title === undefined || is.text(value.title)) &&
    [value.board, value.remove, value.optional].every(is.cells) &&
    value.labels instanceof Object &&
    is.cells(Object.values(value.labels)) &&
    ["free", "rotate", "fixed"].includes(value.moves) &&
    is.text(value.gaps) &&
    typeof value.fault_free === "boolean" &&
    isListOf(value.pieces, (piece) => is.text(piece?.name) && is.shape(piece.shape) && is.text(piece.count)) &&
    isListOf(value.given, (placement) => is.text(placement?.piece) && is.shape(placement.cells))
  );
}
