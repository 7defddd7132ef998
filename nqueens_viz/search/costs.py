"""The numbers on the squares."""

import operator
import random
from collections.abc import Sequence

LARGEST_COST = 99_999
SEEDS_TRIED = 1000
Costs = tuple[tuple[int, ...], ...]


def _whole(cost: int) -> int:
    if isinstance(cost, bool):
        raise TypeError
    return operator.index(cost)  # which takes NumPy's integers, and refuses 0.5


def checked_costs(costs: Sequence[Sequence[int]], n: int) -> Costs:
    """As tuples, so that equal puzzles hash alike."""
    wanted = f"costs must be {n} rows of {n} whole numbers from 0 to {LARGEST_COST}"
    try:
        rows = tuple(tuple(map(_whole, row)) for row in costs)
    except TypeError:
        raise ValueError(wanted) from None
    if len(rows) != n or any(
        len(row) != n or min(row) < 0 or max(row) > LARGEST_COST for row in rows
    ):
        raise ValueError(wanted)
    return rows


def random_costs(n: int, seed: int) -> Costs:
    """From 1 to 9. `random` is the one method whose numbers every Python repeats."""
    rng = random.Random(seed)
    return tuple(tuple(1 + int(9 * rng.random()) for _ in range(n)) for _ in range(n))


def seed_of(costs: Costs | None) -> int | None:
    """A small seed that gives these costs, if there is one."""
    if not costs:
        return None
    likely = (seed for seed in range(SEEDS_TRIED) if random_costs(1, seed)[0][0] == costs[0][0])
    return next((seed for seed in likely if random_costs(len(costs), seed) == costs), None)
