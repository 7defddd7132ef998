"""The layout of a small tree: packed tightly, and cut into parts that each fit across a page."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from nqueens_viz.search.events import Queens

Width = Callable[[Queens], float]


class Part(NamedTuple):
    across: dict[Queens, float]  # each node's centre, from the part's left edge
    width: float


def parts(nodes: Sequence[Queens], width_of: Width, room: float) -> list[Part]:
    """Split a tree, given as nodes in preorder, into parts that fit a width of `room`.

    Each part holds whole paths from the root, so it repeats the ancestors of its leaves.
    """
    parents = {node[:-1] for node in nodes if node}
    leaves = [node for node in nodes if node not in parents]

    def width_with(count: int) -> float:
        return _packed(leaves[:count], width_of).width

    found = []
    while leaves:
        fitting = bisect_right(range(1, len(leaves) + 1), room, key=width_with)
        count = max(fitting, 1)
        found.append(_packed(leaves[:count], width_of))
        del leaves[:count]
    return found


def _packed(leaves: Sequence[Queens], width_of: Width) -> Part:
    children: dict[Queens, list[Queens]] = {}
    paths = (leaf[:depth] for leaf in leaves for depth in range(1, len(leaf) + 1))
    for node in dict.fromkeys(paths):
        children.setdefault(node[:-1], []).append(node)

    def around(node: Queens) -> dict[Queens, float]:
        """Return the x of each node in this subtree, with its root at 0.

        Each child's subtree is pushed left until it touches those before it.
        """
        across: dict[Queens, float] = {}
        right_edges: dict[int, float] = {}  # by depth
        for child in children.get(node, ()):
            subtree = around(child)
            overlaps = [
                right_edges[len(each)] - x + width_of(each) / 2
                for each, x in subtree.items()
                if len(each) in right_edges
            ]
            shift = max(overlaps, default=0)
            for each in sorted(subtree, key=subtree.__getitem__):
                across[each] = subtree[each] + shift
                right_edges[len(each)] = across[each] + width_of(each) / 2
        middle = across[children[node][-1]] / 2 if across else 0
        return {node: 0, **{each: x - middle for each, x in across.items()}}

    across = around(())
    left = min(x - width_of(node) / 2 for node, x in across.items())
    right = max(x + width_of(node) / 2 for node, x in across.items())
    return Part({node: x - left for node, x in across.items()}, right - left)
