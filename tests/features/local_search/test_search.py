"""Each move keeps its method's rule, by a count that shares no code with the solvers."""

import math
import random
import statistics
from itertools import combinations, islice, pairwise

import pytest

from nqueens_viz import anneal, hill_climb, min_conflicts
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.walk import try_starts, walk_of
from nqueens_viz.runs.progress import ignore_progress

TEXTBOOK = (5, 6, 7, 4, 5, 6, 7, 6)
SOLVERS = hill_climb, anneal, min_conflicts


def attack(one, other):
    return one[1] == other[1] or abs(one[0] - other[0]) == abs(one[1] - other[1])


def pairs(queens):
    return sum(attack(*two) for two in combinations(enumerate(queens, start=1), 2))


def moved(queens, row, column):
    return (*queens[: row - 1], column, *queens[row:])


def every_move(queens):
    """The pairs that each leaves."""
    lines = range(1, len(queens) + 1)
    squares = [(row, column) for row in lines for column in lines if column != queens[row - 1]]
    return {square: pairs(moved(queens, *square)) for square in squares}


def attackers(queens, square):
    return sum(attack(square, each) for each in enumerate(queens, start=1) if each[0] != square[0])


def test_the_textbook_board():
    left = every_move(TEXTBOOK)
    best = {square for square, count in left.items() if count == 12}
    assert (pairs(TEXTBOOK), min(left.values()), len(best)) == (17, 12, 8)
    firsts = [[*hill_climb(8, TEXTBOOK, seed, max_moves=1)] for seed in range(80)]
    assert {(start.pairs, first.pairs) for start, first in firsts} == {(17, 12)}
    assert {first.square for _, first in firsts} == best


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("n", [1, 2, 3, 4, 8, 13])
def test_a_record_tells_its_board_and_a_run_ends_when_it_is_solved(solver, n):
    for seed in range(5):
        run = [*solver(n, seed=seed, max_moves=150)]
        assert [each.move for each in run] == [*range(len(run))]
        assert [each.pairs for each in run] == [pairs(each.queens) for each in run]
        assert all(each.pairs for each in run[:-1])
        assert solver is hill_climb or not run[-1].pairs or len(run) == 151
        for before, after in pairwise(run):
            assert after.queens in (before.queens, moved(before.queens, *after.square))


@pytest.mark.parametrize("sideways", [0, 1, 3])
@pytest.mark.parametrize("n", [2, 5, 8])
def test_hill_climbing_takes_a_best_move_until_none_is_allowed(n, sideways):
    for seed in range(20):
        run, level = [*hill_climb(n, seed=seed, sideways=sideways)], 0
        for before, after in pairwise(run):
            assert after.queens != before.queens
            assert after.pairs == min(every_move(before.queens).values()) <= before.pairs
            level = level + 1 if after.pairs == before.pairs else 0
            assert level <= sideways
        best, last = min(every_move(run[-1].queens).values()), run[-1].pairs
        assert not last or best > last or (best == last and level == sideways)


def test_annealing_takes_a_worse_move_as_often_as_the_manual_says():
    taken = expected = variance = 0
    for seed in range(150):
        for before, after in pairwise(anneal(6, seed=seed, max_moves=100)):
            tried = moved(before.queens, *after.square)
            assert tried != before.queens
            if (worse_by := pairs(tried) - before.pairs) <= 0:
                assert after.queens == tried
                continue
            chance = math.exp(-worse_by / (2 / math.log(after.move + 1)))
            taken += after.queens == tried
            expected, variance = expected + chance, variance + chance * (1 - chance)
    assert expected > 500 and abs(taken - expected) < 3 * math.sqrt(variance)


def test_annealing_tries_every_move():
    tried = {[*anneal(4, (1, 1, 2, 4), seed, 1)][1].square for seed in range(120)}
    assert tried == every_move((1, 1, 2, 4)).keys()


def test_min_conflicts_starts_and_moves_where_attackers_are_fewest():
    n, stayed = 9, 0
    for seed in range(25):
        run = [*min_conflicts(n, seed=seed, max_moves=60)]
        for row, column in enumerate(run[0].queens, start=1):
            counts = [attackers(run[0].queens[: row - 1], (row, e)) for e in range(1, n + 1)]
            assert counts[column - 1] == min(counts)
        for before, after in pairwise(run):
            row, column = after.square
            counts = [attackers(before.queens, (row, each)) for each in range(1, n + 1)]
            assert counts[before.queens[row - 1] - 1] > 0 and counts[column - 1] == min(counts)
            assert after.queens == moved(before.queens, row, column)
            stayed += after.queens == before.queens
    assert stayed


@pytest.mark.parametrize(
    ("sideways", "trials", "share", "moves_solved", "moves_stuck"),
    [(0, 3000, 0.14, 4, 3), (100, 1000, 0.94, 21, 64)],
)
def test_the_rates_are_russell_and_norvigs(sideways, trials, share, moves_solved, moves_stuck):
    found = try_starts(LocalSearch(8, sideways=sideways), trials, ignore_progress)
    assert found.solved / trials == pytest.approx(share, abs=0.02)
    assert found.moves_solved == pytest.approx(moves_solved, rel=0.15)
    assert found.moves_stuck == pytest.approx(moves_stuck, rel=0.25 if sideways else 0.1)


@pytest.mark.parametrize(("n", "seeds"), [(100, 41), (1000, 9)])
def test_min_conflicts_takes_about_fifty_moves_whatever_n_is(n, seeds):
    repairs = (LocalSearch(n, Method.MIN_CONFLICTS, seed=seed) for seed in range(seeds))
    walks = [walk_of(each, ignore_progress) for each in repairs]
    assert all(each.is_solved for each in walks)
    assert pairs(walks[0].queens_at(walks[0].last)) == 0
    assert 35 <= statistics.median(each.last for each in walks) <= 80


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_seed_draws_only_with_random(solver, monkeypatch):
    usual = [*solver(8, seed=7)]
    for name in ("getrandbits", "_randbelow", "choice", "choices", "shuffle", "uniform"):
        monkeypatch.setattr(random.Random, name, None)
    assert [*solver(8, seed=7)] == usual != [*solver(8, seed=8)]


def test_a_seed_gives_the_run_that_answer_keys_were_built_on():
    draw = random.Random(1).random
    assert next(hill_climb(8, seed=1)).queens == tuple(1 + int(8 * draw()) for _ in range(8))
    assert [*hill_climb(8, TEXTBOOK, 208)][-1].queens == (8, 3, 7, 4, 2, 5, 1, 6)
    assert [[*solver(8, seed=5)][-1].move for solver in SOLVERS] == [2, 164, 5]


def test_the_generators_are_lazy_and_leave_the_start_alone():
    start = [1, 1, 1]
    assert len([*islice(anneal(3, start, max_moves=10**12), 5)]) == 5
    assert start == [1, 1, 1]


@pytest.mark.parametrize(
    "arguments", [(0,), (4, [1, 2]), (2, [1, 3]), (2, [0, 1]), (4, None, 1, -1)]
)
def test_bad_arguments_raise_at_the_call(arguments):
    with pytest.raises(ValueError):
        hill_climb(*arguments)


@pytest.mark.parametrize("method", Method)
def test_a_walk_and_a_trial_are_the_generators_own_run(method):
    repair = LocalSearch(7, method, seed=3, max_moves=300)
    walk, run = walk_of(repair, ignore_progress), [*repair.moves()]
    assert [walk.queens_at(at) for at in range(walk.last + 1)] == [each.queens for each in run]
    found = try_starts(repair, 1, ignore_progress)
    assert (found.solved, found.moves_solved or found.moves_stuck) == (walk.is_solved, walk.last)
