"""A step as a row of a paper trace: for the terminal, the window's log and the worksheet."""

from typing import NamedTuple

from nqueens_viz.language.catalogue import Words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind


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


def log_row(algorithm: str, snapshot: Snapshot, notation: Notation, say: Words) -> LogRow:
    event, why = snapshot.event, ""
    if event and event.reason:
        why = say(f"reason.{event.reason}", row=notation.row(event.attacker or 1))
    name = event_name(algorithm, snapshot.kind, say)
    return LogRow(f"{snapshot.step:,}", name, notation.node(snapshot.queens), why)
