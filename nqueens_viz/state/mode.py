"""The base of every mode: one thing that a person can be doing, with the data that it needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from nqueens_viz.language.catalogue import Words
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import Snapshot
from nqueens_viz.runs.track import Track
from nqueens_viz.specs.mode_kinds import ModeKind, mode_kind
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state.hooks import window_hooks

if TYPE_CHECKING:
    from nqueens_viz.state.job import Job
    from nqueens_viz.state.state import State


MOST_ON_OFFER = 6  # live nodes for the arrow keys; the tree offers them all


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
    def jobs(state: "State", spec: ViewSpec) -> Iterator["Job[Any]"]:
        """Yield the background jobs that this mode needs to show `spec`, now or later."""
        return iter(())

    @classmethod
    def for_spec(cls, spec: ViewSpec) -> "Mode":
        """Return the mode as flags or a slide describe it."""
        return cls()

    @property
    def hides_answers(self) -> bool:
        """Whether the panels must leave out what would give the next move away."""
        return False

    def position(self, state: "State") -> int:
        return state.track.clamp(state.playback.positions.get(state.timeline_name, 0))

    def snapshot(self, state: "State") -> Snapshot:
        return state.timeline.snapshots(state.position)[0]

    def spec(self, state: "State") -> ViewSpec:
        limit = state.runs.limit
        return ViewSpec(state.search, state.view, self.name, state.position, max_steps=limit)

    def moved_to(self, position: int) -> "Mode":
        """Return the mode after a jump along the timeline."""
        return self

    def restarted(self, state: "State") -> "Mode":
        """Return the mode after its puzzle or its search has changed."""
        return self

    def restore_search(self, state: "State") -> "State":
        """Give back the user's search, if the mode has put another in its place."""
        return state


@cache
def mode_types() -> dict[str, type[Mode]]:
    """Return every mode by its name. A mode is known through its view's `mode_type`."""
    views = (view for hooks in window_hooks() for view in hooks.views())
    return {view.mode_type.name: view.mode_type for view in views}


@dataclass(frozen=True)
class Watch(Mode):
    name: ClassVar[str] = ModeName.WATCH


@dataclass(frozen=True)
class Compare(Mode):
    name: ClassVar[str] = ModeName.COMPARE
    wording: ClassVar[tuple[str, ...]] = ("by_test",)
