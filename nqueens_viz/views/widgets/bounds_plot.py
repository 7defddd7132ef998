"""The best so far and the bound at the head of a priority queue, closing in on each other."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.drawing.shapes import Curve, disc
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.axes import Axes, Labels, draw_axes_between
from nqueens_viz.views.widgets.canvas import Canvas

SAMPLES = 200
MET = 24  # two ends that are nearer than this share a label


class Change(NamedTuple):
    tests: int
    value: int


class History(NamedTuple):
    bests: list[Change]
    bounds: list[Change]


_CACHED: WeakKeyDictionary[Run, History] = WeakKeyDictionary()


def _history(run: Run) -> History:
    if run not in _CACHED:
        puzzle, final = run.puzzle, run.final
        bests = []
        for solution in run.solutions:
            found = run.at(run.solution_step(solution))
            bests.append(Change(found.tested, puzzle.paid(solution)))
        bounds = []
        if run.algorithm.frontier is Frontier.PRIORITY_QUEUE:  # the node expanded was the head
            samples = np.linspace(1, final.tested, min(final.tested, SAMPLES)).astype(int)
            bounds.append(Change(0, puzzle.bound(())))
            for test in sorted(set(samples.tolist())):
                parent = run.at_test(test).queens[:-1]
                bounds.append(Change(test, puzzle.bound(parent)))
        _CACHED[run] = History(bests, bounds)
    return _CACHED[run]


def _so_far(run: Run, now: Snapshot) -> History:
    bests, bounds = _history(run)
    bounds = [each for each in bounds if each.tests <= now.tested]
    if bounds and (now.expanding is not None or now.frontier):
        head = run.frontier(now.step)[0] if now.expanding is None else now.expanding
        bounds.append(Change(now.tested, run.puzzle.bound(head)))
    return History(bests[: now.solutions], bounds)


def draw_bounds(
    canvas: Canvas, state: State, box: Box, tests: int, lasts: Sequence[Snapshot]
) -> Axes:
    runs = [side.run for side in state.timeline.sides]
    histories = [*map(_so_far, runs, lasts)]
    values = [each.value for bests, bounds in histories for each in (*bests, *bounds)]
    values += [run.puzzle.bound(()) for run in runs]
    axes = draw_axes_between(canvas, box, tests, min(values), max(values))
    labels = Labels(canvas, axes.box, [])
    texts = []
    for index, (history, last) in enumerate(zip(histories, lasts, strict=True)):
        ends: dict[str, Point] = {}
        lines = (history.bests, "chart.best", 3.5), (history.bounds, "chart.bound", 2)
        for changes, key, width in lines:
            if not changes:
                continue
            corners = _staircase(axes, changes, last.tested)
            fill = canvas.theme.fills[index]
            canvas.add(Curve(corners, fill, width, axes.box.right + 2))
            canvas.add(disc(corners[-1], width + 2, fill))
            for start, end in pairwise(corners):
                labels.curves += [between(start, end, eighths / 8) for eighths in range(8)]
            ends[canvas.say(key, value=changes[-1].value)] = corners[-1]
        accent = canvas.theme.accents[index]
        texts += [(text, end, accent) for text, end in _joined_if_met(ends).items()]
    for text, end, accent in texts:
        labels.add(text, end, accent)
    return axes


def _staircase(axes: Axes, changes: list[Change], until: int) -> tuple[Point, ...]:
    ends = [*(each.tests for each in changes[1:]), until]
    corners = []
    for change, end in zip(changes, ends, strict=True):
        y = axes.y(change.value)
        corners += [(axes.x(change.tests), y), (axes.x(end), y)]
    return tuple(corners)


def _joined_if_met(ends: dict[str, Point]) -> dict[str, Point]:
    if len(ends) < 2:
        return ends
    (x, best_y), (_, bound_y) = ends.values()
    return {"  ·  ".join(ends): (x, best_y)} if abs(best_y - bound_y) < MET else ends
