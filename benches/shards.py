"""Measures how evenly a search is split into shards, and what the split costs."""

import json
import resource
import subprocess
from statistics import mean, median

import solvers

SHARDS = 64
ROUNDS = 5
PUZZLE = ["bedlam"]


def cpu_seconds(command: list[str]) -> tuple[float, str]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def main() -> None:
    binary = str(solvers.tilewright())
    count = [binary, "count", *PUZZLE, "--threads", "1", "--json", "--quiet"]
    wholes, rounds = [], []
    for _ in range(ROUNDS):
        seconds, whole = cpu_seconds(count)
        runs = [cpu_seconds([*count, "--shard", f"{index}/{SHARDS}"]) for index in range(SHARDS)]
        results = "".join(output for _, output in runs)
        merged = subprocess.check_output([binary, "merge", "-", "--json"], input=results, text=True)
        if json.loads(merged) != json.loads(whole):
            raise SystemExit(f"the shards add up to {merged}, not {whole}")
        wholes.append(seconds)
        rounds.append([seconds for seconds, _ in runs])
    shards = [median(times) for times in zip(*rounds, strict=True)]
    print(f"unsplit: {median(wholes):.2f} s")
    print(f"all {SHARDS} shards: {sum(shards) / median(wholes):.2f} times that")
    print(f"the largest: {max(shards) / mean(shards):.2f} times their mean")


if __name__ == "__main__":
    main()
