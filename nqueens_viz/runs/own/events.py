"""The events of a search, worked out from its placings alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.own.found import Placing
from nqueens_viz.runs.own.frontiers import PathTelling, QueueTelling, StackTelling, Telling
from nqueens_viz.runs.own.placed import PIECE, Placed
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Event, Queens

TELLINGS: dict[Frontier, type[Telling]] = {
    Frontier.PATH: PathTelling,
    Frontier.QUEUE: QueueTelling,
    Frontier.STACK: StackTelling,
}
PASSES = 3  # over the placings, as a rule


class Untried(NamedTuple):
    step: int  # from 1: the step of the event that finished the parent
    queens: Queens  # the safe child that was never placed


@dataclass(frozen=True, eq=False)
class Story:
    frontier: Frontier
    events: Sequence[Event]
    lines: Sequence[int]  # for each event; 0 for one that is worked out
    printed: Sequence[int]  # for each event
    untried: Sequence[Untried]
    shows_tests: bool


def story_of(
    placings: Sequence[Placing], n: int, is_over: bool, progress: Progress = ignore_progress
) -> Story:
    """Of the frontiers that fit, the one that leaves the fewest safe squares untried."""
    ticks = count(1)
    expected = PASSES * (len(placings) // PIECE + 1)
    placed = Placed(placings, n, lambda: progress(min(next(ticks) / expected, 1.0)))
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
    untried: list[Untried] = []
    for step, child in best.untried:
        if len(untried) % PIECE == 0:
            placed.tick()
        untried.append(Untried(step, tuple(child)))
    events = best.events
    return Story(frontier, events, events.lines, events.printed, untried, placed.shows_tests)
