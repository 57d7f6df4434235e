"""Counts that are shared out to threads, processes and a Dask cluster."""

import multiprocessing
import os
import signal
import tempfile
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

from tilewright import InputError, MemoryLimitError, Puzzle, TimeLimitError


@pytest.fixture(scope="module", params=["threads", "processes"])
def pool(request):
    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(2) if request.param == "threads" else ProcessPoolExecutor(2, spawn) as executor:
        yield executor


@pytest.fixture
def client(tmp_path):
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=str(tmp_path),
    )
    with cluster, Client(cluster) as client:
        yield client


class FailsFirstTask(Executor):
    """It starts no task."""

    def __init__(self):
        self.futures = []

    def submit(self, *_):
        self.futures.append(Future())
        if len(self.futures) == 1:
            self.futures[0].set_exception(OSError("the node is gone"))
        return self.futures[-1]


class KillsOneWorker(WorkerPlugin):
    """The first worker to begin its third task dies on the spot."""

    def __init__(self, record):
        self.record, self.begun = record, 0

    def transition(self, key, start, finish, **_):
        self.begun += finish == "executing"
        if finish == "executing" and self.begun == 3 and not self.record.exists():
            self.record.write_text(key)
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize(
    ("words", "shards", "counts"),
    [
        (("4x15", "pentominoes"), 7, (1472, 368)),
        (("soma",), 1, (11520, 240)),
        (("4x4", "dominoes"), None, (36, 9)),
        (("6x6", "tetrominoes:1+"), 3, (26272, 3284)),
        (("mutilated-chessboard",), 2, (0, 0)),
    ],
)
def test_shards_add_up(pool, words, shards, counts):
    puzzle = Puzzle(*words)
    assert puzzle.counts(executor=pool, shards=shards) == counts
    assert puzzle.count(executor=pool, shards=shards) == counts[0]


def test_the_error_of_a_shard_keeps_its_class(pool, endless):
    with pytest.raises(MemoryLimitError):
        endless.count(executor=pool, shards=2, memory_limit=1000)


def test_the_time_limit_is_for_the_whole_count(endless):
    with ThreadPoolExecutor(1) as busy:
        busy.submit((release := threading.Event()).wait)
        try:
            with pytest.raises(TimeLimitError):
                endless.count(executor=busy, time_limit=0.1)
        finally:
            release.set()


def test_an_error_cancels_what_is_pending(endless):
    executor = FailsFirstTask()
    with pytest.raises(OSError, match="the node is gone"):
        endless.count(executor=executor, shards=5)
    assert [future.cancelled() for future in executor.futures] == [False, True, True, True, True]


def test_ctrl_c_frees_a_pool_of_threads(endless, is_working, eventually):
    with ThreadPoolExecutor(2) as executor:
        eventually(lambda: not is_working())
        with pytest.raises(KeyboardInterrupt):
            executor.submit(lambda: (eventually(is_working), signal.raise_signal(signal.SIGINT)))
            endless.count(executor=executor)
        assert executor.submit(abs, -1).result(timeout=120) == 1
        eventually(lambda: not is_working())


@pytest.mark.parametrize("pool", ["processes"], indirect=True)
def test_giving_up_stops_shards_in_other_processes(pool, client, endless, monkeypatch):
    def ctrl_c_once_running(_share):
        if len(list(Path("saved").glob("shard-*"))) >= 2:
            raise KeyboardInterrupt

    monkeypatch.setattr("tilewright._counting.progress_line", lambda _: nullcontext(ctrl_c_once_running))
    for executor in [pool, client]:
        with pytest.raises(KeyboardInterrupt):
            endless.count(executor=executor, shards=2, checkpoint="saved")
        assert executor.submit(abs, -1).result(timeout=120) == 1
        monkeypatch.chdir(tempfile.mkdtemp(dir="."))


def test_each_shard_has_a_checkpoint(pool):
    puzzle = Puzzle("4x15", "pentominoes")
    assert puzzle.count(executor=pool, shards=3, checkpoint="saved") == 1472
    Path("saved/shard-1-of-3").write_text("damaged")
    with pytest.raises(InputError, match="shard-1-of-3"):
        puzzle.count(executor=pool, shards=3, checkpoint="saved")


def test_progress_is_shown_only_if_somebody_watches(pool, capsys, monkeypatch):
    Puzzle("soma").count(executor=pool, shards=4, progress=True)
    assert "counting [" in capsys.readouterr().err
    for is_terminal, progress, is_shown in [(False, None, False), (True, False, False), (True, None, True)]:
        monkeypatch.setattr("sys.stderr.isatty", lambda is_terminal=is_terminal: is_terminal)
        monkeypatch.setattr("tilewright._progress._PAUSE", 0)
        Puzzle("soma").count(executor=pool, shards=4, progress=progress)
        assert bool(capsys.readouterr().err) == is_shown


def test_dask_counts_right_although_a_worker_is_killed(client, tmp_path, eventually):
    client.register_plugin(KillsOneWorker(tmp_path / "killed"))
    assert Puzzle("6x10", "pentominoes").counts(executor=client, shards=16) == (9356, 2339)
    assert (tmp_path / "killed").read_text().startswith("count_shard")

    with pytest.raises(MemoryLimitError):
        Puzzle("bedlam").count(executor=client, memory_limit=1000)
    eventually(lambda: not any(client.processing().values()))
