"""The examples in the docstrings and in the manual, and the public names."""

import doctest
import inspect
from pathlib import Path

import pytest

import tilewright

MANUAL = Path(__file__).parents[3] / "docs/python.md"
PUBLIC = {name: getattr(tilewright, name) for name in tilewright.__all__}


def test_the_examples_do_what_they_show():
    pages = [page.read_text("utf-8").replace("```", "") for page in [MANUAL, MANUAL.parents[1] / "README.md"]]
    texts = [*pages, *map(inspect.getdoc, [tilewright, *PUBLIC.values()])]
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for text in texts:
        runner.run(doctest.DocTestParser().get_doctest(text, dict(PUBLIC), "example", None, 0))
    assert runner.failures == 0 and runner.tries > 20


def test_nothing_else_is_public():
    assert {name for name in vars(tilewright) if not name.startswith("_")} == set(PUBLIC)


@pytest.mark.parametrize("name", PUBLIC)
def test_everything_public_is_documented(name):
    members = [member for key, member in vars(PUBLIC[name]).items() if not key.startswith("_")]
    assert all(member.__doc__ for member in [PUBLIC[name], *members] if member is not None)
    assert name in MANUAL.read_text("utf-8")
