"""A recorded local search that can be shown at any move, and trials of it from many starts."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from nqueens_viz.features.local_search.search.board import QueenBoard
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.track import Track
from nqueens_viz.search.chance import Chance
from nqueens_viz.search.events import Queens, Square

LARGEST_AT_ONCE, MOVES_AT_ONCE = 20, 200  # small enough to run without a background job
REPORT_EVERY = 200  # moves


class Step(NamedTuple):
    """What one move did in its row."""

    row: int
    left: int  # the column where the queen stood
    tried: int
    landed: int
    before: int  # the number of attacking pairs
    after: int


@dataclass(eq=False)
class Walk(Track):
    start: Queens = ()  # empty until background work has made it
    pairs: list[int] = field(default_factory=list)  # at the start, and after each move
    tried: list[Square] = field(default_factory=list)  # by each move
    landed: list[Square] = field(default_factory=list)  # where that row's queen then stood
    is_complete: bool = False

    def __post_init__(self) -> None:
        self.last = len(self.tried)
        self.is_solved = bool(self.pairs) and self.pairs[-1] == 0
        self.most_solutions = int(self.is_solved)

    def queens_at(self, position: int) -> Queens:
        queens = list(self.start)
        for row, column in self.landed[:position]:
            queens[row - 1] = column
        return tuple(queens)

    def step_to(self, position: int) -> Step:
        row, tried = self.tried[position - 1]
        _, landed = self.landed[position - 1]
        left = board_at(self, position - 1).queens[row - 1]
        return Step(row, left, tried, landed, self.pairs[position - 1], self.pairs[position])

    def next_tried(self, position: int) -> Square | None:
        return self.tried[position] if position < self.last else None

    def is_solution(self, position: int) -> bool:
        return self.is_solved and position == self.last

    def solution(self, number: int) -> int | None:
        return self.last if self.is_solved and number == 1 else None

    def next_solution(self, position: int) -> int | None:
        return self.solution(1) if position < self.last else None

    def is_stuck(self, position: int) -> bool:
        return self.is_end(position) and not self.is_solved


def walk_of(local_search: LocalSearch, progress: Progress, most: int | None = None) -> Walk:
    board, squares = local_search.begin(Chance(local_search.seed))
    start = tuple(board.queens)
    pairs = [board.pairs]
    tried, landed = [], []
    for row, column in islice(squares, most):
        pairs.append(board.pairs)
        tried.append((row, column))
        landed.append((row, board.queens[row - 1]))
        progress(max(len(tried) / local_search.max_moves, 1 - board.pairs / pairs[0]))
    return Walk(start, pairs, tried, landed, is_complete=len(tried) != most or not board.pairs)


@lru_cache(32)
def opening_walk(local_search: LocalSearch) -> Walk:
    """Return as much of the run as is quick to compute without a background job."""
    if local_search.n > LARGEST_AT_ONCE:
        return Walk()
    return walk_of(local_search, ignore_progress, MOVES_AT_ONCE)


@lru_cache(8)
def board_at(walk: Walk, position: int) -> QueenBoard:
    """Return the board at a position. It is cached and shared, so do not change it."""
    return QueenBoard(len(walk.start), walk.queens_at(position))


class Trials(NamedTuple):
    trials: int
    solved: int
    moves_solved: float | None  # the mean number of moves; None if there was no such run
    moves_stuck: float | None


def try_starts(local_search: LocalSearch, trials: int, progress: Progress) -> Trials:
    """Run the search `trials` times, and return how many runs were solved and their mean lengths.

    All runs share one random generator, so the first is the same as a single run with that seed.
    """
    chance = Chance(local_search.seed)
    solved = moves_solved = moves_stuck = 0
    every = 1 if local_search.method is Method.HILL else REPORT_EVERY
    for done in range(trials):
        board, squares = local_search.begin(chance)
        moves = 0
        progress(done / trials)
        for moves, _ in enumerate(squares, start=1):
            if moves % every == 0:  # so that a long one can be cancelled
                progress(done / trials)
        if board.pairs:
            moves_stuck += moves
        else:
            solved += 1
            moves_solved += moves
    return Trials(trials, solved, _mean(moves_solved, solved), _mean(moves_stuck, trials - solved))


def trials_told(trials: Trials) -> list[Message]:
    percent = f"{100 * trials.solved / trials.trials:.1f}"
    told = [message("repair.share", solved=trials.solved, trials=trials.trials, percent=percent)]
    if trials.moves_solved is not None:
        told.append(message("repair.mean_solved", moves=f"{trials.moves_solved:,.1f}"))
    if trials.moves_stuck is not None:
        told.append(message("repair.mean_stuck", moves=f"{trials.moves_stuck:,.1f}"))
    return told


def _mean(total: int, count: int) -> float | None:
    return round(total / count, 2) if count else None
