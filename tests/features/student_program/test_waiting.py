"""A program that waits in its own window has ended."""

from importlib.util import find_spec

import pytest

from nqueens_viz.features.student_program.running import process
from nqueens_viz.features.student_program.running.process import watch_program
from nqueens_viz.language.catalogue import words
from tests.features.student_program.shapes import program, shapes_in

say = words("en")
SEARCH = program(shapes_in("depth-first.txt")["append and pop"], n=4)
PYGAME = "import pygame, time\npygame.display.init()\nscreen = pygame.display.set_mode((99, 99))\n"
needs_tk = pytest.mark.skipif(not find_spec("_tkinter"), reason="it needs tkinter")


def watched(tmp_path, ending):
    found = watch_program(SEARCH + ending, str(tmp_path / "queens.py"))
    assert (len(found.placements), found.is_over, found.stop) == (16, True, None)
    assert found.ended_at_window
    return found


@pytest.mark.parametrize(
    "ending",
    [
        "import turtle\nt = turtle.Turtle()\nt.goto(t.xcor() + 9, t.pos()[1])\nturtle.done()",
        "from turtle import *\nforward(9)\nScreen().exitonclick()",
        "import turtle\nclass Queen(turtle.Turtle): pass\nQueen().screen.mainloop()",
        pytest.param("import tkinter\ntkinter.Tcl().mainloop()", marks=needs_tk),
    ],
)
def test_a_call_that_waits_is_the_end(tmp_path, ending):
    last_line = (SEARCH + ending).count("\n") + 1
    assert f"its own window at line {last_line}" in say(watched(tmp_path, ending).notes[0])


@needs_tk
def test_a_window_that_cannot_be_opened_is_no_crash(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    found = watched(tmp_path, "import tkinter\ntkinter.Tk(use='no such window')")
    assert "cannot be shown" in say(found.notes[0])


@pytest.mark.thorough
@pytest.mark.parametrize(
    "asking", ["pygame.event.get(), pygame.event.pump()", "pygame.event.wait()"]
)
def test_a_pygame_loop_ends_only_once_its_picture_is_still(tmp_path, asking):
    moving = "for i in range(30): screen.fill(i), pygame.event.get(), time.sleep(0.04)\n"
    found = watched(tmp_path, f"{PYGAME}{moving}print('drawn')\nwhile True: {asking}")
    assert found.output.endswith("drawn\n") and "pygame" not in found.output


def test_it_goes_on_past_each_figure(tmp_path):
    (tmp_path / "matplotlib").mkdir()
    (tmp_path / "matplotlib" / "__init__.py").touch()
    (tmp_path / "matplotlib" / "pyplot.py").write_text("show, close = input, len")
    found = watched(tmp_path, "import matplotlib.pyplot as plt\nplt.show()\nprint('after')")
    assert found.output.endswith("after\n") and "figures" in say(found.notes[0])


def test_an_endless_loop_that_draws_is_still_one(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "SECONDS", 0.3)
    found = watch_program("import turtle\nwhile True: turtle.penup()", str(tmp_path / "a.py"))
    assert not found.is_over and "endless loop" in say(found.stop.cause)
