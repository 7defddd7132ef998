"""The Code panel's plain programs run, make our trace, and have the right line lit."""

import shutil
import subprocess
import sys

import pytest

from nqueens_viz.resources import ASSETS
from nqueens_viz.views.panels import code
from tests.driver import App, text_faults


@pytest.mark.parametrize("ending", ["py", "cpp"])
@pytest.mark.parametrize("name", ["dfs", "bfs"])
@pytest.mark.thorough
def test_its_output_passes_check(run, tmp_path, name, ending):
    command = [sys.executable, ASSETS / "programs" / f"{name}.{ending}"]
    if ending == "cpp":
        if not shutil.which("c++"):
            pytest.skip("there is no C++ compiler")
        flags = ["-std=c++98", "-pedantic", "-Wall", "-Werror"]  # as old classroom compilers are
        subprocess.run(["c++", *flags, "-o", tmp_path / "a", command[1]], check=True)
        command = [tmp_path / "a"]
    for n in (1, 3, 4, 8):
        out = subprocess.run(command, input=b"%d\n" % n, capture_output=True, check=True).stdout
        assert run(f"check {n} - --expect trace -a {name}", stdin=out)[0] == 0
        assert run(f"check {n} - --expect count", stdin=out.splitlines()[-1])[0] == 0


@pytest.mark.parametrize("language", ["cpp", "plain-python"])
@pytest.mark.parametrize("name", ["dfs", "bfs"])
@pytest.mark.thorough
def test_each_event_lights_the_line_that_makes_it(name, language):
    app, lit = App(f"-n 4 -a {name} --show code --show {language}", (1280, 720)), {}
    while not app.state.timeline.is_end(app.step):
        lines, index = code.listing(app.keys("right").canvas, app.state)
        lit[app.state.snapshot.kind] = lines[index].text
        assert lines[index].text.split()[0] in app.words
    assert text_faults(app.canvas, app.box) == []
    assert "return false" in lit["reject"].lower() and "+" in lit["solution"]
    assert ("x[k] = c" if name == "dfs" else "(child)") in lit["place"]
    assert ("x[k] = 0" if name == "dfs" else "while") in lit["backtrack"]


@pytest.mark.parametrize("flags", ["-a best", "--prune forward", "--block 1,1"])
def test_they_are_not_offered_for_a_search_that_they_do_not_make(flags):
    words = App(f"{flags} --show code --show cpp").words
    assert "C++" not in words and "reject c" in words


def test_the_wheel_shows_the_rest_until_the_next_step():
    app = App("--show code --show cpp --step 4", (1280, 720))
    at = next(each.box.centre for each in app.text_shapes() if "// place" in each.text)
    for _ in range(10):
        app.wheel(1, at)
    assert "#include" in app.words and "#include" not in app.keys("right").words
