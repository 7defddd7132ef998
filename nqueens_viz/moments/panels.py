"""The one table of panels. Each is drawn by the module of its name in `views.panels`."""

from typing import NamedTuple

from nqueens_viz.moments.names import Panel, Switch


class PanelEntry(NamedTuple):
    is_extra: bool  # off at first; a mode's extra panels share one space, one at a time
    switches: tuple[Switch, ...] = ()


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
PANELS = {
    Panel.BOARD: PanelEntry(False),
    Panel.TREE: PanelEntry(False, _OF_THE_TREE),
    Panel.FRONTIER: PanelEntry(False),
    Panel.CODE: PanelEntry(True),
    Panel.SQUARE: PanelEntry(True),
    Panel.SOLUTIONS: PanelEntry(True, (Switch.ALL_SOLUTIONS, Switch.FAMILIES)),
    Panel.LOG: PanelEntry(True),
    Panel.SIDES: PanelEntry(False, (Switch.TREES_ALONE,)),
    Panel.CHART: PanelEntry(False, (Switch.BOUNDS, Switch.LOG_SCALE, Switch.FUTURE)),
    Panel.GROWTH: PanelEntry(True),
}
SHOWN_AT_FIRST: frozenset[str] = frozenset(
    {panel for panel, entry in PANELS.items() if not entry.is_extra}
) | {Switch.REJECTED}
