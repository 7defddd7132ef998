"""Every mark of one picture of a tree. The path is large, and what it would cover gives way."""

import numpy as np

from nqueens_viz.drawing.box import Box
from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Ending, Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.tree import Shades, Status
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.views.kit.tree.crosses import (
    Cross,
    crosses_in_hand,
    crosses_that_fit,
    tested_rejects,
)
from nqueens_viz.views.kit.tree.framing import Framing
from nqueens_viz.views.kit.tree.layouts import Listed
from nqueens_viz.views.kit.tree.options import Options
from nqueens_viz.views.kit.tree.rows import (
    LABEL_HEIGHT,
    LARGEST_DOT,
    OVERHANG,
    PATH_SIZE,
    SLICE,
    SMALLEST_BRIGHT_DOT,
    Mark,
    Row,
    Stage,
    centre_of,
    queens_at,
    row_of,
    x_of,
)

LONGEST_NUDGE = 16


class Plan:
    def __init__(
        self, run: Run, now: Snapshot, stage: Stage, framing: Framing, options: Options
    ) -> None:
        self.run, self.now, self.stage = run, now, stage
        self.framing, self.options = framing, options
        self.rows: dict[int, Row] = {}
        self.shades: dict[int, Shades] = {}
        self.path: list[Mark] = []  # the square being tested is its last
        self.crosses: list[Cross] = []
        self._behind: list[Cross] = []
        for depth in range(stage.n + 1):
            level = framing.layout.level(
                now.step, depth, framing.window, int(stage.box.width / SLICE)
            )
            if isinstance(level, Shades):
                self.shades[depth] = level
            else:
                self.rows[depth] = row = row_of(stage, framing, options, depth, level)
                for index in row.is_drawn.nonzero()[0].tolist() if framing.earlier else ():
                    row.xs[index] = self._gliding(self.queens(row, index), row.xs[index])
        if not (run.ending is Ending.FINISHED and now.step == run.final.step):
            self._add_path()
        self._add_crosses()
        self._clear_the_way()

    def queens(self, row: Row, index: int) -> Queens:
        return queens_at(self.framing, row, index)

    def box(self, row: Row, index: int) -> Box:
        size, centre = float(row.sizes[index]), (float(row.xs[index]), self.stage.y(row.depth))
        is_cross = row.nodes.statuses[index] == Status.REJECTED
        return Box.around(centre, size, size if is_cross else self.stage.height_of(size))

    def _gliding(self, queens: Queens, x: float) -> float:
        if not (earlier := self.framing.earlier):
            return x
        old = centre_of(self.stage, earlier, earlier.layout.span(queens))
        return old + (x - old) * self.framing.motion

    def _add_path(self) -> None:
        """As far as it is in sight."""
        now, framing, window = self.now, self.framing, self.framing.window
        queens, span = now.queens, framing.layout.span(())
        if now.kind is Kind.REJECT and not self._has_room_for_crosses(len(queens)):
            queens = queens[:-1]
        for depth in range(len(queens) + 1):
            node = queens[:depth]
            if span.width * self.stage.box.width >= window.width or depth in self.rows:
                span = framing.layout.span(node)  # within a pixel, it is not worth finding
            if span.right <= window.left or span.left >= window.right:
                if isinstance(framing.layout, Listed):  # where a child may lie outside its parent
                    continue
                return
            status, usual = self.run.tree.status(now.step, node), 0.0
            x = self._gliding(node, centre_of(self.stage, framing, span))
            if (row := self.rows.get(depth)) and len(row.xs):
                x, usual = self._take_from(row, span, x, status)
            self.path.append(self._large(node, status, x, usual))

    def _has_room_for_crosses(self, depth: int) -> bool:
        row = self.rows.get(depth)
        return bool(self.framing.has_crosses and self.options.crosses and row and row.room >= 6)

    def _take_from(self, row: Row, span: Span, x: float, status: Status) -> tuple[float, float]:
        """A node of the path leaves its row, and steps aside if that spares a neighbour."""
        inside = max(span.left, self.framing.window.left) + min(
            span.right, self.framing.window.right
        )
        index = min(int(row.nodes.rights.searchsorted(inside / 2)), len(row.xs) - 1)
        usual = 0 if status is Status.REJECTED else float(row.sizes[index])
        row.sizes[index], row.is_drawn[index] = 0, False
        if index and row.sizes[index - 1] and not row.sizes[index + 1 :][:2].any():
            half = self.stage.path_size(status, usual)[0] / 2
            nudge = float(row.xs[index - 1] + row.sizes[index - 1] / 2 + 1 + half - x)
            x += nudge if 0 < nudge <= LONGEST_NUDGE else 0
        if abs(row.xs[index] - x) > 0.01:  # or its row's edges would be drawn anew for nothing
            row.xs[index] = x
        return x, usual

    def _large(self, queens: Queens, status: Status, x: float, usual: float = 0) -> Mark:
        """Where rows are closer than a label is tall, labels stand to either side of the path."""
        stage, at = self.stage, (x, self.stage.y(len(queens)))
        box = Box.around(at, *stage.path_size(status, usual))
        if stage.pitch < LABEL_HEIGHT and queens:
            first = (box.width / 2 + 5) * (-1) ** len(queens)
            room = stage.box.inset(-OVERHANG - 4, -LABEL_HEIGHT)
            choices = [box.moved(first * times, 0) for times in (1, -1, 3, -3, 5, -5, 7, -7)]
            if status is Status.REJECTED:
                choices.insert(0, box)
            free = (
                each for each in choices if not any(mark.box.overlaps(each) for mark in self.path)
            )
            box = next(filter(room.encloses, free), choices[0])
        return Mark(queens, status, box, at)

    def _add_crosses(self) -> None:
        now, node, options = self.now, self.now.expanding, self.options
        fitted: dict[Queens, list[Cross]] = {}
        if options.crosses and not (self.framing.has_crosses or self.shades):
            fitted = crosses_that_fit(self.run, now.step, self.stage, self.framing, self.rows)
        self._behind = [cross for each in fitted.values() for cross in each]
        parent = next((mark for mark in self.path if mark.queens == node), None)
        if (
            not parent
            or len(parent.queens) == self.stage.n
            or self._has_room_for_crosses(len(parent.queens) + 1)
        ):
            return
        rejects = tested_rejects(self.run, now.step, parent.queens) if options.crosses else []
        own = fitted.get(parent.queens, [])
        self._behind = [cross for cross in self._behind if cross not in own]
        if now.kind is Kind.REJECT:
            x = own[-1].mark.box.centre[0] + PATH_SIZE / 2 if own else self._free_x(parent)
            self.path.append(
                self._large(now.queens, Status.REJECTED, min(x, self.stage.box.right - 4))
            )
            rejects, own = rejects[:-1], own[:-1]
        self.crosses = own or crosses_in_hand(
            self.stage, parent, rejects, [each.box for each in self.path]
        )

    def _free_x(self, parent: Mark) -> float:
        """For the square being tested: just after the last child, where nothing stands yet."""
        depth, stage = len(parent.queens) + 1, self.stage
        half, x = stage.path_size(Status.REJECTED, 0)[0] / 2, parent.at[0]
        if stage.pitch < LABEL_HEIGHT:
            x = max(x, parent.box.right)
        if (row := self.rows.get(depth)) is None:
            return x + half + 4
        end = x_of(stage, self.framing.window, self.framing.layout.span(parent.queens).right)
        edges = (row.xs + np.maximum(row.sizes, 2) / 2)[row.is_drawn & (row.xs <= end)]
        return max(x, float(edges.max(initial=-np.inf)) + half + 2)

    def _clear_the_way(self) -> None:
        in_front = [mark.box for mark in self.path]
        self.crosses = [
            each for each in self.crosses if not any(map(each.mark.box.overlaps, in_front))
        ]
        in_front += [each.mark.box for each in self.crosses]
        self.crosses += [
            each for each in self._behind if not any(map(each.mark.box.overlaps, in_front))
        ]
        for row in self.rows.values():
            if not row.sizes.any():
                continue
            y, half = self.stage.y(row.depth), self.stage.height_of(float(row.sizes.max())) / 2
            for box in in_front:
                if box.y < y + half and box.bottom > y - half:
                    rooms = 2 * np.maximum(box.x - row.xs, row.xs - box.right)
                    squeezed = rooms < row.sizes
                    smaller = np.minimum(rooms[squeezed], LARGEST_DOT).astype(int)
                    row.sizes[squeezed] = np.where(smaller < SMALLEST_BRIGHT_DOT, 0, smaller)
