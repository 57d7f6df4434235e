// The types that the page's modules share.

/** Two coordinates on the square and hex grids, three on the cube and triangle grids. */
type Cell = number[];
/** `[x, y]`, with y running down. */
type Point = number[];
type Grid = "square" | "hex" | "triangle" | "cube";
type Moves = "free" | "rotate" | "fixed";
type Piece = { name: string; shape: Cell[]; count: string };
type Placement = { piece: string; cells: Cell[] };
type Tiling = Placement[];

/** A JSON puzzle file in full form. It is never changed in place. */
interface Puzzle {
  title?: string;
  grid: Grid;
  board: Cell[];
  /** Cells of `board` that are taken off. They keep their labels. */
  remove: Cell[];
  optional: Cell[];
  labels: Record<string, Cell>;
  moves: Moves;
  gaps: string;
  fault_free: boolean;
  pieces: Piece[];
  given: Tiling;
}

/** A puzzle as the server sends it. */
type PuzzleFile = Partial<Omit<Puzzle, "gaps" | "pieces">> & {
  grid: Grid;
  gaps?: string | number;
  pieces?: (Omit<Piece, "count"> & { count: string | number })[];
};

type Weights = { kind: "weights"; weights: number[][]; modulus: number | null };
/** A sentence of the solver's as data: its id in the catalogue, and its values. */
type Message = { id: string; [name: string]: Message | string | number };
type Impossible = {
  status: "impossible";
  proof: Weights | { kind: "search" | "lines" | "cases" };
  sentences: string[];
  messages: Message[];
  /** SVG, for a proof that weights do not show. */
  picture: string | null;
};
type Solution = { status: "solved"; tiling: Tiling } | Impossible;
type Counts = { tilings: string; distinct?: string };
type CensusRow = Counts & { key: Record<string, number> | number };
type CensusBy = "pieces" | "faults" | "symmetry";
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

/** What the server answers to each verb. */
interface Replies {
  catalog: { puzzles: { name: string; title: string }[] };
  open: { puzzle: Puzzle; guest?: PuzzleFile };
  solid: Solid;
  mesh: { base64: string };
  pieces: { pieces: Omit<Piece, "count">[] };
  solve: Solution;
  why: Solution;
  count: Counts;
  list: { tilings: Tiling[] };
  sample: { tilings: Tiling[] };
  census: { rows: CensusRow[] };
  tromino: { pieces: { cells: Cell[] }[] };
  convert: { base64: string };
  picture: { base64: string };
  design: { designs: { puzzle: PuzzleFile; difficulty: Difficulty }[] };
  worksheet: { base64: string };
}

type Call = <Verb extends keyof Replies>(verb: Verb, request: object) => Promise<Replies[Verb]>;

/** A command line: the verb, the puzzle or its file if it takes one, and the words after that. */
type Command = { verb: string; puzzle?: Puzzle; file?: string; flags?: string[]; withoutBoard?: boolean };
type Picture = { puzzle: Puzzle; tiling?: Tiling; proof?: true };

type Child = Node | string | false | null | undefined;

/** One tab of the page. */
interface View {
  stage: Child[];
  panel: Child[];
  /** Called at the start, and whenever the puzzle or the position changes. */
  update?(): void;
  /** Stops the view's work when it leaves the page. */
  close?(): void;
  /** What is on show, if that is more than the board. */
  picture?(): Picture;
}

type ViewName = "draw" | "solve" | "play" | "solid" | "worksheet" | "tromino";

/** What a view may ask of the page around it. */
interface Shell {
  showCommand(command: Command): void;
  showView(name: ViewName): void;
}
