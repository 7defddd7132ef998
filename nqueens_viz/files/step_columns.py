"""The columns that describe a step, for the terminal, the window's log, CSV and worksheets."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nqueens_viz.files.trace_table import bound_at
from nqueens_viz.language.catalogue import Message, Words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.run import Run, best_sum, mistake_at
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import first_clash


class Writing(NamedTuple):
    """The language and notation in which a table's cells are written."""

    say: Words
    notation: Notation
    node: Callable[[Queens], str]


class Column(NamedTuple):
    heading: Callable[[Run], str | Message]
    value: Callable[[Run, Snapshot, Writing], str | int | None]
    applies: Callable[[Run], object] = lambda run: True


def event_name(algorithm: Algorithm, kind: Kind | None, say: Words) -> str:
    """Return the event's name, as this algorithm words it: BFS, for one, never walks back up."""
    if kind is Kind.BACKTRACK:
        return say(algorithm.word("backtrack"))
    if kind is Kind.PLACE:
        return say(algorithm.word("place_event"))
    return say(f"event.{kind or 'start'}")


def _why(run: Run, now: Snapshot, writing: Writing) -> str:
    say, row = writing.say, writing.notation.row
    if mistake := mistake_at(run, now):
        return say(f"mistake.{mistake}")
    if not (now.event and now.event.reason):
        return ""
    _, queens, reason, attacker = now.event
    if attacker and run.puzzle.prune == "none" and (clash := first_clash(queens)):
        attacked, _ = clash
        return say(f"reason.pair_{reason}", row=row(attacker), other=row(attacked))
    return say(f"reason.{reason}", row=row(attacker or 1))


def _has_costs(run: Run) -> bool:
    return bool(run.puzzle.costs)


COLUMNS = {
    "step": Column(lambda run: "log.step", lambda run, now, _: now.step),
    "event": Column(
        lambda run: "log.event", lambda run, now, how: event_name(run.algorithm, now.kind, how.say)
    ),
    "node": Column(lambda run: "log.node", lambda run, now, how: how.node(now.queens)),
    "why": Column(lambda run: "log.why", _why),
    "tested": Column(lambda run: "counter.tested", lambda run, now, _: now.tested),
    "frontier": Column(
        lambda run: run.algorithm.word("frontier"), lambda run, now, _: now.frontier
    ),
    "bound": Column(lambda run: "log.bound", lambda run, now, _: bound_at(run, now), _has_costs),
    "best": Column(lambda run: "log.best", lambda run, now, _: best_sum(run, now), _has_costs),
}
WHAT_HAPPENED = ("step", "event", "node", "why")
SUMS = ("bound", "best")


class StepTable:
    """A table of steps, with those of the named columns that apply to the run."""

    def __init__(self, run: Run, names: Iterable[str], writing: Writing) -> None:
        self._writing = writing
        self.names = [name for name in names if COLUMNS[name].applies(run)]
        self.headings = [writing.say(COLUMNS[name].heading(run)) for name in self.names]

    def values(self, run: Run, now: Snapshot) -> list[str | int | None]:
        return [COLUMNS[name].value(run, now, self._writing) for name in self.names]

    def texts(self, run: Run, now: Snapshot) -> list[str]:
        values = self.values(run, now)
        return [f"{value:,}" if isinstance(value, int) else value or "" for value in values]
