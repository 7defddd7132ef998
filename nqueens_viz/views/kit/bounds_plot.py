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
from nqueens_viz.views.kit.axes import Axes, Labels, draw_axes_between
from nqueens_viz.views.kit.canvas import Canvas

SAMPLES = 200
MET = 24  # two ends that are nearer than this share a label
Steps = list[tuple[int, int]]  # (tests, value), at each change


class History(NamedTuple):
    bests: Steps
    bounds: Steps


_CACHED: WeakKeyDictionary[Run, History] = WeakKeyDictionary()


def _history(run: Run) -> History:
    if run not in _CACHED:
        puzzle, final = run.puzzle, run.final
        bests = [
            (run.at(run.solution_step(each)).tested, puzzle.paid(each)) for each in run.solutions
        ]
        bounds = []
        if run.algorithm.frontier is Frontier.PRIORITY_QUEUE:  # the node in hand was the head
            tests = sorted(
                set(np.linspace(1, final.tested, min(final.tested, SAMPLES)).astype(int).tolist())
            )
            bounds = [(0, puzzle.bound(()))]
            bounds += [(test, puzzle.bound(run.at_test(test).queens[:-1])) for test in tests]
        _CACHED[run] = History(bests, bounds)
    return _CACHED[run]


def _so_far(run: Run, now: Snapshot) -> History:
    bests, bounds = _history(run)
    bounds = [each for each in bounds if each[0] <= now.tested]
    if bounds and (now.expanding is not None or now.frontier):
        head = run.frontier(now.step)[0] if now.expanding is None else now.expanding
        bounds.append((now.tested, run.puzzle.bound(head)))
    return History(bests[: now.solutions], bounds)


def draw_bounds(
    canvas: Canvas, state: State, box: Box, tests: int, lasts: Sequence[Snapshot]
) -> Axes:
    runs = [side.run for side in state.timeline.sides]
    histories = [*map(_so_far, runs, lasts)]
    values = [value for history in histories for steps in history for _, value in steps]
    values += [run.puzzle.bound(()) for run in runs]
    axes = draw_axes_between(canvas, box, tests, min(values), max(values))
    ends, drawn = [], []
    for index, (history, last) in enumerate(zip(histories, lasts, strict=True)):
        named: list[tuple[str, Point]] = []
        for steps, key, width in (
            (history.bests, "chart.best", 3.5),
            (history.bounds, "chart.bound", 2),
        ):
            if steps:
                corners = [
                    (axes.x(at), axes.y(value))
                    for (start, value), (end, _) in pairwise([*steps, (last.tested, 0)])
                    for at in (start, end)
                ]
                fill = canvas.theme.fills[index]
                canvas.add(
                    Curve(tuple(corners), fill, width, axes.box.right + 2),
                    disc(corners[-1], width + 2, fill),
                )
                drawn += [
                    between(*pair, share / 8) for pair in pairwise(corners) for share in range(8)
                ]
                named.append((canvas.say(key, value=steps[-1][1]), corners[-1]))
        if len(named) == 2 and abs(named[0][1][1] - named[1][1][1]) < MET:
            named = [("  ·  ".join(text for text, _ in named), named[0][1])]
        ends += [(*each, canvas.theme.accents[index]) for each in named]
    labels = Labels(canvas, axes.box, drawn)
    for end in ends:
        labels.add(*end)
    return axes
