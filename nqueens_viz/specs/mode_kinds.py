"""What a command line or a lesson needs to know of each mode, without any state or picture."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from nqueens_viz.feature import in_order, installed
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.track import Track
from nqueens_viz.specs.names import ModeName, Panel, Switch

if TYPE_CHECKING:
    from nqueens_viz.specs.fields import Field, Values
    from nqueens_viz.specs.view_spec import Search, ViewSpec


@dataclass(frozen=True)
class ModeKind:
    """The facts about a mode. The methods suit one that shows the search tree; others override."""

    name: str  # as in --mode
    panels: tuple[Panel, ...] = ()  # in the order of their number keys
    plays: bool = False  # it has Play, Step and a timeline
    is_tab: bool = True  # it has a tab in the header
    is_offered: bool = True  # --mode accepts it
    has_tree: bool = True  # if False, the puzzle and its variants do not apply
    shows_search: bool = True  # if False, it shows one board, with no steps
    asks_questions: bool = False  # the user makes the moves, so it keeps its own goal and position
    after: str = ""  # the mode whose tab it follows; with none, it goes last
    switches: tuple[str, ...] = ()  # the names that it adds to --show
    fields: tuple["Field", ...] = ()  # what it adds to the flags and to a slide's keys

    def subject(self, search: "Search") -> object:
        """Return the part of a search that this mode shows."""
        return search.problems(self.name)

    def n(self, search: "Search") -> int:
        return search.puzzle.n

    def track(self, search: "Search", runs: RunCache) -> Track:
        """Return what the timeline moves along, as it is before any background work."""
        return search.timeline(runs, self.name)

    def sizes(self, n: int | None, values: "Values") -> tuple[int | None, int | None]:
        """Return this mode's N and the puzzle's, from the N that was given."""
        return n, n

    def with_options(self, spec: "ViewSpec", values: "Values", n: int) -> "ViewSpec":
        """Add the values of this mode's fields to a view spec, which may be of another mode."""
        return spec

    def first_step(self, spec: "ViewSpec") -> int:
        """Return the step at which the mode starts, before it goes to the view spec's target."""
        return 0


OF_ONE_SEARCH = (
    *(Panel.BOARD, Panel.TREE, Panel.FRONTIER),
    *(Panel.CODE, Panel.SQUARE, Panel.SOLUTIONS, Panel.LOG),
)
BUILT_IN_KINDS = (
    ModeKind(ModeName.WATCH, OF_ONE_SEARCH, plays=True),
    ModeKind(ModeName.COMPARE, (Panel.SIDES, Panel.CHART, Panel.GROWTH), plays=True),
)


@cache
def mode_kinds() -> dict[str, ModeKind]:
    kinds = in_order(kind for feature in installed() for kind in feature.modes())
    return {kind.name: kind for kind in kinds}


def mode_kind(mode: str) -> ModeKind:
    return mode_kinds()[mode]


def offered_modes() -> list[str]:
    return [name for name, kind in mode_kinds().items() if kind.is_offered]


def tab_modes() -> list[str]:
    return [name for name, kind in mode_kinds().items() if kind.is_tab]


def panels_of(mode: str) -> tuple[Panel, ...]:
    return mode_kind(mode).panels


def all_switches() -> list[str]:
    return [*Switch, *(each for kind in mode_kinds().values() for each in kind.switches)]
