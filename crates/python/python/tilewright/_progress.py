"""A line of progress on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

_PAUSE = 0.5
"""Seconds between updates, and before the first unless progress was asked for."""
_BAR_WIDTH = 24


@contextmanager
def progress_line(is_wanted: bool | None) -> Iterator[Callable[[float], None]]:
    """Give a function that shows the share done. Left to itself, it speaks only where somebody is watching."""
    stream, start = sys.stderr, time.monotonic()
    is_shown = stream is not None and (_is_watched() if is_wanted is None else is_wanted)
    due, width = start if is_wanted else start + _PAUSE, 0

    def show(share: float) -> None:
        nonlocal due, width
        if not is_shown or (now := time.monotonic()) < due:
            return
        bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
        line = f"counting [{bar}] {int(share * 100):3}% {timedelta(seconds=int(now - start))}"
        due, width = now + _PAUSE, max(width, len(line))
        print("\r" + line.ljust(width), end="", file=stream, flush=True)

    try:
        yield show
    finally:
        if width:
            print("\r" + " " * width, end="\r", file=stream, flush=True)


def _is_watched() -> bool:
    ipython = sys.modules.get("IPython")
    is_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    return is_notebook or sys.stderr.isatty()
