"""Which layout a tree gets, and which stretch of it is in sight."""

import math
from bisect import bisect_left
from typing import NamedTuple

from nqueens_viz.drawing.box import between
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Run, tried_children
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.timeline import Side
from nqueens_viz.runs.tree import Child
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import Camera
from nqueens_viz.views.kit.tree.layouts import NODE_WIDTH, Layout, Listed, Unpruned
from nqueens_viz.views.kit.tree.options import Options

MOST_LISTED = 400  # tests
LEAST_CROSS_ROOM, OPENING_CROSS_ROOM = 9.5, 13
OPENING_STEP = 20  # an opening ends at a multiple of this
ROOMY_LEAF = 40  # a tree with this much for each is in sight whole from the start
FEWEST_LEAVES = 6
FIT_STEP = 1.25  # the view widens by this much at a time, and holds still in between
FOCUS_ROOM = 30


class Framing(NamedTuple):
    layout: Layout
    window: Span
    reach: float = math.inf  # a node stands over the part of its span that lies left of this
    earlier: "Framing | None" = None  # with another layout, from which the nodes are still gliding
    motion: float = 1

    @property
    def has_crosses(self) -> bool:
        """Whether the layout gives rejected children spans of their own."""
        return isinstance(self.layout, Listed | Unpruned)


def whole(layout: Layout) -> Framing:
    return Framing(layout, layout.span(()))


def choose_layout(
    side: Side, options: Options, width: float, label_width: float, step: int
) -> Layout:
    """Crosses get room of their own in a small tree, and in the opening of a larger one."""
    run = side.run
    if options.unpruned:
        return Unpruned(run)
    if not options.crosses:
        return run.tree

    def listed_to(last: int, room: float) -> Listed | None:
        listed = Listed(run.tree, last, has_crosses=True)
        room = max(
            room, (label_width + 3) / NODE_WIDTH
        )  # crosses never cost the nodes their labels
        return listed if listed.span(()).width * room <= width else None

    final = run.final if options.unreached else side.final
    if final.tested <= MOST_LISTED and (listed := listed_to(final.step, LEAST_CROSS_ROOM)):
        return listed
    is_path = run.algorithm.frontier is Frontier.PATH
    if is_path and step <= MOST_LISTED and not (options.overview or options.unreached):
        ends = range(OPENING_STEP, min(final.step, MOST_LISTED), OPENING_STEP)
        fitting = bisect_left(ends, True, key=lambda end: not listed_to(end, OPENING_CROSS_ROOM))
        if fitting and step <= ends[fitting - 1]:
            return Listed(run.tree, ends[fitting - 1], has_crosses=True)
    return run.tree


def frame(
    side: Side,
    options: Options,
    camera: Camera,
    width: float,
    label_width: float,
    now: Snapshot,
    before: Snapshot,
    motion: float,
) -> Framing:
    """Between two steps, it eases from the framing of one to that of the other."""
    layout = choose_layout(side, options, width, label_width, now.step)
    end = _framing(layout, side, options, camera, width, now)
    is_fixed = camera == Camera() and side.run.algorithm.has_queue
    if motion == 1 or is_fixed:
        return end
    old_layout = choose_layout(side, options, width, label_width, before.step)
    start = _framing(old_layout, side, options, camera, width, before)
    if type(old_layout) is not type(layout):
        is_next = now.step == before.step + 1  # after a jump, most nodes had no earlier place
        return end._replace(earlier=start, motion=motion) if is_next else end
    window = Span(*between(start.window, end.window, motion))
    # After a long jump the path is where it belongs from the first frame.
    is_near = end.reach - start.reach < end.window.width / 4
    return Framing(
        layout, window, start.reach + (end.reach - start.reach) * motion if is_near else end.reach
    )


def _framing(
    layout: Layout, side: Side, options: Options, camera: Camera, width: float, now: Snapshot
) -> Framing:
    run, everything = side.run, layout.span(())
    window, reach = everything, math.inf
    is_small = run.final.placed < width and everything.width * ROOMY_LEAF <= width
    shows_the_rest = options.overview or (options.unreached and run.final.placed < width / 2)
    is_path = run.algorithm.frontier is Frontier.PATH
    if is_path and layout is run.tree and not (is_small or shows_the_rest):
        reach, leaf = reach_of(run, now), reach_of(run, run.at(0))
        last = reach_of(run, side.final) if side.stops_at_first else everything.right
        window = Span(0, min(_fitted(reach / leaf) * leaf, last))
    if camera.window:
        return Framing(layout, Span(*(share * everything.right for share in camera.window)), reach)
    seen = window.width / camera.zoom
    if camera.focus is not None:
        span = span_near(whole(layout), run, camera.focus)
        seen, centre = min(seen, span.width * width / FOCUS_ROOM), span.centre
        window, reach = everything, reach if span.left < reach else math.inf
    elif camera.zoom > 1:  # it turns pages, and does not slide with every step
        span = span_near(whole(layout), run, now.queens if now.expanding is None else now.expanding)
        centre = round((span.left + min(span.right, reach)) / seen) * seen / 2
        if reach < window.right:  # nothing lies beyond it
            centre = min(centre, math.ceil(4 * reach / seen) * seen / 4 - seen * 0.4)
    else:
        return Framing(layout, window, reach)
    left = min(max(centre - seen / 2, 0), window.right - seen)
    return Framing(layout, Span(left, left + seen), reach)


def span_near(framing: Framing, run: Run, queens: Queens) -> Span:
    """A cross with no span of its own has its parent's."""
    is_cross = bool(queens) and Child(queens, False) in run.tree.children(queens[:-1])
    return framing.layout.span(queens[:-1] if is_cross and not framing.has_crosses else queens)


def _fitted(leaves: float) -> float:
    """A staircase with ramps between its steps, so that fast play widens the view smoothly too."""
    steps, part = divmod(max(math.log(leaves / FEWEST_LEAVES, FIT_STEP), -1), 1)
    return float(FEWEST_LEAVES * FIT_STEP ** (steps + 1 + max(0, part - 0.75) * 4))


def reach_of(run: Run, now: Snapshot) -> float:
    """How far right a search that follows a path has come."""
    tree, node = run.tree, now.expanding
    if node is None:
        return tree.span(()).right
    for depth in range(1, len(node) + 1):  # what lies deeper may be too fine to matter
        if (span := tree.span(node[:depth])).width < span.right / 500:
            return span.right
    placed = [child for child, is_placed in tree.children(node) if is_placed]
    if finished := [child for child in tried_children(run, now) if child in placed]:
        return tree.span(finished[-1]).right
    while placed:
        node = placed[0]
        placed = [child for child, is_placed in tree.children(node) if is_placed]
    return tree.span(node).right
