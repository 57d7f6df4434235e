"""Find a tiling, count them all exactly, or learn why there is none.

>>> from tilewright import Puzzle
>>> puzzle = Puzzle("6x6", "tetrominoes:1+")
>>> puzzle.count(), puzzle.count(distinct=True)
(26272, 3284)
"""

from ._answers import BestTiling, Counts, Packing, Placement, Proof, Tiling, Verdict
from ._catalog import CatalogEntry, catalog
from ._core import VERSION as _VERSION
from ._designs import Design, save_worksheet
from ._errors import Error, InputError, InternalError, LimitError, MemoryLimitError, NoTilingError, TimeLimitError
from ._exact import ExactCover
from ._picture import Picture
from ._pieces import Pieces
from ._puzzle import Puzzle
from ._recipe import Piece
from ._series import Recurrence, Series
from ._solids import Disassembly, Move, Plan
from ._surveys import Holes, Survey, Table
from ._tables import Census, CensusRow

__version__: str = _VERSION

__all__ = [
    "BestTiling",
    "CatalogEntry",
    "Census",
    "CensusRow",
    "Counts",
    "Design",
    "Disassembly",
    "Error",
    "ExactCover",
    "Holes",
    "InputError",
    "InternalError",
    "LimitError",
    "MemoryLimitError",
    "Move",
    "NoTilingError",
    "Packing",
    "Picture",
    "Piece",
    "Pieces",
    "Placement",
    "Plan",
    "Proof",
    "Puzzle",
    "Recurrence",
    "Series",
    "Survey",
    "Table",
    "Tiling",
    "TimeLimitError",
    "Verdict",
    "catalog",
    "save_worksheet",
]

# Tracebacks and pickles then hold the public names, which will last.
for _name in __all__:
    globals()[_name].__module__ = __name__
