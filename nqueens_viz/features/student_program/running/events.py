"""The events of a search, worked out from its placings alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from nqueens_viz.features.student_program.running.found import Placement
from nqueens_viz.features.student_program.running.frontiers import (
    PathTelling,
    QueueTelling,
    StackTelling,
    Telling,
)
from nqueens_viz.features.student_program.running.placed import PIECE, Placed
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Event, Kind, Queens

TELLINGS: dict[Frontier, type[Telling]] = {
    Frontier.PATH: PathTelling,
    Frontier.QUEUE: QueueTelling,
    Frontier.STACK: StackTelling,
}
PASSES = 3  # over the placings, as a rule


class Untried(NamedTuple):
    step: int  # from 1: the step at which it was passed over
    queens: Queens  # the safe child that was never placed


@dataclass(frozen=True, eq=False)
class Story:
    frontier: Frontier
    events: Sequence[Event]
    lines: Sequence[int]  # for each event; 0 for one that is worked out
    printed: Sequence[int]  # for each event
    untried: Sequence[Untried]
    shows_tests: bool
    placed: Placed


def story_of(
    placements: Sequence[Placement],
    n: int,
    is_over: bool,
    progress: Progress = ignore_progress,
    kept: Collection[bytes] = (),
) -> Story:
    """Return the events, under the fitting frontier that leaves the fewest safe squares untried.

    `kept` has the attacked boards that the program gave as answers, and so did not reject.
    """
    ticks = count(1)
    expected = PASSES * (len(placements) // PIECE + 1)
    placed = Placed(placements, n, kept, lambda: progress(min(next(ticks) / expected, 1.0)))
    frontier = Frontier.NONE
    best = None
    for tried, kind in TELLINGS.items():
        telling = kind(placed, is_over)
        if telling.tell() and (best is None or len(telling.untried) < len(best.untried)):
            frontier, best = tried, telling
            if not best.untried:
                break
    if best is None:
        best = Telling(placed, is_over)
        best.tell()
    events, untried = best.events, _when_passed_over(best)
    return Story(
        frontier, events, events.lines, events.printed, untried, placed.shows_tests, placed
    )


def _when_passed_over(telling: Telling) -> list[Untried]:
    """Return the untried squares in order.

    A loop from the left passes one when it takes a later column. Any other does so when it ends.
    """
    tried: dict[bytes, list[tuple[int, int]]] = {child[:-1]: [] for _, child in telling.untried}
    events = zip(telling.events.kinds, telling.events.nodes, strict=True) if tried else ()
    for step, (kind, node) in enumerate(events, start=1):
        if kind is Kind.PLACE and node[:-1] in tried:
            tried[node[:-1]].append((node[-1], step))
    untried: list[Untried] = []
    for step, child in telling.untried:
        if len(untried) % PIECE == 0:
            telling.placed.tick()
        siblings = tried[child[:-1]]
        later = [at for column, at in siblings if column > child[-1]]
        is_passed = later and siblings == sorted(siblings)
        untried.append(Untried(min(step, later[0]) if is_passed else step, tuple(child)))
    return sorted(untried)
