"""The exceptions."""

import re

ARGUMENTS = "the arguments"
"""What the library calls the puzzle file that is made from lists of cells and masks."""


class Error(Exception):
    """The base of Tilewright's exceptions."""


class InputError(Error, ValueError):
    """The input is malformed, ambiguous or past a stated limit."""


class NoTilingError(Error):
    """A tiling was asked for, and it is certain that there is none."""


class LimitError(Error):
    """A limit came before the answer. This says nothing about whether a tiling exists."""


class TimeLimitError(LimitError):
    """The time limit came before the answer."""


class MemoryLimitError(LimitError):
    """The memory limit is too small for the work."""


class InternalError(Error):
    """A bug in Tilewright. An answer that fails its own check is withheld with this."""


def reworded(message: str) -> str:
    """Put a message of the library in Python's terms: keywords for flags, and no place in a file of our making."""
    if placed := re.match(rf"{ARGUMENTS}(?:, line \d+, column \d+)?: (.*)", message):
        message = placed[1]
    message = re.sub(
        r"(?<= )--(moves|gaps|grid) (free|rotate|fixed|any|square|cube|hex|triangle)\b", r'\1="\2"', message
    )
    message = re.sub(r"(?<= )--remove (\S+) --remove ([^\s,]+)", r'remove=["\1", "\2"]', message)
    message = re.sub(r"(?<= )--cell (MARK|'.')", r"cell=\1", message)
    message = message.replace("`:1` for exactly one,", "`:1` for exactly one (at most one in `pack`),")
    keywords = (
        "cell|date|encoding|fault-free|gaps|given|grid|matrix|memory-limit|mod|moves|one-piece|problem|remove"
        "|time-limit"
    )
    return re.sub(rf"(?<!\S)--({keywords})\b", lambda flag: f"`{flag[1].replace('-', '_')}`", message)
