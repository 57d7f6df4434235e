"""Passes a question to the extension module, by its name and its fields in `tilewright-api`."""

import json
import os
from collections.abc import Generator
from typing import Any

from . import _core
from ._budget import Budget
from ._picture import format_of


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


def save_mesh(subject: _core.Subject, path: str | os.PathLike[str], **fields: object) -> None:
    form = format_of(path, {".stl": "stl", ".3mf": "3mf"})
    _core.save(os.fspath(path), ask(subject, Budget(), "mesh", format=form, **fields))
