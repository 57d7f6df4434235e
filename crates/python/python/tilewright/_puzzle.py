"""A puzzle, and the questions that can be asked of it."""

import datetime
import json
import os
from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _core, _counting
from ._answers import BestTiling, Counts, Packing, Proof, Tiling, Verdict, as_tilings, read_tiling
from ._asking import ask, stream
from ._budget import Budget
from ._cells import Cell
from ._counting import DaskClient, Distinct, symmetries
from ._designs import Design, Difficulty, design
from ._errors import InputError, NoTilingError
from ._numbers import from_bytes, from_optional_bytes, seed_or_random, whole
from ._picture import Picture, format_of, on_one_line
from ._recipe import (
    Colours,
    FilePath,
    Given,
    Grid,
    Moves,
    Piece,
    Recipe,
    Removed,
    Shape,
    Supply,
    Values,
    date_word,
    name_and_content,
    paint_keys,
    removed_words,
    rule_words,
    supply_word,
    with_given,
    with_shapes,
)
from ._solids import Disassembly, Plan
from ._tables import Census, CensusRow

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Rules

Measure: TypeAlias = Literal["pieces", "value"]


class Puzzle(Picture):
    """A board, the pieces to put on it, and the rules. It never changes, and as a picture it is the board.

    >>> Puzzle("8x8", "dominoes", remove=[(0, 0), (7, 7)]).count()
    0

    The questions take these limits, and raise a `LimitError` if one comes before the answer:

    - `threads`: how many to use. The default is all cores, and answers do not depend on it.
    - `time_limit`: in seconds. The default is none.
    - `memory_limit`: in bytes. The default is most of the free memory.
    """

    def __init__(
        self,
        board: Shape,
        *pieces: Shape | Piece,
        remove: Removed = (),
        date: str | datetime.date | None = None,
        gaps: Supply | None = None,
        moves: Moves | None = None,
        grid: Grid | None = None,
        given: Given | None = None,
        cell: str | None = None,
        one_piece: bool = False,
        encoding: str | None = None,
        problem: int | None = None,
        colours: Colours | None = None,
        values: Values | None = None,
        **rules: "Unpack[Rules]",
    ) -> None:
        """Read a puzzle. As on the command line, a string that names a file is read from it.

        Args:
            board: A size, a drawing, a file, the name of a built-in puzzle, a list of cells or a mask.
                Cells are tuples, and a mask is an array of booleans.
            pieces: Each a string such as "tetrominoes:1+", a file, a list of cells, a mask or a `Piece`.
            remove: Cells to take off the board, blocks such as "3..4,3..4", or on a labelled board labels.
            date: On a calendar, the day whose labels come off: a date, "12-25", "2026-12-25" or "today".
            gaps: How many cells stay empty: a number, or a string such as "0..2" or "any".
            moves: Whether pieces turn and flip, only turn, or neither.
            grid: The grid, where the board and the pieces do not imply it.
            given: Pieces already in place: a lettered picture, a file, or placements.
            cell: The mark that is a cell in drawings. Every other mark is then a gap.
            one_piece: Whether a drawing in a file of pieces is one piece even if it falls into several parts.
            encoding: The encoding of files that are not UTF-8 and have no byte order mark or XML declaration.
            problem: Which problem of a BurrTools or Polycube file, from 1.
            colours: A picture laid over the board, with a letter for each colour, or a dict of cells and letters.
            values: A dict of cells, and what it is worth to cover each.
            rules: As in a puzzle file: `fault_free`, `tatami`, `maximal`, `tell_apart` and `corners` are True or
                False; `wrap` is "cylinder", "torus" or "mobius"; `no_touch` is "all" or "same"; `max_holes` is a
                number; `lies_on` is a dict that gives, for a colour of pieces, those of the board that it lies on.
        """
        recipe = read_recipe(
            board,
            pieces,
            remove=remove,
            date=date,
            gaps=gaps,
            moves=moves,
            grid=grid,
            given=given,
            cell=cell,
            one_piece=one_piece,
            encoding=encoding,
            problem=problem,
            colours=colours,
            values=values,
            **rules,
        )
        self._hold(_core.Subject.puzzle(recipe))

    def _hold(self, subject: _core.Subject) -> "Puzzle":
        self._core = subject
        super().__init__(subject.picture())
        return self

    @property
    def grid(self) -> str:
        """The name of the grid that the board lies on."""
        return self._core.grid()

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells of the board, in ascending order."""
        return self._core.cells()

    @property
    def pieces(self) -> dict[str, tuple[Cell, ...]]:
        """The cells of each kind of piece, by its name."""
        return dict(self._core.pieces())

    @property
    def colours(self) -> dict[Cell, str]:
        """The colour of each cell that has one."""
        return dict(zip(*self._core.colours(), strict=True))

    @property
    def values(self) -> dict[Cell, int]:
        """The value of each cell where it is not 0."""
        return dict(zip(*self._core.values(), strict=True))

    @overload
    def solve(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Tiling: ...

    @overload
    def solve(
        self,
        *,
        minimize: Measure | None = None,
        maximize: Measure | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> BestTiling: ...

    @overload
    def solve(
        self,
        *,
        comes_apart: Literal[True],
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Plan: ...

    def solve(
        self,
        *,
        minimize: Measure | None = None,
        maximize: Measure | None = None,
        comes_apart: bool = False,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Tiling | Plan:
        """Find one tiling, the same every time. If there is none, raise `NoTilingError` with the reason.

        With `minimize` or `maximize` it is the best by its number of "pieces" or by its "value". At a limit it is
        then the best so far, whose `is_optimal` is false. With `comes_apart` it is the `Plan` of a solid that does.
        """
        budget, measure = Budget(threads, time_limit, memory_limit), maximize if minimize is None else minimize
        if (minimize is not None) + (maximize is not None) + bool(comes_apart) > 1:
            raise InputError("ask for only one of minimize, maximize and comes_apart")
        if comes_apart:
            if isinstance(plan := ask(self._core, budget, "solve_apart"), str):
                raise NoTilingError(plan)
            return Plan(self, plan)
        if not isinstance(measure, str | None):
            raise TypeError(f'minimize and maximize take "pieces" or "value", not {measure!r}')
        if measure is None:
            answer = ask(self._core, budget, "solve")
        else:
            answer = ask(self._core, budget, "best", measure=measure, maximize=minimize is None)
        if isinstance(answer, _core.Proof):
            raise NoTilingError(answer.reason())
        return Tiling(self, answer) if measure is None else BestTiling(self, *answer)

    def take_apart(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Disassembly:
        """Find which assemblies of cubes or prisms come apart by straight moves. At a limit, those tried so far."""
        assemblies, solutions, best, limit = ask(self._core, Budget(threads, time_limit, memory_limit), "take_apart")
        return Disassembly(assemblies, solutions, best and Plan(self, best), limit)

    def why(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Proof | None:
        """Prove that there is no tiling, if possible in a way that can be checked by hand. `None` if there is one."""
        answer = ask(self._core, Budget(threads, time_limit, memory_limit), "why")
        return Proof(answer) if isinstance(answer, _core.Proof) else None

    def count(
        self,
        *,
        distinct: Distinct = False,
        executor: Executor | DaskClient | None = None,
        shards: int | None = None,
        checkpoint: FilePath | None = None,
        progress: bool | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> int:
        """Count the tilings exactly.

        Args:
            distinct: Count tilings as one if a symmetry of the puzzle takes one to the other.
                "rotations" leaves the mirrors out. `counts` gives both numbers for the same work.
            executor: A Dask client or a `concurrent.futures` executor to share the work.
                `threads`, which is then 1 by default, and `memory_limit` apply to each shard.
            shards: How many tasks the executor gets. The default is 64.
            checkpoint: A file to save the work in and resume it from. With an executor it is a folder,
                which all workers should share.
            progress: Whether to show a progress bar. The default is to do so on a terminal and in a notebook.
        """
        budget = Budget(threads, time_limit, memory_limit, _absolute(checkpoint))
        tilings, classes = _counting.count(self, symmetries(distinct), budget, executor, shards, progress)
        return from_bytes(tilings if classes is None else classes)

    def counts(
        self,
        *,
        distinct: Literal[True, "rotations"] = True,
        executor: Executor | DaskClient | None = None,
        shards: int | None = None,
        checkpoint: FilePath | None = None,
        progress: bool | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Counts:
        """Count all tilings and the distinct ones in one run. The arguments are those of `count`."""
        if (up_to := symmetries(distinct)) is None:
            raise InputError("counts always includes the distinct tilings; use count for the total alone")
        budget = Budget(threads, time_limit, memory_limit, _absolute(checkpoint))
        tilings, classes = _counting.count(self, up_to, budget, executor, shards, progress)
        assert classes is not None
        return Counts(from_bytes(tilings), from_bytes(classes))

    def tilings(
        self,
        *,
        distinct: Distinct = False,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Generator[Tiling, None, None]:
        """Yield every tiling, or with `distinct` one of each class, in constant memory.

        The order depends on the puzzle alone, unless the memory is too short for a sweep that would be quicker.
        The work and its time limit start with the first tiling that is asked for. The work stops when the
        iterator is closed or dropped.
        """
        up_to, budget = symmetries(distinct), Budget(threads, time_limit, memory_limit)
        return as_tilings(self, stream(self._core, budget, "list", distinct=up_to))

    def sample(
        self,
        n: int = 1,
        *,
        seed: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> list[Tiling]:
        """Draw `n` independent, exactly uniform random tilings. If there is none, raise `NoTilingError`.

        A seed gives the same tilings as on the command line. Without one, the `random` module supplies it.
        """
        n, budget = whole(n, "n", 0, 2**64 - 1), Budget(threads, time_limit, memory_limit)
        drawn = list(as_tilings(self, stream(self._core, budget, "sample", number=n, seed=seed_or_random(seed))))
        if n and not drawn:
            raise NoTilingError("there is no tiling to draw from; why() gives the reason")
        return drawn

    def census(
        self,
        by: Literal["pieces", "total", "faults", "symmetry"],
        *,
        distinct: Distinct = False,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Census:
        """Count the tilings by their mix or total of pieces, their fault lines or their symmetries. No row is empty."""
        if not isinstance(by, str):
            raise TypeError(f"by must be a string, not {by!r}")
        budget = Budget(threads, time_limit, memory_limit)
        rows, csv = ask(self._core, budget, "census", by=by, distinct=symmetries(distinct))
        names = {"total": ["pieces"], "faults": ["faults"], "symmetry": ["symmetries"]}.get(by) or list(self.pieces)
        found = [
            CensusRow(
                dict(zip(names, key, strict=True)) if by == "pieces" else key[0],
                from_bytes(tilings),
                from_optional_bytes(classes),
            )
            for key, (tilings, classes) in rows
        ]
        return Census(found, names, bool(distinct), csv)

    def pack(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Packing:
        """Cover as many cells as possible, with supplies as upper limits. State them, as in "pentominoes:1".

        At a limit it returns the best packing so far. With no time limit it stops after a fixed amount of work.
        """
        return Packing(ask(self._core, Budget(threads, time_limit, memory_limit), "pack"))

    def check(
        self,
        answer: Tiling | Proof | Plan | FilePath,
        *,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Verdict:
        """Verify a tiling, a proof or a plan: the object, its JSON, a lettered picture, or a file of one."""
        text = answer.to_json() if isinstance(answer, Tiling | Proof | Plan) else answer
        found = self._core.check(*name_and_content(text, "answer"), Budget(threads, time_limit, memory_limit))
        if not isinstance(found, str):
            return Verdict(True, None, Tiling(self, found))
        said = json.loads(found)
        return Verdict({"valid": True, "invalid": False}.get(said["status"]), said["reason"], None)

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
        """Make `n` puzzles with one tiling each, by giving some pieces. If there is none, raise `NoTilingError`."""
        return design(self._core, Budget(threads, time_limit, memory_limit), n, seed, difficulty, comes_apart)

    def export(self, path: FilePath) -> None:
        """Write the puzzle to a file, whose ending picks the format: .toml, .json, .xmpuzzle, .dlx or .cnf."""
        form = format_of(path, {f".{name}": name for name in ("toml", "json", "xmpuzzle", "dlx", "cnf")})
        _core.save(os.fspath(path), ask(self._core, Budget(), "convert", format=form))

    def draw_pieces(self) -> Picture:
        """Draw each kind of piece under its name."""
        return Picture(self._core.picture_of_pieces())

    def draw_tilings(self, tilings: Iterable[Tiling]) -> Picture:
        """Draw tilings of this puzzle on one sheet, numbered from 1."""
        drawn = []
        for tiling in tilings:
            if not isinstance(tiling, Tiling):
                raise TypeError(f"only tilings can be drawn on a sheet, not {type(tiling).__name__}")
            drawn.append(tiling._core if tiling._puzzle is self else read_tiling(self, tiling.to_json()))
        return Picture(self._core.picture_of_tilings(drawn))

    def __repr__(self) -> str:
        return f"<Puzzle: {on_one_line(self._core.summary())}>"

    @cached_property
    def _portable(self) -> dict[str, Any]:
        return {"board": "the pickled puzzle", "document": self._core.puzzle_file(), "opens_files": False}

    def __getstate__(self) -> dict[str, Any]:
        return self._portable

    def __setstate__(self, state: dict[str, Any]) -> None:
        rules = {key: value for key, value in state.items() if key in _core.rules()}
        recipe = Recipe(**{key: state[key] for key in state.keys() - rules}, rules=rule_words(rules))
        self._hold(_core.Subject.puzzle(recipe))


def read_recipe(
    board: Shape,
    pieces: Iterable[Shape | Piece],
    *,
    remove: Removed = (),
    date: str | datetime.date | None = None,
    gaps: Supply | None = None,
    given: Given | None = None,
    colours: Colours | None = None,
    values: Values | None = None,
    **others: Any,
) -> Recipe:
    """The keywords are those of a `Puzzle`."""
    plain = ("moves", "grid", "cell", "one_piece", "encoding", "problem")
    options = Recipe(
        "",
        remove=removed_words(remove),
        date=date_word(date),
        gaps=supply_word(gaps, "gaps"),
        rules=rule_words({key: value for key, value in others.items() if key not in plain}),
        **{key: value for key, value in others.items() if key in plain},
    )
    return with_shapes(with_given(options, given), board, pieces, paint_keys(colours, values))


def _absolute(checkpoint: FilePath | None) -> str | None:
    """Workers have working directories of their own, and this one may change during a count."""
    return None if checkpoint is None else os.path.join(os.getcwd(), checkpoint)
