"""The state of a search after some step."""

from typing import NamedTuple

from nqueens_viz.search.events import Event, Kind, Queens, Reason


class Snapshot(NamedTuple):
    """The last event (None at step 0), and the counters after it."""

    step: int = 0
    event: Event | None = None
    placed: int = 0
    rejected: int = 0
    backtracks: int = 0
    solutions: int = 0
    # The six fields above mean the same in every search. The rest depend on its kind of frontier.
    frontier: int = 0  # the frontier's size
    expanding: Queens | None = None
    board: Queens = ()  # the queens on the board
    is_undecided: bool = False  # a student has yet to say whether the search stops here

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

    @property
    def is_cut(self) -> bool:
        """Whether the bound has just ruled a node out."""
        return self.event is not None and self.event.reason is Reason.BOUND

    @property
    def is_lift(self) -> bool:
        """Whether a queen has just been taken off the board."""
        return self.kind is Kind.BACKTRACK and self.board != self.queens

    def after(self, event: Event) -> "Snapshot":
        """Return the counters after one more event. `on_path` or `with_queue` adds the rest."""
        step, _, placed, rejected, backtracks, solutions = self[:6]
        kind = event.kind
        return Snapshot(
            step + 1,
            event,
            placed + (kind is Kind.PLACE),
            rejected + (kind is Kind.REJECT),
            backtracks + (kind is Kind.BACKTRACK),
            solutions + (kind is Kind.SOLUTION),
        )

    def on_path(self, is_over: bool) -> "Snapshot":
        path = self.queens[: self.placed - self.backtracks]
        return Snapshot(*self[:6], len(path), None if is_over else path, path)

    def with_queue(self, size: int, is_never_queued: bool) -> "Snapshot":
        """Return a copy with the frontier, expanding node and board set for a search with a queue.

        `is_never_queued` marks a solution that was reported as soon as it was placed.
        """
        kind, queens = self.kind, self.queens
        expanding: Queens | None = queens
        if kind in (None, Kind.BACKTRACK):
            expanding = None
        elif self.is_test or is_never_queued:
            expanding = queens[:-1]
        board = queens[:-1] if kind is Kind.REJECT else queens
        return Snapshot(*self[:6], size, expanding, board)
