"""The one table of panels. Each is drawn by the module of its name in `views.panels`."""

from typing import NamedTuple

from nqueens_viz.moments.names import ModeName, Panel, Switch


class PanelEntry(NamedTuple):
    modes: tuple[ModeName, ...]
    is_extra: bool  # off at first; the extras of a mode take turns in one place
    switches: tuple[Switch, ...] = ()


_ONE_SEARCH, _TWO_SEARCHES = (ModeName.WATCH, ModeName.PRACTICE), (ModeName.COMPARE,)
_REPAIR = (ModeName.REPAIR,)
_OF_THE_TREE = (
    Switch.REJECTED,
    Switch.UNREACHED,
    Switch.UNPRUNED,
    Switch.OVERVIEW,
    Switch.SMALL_BOARDS,
    Switch.BOOK_NUMBERS,
    Switch.CREATION_NUMBERS,
    Switch.EDGE_LABELS,
)
PANELS = {  # in the order of their number keys
    Panel.BOARD: PanelEntry(_ONE_SEARCH + _REPAIR, False),
    Panel.TREE: PanelEntry(_ONE_SEARCH, False, _OF_THE_TREE),
    Panel.FRONTIER: PanelEntry(_ONE_SEARCH, False),
    Panel.CODE: PanelEntry(_ONE_SEARCH + _REPAIR, True),
    Panel.SQUARE: PanelEntry(_ONE_SEARCH, True),
    Panel.SOLUTIONS: PanelEntry(_ONE_SEARCH, True, (Switch.ALL_SOLUTIONS, Switch.FAMILIES)),
    Panel.LOG: PanelEntry(_ONE_SEARCH, True),
    Panel.SIDES: PanelEntry(_TWO_SEARCHES, False, (Switch.TREES_ALONE,)),
    Panel.CHART: PanelEntry(
        _TWO_SEARCHES + _REPAIR, False, (Switch.BOUNDS, Switch.LOG_SCALE, Switch.FUTURE)
    ),
    Panel.GROWTH: PanelEntry(_TWO_SEARCHES, True),
}
SHOWN_AT_FIRST: frozenset[Panel | Switch] = frozenset(
    {panel for panel, entry in PANELS.items() if not entry.is_extra}
) | {Switch.REJECTED}


def panels_of(mode: ModeName) -> list[Panel]:
    return [panel for panel, entry in PANELS.items() if mode in entry.modes]
