"""The exceptions."""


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
