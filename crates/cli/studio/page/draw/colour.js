// The palette of the command line's pictures, and the choice of a colour for each placement.

import { add, key } from "../geometry/cells.js";
import { neighbours } from "../geometry/lattice.js";

/** Masataka Okabe and Kei Ito's seven colours for colour-blind readers, then five of Paul Tol's. */
// prettier-ignore
const HUES = [
  0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00, 0x0072b2, 0xccddaa, 0xaa4499, 0xbbccee, 0xee99aa, 0x994455,
];
/** Per cent of the way to white, or to black if negative. */
const SHADES = [0, 50, -28, 75, 25, -45];
const PALE_SHADES = [0, -22, 50, -40, -11, -55];
const COLOURS = HUES.length * SHADES.length;

/** @typedef {{fill: string, ink: string}} Colour */

/** @param {number} hue */
const channels = (hue) => [hue >> 16, (hue >> 8) & 255, hue & 255];

/** @param {number} hue @param {number} perCent @returns {Colour} */
function shaded(hue, perCent) {
  const goal = perCent < 0 ? 0 : 255;
  const [red, green, blue] = channels(hue).map((value) =>
    Math.round(value + ((goal - value) * Math.abs(perCent)) / 100),
  );
  const isDark = 0.299 * red + 0.587 * green + 0.114 * blue < 120;
  return { fill: `rgb(${red} ${green} ${blue})`, ink: isDark ? "#fff" : "#222" };
}

/** The colour that a kind of piece has unless a neighbour has it already. @param {number} kind */
export function colourOfKind(kind) {
  const hue = HUES[kind % HUES.length];
  const shades = channels(hue).every((value) => value > 160) ? PALE_SHADES : SHADES;
  return shaded(hue, shades[Math.floor(kind / HUES.length) % shades.length]);
}

/** The colours that letters bring to mind. @type {Record<string, number | undefined>} */
const LETTERS = { b: 0x333333, w: 0xffffff, r: 0xd55e00, g: 0x009e73, y: 0xf0e442, o: 0xe69f00, p: 0xcc79a7 };

/** @param {string} letter */
export function colourOfLetter(letter) {
  const hue = LETTERS[letter];
  return hue === undefined ? colourOfKind(letter.codePointAt(0) ?? 0) : shaded(hue, 0);
}

/** Blue if positive and red if negative, the darker the nearer to `heaviest`. @param {number} weight @param {number} heaviest */
export const colourOfWeight = (weight, heaviest) =>
  shaded(HUES[weight < 0 ? 5 : 6], weight === 0 ? 100 : 85 - (85 * Math.abs(weight)) / heaviest);

/**
 * A colour for each placement, unlike those of all that touch it.
 * @param {Grid} grid @param {{cells: Cell[]}[]} placements @param {(number | null)[]} kinds null where any hue will do
 */
export function assignColours(grid, placements, kinds) {
  /** @type {Map<string, number>} */
  const painted = new Map();
  const aboveAndBelow = grid === "cube" ? [1, -1].map((deeper) => [0, 0, deeper]) : [];
  return placements.map(({ cells }, n) => {
    const around = cells.flatMap((cell) => [...neighbours(grid, cell), ...aboveAndBelow.map((by) => add(cell, by))]);
    const taken = new Set(around.map((cell) => painted.get(key(cell))));
    // The more hues there are, the easier a piece is to follow from layer to layer.
    const kind = kinds[n] ?? (grid === "cube" ? n % HUES.length : null);
    const ownShades = kind === null ? [] : SHADES.map((_, shade) => (kind + shade * HUES.length) % COLOURS);
    let colour = ownShades.find((shade) => !taken.has(shade)) ?? 0;
    while (taken.has(colour)) colour++;
    for (const cell of cells) painted.set(key(cell), colour);
    return colourOfKind(colour);
  });
}
