"""The names that commands, lessons and settings use. They are stored in files: never rename one."""

MODES = ("watch", "compare", "practice", "board")

WATCH_PANELS = ("board", "tree", "frontier", "code", "square", "solutions", "log")
COMPARE_PANELS = ("sides", "chart", "growth")
PANELS = WATCH_PANELS + COMPARE_PANELS

SWITCHES = (
    "rejected",  # tree: the rejected children
    "unreached",  # tree: the nodes that the search has yet to reach
    "book-numbers",  # tree and queue: the textbook's node numbers
    "small-boards",  # tree: a board for each node
    "overview",  # tree: all of it, as one band a row
    "python",  # code: the generator's source in place of pseudocode
    "log-scale",  # chart
    "future",  # chart: the part not yet played
    "growth-plot",  # growth, where its parts take turns: the plot
    "growth-levels",  # and the nodes on each level
    "all-solutions",  # solutions: those not yet found as well
    "families",  # solutions: grouped by rotation and reflection
)
SHOWN_AT_FIRST = frozenset(
    {"board", "tree", "frontier", "sides", "chart", "rejected", "unreached", "future"}
)

EXPORT_VIEWS = ("screen", "board", "tree", "chart", "compare", "solutions", "worksheet")
