"""Where the nodes of a tree go: all of them packed tightly, or one path with the rest folded."""

from typing import NamedTuple

from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import SearchTree
from nqueens_viz.search.events import Queens


class Layout(NamedTuple):
    areas: dict[Queens, float]  # the x of each node's centre, from 0 to `width`; parents first
    width: float
    depth: int


class _Packed(NamedTuple):
    areas: dict[Queens, float]  # relative to its root
    lefts: list[float]  # its outline on each level
    rights: list[float]


def whole_layout(tree: SearchTree, node_width: float, reject_width: float | None) -> Layout:
    """Each subtree slides left until it touches its elders. With no width, rejects are left out."""

    def pack(queens: Queens, width: float) -> _Packed:
        children = [
            pack(child, node_width if is_placed else reject_width or 0)
            for child, is_placed in tree.children(queens)
            if is_placed or reject_width
        ]
        areas, lefts, rights = _side_by_side(children)
        return _Packed({queens: 0, **areas}, [-width / 2, *lefts], [width / 2, *rights])

    areas, lefts, rights = pack((), node_width)
    left = min(lefts)
    return Layout(
        {queens: x - left for queens, x in areas.items()}, max(rights) - left, len(lefts) - 1
    )


def _side_by_side(subtrees: list[_Packed]) -> _Packed:
    areas: dict[Queens, float] = {}
    lefts: list[float] = []
    rights: list[float] = []
    shift = 0.0
    for subtree in subtrees:
        shift = max(
            (edge - left for edge, left in zip(rights, subtree.lefts, strict=False)), default=0
        )
        areas |= {queens: x + shift for queens, x in subtree.areas.items()}
        lefts += [left + shift for left in subtree.lefts[len(lefts) :]]
        rights[: len(subtree.rights)] = [right + shift for right in subtree.rights]
    middle = shift / 2
    return _Packed(
        {queens: x - middle for queens, x in areas.items()},
        [left - middle for left in lefts],
        [right - middle for right in rights],
    )


def folded_layout(run: Run, focus: Queens, rows: range, pitch: float) -> Layout:
    """Row d holds the children of the path's node above it, each under its own board column."""
    puzzle = run.puzzle
    areas: dict[Queens, float] = {(): puzzle.n * pitch / 2}
    for depth in range(1, len(focus) + 2):
        parent = focus[: depth - 1]
        tested = [child.queens[-1] for child in run.tree.children(parent)]
        # A row out of sight needs only its node of the path, for the line that leads to it.
        columns = tested if depth in rows else focus[depth - 1 : depth]
        if rows.start - 1 <= depth <= rows.stop:
            areas |= {(*parent, column): (column - 0.5) * pitch for column in columns}
    return Layout(areas, puzzle.n * pitch, puzzle.n)
