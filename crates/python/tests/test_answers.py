"""Every question, against published numbers and against checks that share nothing with the library."""

import math
import random
from collections import Counter

import pytest

from tilewright import MemoryLimitError, NoTilingError, Puzzle, Series, TimeLimitError


def covered(answer):
    return sorted(cell for placed in answer.placements for cell in placed.cells)


def fibonacci(n, modulus=None):
    if n == 0:
        return 0, 1
    a, b = fibonacci(n // 2, modulus)
    even, odd = a * (2 * b - a), a * a + b * b
    pair = (odd, even + odd) if n % 2 else (even, odd)
    return tuple(number % modulus for number in pair) if modulus else pair


@pytest.mark.parametrize(
    ("words", "tilings", "distinct"),
    [
        (("6x10", "pentominoes"), 9356, 2339),
        (("6x6", "tetrominoes:1+"), 26272, 3284),
        (("4x4", "dominoes"), 36, 9),
        (("soma",), 11520, 240),
        (("scott",), 520, 65),
        (("mutilated-chessboard",), 0, 0),
    ],
)
def test_published_counts(words, tilings, distinct):
    puzzle = Puzzle(*words)
    assert (puzzle.count(), puzzle.count(distinct=True, threads=1)) == (tilings, distinct) == puzzle.counts()


def test_rotations_leave_the_mirrors_out():
    assert Puzzle("soma").counts(distinct="rotations") == (11520, 480)


def test_a_count_past_128_bits_is_an_exact_int():
    count = Puzzle("aztec:20", "dominoes").count()
    assert type(count) is int and count == 2**210


def test_a_term_with_more_digits_than_python_will_parse():
    assert Series(2, "dominoes").term(50_000) == fibonacci(50_001)[0]


def test_a_tiling_covers_the_board_with_each_piece_once():
    puzzle = Puzzle("6x10", "pentominoes")
    tiling = puzzle.solve()
    assert covered(tiling) == [(row, column) for row in range(6) for column in range(10)] == list(puzzle.cells)
    assert sorted(placed.piece for placed in tiling.placements) == sorted(puzzle.pieces)
    assert tiling == puzzle.solve(threads=1) and puzzle.why() is None


def test_tilings_are_all_different_and_as_many_as_counted():
    puzzle = Puzzle("4x4", "dominoes")
    tilings = list(puzzle.tilings())
    assert len(tilings) == len(set(tilings)) == 36
    assert all(covered(tiling) == list(puzzle.cells) for tiling in tilings)
    assert sum(8 // tiling.symmetries for tiling in puzzle.tilings(distinct=True)) == 36


def test_the_weights_of_a_proof_prove_it():
    puzzle = Puzzle("8x8", "dominoes", remove=[(0, 0), (7, 7)])
    proof, cells = puzzle.why(), set(puzzle.cells)
    pairs = [((r, c), other) for r, c in cells for other in [(r + 1, c), (r, c + 1)] if other in cells]
    (domino,) = {sum(proof.weights.get(cell, 0) for cell in pair) for pair in pairs}
    difference = 31 * domino - sum(proof.weights.values())
    assert (difference % proof.modulus if proof.modulus else difference) != 0
    assert proof.reason and proof.sentences


@pytest.mark.parametrize("question", [Puzzle.solve, Puzzle.sample])
def test_asking_for_a_tiling_that_is_not_there(question):
    with pytest.raises(NoTilingError):
        question(Puzzle("mutilated-chessboard"))


def test_samples_are_uniform_and_repeatable():
    puzzle = Puzzle("3x4", "dominoes")
    drawn = puzzle.sample(2200, seed=1)
    assert set(drawn) == set(puzzle.tilings())
    assert all(abs(times - 200) < 5 * math.sqrt(200) for times in Counter(drawn).values())
    assert puzzle.sample(20, seed=1) == drawn[:20] != puzzle.sample(20, seed=2)
    assert puzzle.sample(0) == []


def test_the_random_module_seeds_a_sample():
    puzzle = Puzzle("8x8", "dominoes")
    random.seed(5)
    first, second = puzzle.sample(3), puzzle.sample(3)
    random.seed(5)
    assert puzzle.sample(3) == first != second


def test_a_census_agrees_with_the_tilings():
    puzzle = Puzzle("4x4", "tetrominoes:any")
    tilings = list(puzzle.tilings())
    mixes = Counter(frozenset(Counter(name for name, _ in tiling.placements).items()) for tiling in tilings)
    assert {frozenset((+Counter(row.key)).items()): row.tilings for row in puzzle.census("pieces")} == mixes
    assert {row.key: row.tilings for row in puzzle.census("faults")} == Counter(tiling.faults for tiling in tilings)
    assert all(row.tilings * row.key == 8 * row.distinct for row in puzzle.census("symmetry", distinct=True))
    assert puzzle.census("faults")[0].distinct is None


def test_a_series_with_its_recurrence():
    series = Series(3, "dominoes", step=2)
    assert series.terms(6) == [1, 3, 11, 41, 153, 571]
    rule = series.recurrence(prove=True)
    assert (rule.coefficients, rule.numerator, rule.denominator) == ((4, -1), (1, -1), (1, -4, 1))
    assert rule.is_proved and rule.holds_from == 2 and series.recurrence() == rule
    assert Series("2x2", "dominoes").terms(5) == [1, 2, 9, 32, 121]


def test_a_far_term_modulo_a_large_number():
    modulus = 2**127 + 1
    assert Series(2, "dominoes").term(10**30, mod=modulus) == fibonacci(10**30 + 1, modulus)[0]


def test_a_packing_meets_its_bound():
    packing = Puzzle("10x10", "I4").pack()
    assert (packing.covered, packing.bound, packing.is_optimal) == (96, 96, True)
    assert len(set(covered(packing))) == 96 and packing.reason
    assert Puzzle("3x3", "tetrominoes:1").pack().covered == 8


def test_a_limit_is_never_taken_for_an_answer(endless):
    with pytest.raises(TimeLimitError):
        endless.count(time_limit=0.05)
    with pytest.raises(TimeLimitError):
        list(Puzzle("20x20", "dominoes").tilings(time_limit=0.05))
    with pytest.raises(MemoryLimitError, match="`memory_limit`"):
        endless.solve(memory_limit=1000)
