"""What is large however crowded the tree is: the path, and the children that are in hand.

Children "in hand" have no space in their row, so they line up on the side that the search has
yet to reach. They are the expanding node's crosses, and the nodes that wait beside a path.
"""

from itertools import accumulate, pairwise

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.runs.run import Edge, Ending, starting_edge
from nqueens_viz.runs.tree import Floats, Status
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.views.tree.rows import (
    LABEL_HEIGHT,
    OVERHANG,
    PATH_SIZE,
    Cross,
    Mark,
    Tree,
)

CROSS_PITCH, CROSS_SIZE = 13, 10
WAITING_PITCH = 22
LEAST_IN_PLACE = 6  # the least size at which a mark can stay in its place in its row


class Front:
    def __init__(self, tree: Tree) -> None:
        self._tree, self._area = tree, tree.tree_area
        now = tree.now
        self.path: list[Mark] = []  # from the root; the square being tested is its last
        self.in_hand: list[Mark] = []
        self.moved: set[Queens] = set()  # the nodes whose children are in hand
        is_over = tree.run.ending is Ending.FINISHED and now == tree.run.final
        if is_over and now.kind is not Kind.SOLUTION:
            return
        self._edge = starting_edge(tree.run)
        self._waits_beside = tree.run.algorithm.has_queue and self._edge is not None
        is_childs_turn = now.kind is Kind.REJECT or (self._waits_beside and now.is_test)
        self._add_path(now.queens[:-1] if is_childs_turn else now.queens)
        by_node = {mark.queens: mark for mark in self.path}

        has_waiting_beside = self._waits_beside and not tree.options.unpruned
        for parent in by_node.values():
            if has_waiting_beside or parent.queens == now.expanding:
                child = now.queens[: len(parent.queens) + 1]
                self._line_up(parent, by_node.get(child))
        if is_childs_turn and now.queens[:-1] in by_node:
            self._add_tested(by_node[now.queens[:-1]])
        self._drop_what_the_path_covers()

    @property
    def marks(self) -> list[Mark]:
        return [*self.path, *self.in_hand]

    def _add_path(self, queens: Queens) -> None:
        """Add marks for the path from the root to a node, as far as it is in sight."""
        tree, window = self._tree, self._tree.window
        span = tree.layout.span(())
        for depth in range(len(queens) + 1):
            node = queens[:depth]
            if span.width * self._area.box.width >= window.width or depth < len(tree.rows):
                span = tree.layout.span(node)  # skipped for a span narrower than a pixel
            if span.right <= window.left or span.left >= window.right:
                return
            x = self._area.centre_of(window, span)
            self.path.append(self._large(node, tree.place_of(node), x))

    def _add_tested(self, parent: Mark) -> None:
        queens = self._tree.now.queens
        lined_up = next((mark for mark in self.in_hand if mark.queens == queens), None)
        self.in_hand = [mark for mark in self.in_hand if mark is not lined_up]
        if place := lined_up or self._tree.place_of(queens):
            self.path.append(self._large(queens, place, place.at[0]))
        elif len(queens) >= len(self._tree.rows):
            self.path.append(self._large(queens, None, parent.at[0]))

    def _large(self, queens: Queens, place: Mark | None, x: float) -> Mark:
        """Return a path node's large mark.
        By labelled nodes it widens only into its own space, so that they keep their labels.
        """
        tree_area, status = self._area, self._tree.status(queens)
        height = max(min(PATH_SIZE, tree_area.pitch - 2), LABEL_HEIGHT)
        width = max(height, tree_area.label_width + 2)
        space = place.space if place else 0
        if place and status is Status.REJECTED:
            width = height = max(min(height, space + 4), LABEL_HEIGHT, place.box.width + 6)
        elif place and tree_area.has_label(place.box.width):
            width = max(min(width, space), place.box.width)
            height = max(height, place.box.height)
        at = place.at if place else (x, tree_area.y(len(queens)))
        if place and status is Status.REJECTED:
            at = self._clear_of_labels(at, len(queens), width)
        box = Box.around(at, width, height)
        return Mark(queens, status, self._aside(box, len(queens), status), at, space)

    def _clear_of_labels(self, at: Point, depth: int, width: float) -> Point:
        """Return a large cross's centre, moved off any labelled node that it would hide."""
        tree = self._tree
        if depth >= len(tree.rows) or not len(tree.rows[depth].xs):
            return at
        row, (x, y) = tree.rows[depth], at
        reaches = np.where(tree.statuses[depth] == int(Status.UNREACHED), 0, width + row.sizes) / 2
        overlaps = reaches - abs(row.xs - x)
        nearest = int(overlaps.argmax())
        if overlaps[nearest] <= 0 or not self._area.has_label(row.sizes[nearest]):
            return at
        moved = x + float(np.sign(x - row.xs[nearest]) * (overlaps[nearest] + 0.1))
        hides_another = (reaches - abs(row.xs - moved)).max() > 0
        return at if hides_another else (moved, y)

    def _aside(self, box: Box, depth: int, status: Status) -> Box:
        """Return the box, moved to one side of the path if rows are closer than a label is tall."""
        if self._area.pitch >= LABEL_HEIGHT or not depth:
            return box
        side = -1 if depth % 2 else 1
        first = side * (box.width / 2 + 5)
        space = self._area.box.inset(-OVERHANG - 4, -LABEL_HEIGHT)
        choices = [box.moved(first * times, 0) for times in (1, -1, 3, -3, 5, -5, 7, -7)]
        if status is Status.REJECTED:  # a cross is clear of the path already
            choices.insert(0, box)
        free = (each for each in choices if not any(mark.box.overlaps(each) for mark in self.path))
        return next(filter(space.encloses, free), choices[0])

    def _line_up(self, parent: Mark, on_path: Mark | None) -> None:
        """Line up a node's crosses and waiting children, unless their row shows them well."""
        children = self._children_in_hand(parent, on_path)
        places = map(self._tree.place_of, children)
        if all(place and place.box.width >= LEAST_IN_PLACE for place in places):
            return
        self.moved.add(parent.queens)
        depth = len(parent.queens) + 1
        direction = self._edge or Edge.LEFT
        widths = [self._width_in_hand(child, status) for child, status in children.items()]
        if on_path and on_path.box.right + sum(widths) > self._area.box.right + OVERHANG:
            direction = Edge.RIGHT  # there is no space ahead
        lefts = self._stretch(self._start(parent, on_path, direction), widths, direction)
        for (child, status), (left, right) in zip(children.items(), pairwise(lefts), strict=True):
            x, size = (left + right) / 2, right - left - 3
            box = self._area.node_box(x, depth, min(size, self._area.largest))
            if status is Status.REJECTED:
                box = Box.around(box.centre, min(size, CROSS_SIZE))
            self.in_hand.append(Mark(child, status, box, box.centre, right - left))

    def _children_in_hand(self, parent: Mark, on_path: Mark | None) -> dict[Queens, Status]:
        tree = self._tree
        is_expanding = parent.queens == tree.now.expanding
        children = {}
        for child, _ in tree.run.tree.children(parent.queens):
            status = tree.status(child)
            if on_path and child == on_path.queens:
                continue
            is_waiting = status is Status.LIVE and self._waits_beside
            is_cross = status is Status.REJECTED and is_expanding
            if is_waiting or (is_cross and (tree.options.crosses or child == tree.now.queens)):
                children[child] = status
        return children

    def _width_in_hand(self, child: Queens, status: Status) -> float:
        if child == self._tree.now.queens and self._tree.now.is_test:
            return max(PATH_SIZE, self._area.label_width + 4)
        return CROSS_PITCH if status is Status.REJECTED else WAITING_PITCH

    def _start(self, parent: Mark, on_path: Mark | None, direction: Edge) -> float:
        """Return the x where lined-up children start: past what the row shows of this parent."""
        if on_path:
            return on_path.box.right + 2 if direction is Edge.LEFT else on_path.box.x - 2
        tree, depth = self._tree, len(parent.queens) + 1
        if self._waits_beside:
            return parent.at[0] - direction * WAITING_PITCH / 2
        if depth >= len(tree.rows):
            return parent.at[0] + 4
        row, span = tree.rows[depth], tree.layout.span(parent.queens)
        is_before = (tree.statuses[depth] != int(Status.UNREACHED)) & (row.nodes.lefts < span.right)
        rights = row.xs + row.sizes / 2
        drawn_to = float(rights[is_before].max(initial=-np.inf))
        return max(drawn_to + 2, parent.at[0] - CROSS_PITCH / 2 * self._area.n / 2)

    def _stretch(self, start: float, widths: list[float], direction: Edge) -> list[float]:
        """Return the borders between marks placed side by side from `start`, inside the area."""
        bounds = self._area.box.inset(-OVERHANG, 0)
        shrinking = min(1, bounds.width / sum(widths))
        total = sum(widths) * shrinking
        left = start if direction is Edge.LEFT else start - total
        left = min(max(left, bounds.x), bounds.right - total)
        return [*accumulate((each * shrinking for each in widths), initial=left)]

    def _drop_what_the_path_covers(self) -> None:
        covered = [mark.box for mark in self.path]
        self.in_hand = [mark for mark in self.in_hand if not any(map(mark.box.overlaps, covered))]

    def sizes_beside(self, depth: int) -> Floats:
        """Return the sizes of a row's marks: 0 if not drawn, or if the front is in the way."""
        tree, row = self._tree, self._tree.rows[depth]
        sizes = np.where(tree.statuses[depth] == int(Status.UNREACHED), 0, row.sizes)
        for box in self.boxes_on(depth):
            is_clear = 2 * np.maximum(box.x - row.xs, row.xs - box.right) + 0.01 >= sizes
            sizes = np.where(is_clear, sizes, 0)
        return sizes

    def boxes_on(self, depth: int) -> list[Box]:
        """Return the boxes of the front's marks that reach into a row."""
        y, half = self._area.y(depth), self._area.largest / 2
        top, bottom = y - half, y + half
        return [mark.box for mark in self.marks if mark.box.y < bottom and mark.box.bottom > top]

    def crosses_beside(self, depth: int) -> list[Cross]:
        """Return a row's tested crosses, except those that the front draws or covers."""
        crosses = self._tree.tested_crosses(self._tree.rows[depth])
        if not crosses:
            return []
        for box in self.boxes_on(depth):
            left, right = box.x, box.right
            crosses = [
                each for each in crosses if each.mark.box.x >= right or each.mark.box.right <= left
            ]
        return [each for each in crosses if each.mark.queens[:-1] not in self.moved]
