"""Painting only what changed leaves the pixels of painting it all."""

import random

import numpy as np
import pygame
import pytest

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.painting.repaint import Repainter
from nqueens_viz.drawing.shapes import Color, Picture, Rect
from tests.driver import App

SMOOTHING = 40  # of 255: a smooth line's edge differs a little when cut, or drawn from its sprite


def difference(one, other):
    pixels = (pygame.surfarray.array3d(each).astype(np.int16) for each in (one, other))
    return np.abs(np.subtract(*pixels)).max(axis=2)


@pytest.mark.parametrize(
    "flags",
    [
        "-n 4 --show code",
        "-n 8 -a bfs --speed 200 --lang zh",
        "-n 8 --mode compare --speed 50 --theme dark",
        "-n 5 -a best --random-costs 2 --speed 10 --show log",
        "--lesson backtracking --step 0",
    ],
)
@pytest.mark.thorough
def test_it_matches_a_whole_painting(flags):
    app, chance = App(flags, (1366, 768)), random.Random(1)
    repainter, surface = Repainter(Painter(app.painter.scale)), pygame.Surface(app.size)
    for frame in range(90):
        if frame % 15 == 0:
            app.keys(chance.choice(["pagedown*2", "d", "escape", "s", "tab"]))
        app.keys("space" * (not app.state.playback.direction)).wait(0.05, 1)
        repainter.paint(surface, app.picture())
        if frame % 6 == 5:
            assert (difference(surface, app.painter.render(app.picture())) > SMOOTHING).sum() < 20


def test_a_step_of_the_motion_paints_a_small_part():
    app = App("-n 8 --step 500", (1920, 1080)).keys("right")
    repainter, surface = Repainter(app.painter), pygame.Surface(app.size)
    repainter.paint(surface, app.picture())
    surface.fill("magenta")
    repainter.paint(surface, app.wait(0.05, 1).picture())
    painted = (pygame.surfarray.array3d(surface) != (255, 0, 255)).any(axis=2).mean()
    assert 0 < painted < 0.1


def test_shapes_that_only_change_their_order_are_painted_again():
    red, blue = (Rect(Box(0, 0, 9, 9), Color(*each)) for each in ((255, 0, 0), (0, 0, 255)))
    repainter, surface = Repainter(Painter(1)), pygame.Surface((99, 99))
    for shapes in ([red, blue], [blue, red], [blue, red, blue], [blue, red]):
        repainter.paint(surface, Picture(99, 99, Color(0, 0, 0), shapes))
        assert surface.get_at((4, 4))[:3] == shapes[-1].fill[:3]
