"""The base of every mode: one thing that a person can be doing, with the data that it needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from nqueens_viz.feature import installed
from nqueens_viz.language.catalogue import Words
from nqueens_viz.moments.mode_kinds import ModeKind, mode_kind
from nqueens_viz.moments.moment import Moment
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.track import Track

if TYPE_CHECKING:
    from nqueens_viz.state.job import Job
    from nqueens_viz.state.state import State


@dataclass(frozen=True)
class Mode:
    """The base class of modes. Its methods suit one that shows the search tree; others override."""

    name: ClassVar[str]
    # the variants of the message catalogue that it turns on
    wording: ClassVar[tuple[str, ...]] = ()

    @property
    def kind(self) -> ModeKind:
        return mode_kind(self.name)

    def at_rest(self) -> "Mode":
        """Return the mode without anything that is being dragged."""
        return self

    def track(self, state: "State") -> Track:
        return state.timeline

    def search_name(self, state: "State", say: Words) -> str:
        return say(state.algorithm.word("name"))

    def completed(self, state: "State", progress: Progress) -> "State":
        """Return the state with its search worked out to the end."""
        return replace(state, runs=state.runs.completed(state.problems, progress))

    @staticmethod
    def jobs(state: "State", moment: Moment) -> Iterator["Job[Any]"]:
        """Yield the background jobs that this mode needs to show `moment`, now or later."""
        return iter(())


@cache
def mode_types() -> dict[str, type[Mode]]:
    views = (view for feature in installed() for view in feature.views())
    return {view.mode_type.name: view.mode_type for view in views}
