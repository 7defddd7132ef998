"""The algorithms by name. A new one is a generator, a Timeline, its words and a line here."""

from nqueens_viz.runs.counted.breadth_first import BreadthFirst
from nqueens_viz.runs.counted.depth_first import DepthFirst
from nqueens_viz.runs.counted.run import Timeline

ALGORITHMS: dict[str, type[Timeline]] = {
    DepthFirst.name: DepthFirst,
    BreadthFirst.name: BreadthFirst,
}
