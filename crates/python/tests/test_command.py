"""The command that comes with the package behaves as the binary does."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import tilewright

SCRIPT = str(Path(sysconfig.get_path("scripts")) / "tilewright")


def run(*arguments, command=(SCRIPT,), **options):
    return subprocess.run([*command, *arguments], capture_output=True, text=True, timeout=120, check=False, **options)


@pytest.fixture
def start():
    started = []

    def popen(*arguments):
        started.append(subprocess.Popen([SCRIPT, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        return started[-1]

    yield popen
    for process in started:
        with process:
            process.kill()


@pytest.mark.parametrize("command", [[SCRIPT], [sys.executable, "-m", "tilewright"]])
def test_both_ways_to_start_it(command):
    assert run("count", "4x4", "dominoes", "--distinct", command=command).stdout == "36 tilings, 9 distinct\n"
    assert run("--version", command=command).stdout == f"tilewright {tilewright.__version__}\n"
    assert "Usage: tilewright count" in run("count", "--help", command=command).stdout


@pytest.mark.parametrize(
    ("words", "code"),
    [("solve mutilated-chessboard", 1), ("solve 6x6 T", 2), ("nonsense", 2), ("count bedlam --memory-limit 1k", 3)],
)
def test_exit_codes(words, code):
    done = run(*words.split())
    assert done.returncode == code and "Traceback" not in done.stderr


def test_it_agrees_with_the_package():
    (drawn,) = tilewright.Puzzle("6x6", "dominoes").sample(seed=7)
    assert json.loads(run("sample", "6x6", "dominoes", "--seed", "7", "--json").stdout)["tiling"] == json.loads(
        drawn.to_json()
    )
    assert run("check", "6x6", "dominoes", "--answer", "-", input=drawn.to_json()).returncode == 0


def test_a_file_name_that_is_not_utf_8():
    assert run("solve", "2x2", "dominoes", "-o", b"\xff.svg", errors="replace").returncode == 0
    assert os.listdir(b".") == [b"\xff.svg"]


@pytest.mark.parametrize(("sent", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_signals(start, sent, code):
    process = start("count", "15x15", "hexominoes", "--gaps", "15", "--threads", "1")
    assert process.stderr.readline()
    process.send_signal(sent)
    output, notes = process.communicate(timeout=120)
    assert (process.returncode, output) == (code, b"") and b"KeyboardInterrupt" not in notes


def test_a_closed_pipe_ends_it_quietly(start):
    process = start("list", "20x20", "dominoes", "--json", "--quiet")
    assert process.stdout.readline()
    process.stdout.close()
    assert (process.wait(timeout=120), process.stderr.read()) == (0, b"")
