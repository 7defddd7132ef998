"""A state's tree in a box, and how it answers the mouse."""

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.state import camera, practice
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.modes import Compare, Practice
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.kit.canvas import Canvas, Hotspot
from nqueens_viz.views.kit.controls import along
from nqueens_viz.views.kit.scene import before, eased
from nqueens_viz.views.kit.tree.framing import frame, span_near
from nqueens_viz.views.kit.tree.ink import draw_plan
from nqueens_viz.views.kit.tree.options import Options
from nqueens_viz.views.kit.tree.plan import Plan
from nqueens_viz.views.kit.tree.rows import OVERHANG, PATH_SIZE, Mark, Stage, centre_of

ROOT_RISE = 15  # above the first row
WHEEL_ZOOM = 1.4
REACH = 9  # how near a click must come to a small mark


def stage_in(
    canvas: Canvas, run: Run, options: Options, rows: Box, root_rise: float = ROOT_RISE
) -> Stage:
    """`rows` is level with the squares of the board."""
    n = run.puzzle.n
    widest = (
        "0" * len(str(options.largest_number(run)))
        if options.numbering
        else canvas.notation.column(n)
    )
    pitch = rows.height / n
    largest = min(max(pitch * 0.46, min(pitch - 3, 20)), 34)
    if options.boards:
        largest = min(max(pitch * 0.72, largest), 130)
    label_width = max(canvas.measure(widest, SMALL_BOLD), 9) + 4
    return Stage(rows.inset(OVERHANG, 0), n, rows.y - root_rise, label_width, largest)


def draw_tree(
    canvas: Canvas, state: State, side_index: int, rows: Box, root_rise: float = ROOT_RISE
) -> Plan:
    timeline, options, motion = state.timeline, Options.of(state), eased(state)
    side, now = timeline.sides[side_index], timeline.snapshots(state.position)[side_index]
    stage = stage_in(canvas, side.run, options, rows, root_rise)
    lens = Camera() if isinstance(state.mode, Compare) else state.camera
    framing = frame(
        side,
        options,
        lens,
        stage.box.width,
        stage.label_width,
        now,
        before(state)[side_index],
        motion,
    )

    def draw() -> Plan:
        plan = Plan(side.run, now, stage, framing, options)
        draw_plan(canvas, plan)
        return plan

    # Most frames of an animation leave the tree as it is.
    seen = framing.has_crosses, framing.window, framing.reach, framing.motion
    return canvas.keep((side, now.step, stage, options, seen), draw)


def answer_the_mouse(canvas: Canvas, state: State, plan: Plan) -> None:
    stage, everything = plan.stage, plan.framing.layout.span(()).right
    window = Span(*(end / everything for end in plan.framing.window))

    say = canvas.say  # a hotspot that held its canvas would keep this run alive in a cycle

    def pan(start: Point, at: Point) -> Action:
        shift = (start[0] - at[0]) / stage.box.width * window.width
        moved = Span(window.left + shift, window.right + shift)
        return act(camera.look_through, moved) if abs(start[0] - at[0]) > 3 else act(notify)

    def zoom(by: int, at: Point) -> Action:
        fixed = window.left + along(stage.box, at[0]) * window.width
        return act(
            camera.look_through, Span(*(fixed + (end - fixed) / WHEEL_ZOOM**by for end in window))
        )

    def find(at: Point) -> Hotspot | None:
        if (mark := mark_at(plan, at)) is None:
            return None
        choose = practice.pick_node if isinstance(state.mode, Practice) else camera.go_to_node
        label = say(f"status.{mark.status.name.lower()}")
        return Hotspot(mark.box, act(choose, mark.queens), label, False, preview=mark.queens)

    top = stage.root_y - PATH_SIZE / 2
    box = Box(stage.box.x, top, stage.box.width, stage.box.bottom - top).inset(-OVERHANG, 0)
    canvas.hotspots.append(Hotspot(box, is_control=False, drag=pan, wheel=zoom, find=find))


def mark_at(plan: Plan, at: Point) -> Mark | None:
    """The node that is drawn at a point, however small."""
    stage, options = plan.stage, plan.options
    for mark in (*plan.path, *(cross.mark for cross in plan.crosses)):
        if mark.box.holds(at):
            return mark
    depth = min(range(stage.n + 1), key=lambda each: abs(stage.y(each) - at[1]))
    if row := plan.rows.get(depth):
        is_unreached = row.nodes.statuses == int(Status.UNREACHED)
        is_seen = (
            row.is_drawn | is_unreached
            if options.unreached and not options.unpruned
            else row.is_drawn
        )
        if not is_seen.any():
            return None
        index = int(np.where(is_seen, abs(row.xs - at[0]), np.inf).argmin())
        box = plan.box(row, index)
        box = Box.around(box.centre, max(box.width, REACH), max(box.height, 2 * REACH))
        status = Status(row.nodes.statuses[index])
        return Mark(plan.queens(row, index), status, box, at) if box.holds(at) else None
    window, shades = plan.framing.window, plan.shades[depth]
    share = along(stage.box, at[0])
    index = min(int(share * len(shades.total)), len(shades.total) - 1)
    is_shaded = shades.dead[index] + shades.live[index] + shades.solutions[index]
    if not is_shaded or abs(stage.y(depth) - at[1]) > REACH:
        return None
    queens = plan.framing.layout.node_at(depth, window.left + share * window.width)
    if (
        queens is None
        or (status := plan.run.tree.status(plan.now.step, queens)) is Status.UNREACHED
    ):
        return None
    return Mark(queens, status, Box.around((at[0], stage.y(depth)), 2, 2 * REACH), at)


def draw_window(canvas: Canvas, plan: Plan) -> None:
    """Beneath the last row: which part of the whole width is in sight."""
    box, window, everything = (
        plan.stage.box,
        plan.framing.window,
        plan.framing.layout.span(()).right,
    )
    rail = Box(box.x, box.bottom + 1, box.width, 4)
    width = max(box.width * window.width / everything, 8)
    left = (box.width - width) * window.left / max(everything - window.width, 1e-9)
    canvas.rect(rail, canvas.theme.border, 2)
    canvas.rect(rail._replace(x=box.x + left, width=width), canvas.theme.muted, 2)


def node_box(plan: Plan, queens: Queens) -> Box:
    """Where a node is, or would be."""
    drawn = {mark.queens: mark.box for mark in (*plan.path, *(each.mark for each in plan.crosses))}
    if queens in drawn:
        return drawn[queens]
    at = (
        centre_of(plan.stage, plan.framing, span_near(plan.framing, plan.run, queens)),
        plan.stage.y(len(queens)),
    )
    mark = mark_at(plan, at)
    is_large = mark and mark.queens == queens and mark.box.width > PATH_SIZE
    return mark.box if mark and is_large else Box.around(at, min(plan.stage.largest, PATH_SIZE))
