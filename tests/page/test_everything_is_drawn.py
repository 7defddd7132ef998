"""All that the page offers is drawn by its own Python, on a desktop and on a phone.

The `device` fixture fails a test if anything is logged.
"""

import csv
import io
import random
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from nqueens_viz.features.homework.steps import HomeworkDialog
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, LessonDialog, shipped_lesson
from nqueens_viz.features.practice.coursework import EXERCISES
from nqueens_viz.language.catalogue import LANGUAGES
from nqueens_viz.specs.mode_kinds import offered_modes
from nqueens_viz.specs.names import Panel, Switch
from tests.page.inside import scenes
from tests.random_use import DATA, STARTS, opening_flags

DIALOGS = [each for each in scenes.DIALOGS if each not in tuple(HomeworkDialog)]  # of the page
SEARCHES = ["-n 6", "-n 5 -a best --random-costs 1 --lang zh"]
HAS_CONTENT = {
    "png": lambda data: len(set(Image.open(io.BytesIO(data)).convert("L").tobytes())) > 9,
    "svg": lambda data: len(ElementTree.fromstring(data).findall(".//{*}use")) > 3,
    "csv": lambda data: len([*csv.reader(data.decode("utf-8-sig").splitlines())]) > 1,
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_every_slide_and_answer(device, name, language):
    expected = [
        [number, is_revealed]
        for number, slide in enumerate(shipped_lesson(name).slides)
        for is_revealed in ([False, True] if slide.question else [False])
    ]
    assert device.call("scenes.lesson", name, language) == expected


@pytest.mark.parametrize("flags", SEARCHES)
def test_every_panel(device, flags):
    assert device.call("scenes.panels", flags) == sorted(Panel)


@pytest.mark.parametrize("flags", SEARCHES)
def test_every_switch(device, flags):
    assert device.call("scenes.switches", flags) == sorted(Switch)


@pytest.mark.parametrize(
    "flags", [*(f"--mode {mode}" for mode in offered_modes()), "--lesson backtracking"]
)
def test_every_dialog(device, flags):
    device.call("scenes.go", flags)
    assert device.call("scenes.dialogs") == DIALOGS


def test_every_dialog_over_a_task(device):
    device.call("scenes.go", "-n 4")
    device.open_file(DATA / "task-version-1.toml").keys("0 0 7 Enter Enter").shows("For 007")
    assert device.call("scenes.dialogs") == DIALOGS


def test_every_dialog_over_a_students_program(device):
    device.call("scenes.go", "-n 4")
    assert "one-diagonal.py" in device.open_file(DATA / "programs" / "one-diagonal.py").title
    assert device.call("scenes.dialogs") == DIALOGS


def test_every_button_of_every_dialog(device):
    pressed = device.call("scenes.buttons", "-n 4 --step 31")
    assert pressed[LessonDialog.LESSONS] > len(SHIPPED_LESSONS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", EXERCISES)
def test_every_exercise(device, name, language):
    assert device.call("scenes.exercise", name, language) == [name, True]


@pytest.mark.parametrize("flags", ["-n 5 -a bfs --step 99", "--mode repair --lang zh"])
def test_every_export_is_previewed_and_saved_by_the_workers(device, flags):
    device.call("scenes.go", flags)
    offered = device.call("scenes.exports")
    assert offered
    for subject, file_type in offered:
        device.call("scenes.choose_export", subject, file_type)
        with device.page.expect_download() as download:
            assert device.idle().call("scenes.save_export"), (subject, file_type)
            device.idle()
        name = download.value.suggested_filename
        assert subject in name and name.endswith(file_type)
        assert HAS_CONTENT[file_type](download.value.path().read_bytes()), name


@pytest.mark.parametrize("seed", range(2 * len(STARTS)))
def test_random_use(device, seed):
    flags = opening_flags(seed, random.Random(seed))
    option, path, *_ = shlex.split(flags)
    if option in ("--task", "--program"):  # a link cannot name a file
        device.call("scenes.go", "-n 4")
        device.open_file(Path(path))
    else:
        device.call("scenes.go", flags)
    device.call("scenes.random_use", seed, 100)
