"""The state of a search after some step."""

from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.search.events import Event, Kind, Queens


class Status(StrEnum):
    EXPANDING = "expanding"
    LIVE = "live"
    DEAD = "dead"
    REJECTED = "rejected"
    SOLUTION = "solution"
    UNREACHED = "unreached"


class Snapshot(NamedTuple):
    """The last event (None at step 0), and the counters after it."""

    step: int = 0
    event: Event | None = None
    placed: int = 0
    rejected: int = 0
    backtracks: int = 0
    solutions: int = 0

    @property
    def tested(self) -> int:
        return self.placed + self.rejected

    @property
    def kind(self) -> Kind | None:
        return self.event.kind if self.event else None

    @property
    def queens(self) -> Queens:
        return self.event.queens if self.event else ()

    @property
    def is_test(self) -> bool:
        return self.kind in (Kind.PLACE, Kind.REJECT)

    def after(self, event: Event) -> "Snapshot":
        step, _, placed, rejected, backtracks, solutions = self
        kind = event.kind
        return Snapshot(
            step + 1,
            event,
            placed + (kind is Kind.PLACE),
            rejected + (kind is Kind.REJECT),
            backtracks + (kind is Kind.BACKTRACK),
            solutions + (kind is Kind.SOLUTION),
        )
