"""What can be drawn."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _core
from ._errors import InputError

Style: TypeAlias = Literal["colour", "color", "print", "outline"]

_FORMATS = {".svg": "svg", ".png": "png", ".pdf": "pdf", ".tex": "tikz", ".txt": "text"}
_MOST_SVG_SHOWN = 5_000_000
"""Characters. A larger picture would make a notebook slow to open and to save."""


def on_one_line(summary: str) -> str:
    return "; ".join(" ".join(line.split()) for line in summary.splitlines())


def format_of(path: str | os.PathLike[str], formats: Mapping[str, str]) -> str:
    """`formats` has the name of a format for each ending."""
    if (form := formats.get(Path(path).suffix.lower())) is None:
        *others, last = formats
        endings = f"{', '.join(others)} or {last}" if others else last
        raise InputError(f"cannot tell the format of {os.fspath(path)}; end its name in {endings}")
    return form


class Picture:
    """A drawing. It shows itself in Jupyter, and `print` draws it in text.

    Puzzles, tilings, proofs and packings are pictures too.
    """

    def __init__(self, picture: _core.Picture) -> None:
        """Pictures come from a `Puzzle`; do not call this."""
        self._picture = picture

    def with_style(self, style: Style) -> "Picture":
        """Return the picture in colour, in greys for `print`, or as an `outline` to colour in."""
        return Picture(self._picture.with_style(style))

    def to_tikz(self) -> str:
        """Return the picture as TikZ, in a file that LaTeX can compile or input."""
        return self._picture.render("tikz").decode()

    def to_svg(self) -> str:
        """Return the picture as an SVG document."""
        return self._picture.render("svg").decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file, whose ending picks the format: .svg, .png, .pdf, .tex or .txt.

        The file is replaced whole or not at all.
        """
        _core.save(os.fspath(path), self._picture.render(format_of(path, _FORMATS)))

    def __str__(self) -> str:
        return self._picture.render("text").decode().removesuffix("\n")

    def __repr__(self) -> str:
        return "<Picture>"

    def _repr_svg_(self) -> str | None:
        svg = self.to_svg()
        return svg if len(svg) <= _MOST_SVG_SHOWN else None


class Result(Picture):
    """An answer that only its cached properties read from `_core`. It pickles as their values."""

    def __getstate__(self) -> dict[str, Any]:
        cached = {name for name, member in vars(type(self)).items() if isinstance(member, cached_property)}
        return {name: getattr(self, name) for name in cached | vars(self).keys() - {"_core"}}
