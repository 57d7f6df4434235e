"""Passes a question to the extension module, by its name and its fields in `tilewright-api`."""

import json
from collections.abc import Generator
from typing import Any

from . import _core
from ._budget import Budget


def ask(subject: _core.Subject, budget: Budget, question: str, **fields: object) -> Any:
    return subject.ask(json.dumps({question: fields}), budget)


def stream(subject: _core.Subject, budget: Budget, question: str, **fields: object) -> Generator[Any, None, None]:
    """Start the work when the first solution is asked for."""
    solutions = subject.stream(json.dumps({question: fields}), budget)
    try:
        while (solution := solutions.next()) is not None:
            yield solution
    finally:
        # Dropping it stops the work, and a traceback would keep it alive.
        del solutions
