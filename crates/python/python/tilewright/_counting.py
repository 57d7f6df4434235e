"""Counts on this machine, or in shards on somebody else's executor."""

import math
import os
import queue
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from . import _core
from ._asking import ask
from ._budget import Budget
from ._errors import InputError, TimeLimitError
from ._numbers import whole
from ._progress import progress_line
from ._stopping import FileFlag, Flag, Watch, dask_flag

if TYPE_CHECKING:
    from ._puzzle import Puzzle

Distinct: TypeAlias = bool | Literal["rotations"]

_DEFAULT_SHARDS = 64
_MOST_SHARDS = 10_000
_TICK = 0.1
"""Seconds between looks at the clock while shards are awaited."""


class DaskClient(Protocol):
    """What is needed of a `distributed.Client`, so that Dask itself is not."""

    def get_executor(self, **options: Any) -> Any: ...


def symmetries(distinct: Distinct) -> str | None:
    if isinstance(distinct, bool):
        return "all" if distinct else None
    if distinct != "rotations":
        raise InputError(f'distinct must be True, False or "rotations", not {distinct!r}')
    return distinct


def count(
    puzzle: "Puzzle",
    up_to: str | None,
    budget: Budget,
    executor: Executor | DaskClient | None,
    shards: int | None,
    progress: bool | None,
) -> tuple[bytes, bytes | None]:
    with progress_line(progress) as show:
        if executor is not None:
            shards = _DEFAULT_SHARDS if shards is None else whole(shards, "shards", 1, _MOST_SHARDS)
            return _core.merge(_count_shards(puzzle, up_to, budget, executor, shards, show))
        if shards is not None:
            raise InputError("shards are for an executor; pass one, or leave them out")
        counts: tuple[bytes, bytes | None] = ask(puzzle._core, replace(budget, on_tick=show), "count", distinct=up_to)
        return counts


def _standard(executor: Executor | DaskClient) -> tuple[Executor, Flag]:
    if isinstance(executor, Executor):
        return executor, FileFlag()
    if not hasattr(executor, "get_executor"):
        raise TypeError(f"executor must be a Dask client or a concurrent.futures.Executor, not {executor!r}")
    # Dask would otherwise let two counts share tasks, and cancelling one would cancel both.
    return executor.get_executor(pure=False), dask_flag(executor)


def _count_shards(
    puzzle: "Puzzle",
    up_to: str | None,
    budget: Budget,
    given: Executor | DaskClient,
    shards: int,
    show: Callable[[float], None],
) -> list[str]:
    deadline, (executor, stop) = time.monotonic() + (budget.time_limit or math.inf), _standard(given)
    budget = replace(budget, threads=budget.threads or 1)
    futures: list[Future[str]] = []
    finished: queue.SimpleQueue[Future[str]] = queue.SimpleQueue()
    answers: list[str] = []
    try:
        for index in range(shards):
            futures.append(executor.submit(count_shard, puzzle, index, shards, up_to, budget, stop))
            futures[-1].add_done_callback(finished.put)
        while len(answers) < shards:
            if time.monotonic() >= deadline:
                raise TimeLimitError(f"the time limit of {budget.time_limit:g} s came before the answer")
            show(len(answers) / shards)
            try:
                future = finished.get(timeout=_TICK)
            except queue.Empty:
                continue
            answers.append(future.result())
        return answers
    except BaseException:
        # The last first, so that none starts in the place of one that has just been cancelled.
        for future in reversed(futures):
            future.cancel()
        # A full disk or a lost scheduler must not hide the cause.
        with suppress(Exception):
            stop.set()
        raise


def count_shard(puzzle: "Puzzle", index: int, shards: int, up_to: str | None, budget: Budget, stop: Flag) -> str:
    """The task that a worker runs."""
    budget = replace(budget, on_tick=Watch(stop))
    if folder := budget.checkpoint:
        os.makedirs(folder, exist_ok=True)
        budget = replace(budget, checkpoint=os.path.join(folder, f"shard-{index}-of-{shards}"))
    return str(ask(puzzle._core, budget, "count", distinct=up_to, shard=(index, shards)))
