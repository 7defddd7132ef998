"""The page's Python has 32-bit integers in NumPy, no docstrings, and fewer modules."""

from itertools import product

import pytest

from nqueens_viz.runs import cache
from tests.page.inside import large_boards
from tests.page.scripted_tab import desktop_census

on_the_desktop_only = pytest.mark.parametrize("device", ["desktop"], indirect=True)
FOR_WINDOWS = ("asyncio.windows_", "encodings.mbcs", "encodings.oem")
FOR_PROCESSES = ("multiprocessing.", "concurrent.futures.interpreter", "concurrent.interpreters")
LARGE_BOARDS = [
    *product([13, 14, 15, 16], ["-a dfs", "-a bfs", "--mode compare"]),
    (13, "--show families"),
]
PROGRAM = """\
import doctest
import numpy as np

def solve(x):
    for c in range(int(np.median([4, 5, 6]))):
        is_new = len(np.unique(x + [c])) > len(x)
        if is_new and all(abs(c - q) != len(x) - r for r, q in enumerate(x)):
            x.append(c)
            solve(x)
            x.pop()

doctest.testmod()
solve([])
"""


@on_the_desktop_only
def test_every_module_that_the_page_holds_can_be_imported(device):
    failures = device.call("modules.failures")
    assert {"numpy.ma.core", "doctest"} <= failures.keys()
    unusable = FOR_WINDOWS + FOR_PROCESSES
    assert {k: v for k, v in failures.items() if v and not k.startswith(unusable)} == {}


@on_the_desktop_only
def test_a_students_program_may_use_what_numpy_imports_late(device, tmp_path):
    (tmp_path / "median.py").write_text(PROGRAM)
    device.call("scenes.go", "-n 4")
    assert "10 solutions" in device.open_file(tmp_path / "median.py").keys("End").sentence


@on_the_desktop_only
def test_a_workers_count_of_15_queens_ends_on_the_last_step(device):
    assert "2,279,184" in device.go("-n 15 --lang en --step end").idle().sentence


@on_the_desktop_only
def test_the_subtrees_of_16_queens_are_counted_as_on_the_desktop(device):
    assert device.call("large_boards.batch_counts", 16) == large_boards.batch_counts(None, 16)


@on_the_desktop_only
@pytest.mark.parametrize(("n", "flags"), LARGE_BOARDS)
def test_a_large_board_has_the_desktops_numbers_and_pictures(device, n, flags, monkeypatch):
    censuses = {each: desktop_census(each) for each in (n - 1, n)}
    monkeypatch.setattr(cache, "count", lambda puzzle, *_: censuses[puzzle.n])
    expected = large_boards.numbers(None, n, flags)
    found = device.call("large_boards.numbers", n, flags)
    assert found.keys() == expected.keys()
    for name, values in expected.items():
        pairs = zip(found[name], values, strict=True)
        assert [(a, b) for a, b in pairs if a != b and not _is_rounding(a, b)] == [], name


def _is_rounding(found, expected):
    return isinstance(expected, float) and found == pytest.approx(expected, rel=1e-9, abs=1e-6)
