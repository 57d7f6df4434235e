// The types that the page's modules share.

/** Two coordinates on the square and hex grids, three on the cube and triangle grids. */
type Cell = number[];
/** `[x, y]`, with y running down. */
type Point = number[];
type Grid = "square" | "hex" | "triangle" | "cube";
type Moves = "free" | "rotate" | "fixed";
/** A cell's coordinates, and then its colour or its value. */
type Mark<Value> = (number | Value)[];
type Piece = {
  name: string;
  shape: Cell[];
  count: string;
  colours?: Mark<string>[];
  moves?: Moves;
  value?: number;
  group?: unknown;
};
/** `unrolled` is for a piece across a seam, and `colours` has a letter or `.` for each cell. */
type Placement = { piece: string; cells: Cell[]; unrolled?: Cell[]; colours?: string };
type Tiling = Placement[];

/** A JSON puzzle file in full form, less its title. It is never changed in place. */
interface Puzzle {
  grid: Grid;
  board: Cell[];
  /** Cells of `board` that are taken off. They keep their labels. */
  remove: Cell[];
  optional: Cell[];
  labels: Record<string, Cell>;
  colours?: Mark<string>[];
  values?: Mark<number>[];
  moves: Moves;
  gaps: string;
  fault_free: boolean;
  wrap?: "cylinder" | "torus" | "mobius";
  no_touch?: "all" | "same";
  corners?: boolean;
  tatami?: boolean;
  maximal?: boolean;
  tell_apart?: boolean;
  max_holes?: number;
  lies_on?: unknown;
  pieces: Piece[];
  given: Tiling;
}

/** A puzzle as the engines send it. */
type PuzzleFile = Partial<Omit<Puzzle, "gaps" | "pieces">> & {
  format?: number;
  title?: string;
  grid: Grid;
  gaps?: string | number;
  pieces?: (Omit<Piece, "count"> & { count: string | number })[];
};

/** By the tag of each language. */
type Translated<Value> = Record<string, Value>;
type Weights = { kind: "weights"; weights: number[][]; modulus: number | null };
type Impossible = {
  status: "impossible";
  proof: Weights | { kind: "search" | "lines" | "cases" };
  sentences: Translated<string[]>;
  /** SVG, for a proof that weights do not show. */
  picture: Translated<string> | null;
};
type Solution = { status: "solved"; tiling: Tiling } | Impossible;
type Counts = { tilings: string; distinct?: string };
type CensusRow = Counts & { key: Record<string, number> | number };
type Best = { status: "solved" | "unknown"; tiling: Tiling; objective: number; bound: number; optimal: boolean };
type SurveyRow = {
  remove?: Cell;
  date?: string;
  weekday?: string;
  board?: string;
  tilings?: string | null;
  tileable?: boolean | null;
};
type Difficulty = "easy" | "medium" | "hard";

/** Three coordinates for each point, and three points for each triangle. */
type Surface = { points: number[]; triangles: number[] };
type Slide = { pieces: number[]; by: number[]; frees: boolean };
/** A tiling in space, and what came of taking the puzzle apart if that was asked for. */
type Solid = {
  can_take_apart: boolean;
  tiling: Tiling | null;
  surfaces: Surface[];
  assemblies: string | null;
  solutions: string | null;
  level: number | null;
  moves: Slide[];
};
/** A solid with more than the page can edit, under the name that it was opened by. */
type Guest = { name: string; puzzle: PuzzleFile };

/** What the engines answer to each verb. */
interface Replies {
  catalog: { puzzles: { name: string; title: string }[] };
  open: { puzzle: Puzzle; title: string; guest?: PuzzleFile };
  solid: Solid;
  mesh: { base64: string };
  pieces: { pieces: Omit<Piece, "count">[] };
  solve: Solution;
  why: Solution;
  count: Counts;
  list: { tilings: Tiling[] };
  sample: { tilings: Tiling[] };
  census: { census: { rows: CensusRow[] }; csv: { base64: string } };
  best: Best | Impossible;
  check: { status: "valid" | "invalid" };
  rate: { ways: "none" | "one" | "several"; difficulty: Difficulty | null };
  survey: { survey: { status: string; rows: SurveyRow[] }; picture: Translated<string>; csv: { base64: string } };
  tromino: { pieces: Cell[][] };
  draw: { base64: string };
  convert: { base64: string };
  picture: { base64: string };
  design: { designs: { puzzle: PuzzleFile; difficulty: Difficulty }[] };
  worksheet: { base64: string };
}

type Call = <Verb extends keyof Replies>(verb: Verb, request: object) => Promise<Replies[Verb]>;

/** A command line: the verb, the puzzle or its file if it takes one, and the words after that. */
type Command = {
  verb: string;
  puzzle?: Puzzle;
  file?: string;
  flags?: string[];
  withoutBoard?: boolean;
  needsLabels?: boolean;
};
type ShowCommand = (command: Command) => void;

/** What is on show, for Save. With none of these, it is the puzzle's board. */
interface Exhibit {
  /** A puzzle that the tab shows in place of the page's own. */
  other?: PuzzleFile;
  /** The puzzle with more pieces in place. */
  position?: Puzzle;
  tiling?: Tiling;
  proof?: true;
  /** More than one board, as the call `draw` takes it. */
  shown?: object;
  csv?: { base64: string };
}

type Child = Node | string | false | null | undefined;

/** One tab of the page. */
interface View {
  stage: Child[];
  panel: Child[];
  /** Called at the start, and whenever the state changes. */
  update(): void;
  /** Stops the view's work when it leaves the page. */
  close?(): void;
  exhibit?(): Exhibit;
}

type ViewName = (typeof import("./page/app/state.js").VIEW_NAMES)[number];
type Words = typeof import("./page/app/state.js").WORDS;

/** How the given pieces came about: `kept` are those that were there before. */
type Design = { kept: Tiling; seed: number; level: Choices["level"]; isInvented: boolean };

/** The part of the state that Undo acts on, in every tab but Tromino. */
type Work = {
  puzzle: Puzzle;
  title: string;
  /** Whether the user typed the title, which otherwise goes with its board. */
  isOwnTitle: boolean;
  placed: Tiling;
  /** The 3D tab shows it in place of the puzzle. */
  guest: Guest | null;
  design: Design | null;
  /** The same until another puzzle or board is opened. */
  edition: number;
};

/** The side is 2 to the power `k`, and `step` pieces are in place. */
type Tromino = { k: number; hole: Cell; step: number };

/** What is asked and how it is shown. Undo leaves it alone. */
type Choices = { -readonly [Name in keyof Words]: Words[Name][number] } & {
  /** Of a list, from 0. */
  page: number;
  /** The tiling of a gallery that is enlarged, from 1, or 0 for none. */
  enlarged: number;
  apart: boolean;
  /** Whether a design is being made. */
  making: boolean;
  distinct: boolean;
  exists: boolean;
  rows: number;
  columns: number;
  seed: number;
  cellSize: string;
  zoom: number;
};

type State = Work & { view: ViewName; choices: Choices; tromino: Tromino };
