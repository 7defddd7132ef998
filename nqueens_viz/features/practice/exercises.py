"""The exercise list.
Each exercise tries small random puzzles until one needs the idea it teaches.
"""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise, product
from typing import NamedTuple

from nqueens_viz.features.practice.options import Rules, practice_parts
from nqueens_viz.moments.moment import Moment, Search
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.chance import Chance
from nqueens_viz.search.costs import SEEDS_TRIED, random_costs
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.search.puzzle import Prune, Puzzle

Events = list[Event]


def _nodes(events: Events, kind: Kind) -> list[Queens]:
    return [each.queens for each in events if each.kind is kind]


def _rejects(events: Events, reason: Reason) -> int:
    return sum(each.reason is reason for each in events)


def _backtracks_in_a_row(events: Events) -> int:
    kinds = (each.kind for each in events if each.kind is not Kind.REJECT)
    return max((len([*run]) for kind, run in groupby(kinds) if kind is Kind.BACKTRACK), default=0)


def _leaps(events: Events) -> int:
    """Return how often the next node to be expanded is not a child of the last."""
    return sum(later[:-1] != node for node, later in pairwise(_nodes(events, Kind.EXPAND)))


def _backtracks(events: Events) -> bool:
    return _backtracks_in_a_row(events) >= 2


def _meets_both_attacks(events: Events) -> bool:
    attacks = (_rejects(events, Reason.COLUMN), _rejects(events, Reason.DIAGONAL))
    return min(attacks) >= 2 and bool(_nodes(events, Kind.BACKTRACK))


def _backtracks_far(events: Events) -> bool:
    return _backtracks_in_a_row(events) >= 3


def _has_dead_ends(events: Events) -> bool:
    return sum(len(each) >= 3 for each in _nodes(events, Kind.PLACE)) >= 2


def _leaves_branches(events: Events) -> bool:
    return _leaps(events) >= 4


def _comes_back(events: Events) -> bool:
    return _leaps(events) >= 2


def _wipes_out(events: Events) -> bool:
    return _rejects(events, Reason.WIPEOUT) >= 2 and bool(_nodes(events, Kind.BACKTRACK))


def _cuts_and_keeps(events: Events) -> bool:
    first = [each.kind for each in events].index(Kind.SOLUTION)
    return _rejects(events, Reason.BOUND) >= 2 and bool(_nodes(events[first:], Kind.PLACE))


def _stops_early(events: Events) -> bool:
    left_over = set(_nodes(events, Kind.PLACE)) - set(_nodes(events, Kind.EXPAND))
    return _leaps(events) >= 1 and bool(left_over)


class Exercise(NamedTuple):
    """The recipe for an exercise.
    Its texts are `exercise.NAME` and `idea.NAME` in the catalogue.
    """

    algorithm: str
    sizes: tuple[int, ...]
    most_placed: int  # the most queens placed, which keeps the exercise short
    is_forcing: Callable[[Events], bool]
    solutions: int = 1  # the fewest solutions that it must meet; 0 means exactly none
    rules: Rules = Rules()
    prune: Prune = "constraint"
    has_costs: bool = False


EVERY_TEST, TO_THE_END = Rules(every_test=True), Rules(all_solutions=True)
EXERCISES = {  # their names are in people's records: never change one
    "backtrack": Exercise("dfs", (4, 5), 8, _backtracks),
    "safe": Exercise("dfs", (4,), 6, _meets_both_attacks, rules=EVERY_TEST),
    "far-back": Exercise("dfs", (5, 6), 11, _backtracks_far),
    "all": Exercise("dfs", (4, 5), 11, _backtracks, solutions=2, rules=TO_THE_END),
    "none": Exercise("dfs", (4, 5), 8, _has_dead_ends, solutions=0),
    "queue": Exercise("bfs", (4,), 8, _leaves_branches),
    "stack": Exercise("lifo", (4, 5), 9, _comes_back),
    "forward": Exercise("dfs", (5, 6), 8, _wipes_out, prune="forward"),
    "bound": Exercise("dfs", (4,), 7, _cuts_and_keeps, has_costs=True),
    "best-first": Exercise("best", (4,), 7, _stops_early, has_costs=True),
}


def draw_exercise(name: str, seed: int = 0, unlike: Puzzle | None = None) -> Moment:
    """Choose a puzzle for an exercise. The same seed gives the same puzzle, on every Python."""
    exercise = EXERCISES[name]
    to_avoid = _events(exercise, unlike) if unlike else None
    candidates = _candidates(exercise, f"{name} {seed}", is_first=not seed)
    while True:
        puzzle = next(candidates)
        events = _events(exercise, puzzle)
        if _suits(exercise, events) and events != to_avoid:
            return Moment(Search(puzzle, exercise.algorithm), parts=practice_parts(exercise.rules))


def _candidates(exercise: Exercise, seed: str, is_first: bool) -> Iterator[Puzzle]:
    """Yield random puzzles with blocked squares, after the textbook's plain board if `is_first`."""
    chance = Chance(seed)
    n = exercise.sizes[0]
    blocks = 0 if is_first else 1
    while True:
        squares = [*product(range(1, n + 1), range(1, n + 1))]
        blocked = [squares.pop(chance.below(len(squares))) for _ in range(blocks)]
        costs = random_costs(n, chance.below(SEEDS_TRIED)) if exercise.has_costs else None
        yield Puzzle(n, blocked, prune=exercise.prune, costs=costs)
        n = chance.pick(exercise.sizes)
        blocks = 1 + chance.below(n * n // 3)


def _events(exercise: Exercise, puzzle: Puzzle) -> Events:
    """Return the search's events, or an empty list if it would place too many queens."""
    events, placed = [], 0
    for event in ALGORITHMS[exercise.algorithm].search(puzzle):
        events.append(event)
        placed += event.kind is Kind.PLACE
        if placed > exercise.most_placed:
            return []
        if event.kind is Kind.SOLUTION and not (exercise.has_costs or exercise.rules.all_solutions):
            break
    return events


def _suits(exercise: Exercise, events: Events) -> bool:
    found = len(_nodes(events, Kind.SOLUTION))
    has_its_solutions = found >= exercise.solutions if exercise.solutions else not found
    return has_its_solutions and exercise.is_forcing(events)
