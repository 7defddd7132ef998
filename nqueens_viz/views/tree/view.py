"""A state's tree in a box, and how it answers the mouse."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.runs.run import Run, Snapshot, best_sum
from nqueens_viz.runs.tree import Span, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.view_spec import position_of
from nqueens_viz.state import camera
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.state import Camera, State
from nqueens_viz.state.sums import bound_sum
from nqueens_viz.views.tree import draw
from nqueens_viz.views.tree.front import Front
from nqueens_viz.views.tree.layouts import Layout, Lens, Unpruned
from nqueens_viz.views.tree.rows import (
    LABEL_HEIGHT,
    OVERHANG,
    PATH_SIZE,
    ROOT_RISE,
    Mark,
    Tree,
    TreeArea,
)
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, view_type
from nqueens_viz.views.widgets.controls import along
from nqueens_viz.views.widgets.panel import Options
from nqueens_viz.views.widgets.scene import before, eased

REACH = 6  # how near the pointer must come to a small mark


def marks_in(tree: Tree, front: Front, area: Box) -> Iterator[Mark]:
    """Yield the marks in an area: the front's, which are on top, then each row's, nearest first."""
    yield from (mark for mark in front.marks if mark.box.overlaps(area))
    in_front = {mark.queens for mark in front.marks}
    half = max(tree.tree_area.largest / 2, REACH)
    for depth in range(tree.tree_area.n + 1):
        y = tree.tree_area.y(depth)
        if area.y >= y + half or area.bottom <= y - half:
            continue
        if depth in tree.bands:
            found = _in_band(tree, depth, area)
        else:
            found = _in_row(tree, front, depth, area)
        yield from (mark for mark in found if mark.queens not in in_front)


def _in_row(tree: Tree, front: Front, depth: int, area: Box) -> Iterator[Mark]:
    yield from (mark for mark, _ in front.crosses_beside(depth) if mark.box.overlaps(area))
    row = tree.rows[depth]
    sizes = front.sizes_beside(depth)
    hidden = []
    if tree.options.unpruned or not tree.options.unreached:
        hidden.append(Status.UNREACHED)
    if not tree.options.crosses:
        hidden.append(Status.REJECTED)
    distances = abs(row.xs - area.centre[0])
    is_near = distances <= area.width / 2 + np.maximum(sizes / 2, REACH)
    near = np.flatnonzero(is_near & ~np.isin(tree.statuses[depth], hidden))
    for index in near[distances[near].argsort()].tolist():
        yield tree.node_mark(row, index, tree.queens(row, index), float(sizes[index]))


def _in_band(tree: Tree, depth: int, area: Box) -> Iterator[Mark]:
    """Yield only the node at the area's centre, since a band may hold millions."""
    band = tree.bands[depth]
    share = along(tree.tree_area.box, area.centre[0])
    index = min(int(share * len(band.total)), len(band.total) - 1)
    reached = band.dead, band.live, band.solutions, band.mistakes
    if not any(counts[index] for counts in reached):
        return
    queens = tree.layout.node_at(depth, tree.window.left + share * tree.window.width)
    if queens is None:
        return
    status = tree.status(queens)
    if status is not Status.UNREACHED:
        at = area.centre[0], tree.tree_area.y(depth)
        yield Mark(queens, status, Box.around(at, 0), at)


WHEEL_ZOOM = 1.4
LEAST_DRAG = 3  # a shorter drag is a click


class Drawn(NamedTuple):
    tree: Tree
    front: Front

    def box_of(self, queens: Queens) -> Box:
        """Return the box where a node is drawn, or would be."""
        tree, tree_area = self.tree, self.tree.tree_area
        in_front = next((mark for mark in self.front.marks if mark.queens == queens), None)
        mark = in_front or tree.place_of(queens)
        if mark and mark.box.width >= LABEL_HEIGHT:
            return mark.box
        x = mark.at[0] if mark else tree_area.centre_of(tree.window, tree.layout.span(queens))
        return Box.around((x, tree_area.y(len(queens))), min(tree_area.largest, PATH_SIZE))


def lens_for(state: State, side: int, width: float, last: int | None = None) -> Lens:
    """Return the Lens for a side's tree. On a slide, it is fitted to the end of the range."""
    timeline, options, slide = state.timeline, Options.of(state), state.slide
    run, final = timeline.sides[side].run, timeline.sides[side].final
    pointed = [node for part in slide.parts for node in part.options.pointers.node] if slide else []
    if slide and last is None:
        with suppress(BadInput):  # its range may run past the end
            last = position_of(slide.parts[-1].last, timeline)
    if last is not None:
        final = timeline.snapshots(max(last, state.position))[side]
    camera = Camera() if isinstance(state.mode, Compare) else state.camera
    layout = Unpruned(run) if options.unpruned else run.tree
    return Lens(run, layout, options, width, camera, final, tuple(pointed))


def draw_tree(
    canvas: Canvas, state: State, side: int, rows: Box, root_rise: float = ROOT_RISE
) -> Drawn:

    run, options = state.timeline.sides[side].run, Options.of(state)
    now = state.timeline.snapshots(state.position)[side] if side else state.snapshot
    tree_area = TreeArea.of(canvas, run, options, rows, root_rise)
    lens = lens_for(state, side, tree_area.box.width)
    key = lens._replace(layout=run.tree)
    window = canvas.keep((key, now), lambda: lens.window(now))
    if state.playback.motion < 1:
        earlier = before(state)[side]
        start = canvas.keep((key, earlier), lambda: lens.window(earlier))
        window = Span(*between(start, window, eased(state)))
    # Most frames of an animation leave the tree as it is.
    drawing = partial(draw_window, canvas, run, now, lens.layout, tree_area, window, options)
    drawn = canvas.keep((run, now.step, tree_area, window, options), drawing)
    answer_the_mouse(canvas, state, drawn)
    return drawn


def draw_window(
    canvas: Canvas,
    run: Run,
    now: Snapshot,
    layout: Layout,
    tree_area: TreeArea,
    window: Span,
    options: Options,
) -> Drawn:
    tree = Tree(canvas, run, now, layout, tree_area, window, options)
    front = Front(tree)
    draw.draw(canvas, tree, front)
    return Drawn(tree, front)


def answer_the_mouse(canvas: Canvas, state: State, drawn: Drawn) -> None:
    """Add the hotspot for clicking, panning and zooming. In Compare it gives only tooltips."""
    tree, front = drawn
    tree_area = tree.tree_area
    whole = tree.layout.span(()).right
    window = Span(tree.window.left / whole, tree.window.right / whole)
    say = canvas.say  # a hotspot that held its canvas would keep this run alive in a cycle

    def pan(start: Point, at: Point) -> Action:
        dragged = start[0] - at[0]
        if abs(dragged) <= LEAST_DRAG:
            return act(notify)
        shift = dragged / tree_area.box.width * window.width
        return act(camera.look_through, Span(window.left + shift, window.right + shift))

    def zoom(by: int, at: Point) -> Action:
        fixed = window.left + along(tree_area.box, at[0]) * window.width
        left, right = (fixed + (end - fixed) / WHEEL_ZOOM**by for end in window)
        return act(camera.look_through, Span(left, right))

    def on_click(queens: Queens) -> Action | None:
        if state.mode.kind.asks_questions:
            return view_type(state).node_action(state, queens)
        held = window if state.camera != Camera() else None  # so that it stays under the pointer
        return None if isinstance(state.mode, Compare) else act(camera.go_to_node, queens, held)

    def find(area: Box) -> Iterator[Hotspot]:
        for mark in marks_in(tree, front, area):
            label, action = _about(say, state, tree, mark), on_click(mark.queens)
            spot = Hotspot(mark.box, action, label, False, preview=mark.queens)
            if action and state.screen.by_touch and state.mode.kind.asks_questions:
                spot = spot._replace(label=say("exercises.tap_again"), shows_first=True)
            yield spot

    top = tree_area.root_y - PATH_SIZE / 2
    box = Box(tree_area.box.x, top, tree_area.box.width, tree_area.box.bottom - top).inset(
        -OVERHANG, 0
    )
    spot = Hotspot(box, is_control=False, find=find)
    if not isinstance(state.mode, Compare):
        spot = spot._replace(drag=pan, wheel=zoom)
    canvas.hotspots.append(spot)


def _about(say: Words, state: State, tree: Tree, mark: Mark) -> str:
    puzzle = tree.run.puzzle
    status = say(f"status.{mark.status.name.lower()}")
    is_cut = tree.run.tree.is_cut(tree.now.step, mark.queens)
    has_bound = puzzle.costs and (mark.status is not Status.REJECTED or is_cut)
    if not has_bound or state.hides_answers:
        return status
    total = bound_sum(puzzle, mark.queens, best_sum(tree.run, tree.now))
    return say("tree.with_bound", status=status, sum=total)


def draw_scroll_bar(canvas: Canvas, tree: Tree) -> None:
    """Draw a bar beneath the last row that shows which part of the whole width is in sight."""
    box, window, whole = tree.tree_area.box, tree.window, tree.layout.span(()).right
    rail = Box(box.x, box.bottom + 1, box.width, 4)
    width = max(box.width * window.width / whole, 8)
    left = (box.width - width) * window.left / max(whole - window.width, 1e-9)
    canvas.rect(rail, canvas.theme.border, 2)
    canvas.rect(rail._replace(x=box.x + left, width=width), canvas.theme.muted, 2)
