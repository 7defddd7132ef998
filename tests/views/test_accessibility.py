"""The labelled elements that the page gives to a screen reader."""

import pytest

from nqueens_viz.specs.mode_kinds import offered_modes
from nqueens_viz.state import display
from nqueens_viz.views.accessibility import elements
from tests.driver import App
from tests.random_use import DIALOG_NAMES

SCREENS = [
    "",
    *(f"-n 4 --mode {mode}" for mode in offered_modes()),
    "-n 5 --step 40 -a bfs --show code",
    "-n 4 --mode practice --random-costs 1",
    "--lesson backtracking --stop 6",
    "--lesson backtracking --stop 6 --present",
]


def unnamed(app):
    named = {each.spot.box for each in elements(app.canvas, app.state) if each.name}
    return [e for e in app.canvas.hotspots if e.is_control and e.action and e.box not in named]


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)])
def test_every_control_has_a_name(size):
    for arguments in SCREENS:
        assert not unnamed(App(arguments, size, by_touch=size[0] < 800)), arguments
    app = App("-n 4 --step 3", size, by_touch=size[0] < 800)
    for dialog in DIALOG_NAMES:
        assert not unnamed(app.do(display.open_dialog, dialog)), dialog


def test_a_square_says_what_is_on_it():
    app = App("-n 4 --step 1 --block 2,2 --pin 4,3 --notation chess --random-costs 1")
    squares = [each.name for each in elements(app.canvas, app.state) if each.role == "img"]
    costs = app.state.puzzle.costs
    assert len(squares) == 16 and squares[0] == f"Row 4, column a, queen, cost {costs[0][0]}"
    assert "blocked" in squares[5] and "pinned" in squares[14]


def test_a_dialog_gives_its_words_and_hides_what_is_beneath():
    app = App("-n 4").keys("g")
    found = elements(app.canvas, app.state)
    assert found[0].name == "From 0 to 78"
    assert [each.name for each in found if each.role == "textbox"] == ["Go to a step"]
    assert not [each for each in found if each.name == "Play" or each.role == "img"]
