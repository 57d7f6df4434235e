"""How a count that has been given up reaches its shards, in whatever process they run."""

import atexit
import tempfile
import time
import uuid
from concurrent.futures import CancelledError
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Protocol

_PAUSE = 0.25
"""Seconds between a shard's looks at the flag."""


class Flag(Protocol):
    """It must pickle."""

    def set(self) -> object: ...

    def is_set(self) -> bool: ...


class FileFlag:
    """For threads and processes of this machine."""

    def __init__(self) -> None:
        self._path = Path(tempfile.gettempdir(), f"tilewright-stop-{uuid.uuid4()}")

    def set(self) -> None:
        self._path.touch()
        # A shard that a pool has queued may start at any later time.
        atexit.register(self._path.unlink, missing_ok=True)

    def is_set(self) -> bool:
        # Another user's worker may not be let to look.
        with suppress(OSError):
            return self._path.exists()
        return False


def dask_flag(client: object) -> Flag:
    """The scheduler holds it, so it reaches other machines."""
    flag: Flag = import_module("distributed").Event(f"tilewright-stop-{uuid.uuid4()}", client)
    return flag


class Watch:
    """Raises in a shard once the flag is set."""

    def __init__(self, flag: Flag) -> None:
        self._flag, self._due = flag, 0.0

    def __call__(self, _share_done: float) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _PAUSE
            if self._flag.is_set():
                raise CancelledError
