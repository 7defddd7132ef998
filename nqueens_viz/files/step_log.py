"""A step as a row of a paper trace: for the terminal, the window's log and the worksheet."""

from typing import NamedTuple

from nqueens_viz.language.catalogue import Words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import first_clash


class LogRow(NamedTuple):
    step: str
    event: str
    node: str
    why: str


def event_name(algorithm: str, kind: Kind | None, say: Words) -> str:
    """Each algorithm has its own words for some: BFS never walks back up."""
    if kind is Kind.BACKTRACK:
        return say(f"{algorithm}.backtrack")
    return say(f"{algorithm}.place_event" if kind is Kind.PLACE else f"event.{kind or 'start'}")


def log_row(run: Run, snapshot: Snapshot, notation: Notation, say: Words) -> LogRow:
    event, why = snapshot.event, ""
    if event and event.reason:
        why = say(f"reason.{event.reason}", row=notation.row(event.attacker or 1))
    if (
        event
        and event.attacker
        and run.puzzle.prune == "none"
        and (clash := first_clash(event.queens))
    ):
        rows = {"row": notation.row(event.attacker), "other": notation.row(clash[0])}
        why = say(f"reason.pair_{event.reason}", **rows)
    name = event_name(run.algorithm.name, snapshot.kind, say)
    return LogRow(f"{snapshot.step:,}", name, notation.node(snapshot.queens), why)
