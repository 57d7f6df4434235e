// The families that the page offers, each with the cells in one of its pieces.

/** @type {Record<Grid, Record<string, number>>} */
export const FAMILIES = {
  square: { monomino: 1, dominoes: 2, trominoes: 3, tetrominoes: 4, pentominoes: 5, hexominoes: 6 },
  hex: { monohex: 1, dihexes: 2, trihexes: 3, tetrahexes: 4, pentahexes: 5 },
  triangle: { moniamond: 1, lozenges: 2, triamonds: 3, tetriamonds: 4, pentiamonds: 5, hexiamonds: 6, heptiamonds: 7 },
  cube: { monocube: 1, dicubes: 2, tricubes: 3, soma: 4, tetracubes: 4, pentominoes: 5, pentacubes: 5 },
};

/** The family that is shown first. @type {Record<Grid, string>} */
export const FAVOURITE = { square: "pentominoes", hex: "tetrahexes", triangle: "hexiamonds", cube: "soma" };
