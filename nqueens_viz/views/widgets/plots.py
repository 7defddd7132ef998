"""The axes and labels of a plot, and the plot of a priority queue's bounds."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color, Curve, disc
from nqueens_viz.language.notation import compact
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Run, Snapshot
from nqueens_viz.runs.tree import Floats
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas

# ways to divide an axis, by its first digit
SPLITS = {1: (5, 2), 2: (4, 2), 4: (4, 2), 6: (6, 3, 2)}


TICK_PITCH, LEAST_TICK_PITCH = 24, 19
ABOVE_AND_BELOW = 30  # a plot leaves this much of its box's height for labels
LABEL_HEIGHT = 20


class Axes(NamedTuple):
    box: Box
    widest: float
    highest: float
    is_log: bool  # on a log scale, 0 is drawn at the same height as 1
    lowest: float = 0

    def x(self, value: float) -> float:
        return self.box.x + self.box.width * value / self.widest

    def ys(self, values: Floats) -> Floats:
        if self.is_log:
            shares = np.log10(np.maximum(values, 1)) / math.log10(self.highest)
        else:
            shares = (values - self.lowest) / (self.highest - self.lowest)
        heights: Floats = self.box.bottom - self.box.height * shares
        return heights

    def y(self, value: float) -> float:
        return float(self.ys(np.array(float(value))))


def round_step(span: float, most_steps: float) -> int:
    steps = (digit * 10**power for power in range(30) for digit in (1, 2, 5))
    return next(int(step) for step in steps if span / step <= max(most_steps, 1))


def tick_texts(canvas: Canvas, ticks: Sequence[int]) -> list[str]:
    """Return the ticks' labels, all in one style, which the largest tick decides."""
    if max(ticks) >= 10**12:
        return [f"{tick:.0e}".replace("e+0", "e").replace("e+", "e") for tick in ticks]
    return [f"{tick:,}" if max(ticks) < 10**6 else compact(tick, canvas.say) for tick in ticks]


def draw_axes(canvas: Canvas, box: Box, widest: float, most: float, is_log: bool) -> Axes:
    """Draw the y axis, up to a round number, and the grid. Leave space for the x axis's labels."""
    space = max((box.height - ABOVE_AND_BELOW) / TICK_PITCH, 1)
    if is_log:
        powers = max(1, math.ceil(math.log10(max(most, 1) * 1.05)))
        ticks = [10**power for power in range(0, powers + 1, math.ceil(powers / space))]
        highest = 10**powers
    else:
        tops = ((digit, digit * 10**power) for power in range(1, 30) for digit in SPLITS)
        digit, highest = next((digit, top) for digit, top in tops if top >= most)
        parts = next(each for each in (*SPLITS[digit], 1) if each <= space)
        ticks = list(range(0, highest + 1, highest // parts))
    return _draw_grid(canvas, Axes(box, widest, highest, is_log), ticks)


def draw_axes_between(canvas: Canvas, box: Box, widest: float, least: int, most: int) -> Axes:
    """Draw a y axis that need not start at 0, and its grid."""
    space = (box.height - ABOVE_AND_BELOW) / TICK_PITCH
    step = round_step(max(most - least, 4), space - 1)
    lowest = least // step * step
    highest = most // step * step + step
    ticks = range(lowest, highest + 1, step)
    height = max(box.height - ABOVE_AND_BELOW + LEAST_TICK_PITCH, LEAST_TICK_PITCH)
    every = math.ceil(len(ticks) * LEAST_TICK_PITCH / height)
    return _draw_grid(canvas, Axes(box, widest, highest, False, lowest), ticks[::every])


def _draw_grid(canvas: Canvas, whole: Axes, ticks: Sequence[int]) -> Axes:
    box = whole.box
    texts = tick_texts(canvas, ticks)
    width = max(canvas.measure(text, SMALL) for text in (*texts, "000"))
    plot = Box(box.x + width + 10, box.y + 8, box.width - width - 18, box.height - ABOVE_AND_BELOW)
    axes = whole._replace(box=plot)
    for tick, text in zip(ticks, texts, strict=True):
        y = axes.y(tick)
        canvas.line((plot.x, y), (plot.right, y), canvas.theme.border)
        canvas.text(text, Box(box.x, y, width, 0), SMALL, canvas.theme.muted, RIGHT)
    return axes


def draw_ticks(canvas: Canvas, axes: Axes, last: int, unit: str, apart: float = 150) -> None:
    """Draw the x axis's labels beneath the plot, with the unit at their end."""
    row = Box(axes.box.x, axes.box.bottom + 4, axes.box.width + 8, 20)
    name = canvas.text(unit, row, SMALL, canvas.theme.muted, RIGHT)
    ticks = range(0, last + 1, round_step(last, axes.box.width / apart))
    for tick, text in zip(ticks, tick_texts(canvas, ticks), strict=True):
        if axes.x(tick) + canvas.measure(text, SMALL) / 2 + 8 < name.x:
            canvas.label(text, (axes.x(tick), row.centre[1]), SMALL, canvas.theme.muted)


class Labels:
    """A placer of labels: each goes near its point, inside the plot, clear of labels and curves."""

    def __init__(self, canvas: Canvas, box: Box, curves: Sequence[Point]) -> None:
        self.canvas, self.box, self.curves = canvas, box, [*curves]
        self.taken: list[Box] = []

    def add(self, text: str, near: Point, color: Color) -> None:
        width = self.canvas.measure(text, SMALL_BOLD) + 8
        areas = [area for area in self._places(near, width) if self._is_free(area)]
        if not areas:
            return
        clear_of_curves = (area for area in areas if not any(map(area.holds, self.curves)))
        area = next(clear_of_curves, areas[0])
        self.taken.append(area)
        self.canvas.rect(area, self.canvas.theme.card.faded(0.85), 4)
        self.canvas.text(text, area.inset(4, 0), SMALL_BOLD, color)

    def _places(self, near: Point, width: float) -> list[Box]:
        """Return places for a label. The best is first: right of the point, past a curve's end."""
        x, y = near
        right, left, centred = x + 9, x - 9 - width, x - width / 2
        corners = [(right, y - LABEL_HEIGHT / 2)]
        for down in (-28, 9, -49, 30):  # above, beneath, and a line further each way
            corners += [(start, y + down) for start in (right, left, centred)]
        lowest = self.box.bottom - LABEL_HEIGHT
        return [Box(start, min(top, lowest), width, LABEL_HEIGHT) for start, top in corners]

    def _is_free(self, area: Box) -> bool:
        return self.box.inset(-4, -11).encloses(area) and not any(map(area.overlaps, self.taken))


def opacities(shares: Floats) -> bytes:
    """Return opacities for a Strip. Small shares are boosted, or a lone solution would not show."""
    shades = np.ceil(np.sqrt(np.clip(shares, 0, 1)) * 15)  # few, so that vector files merge them
    return bytes((shades * 17).astype(np.uint8))


SAMPLES = 200
SHARED_LABEL_DISTANCE = 24  # two ends that are nearer than this share a label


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
    return (
        {"  ·  ".join(ends): (x, best_y)} if abs(best_y - bound_y) < SHARED_LABEL_DISTANCE else ends
    )
