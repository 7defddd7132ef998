"""The axes of a plot, and labels that keep out of each other's way."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.language.numbers import compact
from nqueens_viz.runs.outline import Floats
from nqueens_viz.views.kit.canvas import RIGHT, Canvas


class Axes(NamedTuple):
    box: Box
    widest: float
    highest: float
    is_log: bool  # then 0 lies on the floor with 1

    def x(self, value: float) -> float:
        return self.box.x + self.box.width * value / self.widest

    def ys(self, values: Floats) -> Floats:
        shares = (
            np.log10(np.maximum(values, 1)) / math.log10(self.highest)
            if self.is_log
            else values / self.highest
        )
        heights: Floats = self.box.bottom - self.box.height * shares
        return heights

    def y(self, value: float) -> float:
        return float(self.ys(np.array(float(value))))


def round_step(span: float, most_steps: float) -> int:
    steps = (digit * 10**power for power in range(30) for digit in (1, 2, 5))
    return next(int(step) for step in steps if span / step <= max(most_steps, 1))


def tick_text(canvas: Canvas, value: int) -> str:
    if value >= 10**12:
        return f"{value:.0e}".replace("+", "")
    return f"{value:,}" if value < 100_000 else compact(value, canvas.say)


def draw_axes(canvas: Canvas, box: Box, widest: float, most: float, is_log: bool) -> Axes:
    """The left axis and the grid lines. Room is left beneath for the other axis's labels."""
    room = (box.height - 32) / 26
    if is_log:
        powers = max(1, math.ceil(math.log10(max(most, 1) * 1.05)))
        ticks, highest = (
            [10**power for power in range(0, powers + 1, math.ceil(powers / max(room, 1)))],
            10.0**powers,
        )
    else:
        highest = max(most, 1) * 1.08
        ticks = list(range(0, int(highest) + 1, round_step(highest, min(room, 5))))
    width = max(canvas.measure(tick_text(canvas, tick), SMALL) for tick in ticks)
    axes = Axes(
        Box(box.x + width + 10, box.y + 10, box.width - width - 18, box.height - 32),
        widest,
        highest,
        is_log,
    )
    for tick in ticks:
        y = axes.y(tick)
        canvas.line((axes.box.x, y), (axes.box.right, y), canvas.theme.border)
        canvas.text(
            tick_text(canvas, tick), Box(box.x, y, width, 0), SMALL, canvas.theme.muted, RIGHT
        )
    return axes


class Labels:
    """Puts each label near its point: inside the plot, and clear of labels and curves."""

    def __init__(self, canvas: Canvas, box: Box, curves: Sequence[Point]) -> None:
        self.canvas, self.box, self.curves = canvas, box, curves
        self.taken: list[Box] = []

    def add(self, text: str, near: Point, color: Color) -> None:
        width = self.canvas.measure(text, SMALL_BOLD) + 8
        areas = [
            area
            for down in (-28, 9, -49, 30)
            for x in (near[0] + 8, near[0] - 8 - width, near[0] - width / 2)
            if self.box.inset(0, -14).encloses(area := Box(x, near[1] + down, width, 20))
            and area.bottom <= self.box.bottom
            and not any(map(area.overlaps, self.taken))
        ]
        if areas:
            close = [each for each in areas if abs(each.centre[1] - near[1]) < 20]
            area = next((each for each in close if not any(map(each.holds, self.curves))), areas[0])
            self.taken.append(area)
            self.canvas.rect(area, self.canvas.theme.card.faded(0.85), 4)
            self.canvas.text(text, area.inset(4, 0), SMALL_BOLD, color)


def opacities(shares: Floats) -> bytes:
    """For a Strip. Small shares are strengthened, or a lone solution would not show."""
    shades = np.ceil(np.sqrt(np.clip(shares, 0, 1)) * 15)  # few, so that vector files merge them
    return bytes((shades * 17).astype(np.uint8))
