"""The names of modes, panels and options. Their strings are stored in files: never change one."""

from enum import StrEnum
from typing import NamedTuple


class ModeName(StrEnum):
    WATCH = "watch"
    COMPARE = "compare"


PLAYING_TREES = (ModeName.WATCH, ModeName.COMPARE)


class Panel(StrEnum):
    BOARD = "board"
    TREE = "tree"
    FRONTIER = "frontier"
    CODE = "code"
    SQUARE = "square"
    SOLUTIONS = "solutions"
    LOG = "log"
    SIDES = "sides"
    CHART = "chart"
    GROWTH = "growth"


class Switch(StrEnum):
    REJECTED = "rejected"  # the rejected children
    UNREACHED = "unreached"  # the nodes that the search has yet to reach
    BOOK_NUMBERS = "book-numbers"  # the textbook's node numbers
    CREATION_NUMBERS = "creation-numbers"  # nodes numbered in the order that they are made
    EDGE_LABELS = "edge-labels"  # the assignment that each edge makes
    UNPRUNED = "unpruned"  # the tree before pruning, and what each cross rules out
    SMALL_BOARDS = "small-boards"  # a board for each node
    OVERVIEW = "overview"  # the whole width of the tree, and not only the part reached
    PYTHON = "python"  # the generator's source in place of pseudocode
    PLAIN_PYTHON = "plain-python"  # or the program that a course would write
    CPP = "cpp"
    PRINTED = "printed"  # what a student's program printed, in place of its source
    ATTACKED = "attacked"  # on the custom board, the squares that are attacked
    VECTOR = "vector"
    TREES_ALONE = "trees-alone"  # in Compare, without boards or frontiers
    LOG_SCALE = "log-scale"
    FUTURE = "future"  # the part of the chart not yet played
    BOUNDS = "bounds"  # chart the best and the bound, and not the frontier
    GROWTH_PLOT = "growth-plot"  # a plot of time against N
    GROWTH_MEMORY = "growth-memory"
    GROWTH_LEVELS = "growth-levels"
    GROWTH_FURTHER = "growth-further"  # the sizes that are slow to count
    ALL_SOLUTIONS = "all-solutions"  # include the solutions not yet found
    FAMILIES = "families"  # solutions grouped by rotation and reflection


class Pace(StrEnum):
    """What one click does inside a slide's range."""

    STEP = "step"
    MOVE = "move"
    PLAY = "play"


class Tally(StrEnum):
    """A counter on screen."""

    STEPS = "steps"
    TESTS = "tests"
    NODES = "nodes"  # the root, and each child that was tested
    PLACED = "placed"
    BACKTRACKS = "backtracks"
    SOLUTIONS = "solutions"


USUAL_TALLIES = (Tally.TESTS, Tally.PLACED, Tally.BACKTRACKS, Tally.SOLUTIONS)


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
