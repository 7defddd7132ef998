"""A real window under Xvfb, with real keys and clicks. Its title tells where it stands."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pygame
import pytest

from nqueens_viz.drawing.fonts import BODY
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.frontends.desktop.display import sizes_for
from nqueens_viz.frontends.desktop.loop import Window, key_name
from nqueens_viz.frontends.shared import Wheel
from nqueens_viz.state import playback
from nqueens_viz.state.actions import act
from tests.driver import App
from tests.real_window import IS_REQUIRED, MISSING, PROGRAM, Desktop, wait_for

SIZE = (1280, 720)


@pytest.fixture(scope="module")
def desktop():
    if MISSING:
        assert not IS_REQUIRED, f"CI needs {MISSING}"
        pytest.skip(f"a real window is tested under Xvfb; not installed: {', '.join(MISSING)}")
    with Desktop((1920, 1080)) as desktop:
        yield desktop


class Running:
    def __init__(self, desktop, arguments):
        self.desktop = desktop
        variables = os.environ | desktop.variables
        self.process = subprocess.Popen(
            [*PROGRAM, *arguments.split()], env=variables, stderr=subprocess.PIPE
        )
        search = ("xdotool", "search", "--onlyvisible", "--pid", self.process.pid)
        self.id = wait_for(lambda: desktop.run(*search).split())[0]
        wait_for(lambda: "N = " in self.do("getwindowname", self.id))  # it has set its own size
        self.do("windowsize", self.id, *SIZE)
        self.do("windowfocus", "--sync", self.id)

    def do(self, *command):
        return self.desktop.run("xdotool", *command)

    def keys(self, keys, then):
        self.do("key", *keys.split())
        self.expect(then)

    def click(self, point, then):
        self.do("mousemove", "--window", self.id, *map(round, point), "click", 1)
        self.expect(then)

    def expect(self, title):
        wait_for(lambda: self.do("getwindowname", self.id).strip().endswith(title))

    def quit(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        self.do("key", "ctrl+q")
        assert (self.process.communicate(timeout=30)[1], self.process.returncode) == (b"", 0)
        assert not any(child.is_running() for child in children)


@pytest.fixture
def start(desktop):
    started = []
    yield lambda arguments="": started.append(Running(desktop, arguments)) or started[-1]
    for each in started:
        each.process.kill()
        each.process.wait()


def test_keys_and_clicks(start):
    window, twin = start(), App(size=SIZE)
    window.keys("Right Right Right Left", "N = 4 · Depth-first · Step 2")
    window.keys("Escape Escape a Next", "N = 4 · Breadth-first · Step 1")
    window.keys("a s", "Depth-first · Step 31")
    forward = next(spot for spot in twin.canvas.hotspots if spot.action == act(playback.step, 1))
    window.click(forward.box.centre, "Step 32")
    window.click(
        next(each.box.centre for each in twin.text_shapes() if each.text == "Compare"), "Test 0"
    )
    window.keys("w Up g 1 2 Return", "N = 5 · Depth-first · Step 12")
    window.keys("F5 Next F11 Escape Prior Prior", "Step 11")
    window.keys("plus plus plus plus plus plus plus space", "Step 283")
    window.quit()


@pytest.mark.thorough
def test_a_held_step_key_repeats_and_any_other_does_not(start):
    window = start()
    window.do("keydown", "Up", "sleep", "1.2", "keyup", "Up")
    window.keys("Down Right", "N = 4 · Depth-first · Step 1")
    window.do("keydown", "Right")
    window.expect("Step 78")
    window.do("keyup", "Right")
    window.quit()


def test_a_russian_layout(start, desktop):
    desktop.run("setxkbmap", "ru")
    try:
        window = start()
        window.keys("Cyrillic_ef", "Breadth-first · Step 0")  # the key where A is
        window.keys("Cyrillic_yeru", "Step 92")  # and S
    finally:
        desktop.run("setxkbmap", "us")


@pytest.mark.parametrize(
    "arguments", ["-n 16 -a bfs --play --speed 1e9", "-n 12 --mode compare --show growth --play"]
)
def test_it_closes_while_playing_and_counting(start, arguments):
    start(arguments).quit()


def test_it_closes_during_an_export_and_leaves_no_partial_file(start, own_home):
    window, twin = start("-n 6"), App("-n 6", SIZE, settled=False).keys("e")
    window.keys("Right", "Step 1")
    window.keys("Left e", "Step 0")
    for text in ("GIF animation", "Whole run", "Save"):
        window.click(
            [each for each in twin.text_shapes() if each.text == text][-1].box.centre, "Step 0"
        )
        twin.click(text)
    wait_for(lambda: list(own_home.iterdir()))
    window.quit()
    assert list(own_home.iterdir()) == []


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "name"),
    [
        (ord("и"), pygame.KSCAN_B, 0, "b"),
        (ord("a"), pygame.KSCAN_Q, 0, "a"),  # French
        (ord("&"), pygame.KSCAN_1, 0, "1"),  # French
        (ord(";"), pygame.KSCAN_COMMA, pygame.KMOD_SHIFT, ";"),
        (ord("-"), pygame.KSCAN_6, pygame.KMOD_SHIFT, "6"),  # French
        (ord(":"), pygame.KSCAN_PERIOD, 0, "."),  # a clicker's blank key, in French
        (ord("="), pygame.KSCAN_EQUALS, pygame.KMOD_SHIFT, "+"),
        (ord("c"), pygame.KSCAN_C, pygame.KMOD_GUI, "ctrl+c"),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, pygame.KMOD_NUM, "7"),
    ],
)
def test_key_names(key, scancode, mod, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)) == name


def test_a_dropped_file_opens_and_a_fault_does_not_end_the_lecture(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (tmp_path / "棋盘.txt").write_text("*....\n" * 5)
    window = Window(App().state, SIZE)
    window.guarded_frame([pygame.Event(pygame.DROPFILE, file=str(tmp_path / "棋盘.txt"))], 0)
    wait_for(lambda: window.guarded_frame([], 0) or window.controller.state.puzzle.n == 5)
    monkeypatch.setattr("nqueens_viz.views.mode_views.base.transport", lambda *given: 1 / 0)
    window.guarded_frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_w, scancode=0, mod=0)], 0)
    window.close()
    assert window.controller.state.mode.name == "board"
    assert "ZeroDivisionError" in caplog.text and window.controller.state.screen.notice


def test_a_parked_pointer_raises_no_tooltip_when_the_window_changes_under_it(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    window, desktop = Window(App().state, SIZE), [(500, 690)]
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda **given: desktop[-1])
    motion = pygame.Event(pygame.MOUSEMOTION, pos=(500, 690), buttons=(0, 0, 0))
    window.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_F5, scancode=0, mod=0), motion], 0)
    assert window.controller.pointer is None
    desktop.append((501, 690))
    window.frame([motion], 0)
    window.close()
    assert window.controller.pointer is not None


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 1.75, 2, 3])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080), (3840, 2160)])
def test_the_first_and_the_least_size_fit_the_desktop(pixels, scaling):
    width, height = (side / scaling for side in pixels)
    first, least = sizes_for((width, height))
    assert least[0] <= first[0] <= width and least[1] <= first[1] <= height - 80


def test_a_wheel_counts_its_notches_and_a_trackpad_adds_up_its_stream():
    wheel = Wheel()
    assert [wheel.notch(-1.0, at / 100) for at in range(5)] == [-1] * 5
    assert sum(wheel.notch(0.1, 1 + at / 120) for at in range(25)) == 1
    assert sum(wheel.notch(3.7, 5 + at / 120) for at in range(60)) in (3, 4)


def test_a_font_is_opened_by_one_thread_at_a_time(monkeypatch):
    real, inside, most = pygame.Font, [], []

    def opened(*given):
        inside.append(None)
        time.sleep(0.01)
        most.append(len(inside))
        inside.pop()
        return real(*given)

    monkeypatch.setattr(pygame, "Font", opened)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda scale: Painter(scale).measure("a", BODY), (1, 2, 3, 4)))
    assert most == [1] * 4


def test_macos_has_second_keys_and_is_told_of_cmd(monkeypatch):
    app = App("--mode practice", settled=False)
    assert app.keys("+ + -").state.puzzle.n == 5 and app.keys("ctrl+f").state.screen.fullscreen
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "Cmd+Q" in app.keys("f1").click("Keys").words and "Ctrl" not in app.words


def test_the_presenters_window_shares_the_clicker_and_can_be_closed(start, desktop):
    window = start("--lesson backtracking --stop 6")
    window.keys("shift+w", "Step 0")
    search = ("xdotool", "search", "--onlyvisible", "--pid", window.process.pid)
    (notes,) = wait_for(lambda: {*desktop.run(*search).split()} - {window.id})
    wait_for(lambda: "Presenter" in window.do("getwindowname", notes))
    window.do("windowfocus", "--sync", notes)
    window.keys("Next Next", "Step 2")
    window.do("windowfocus", "--sync", window.id)
    window.keys("Next", "Step 3")
    window.keys("shift+w", "Step 3")
    wait_for(lambda: desktop.run(*search).split() == [window.id])
    window.keys("Next", "Step 4")
    window.quit()


def test_the_window_runs_on_while_the_file_dialog_is_open(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (board := tmp_path / "board.txt").write_text("*....\n" + ".....\n" * 4)
    closed = threading.Event()
    dialog = SimpleNamespace(open_file=lambda title: closed.wait(30) and str(board))
    monkeypatch.setitem(sys.modules, "xdialog", dialog)
    window = Window(App("-n 4").state, SIZE)
    try:
        for key in ("ctrl+o", "right"):
            window.controller.key(key)
            window.frame([], 0)
        assert window.controller.state.position == 1
        closed.set()
        wait_for(lambda: window.frame([], 0) or window.controller.state.n == 5)
    finally:
        window.close()
