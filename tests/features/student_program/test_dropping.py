"""Of the files that are dropped together, the program is offered."""

from pathlib import Path

import pygame
import pytest

from nqueens_viz.features.student_program.launching import Launching
from nqueens_viz.features.student_program.program_file import likely_programs
from nqueens_viz.frontends.desktop.loop import Window
from nqueens_viz.state import opening
from tests.driver import App, text_faults

HELPER, DEMO = "N = 8\ndef go(): print(N)\n", "if __name__ == '__main__': go()\n"
NOTEBOOK = '{"cells": [{"cell_type": "code", "source": "import b; b.go()"}]}'


def written(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text)
    return [str(folder / name) for name in files]


@pytest.mark.parametrize(
    ("files", "likely"),
    [
        ({"a.py": "from b import go\ngo()", "b.py": HELPER + DEMO}, "a.py"),
        ({"a.py": "print(1)", "b.py": HELPER}, "a.py"),
        ({"a.py": "import b\ndef main(): b.go()", "b.py": HELPER}, "a.py"),
        ({"a.py": "class Solution:\n def solveNQueens(self, n): pass", "b.py": HELPER}, "a.py"),
        ({"a.ipynb": NOTEBOOK, "b.py": HELPER + DEMO}, "a.ipynb"),
        ({"a.py": "def (", "b.py": HELPER}, "a.py"),
        ({"a.py": "import b; b.go()", "b.py": "import a; print(1)"}, "a.py b.py"),
    ],
)
def test_which_file_is_the_program(tmp_path, files, likely):
    paths = written(tmp_path, files)
    for order in (paths, paths[::-1]):
        assert sorted(Path(each).name for each in likely_programs(order)) == likely.split()


def test_the_program_is_offered_and_its_helper_is_found(tmp_path):
    files = {"a.ipynb": NOTEBOOK, "b.py": HELPER, "notes.txt": "-"}
    app = App().do(opening.drop_together, written(tmp_path, files))
    assert "Run a.ipynb?" in app.words and not app.state.external
    assert list(app.click("Run it").state.external.output) == ["8"]


def test_the_person_chooses_if_we_cannot_tell(tmp_path):
    paths = written(tmp_path, {f"{name}.py": "print(1)" for name in ("a", "八皇后" * 9, "c")})
    assert "3 of these files" in App().do(opening.drop_together, paths).words
    app = App("", (1024, 688)).do(opening.drop_together, paths[:2])
    assert "Run which?" in app.words and text_faults(app.canvas, app.box) == []
    assert app.click("a.py").state.external.program.path == paths[0]


def test_the_window_waits_for_the_whole_drop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    window = Window(App().state, (1024, 688))
    files = [pygame.Event(pygame.DROPFILE, file=name) for name in ("main.py", "input.txt")]
    window.frame([pygame.Event(pygame.DROPBEGIN), files[0]], 0)
    assert not window.controller.state.screen.dialog
    window.frame([files[1], pygame.Event(pygame.DROPCOMPLETE)], 0)
    window.close()
    assert window.controller.state.get(Launching).offered == ("main.py",)
