"""Laziness, the GIL, Ctrl-C and checkpoints."""

import itertools
import signal
import subprocess
import sys
import threading
import tracemalloc
import warnings
from collections import deque
from pathlib import Path

import pytest

from tilewright import InputError, Puzzle, Series, TimeLimitError


def test_tilings_start_late_and_stop_when_dropped(is_working, eventually):
    tilings = Puzzle("20x20", "dominoes").tilings()
    eventually(lambda: not is_working())
    assert len(set(itertools.islice(tilings, 100))) == 100
    assert is_working()
    del tilings
    eventually(lambda: not is_working())


def test_closing_tilings_stops_the_work(is_working, eventually):
    tilings = Puzzle("20x20", "dominoes").tilings()
    next(tilings)
    tilings.close()
    eventually(lambda: not is_working())
    assert list(tilings) == []


def test_tilings_are_not_kept():
    tilings = Puzzle("8x8", "dominoes").tilings()
    tracemalloc.start()
    deque(itertools.islice(tilings, 10_000), maxlen=0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000


def test_python_ends_with_tilings_unread():
    script = "import tilewright; rest = tilewright.Puzzle('20x20', 'dominoes').tilings(); next(rest)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    "question",
    [
        lambda endless, _: endless.count(threads=1),
        lambda endless, _: endless.census("faults", threads=1),
        lambda endless, _: endless.sample(threads=1),
        lambda _, series: series.terms(10_000, threads=1),
    ],
    ids=["count", "census", "sample", "series"],
)
def test_other_threads_run_and_ctrl_c_stops_the_work(question, endless, is_working, eventually):
    series = Series(12, "pentominoes")
    eventually(lambda: not is_working())

    # It can see the work only if the work has let go of the GIL.
    def press_ctrl_c():
        eventually(is_working)
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=press_ctrl_c).start()
        question(endless, series)
    eventually(lambda: not is_working())
    assert Puzzle("4x4", "dominoes").count() == 36


def test_a_count_resumes_from_its_checkpoint():
    puzzle = Puzzle("5x12", "pentominoes")
    for attempt in itertools.count():
        try:
            counts = puzzle.counts(checkpoint=Path("saved"), threads=1, time_limit=0.001 * 1.5**attempt)
            break
        except TimeLimitError:
            continue
    assert attempt > 0 and counts == (4040, 1010)


def test_the_checkpoint_of_another_puzzle_is_refused_and_kept(endless, is_working, eventually):
    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=lambda: (eventually(Path("saved").exists), signal.raise_signal(signal.SIGINT))).start()
        endless.count(checkpoint="saved", threads=1)
    eventually(lambda: not is_working())
    saved = Path("saved").read_bytes()
    with pytest.raises(InputError, match="saved"):
        Puzzle("5x12", "pentominoes").count(checkpoint="saved")
    assert Path("saved").read_bytes() == saved


def test_a_save_that_fails_gives_a_warning(eventually):
    folder = Path("folder")
    folder.mkdir()
    threading.Thread(target=lambda: (eventually((folder / "saved").exists), folder.rename("gone"))).start()
    with warnings.catch_warnings(), pytest.raises(RuntimeWarning, match="saved"):
        warnings.simplefilter("error", RuntimeWarning)
        Puzzle("bedlam").count(checkpoint=folder / "saved", threads=1)
