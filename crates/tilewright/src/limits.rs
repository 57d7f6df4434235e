//! The stated limits on input. Each is checked before memory is taken; docs/puzzles.md lists them.

pub(crate) const BOARD_CELLS: usize = 20_000_000;
pub(crate) const PIECE_CELLS: usize = 100_000;
pub(crate) const PIECES: usize = 100_000;
/// Cells summed over every orientation of every piece.
pub(crate) const ORIENTED_CELLS: usize = 20_000_000;
/// Small enough that sums and differences of a few coordinates fit in an `i32`.
pub(crate) const COORDINATE: i32 = 100_000_000;
/// Cells summed over every placement, for the engines that list placements.
pub(crate) const PLACED_CELLS: usize = 200_000_000;
pub(crate) const FILE_BYTES: usize = 64 << 20;
/// Lower than for other files, since the parsed form of TOML is many times its text.
pub(crate) const TOML_BYTES: usize = 4 << 20;
/// Lists and tables within one another. The TOML parser has this limit built in.
pub(crate) const NESTING: usize = 80;
/// More cells than a file has room for, but few enough that a list of bare numbers cannot fill the memory.
pub(crate) const JSON_ITEMS: usize = 8_000_000;
pub(crate) const JSON_KEYS: usize = 1_000_000;
pub(crate) const DRAWING_ROWS: usize = 1_000_000;
/// The marks of a drawing of hexagons or triangles, and the width of one of its rows.
pub(crate) const STAGGERED_MARKS: usize = 4_000_000;
/// Any number in a supply, after the entries of one shape are added up.
pub(crate) const SUPPLY: u32 = 1_000_000_000;
/// The value of a piece or a cell, either way.
pub(crate) const VALUE: u64 = 1_000_000_000;
/// The box round a wrapped board. Each of its cells makes for up to 16 symmetries.
pub(crate) const WRAPPED_CELLS: usize = 65_536;
/// A census by symmetry goes through all their subgroups.
pub(crate) const CENSUS_SYMMETRIES: usize = 2_048;
/// Elements within elements, in a BurrTools file.
pub(crate) const XML_DEPTH: usize = 1_000;
/// The items of a DLX file.
pub(crate) const ITEMS: usize = 1_000_000;
pub(crate) const TROMINO_PICTURE_CELLS: u128 = 1 << 20;
/// Those of a tiling that is taken apart, which are the bits of a word.
pub(crate) const APART_PIECES: usize = 64;
/// Pieces that still hang together then lie less than 2^16 cells apart.
pub(crate) const APART_SIDE: usize = 500;
/// All the moves of a plan that is checked.
pub(crate) const APART_REACH: i32 = 1_000_000;
/// In all the frames of a picture of steps.
pub(crate) const STEPS_CELLS: usize = 1_000_000;
pub(crate) const MESH_CELLS: usize = 20_000;
pub(crate) const DESIGN_CELLS: usize = 2_500;
pub(crate) const DESIGNS: usize = 1_000;
#[cfg(feature = "pdf")]
pub(crate) const WORKSHEET_PAGES: usize = 5_000;
pub(crate) const SHARDS: u32 = 10_000;
/// The board that each cell is taken off in turn.
pub(crate) const HOLES_CELLS: usize = 40_000;
pub(crate) const TABLE_BOARDS: usize = 10_000;
/// The largest of them.
pub(crate) const TABLE_CELLS: usize = 1_000_000;
pub(crate) const SERIES_TERMS: usize = 100_000;
pub(crate) const SERIES_STEP: usize = 1_000;
/// The number of a term and a modulus go up to 10 to this power.
pub(crate) const SERIES_EXPONENT: usize = 1_000;
/// One far term, when it is asked for whole.
pub(crate) const SERIES_DIGITS: usize = 1_000_000;
