"""A feature is added or deleted by its folder and its line in the list, in a copy of the source."""

import os
import shutil
import subprocess
import sys

import pytest

from nqueens_viz.features import NAMES
from tests.folders import copy_folder
from tests.oracle import DATA
from tests.real_window import ROOT

USE_THE_CORE = """
from nqueens_viz.cli.main import main
from tests.driver import App

for command in ("trace 4", "stats 4", "solve 4", "count 4"):
    assert main(command.split()) == 0
for size in ((1280, 720), (390, 664)):
    app = App("-n 16", size, settled=False, by_touch=size[0] < 600)
    assert "whole search ends" in app.keys("up").words
    for keys in ("down*12", "right", "v", "l", "f1", "escape c", "right", "z"):
        assert app.keys(keys).picture().shapes
"""
USE_THE_FRONT_ENDS = """
import json
from unittest.mock import Mock

from nqueens_viz.cli.window import state_at
from nqueens_viz.frontends.desktop.loop import Window
from nqueens_viz.frontends.web.loop import Loop

browser = Mock(measure=lambda text, face, size: len(text) * size / 2)
facts = dict(address="", fragment="--mode%20compare", language="en", touch=False, settings="")
loop = Loop(browser, state_at, json.dumps(facts | dict(lessons=[], task="", place="")))
loop.resize(1280, 720, 1)
loop.key("ArrowRight", "ArrowRight", False, False, False)
loop.frame(1, True)
state = loop.controller.state
assert (state.mode.name, state.position, state.screen.notice) == ("compare", 1, ())
assert browser.paint.called

window = Window(state.with_screen(page=None), (1280, 720))
window.frame([], 0)
window.close()
"""


@pytest.fixture
def project(tmp_path):
    for folder in ("nqueens_viz", "assets"):
        copy_folder(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests").mkdir()
    for name in ("driver.py", "text_faults.py"):
        shutil.copy(ROOT / "tests" / name, tmp_path / "tests")
    return tmp_path


def python(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project), "SDL_VIDEODRIVER": "dummy"}
    command = [sys.executable, *arguments]
    ran = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def change_list(project, old, new):
    path = project / "nqueens_viz" / "features" / "__init__.py"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def delete(project, name):
    shutil.rmtree(project / "nqueens_viz" / "features" / name)
    change_list(project, f'    "{name}",\n', "")


def test_the_core_runs_with_no_features(project):
    for name in NAMES:
        delete(project, name)
    python(project, "-c", USE_THE_CORE)
    python(project, "-c", USE_THE_FRONT_ENDS)
    listed = python(project, "-m", "nqueens_viz", "--help")
    assert "  trace " in listed and "  repair " not in listed and "--sideways" not in listed


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["local_search", "homework", "student_program"])
def test_a_feature_that_no_other_uses_can_be_deleted(project, name):
    pytest.importorskip("mypy")
    delete(project, name)
    shutil.copy(ROOT / "pyproject.toml", project)
    python(project, "-m", "mypy", "nqueens_viz")
    python(project, "-m", "nqueens_viz", "export", "4", "-o", "a.png")


def test_the_manuals_example_adds_a_mode_a_key_and_a_command(project):
    copy_folder(DATA / "example-feature", project)
    change_list(project, "NAMES: tuple[str, ...] = (\n", 'NAMES = (\n    "squares",\n')
    assert python(project, "-m", "nqueens_viz", "squares", "5") == "25\n"
    assert "  squares  the number" in python(project, "-m", "nqueens_viz", "--help")
    use = """
from tests.driver import App
assert "has 36 squares" in App("-n 6").keys("shift+q").words
assert "Count the squares" in App("-n 6").keys("f1").click("Keys").words
assert "has 16 squares" in App("--mode squares", (390, 664), by_touch=True).words
"""
    python(project, "-c", use)
