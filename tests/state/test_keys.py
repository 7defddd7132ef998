from collections import Counter

import pytest

from nqueens_viz.specs.mode_kinds import mode_kinds, panels_of
from nqueens_viz.specs.names import ModeName
from nqueens_viz.state import display, keys
from nqueens_viz.state.actions import act
from nqueens_viz.state.effects import Quit
from tests.driver import App

MODES = ["watch", "compare", "practice", "board"]


@pytest.mark.parametrize("mode", list(mode_kinds()))
def test_no_key_is_bound_twice_and_the_clickers_keys_are_kept(mode):
    bound = Counter(key for binding in keys.bindings(mode) for key in binding.actions)
    assert [key for key, times in bound.items() if times > 1] == []
    assert keys.key_actions(mode)["b"] == keys.key_actions(mode)["."] == act(display.toggle_blank)


@pytest.mark.parametrize("mode", MODES)
def test_help_lists_every_binding(mode):
    app = App(f"--mode {mode}").keys("f1").click("Keys")
    assert all(app.canvas.say(f"key.{each.name}") in app.words for each in keys.bindings(mode))


def test_a_tooltip_names_the_key():
    app = App()
    app.move(next(each for each in app.text_shapes() if each.text == "Next solution").box.centre)
    assert app.picture().shapes[-1].text == "Next solution   [S]"
    app.move(next(each for each in app.text_shapes() if each.text.endswith("(BFS)")).box.centre)
    assert app.picture().shapes[-1].text.endswith("[A]")


@pytest.mark.parametrize("mode", MODES)
def test_escape_never_quits_and_presenting_loses_nothing(mode):
    app = App(f"--mode {mode} --step 9 --show code --show log")
    before, scale = app.state, app.painter.scale
    assert app.keys("f5").state.screen.presenting and app.painter.scale > scale
    assert app.keys("escape*3").state == before
    assert Quit() in app.keys("ctrl+q").state.effects


@pytest.mark.parametrize("mode", MODES)
def test_a_clicker_steps_and_blanks_in_every_mode(mode):
    app = App(f"--mode {mode}").keys("pagedown pagedown").wait(1)
    before = app.words
    assert app.keys("b").words == ""
    assert app.keys("pagedown").words == before  # the first press only brings the picture back
    assert app.keys("pageup").wait(1).words != before


@pytest.mark.parametrize("opening", ["", "c", "p n", "y", "o", "v", "e", "l", "g"])
def test_tab_reaches_every_control_and_enter_presses_it(opening):
    app = App("-n 8 --step 9000 --show solutions").keys(opening)
    controls = [spot for spot in app.canvas.hotspots if spot.is_control]
    reached = [app.keys("tab").focused() for _ in controls]
    assert reached == controls and len(controls) > 5
    before, after = app.state, app.keys("shift+tab tab enter").state
    assert after == reached[-1].action(before)


def test_keys_do_not_reach_through_a_dialog():
    app = App("--step 5").keys("o")
    before = app.state
    for key in ("space", "home", "a", "c", "4", "s", "backspace"):
        assert app.keys(key).state == before, key
    assert app.keys("e").state.screen.dialog == "export"


@pytest.mark.parametrize("panel", panels_of(ModeName.WATCH))
def test_a_panels_key_does_what_its_button_does_even_when_it_is_behind_another(panel):
    by_key, by_button = (App("--show log --show square --show code", (1024, 768)) for _ in "ab")
    was_visible = panel in display.visible_panels(by_key.state)
    by_key.keys(str(panels_of(ModeName.WATCH).index(panel) + 1))
    by_button.keys("d").click(act(display.toggle_panel, panel))
    assert by_key.state.view == by_button.state.view
    assert (panel in display.visible_panels(by_key.state)) != was_visible


@pytest.mark.parametrize("mode", MODES)
def test_only_step_and_cursor_keys_repeat(mode):
    held = {key for key in keys.key_actions(mode) if keys.repeats(key, mode)}
    arrows = {"left", "right"} if mode in ("watch", "compare") else set(keys.ARROWS)
    assert {key for key in held if not key.startswith("shift+")} == arrows


def test_a_switch_is_offered_only_where_it_does_something():
    assert "Book numbers" in App().keys("d").do(display.unfold).words
    assert "Book numbers" not in App("-n 8").keys("d").do(display.unfold).words
    assert "whole tree's width" in App("-n 8").keys("d").words
    assert "whole tree's width" not in App("-n 8 -a bfs").keys("d").words
    assert "Goal test" in App("-a bfs").keys("v").do(display.unfold).words
    assert "Goal test" not in App().keys("v").do(display.unfold).words
