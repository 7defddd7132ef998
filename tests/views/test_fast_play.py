"""In fast play, everything on screen comes from one step, although several frames draw it."""

from dataclasses import replace
from itertools import cycle, pairwise, product

import pygame
import pytest

from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.frontends.desktop.loop import Window
from nqueens_viz.state import playback
from nqueens_viz.views.controller import ONE_SEARCH, TWO_SEARCHES, Controller, FrameStage, stage_of
from tests.drawing.test_repaint import SMOOTHING, difference
from tests.driver import App
from tests.page.test_loop import Browser

DESKTOP, UPRIGHT, ON_ITS_SIDE = (1366, 768), (390, 780), (780, 390)
PLAYS = [
    "-n 8 -a bfs --step 900",
    "-n 8 -a bfs --step 9000 --speed 1000 --show chart",
    "-n 8 --step 5000 --speed 50 --show log",
    "-n 8 --step 5000 --speed 200 --show code",
    "-n 8 --step 5000 --speed 1000 --show solutions",
    "-n 8 --step 5000 --speed 200 --show square",
    "-n 7 -a best --random-costs 2 --step 200 --speed 100",
    "-n 8 --mode compare --step 5000 --speed 1000",
    "-n 7 --mode compare --random-costs 2 --step 200 --speed 50",
    "-n 200 --mode repair --step 40 --speed 50 --show code",
]


def fresh_picture(controller):
    """Draw the controller's state with nothing kept from an earlier frame."""
    state = replace(controller.state, runs=controller.state.runs.copy())
    return Controller(state, controller.measure, *controller.box.size).picture()


def steps_shown(app, frames):
    """Play as a front end does, and compare each picture that it shows with a fresh one."""
    steps = []
    for _ in range(frames):
        stage = stage_of(app.wait(1 / 60, 1).state)
        app.prepare(stage)
        if stage is FrameStage.SHOW:
            assert app.picture() == fresh_picture(app)
            steps.append(app.step)
    return steps


def test_each_frame_between_two_steps_has_a_stage():
    assert len(ONE_SEARCH) == len(TWO_SEARCHES) == playback.FRAMES_PER_STEP


@pytest.mark.parametrize(
    ("flags", "size"), [*product(PLAYS, [DESKTOP]), *zip(PLAYS, cycle([ON_ITS_SIDE, UPRIGHT]))]
)
@pytest.mark.thorough
def test_every_picture_is_that_of_one_step_forwards_and_backwards(flags, size):
    app = App(flags, size, by_touch=size != DESKTOP)
    for direction in (1, -1):
        assert playback.is_fast(app.do(playback.play, direction).state)
        steps = steps_shown(app, 12)
        assert len(steps) == 3
        assert all((later - earlier) * direction > 0 for earlier, later in pairwise(steps))
        app.do(playback.pause)


@pytest.mark.parametrize("size", [DESKTOP, UPRIGHT])
@pytest.mark.thorough
def test_so_is_every_picture_of_a_lessons_range(size):
    app, fast_ranges = App("--lesson dfs-vs-bfs", size, by_touch=size != DESKTOP), 0
    for _ in range(3 * len(app.state.guide.lesson.slides)):
        if playback.is_fast(app.keys("pagedown").state):
            assert len(set(steps_shown(app, 16))) == 4
            fast_ranges += 1
    assert fast_ranges


@pytest.mark.parametrize("flags", [PLAYS[0], PLAYS[7]])
def test_a_click_between_two_pictures_finds_the_whole_screen(flags):
    app = App(flags, DESKTOP).keys("space")
    for _ in range(8):
        app.prepare(stage_of(app.wait(1 / 60, 1).state))
        assert app.picture() == fresh_picture(app)


def test_no_time_is_lost_when_play_slows_down_or_a_frame_is_late():
    app = App("-n 8 --speed 64").keys("space").wait(2 / 64, 2)
    assert app.step == 0
    assert (app.wait(0.25, 1).step, stage_of(app.state)) == (18, FrameStage.SHOW)
    app.wait(2 / 64, 2).do(playback.set_speed, 32).wait(2 / 64, 1)
    assert (app.step, stage_of(app.state)) == (20, FrameStage.SHOW)


class Spy:
    """Stands in for a window, and calls a function whenever its pixels go to the screen."""

    def __init__(self, window, on_flip):
        vars(self).update(window=window, flip=on_flip)

    def __getattr__(self, name):
        return getattr(self.window, name)

    def __setattr__(self, name, value):
        setattr(self.window, name, value)


@pytest.mark.parametrize("flags", [PLAYS[0], PLAYS[7]])
def test_the_window_shows_only_whole_paintings_of_one_step(flags, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    window, steps = Window(App(flags).keys("space").state, DESKTOP), []

    def compare():
        painter, picture = Painter(window.painter.scale), fresh_picture(window.controller)
        shown = window.window.get_surface()
        expected = pygame.Surface(shown.size)
        painter.start_frame(picture.shapes, is_hurried=True)
        painter.paint(expected, picture.background, picture.shapes)
        assert (difference(shown, expected) > SMOOTHING).sum() < 20
        steps.append(window.controller.state.position)

    window.window = Spy(window.window, compare)
    try:
        for _ in range(24):
            window.frame([], 1 / 60)
    finally:
        window.close()
    assert len(set(steps)) == 6


@pytest.mark.parametrize("flags", [PLAYS[0], PLAYS[7]])
def test_the_page_paints_each_step_once(flags):
    browser, steps = Browser(flags).settled().do(playback.play, 1), []
    browser.paint = lambda frame: steps.append(browser.loop.controller.state.position)
    for frame in range(1, 25):
        browser.loop.frame(browser.now + frame / 60, False)
    assert len(steps) == len(set(steps)) == 6
