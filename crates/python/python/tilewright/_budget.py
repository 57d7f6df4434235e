"""What one question may spend."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsFloat

from ._errors import InputError
from ._numbers import whole


@dataclass
class Budget:
    """Checks its limits when it is made. The extension module reads the fields."""

    threads: int | None = None
    time_limit: float | None = None
    memory_limit: int | None = None
    checkpoint: str | None = None
    on_tick: Callable[[float], None] | None = None
    """Hears the share of the work that is done, many times a second. If it raises, the work stops."""

    def __post_init__(self) -> None:
        if self.threads is not None:
            self.threads = whole(self.threads, "threads", 1, 1024)
        if self.memory_limit is not None:
            self.memory_limit = whole(self.memory_limit, "memory_limit, in bytes,", 1, 2**64 - 1)
        if self.time_limit is not None:
            if isinstance(self.time_limit, bool) or not isinstance(self.time_limit, SupportsFloat):
                raise TypeError(f"time_limit must be a number of seconds, not {self.time_limit!r}")
            self.time_limit = float(self.time_limit)
            if not self.time_limit > 0:
                raise InputError("time_limit must be above 0")
