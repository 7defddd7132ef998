"""The mode in which the window shows a local search."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from nqueens_viz.features.local_search.jobs import Finish, next_jobs, walk_in
from nqueens_viz.features.local_search.options import MODE
from nqueens_viz.features.local_search.search.runner import LocalSearch
from nqueens_viz.features.local_search.walk import Walk
from nqueens_viz.language.catalogue import Words
from nqueens_viz.moments.moment import Moment
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.events import Square
from nqueens_viz.state.job import Job
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.state import State


@dataclass(frozen=True)
class LocalSearchMode(Mode):
    name: ClassVar[str] = MODE
    wording: ClassVar[tuple[str, ...]] = ("by_move",)
    carried: Square | None = None  # the square that a queen is being dragged to, in its row

    def at_rest(self) -> "LocalSearchMode":
        return LocalSearchMode()

    def track(self, state: State) -> Walk:
        return walk_in(state)

    def search_name(self, state: State, say: Words) -> str:
        return say(f"method.{state.search.get(LocalSearch).method}")

    def completed(self, state: State, progress: Progress) -> State:
        finish = Finish(state.search.get(LocalSearch))
        return state if walk_in(state).is_complete else finish.done(state, finish.work(progress))

    @staticmethod
    def jobs(state: State, moment: Moment) -> Iterator[Job[Any]]:
        return next_jobs(state, moment)
