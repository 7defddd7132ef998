"""Where the nodes of a tree go: all of them packed tightly, or one path with the rest folded."""

from functools import lru_cache
from typing import NamedTuple

from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle


class Layout(NamedTuple):
    places: dict[Queens, float]  # the x of each node's centre, from 0 to `width`; parents first
    width: float
    depth: int


class _Packed(NamedTuple):
    places: dict[Queens, float]  # relative to its root
    lefts: list[float]  # its outline on each level
    rights: list[float]


@lru_cache(maxsize=8)
def whole_layout(puzzle: Puzzle, node_width: float, reject_width: float | None) -> Layout:
    """Each subtree slides left until it touches its elders. With no width, rejects are left out."""

    def pack(queens: Queens, width: float, is_leaf: bool) -> _Packed:
        children = [
            pack((*queens, column), reject_width or 0 if conflict else node_width, bool(conflict))
            for column in (() if is_leaf else puzzle.columns(queens))
            if not (conflict := puzzle.conflict(queens, column)) or reject_width
        ]
        places, lefts, rights = _side_by_side(children)
        return _Packed({queens: 0, **places}, [-width / 2, *lefts], [width / 2, *rights])

    places, lefts, rights = pack((), node_width, False)
    left = min(lefts)
    return Layout(
        {queens: x - left for queens, x in places.items()}, max(rights) - left, len(lefts) - 1
    )


def _side_by_side(subtrees: list[_Packed]) -> _Packed:
    places: dict[Queens, float] = {}
    lefts: list[float] = []
    rights: list[float] = []
    shift = 0.0
    for subtree in subtrees:
        shift = max(
            (edge - left for edge, left in zip(rights, subtree.lefts, strict=False)), default=0
        )
        places |= {queens: x + shift for queens, x in subtree.places.items()}
        lefts += [left + shift for left in subtree.lefts[len(lefts) :]]
        rights[: len(subtree.rights)] = [right + shift for right in subtree.rights]
    middle = shift / 2
    return _Packed(
        {queens: x - middle for queens, x in places.items()},
        [left - middle for left in lefts],
        [right - middle for right in rights],
    )


def folded_layout(puzzle: Puzzle, focus: Queens, rows: range, pitch: float) -> Layout:
    """Row d holds the children of the path's node above it, each under its own board column."""
    places: dict[Queens, float] = {(): puzzle.n * pitch / 2}
    for depth in range(1, len(focus) + 2):
        parent = focus[: depth - 1]
        is_rejected = parent and puzzle.conflict(parent[:-1], parent[-1])
        # A row out of sight needs only its node of the path, for the line that leads to it.
        columns = puzzle.columns(parent) if depth in rows else focus[depth - 1 : depth]
        if not is_rejected and rows.start - 1 <= depth <= rows.stop:
            places |= {(*parent, column): (column - 0.5) * pitch for column in columns}
    return Layout(places, puzzle.n * pitch, puzzle.n)
