"""Pieces with no board."""

from . import _core
from ._asking import save_mesh
from ._budget import Budget
from ._cells import Cell
from ._designs import Design, Difficulty, design
from ._picture import Picture
from ._recipe import FilePath, Grid, Moves, Piece, Recipe, piece_words


class Pieces(Picture):
    """A set of pieces. As a picture it is each under its name.

    >>> len(Pieces("hexominoes").shapes)
    35
    """

    def __init__(
        self,
        *pieces: FilePath | Piece,
        moves: Moves | None = None,
        grid: Grid | None = None,
        cell: str | None = None,
        one_piece: bool = False,
        encoding: str | None = None,
    ) -> None:
        """Read pieces from strings or files. The keywords are those of a `Puzzle`."""
        words = piece_words(pieces, "a set")
        recipe = Recipe(None, pieces=words, moves=moves, grid=grid, cell=cell, one_piece=one_piece, encoding=encoding)
        self._core = _core.Subject.of_pieces(recipe)
        super().__init__(self._core.picture_of_pieces())

    @property
    def shapes(self) -> dict[str, tuple[Cell, ...]]:
        """The cells of each kind of piece, by its name."""
        return dict(self._core.pieces())

    def design(
        self,
        n: int = 1,
        *,
        seed: int | None = None,
        difficulty: Difficulty | None = None,
        comes_apart: bool = False,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> list[Design]:
        """Invent `n` boards that the pieces tile in exactly one way."""
        return design(self._core, Budget(threads, time_limit, memory_limit), n, seed, difficulty, comes_apart)

    def save_mesh(self, path: FilePath, *, cell_size: float | None = None, clearance: float | None = None) -> None:
        """Write the pieces to an .stl or .3mf file, as `Tiling.save_mesh` does."""
        save_mesh(self._core, path, cell_size=cell_size, clearance=clearance)

    def __repr__(self) -> str:
        return f"<Pieces: {len(self.shapes)}>"
