// The state as the fragment of a URL: `v=1&view=play&puzzle=DATA&state=DATA`. DATA is JSON, zlib-compressed, in base64url.

import { excess } from "../puzzle/mistakes.js";
import { hasNewerKeys } from "../puzzle/model.js";
import { isPuzzle, isTiling } from "../puzzle/validity.js";
import { t } from "../text/language.js";
import { fromBase64, toBase64 } from "./bytes.js";
import { FIRST_CHOICES, FIRST_TROMINO, LARGEST_POWER, LARGEST_ZOOM, NO_WORK, VIEW_NAMES, WORDS } from "./state.js";

/** A page that reads only version 1 would misread the newer keys of a puzzle, so those alone need version 2. */
const VERSION = 2;
const MOST_LETTERS = 4_000_000;

/** The entries that are not as they were at first. @param {Record<string, unknown>} now @param {Record<string, unknown>} first */
function changes(now, first) {
  const changed = Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(first[name]));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** @param {State} state */
export async function toFragment({ view, title, isOwnTitle, puzzle, placed, guest, design, tromino, choices }) {
  const chosen = changes({ ...choices, making: false }, FIRST_CHOICES);
  const rest = changes(
    { isOwnTitle, placed, guest, design, tromino, choices: chosen },
    { ...NO_WORK, tromino: FIRST_TROMINO },
  );
  const start = `v=${hasNewerKeys(puzzle) ? VERSION : 1}&view=${view}`;
  // The puzzle comes last, so that a link that is cut short anywhere is known to be damaged.
  return `${start}${rest ? `&state=${await pack(rest)}` : ""}&puzzle=${await pack({ title: title || undefined, ...puzzle })}`;
}

/** @param {string} fragment @returns {ViewName} */
export const viewIn = (fragment) =>
  VIEW_NAMES.find((name) => name === new URLSearchParams(fragment).get("view")) ?? "solve";

/** Throws an error that can be shown, if the fragment holds no state. @param {string} fragment @returns {Promise<State>} */
export async function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get("v"));
  if (version > VERSION) throw new Error(t.link.newer);
  const unpacked = (/** @type {string} */ name) => unpack(fields.get(name) ?? "").catch(() => null);
  const [file, rest] = [await unpacked("puzzle"), fields.has("state") ? await unpacked("state") : {}];
  if (![1, VERSION].includes(version) || !isPuzzle(file) || !(rest instanceof Object)) throw new Error(t.link.damaged);

  const { title = "", ...puzzle } = /** @type {Puzzle & {title?: string, format?: number}} */ (file);
  delete puzzle.format;
  const { isOwnTitle, placed, guest, design, tromino } = { ...NO_WORK, tromino: FIRST_TROMINO, ...rest };
  const choices = { ...FIRST_CHOICES, ...rest.choices, making: false };
  const state = {
    view: viewIn(fragment),
    edition: 0,
    title,
    isOwnTitle,
    puzzle,
    placed,
    guest,
    design,
    tromino,
    choices,
  };
  const trouble = excess(puzzle) ?? (isSound(state) ? null : t.link.damaged);
  if (trouble) throw new Error(trouble);
  return state;
}

/** Whether the parts of a state besides its puzzle are what they should be. @param {State} state */
function isSound({ puzzle, placed, guest, design, tromino, choices }) {
  const isWhole = (/** @type {any} */ number, most = Number.MAX_SAFE_INTEGER) =>
    Number.isInteger(number) && number >= 0 && number <= most;
  /** @type {Record<string, readonly unknown[] | undefined>} */
  const words = WORDS;
  /** @type {Record<string, unknown>} */
  const chosen = choices;
  const isChoice = (/** @type {[string, unknown]} */ [name, first]) =>
    words[name]?.includes(chosen[name]) ??
    (typeof first === "number" ? isWhole(chosen[name]) : typeof first === typeof chosen[name]);
  const side = 2 ** tromino?.k;
  return (
    Object.entries(FIRST_CHOICES).every(isChoice) &&
    isWhole(choices.zoom - 1, LARGEST_ZOOM - 1) &&
    isTiling(puzzle.grid, placed) &&
    (guest === null || (typeof guest.name === "string" && guest.puzzle instanceof Object)) &&
    (design === null ||
      (isTiling(puzzle.grid, design.kept) && isWhole(design.seed) && WORDS.level.includes(design.level))) &&
    isWhole(tromino?.k - 1, LARGEST_POWER - 1) &&
    isWhole(tromino.step, (side * side - 1) / 3) &&
    tromino.hole?.length === 2 &&
    [0, 1].every((axis) => isWhole(tromino.hole[axis], side - 1))
  );
}

/** @param {object} value */
async function pack(value) {
  const packed = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} data @returns {Promise<any>} */
async function unpack(data) {
  const packed = new Blob([fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"))]);
  const reader = packed
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if ((text += chunk.value).length > MOST_LETTERS) throw new RangeError();
  }
  return JSON.parse(text);
}
