"""No text is cut, leaves the window or lies on other text; and type never shrinks."""

import pytest

from nqueens_viz.drawing.shapes import Checker
from nqueens_viz.features.practice import coursework
from nqueens_viz.language.catalogue import words
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import PANELS, ModeName, Panel, Switch
from nqueens_viz.state import choices, display, playback
from nqueens_viz.views.tree.rows import OVERHANG
from tests.driver import App, text_faults
from tests.random_use import DIALOG_NAMES

SIZES = [
    ((1024, 688), 100),
    ((1024, 768), 100),
    ((1280, 640), 100),
    ((1280, 720), 100),
    ((1024, 768), 130),
    ((1920, 1080), 100),
]


def scenes(app):
    plain = app.state
    for algorithm in ("dfs", "bfs"):
        for fraction in (0, 0.61, 1):
            state = playback.scrub(choices.set_algorithm(plain, algorithm), fraction)
            yield state
            yield display.present(state)
            yield choices.set_mode(state, "practice")
            yield state.with_view(
                shown=state.view.shown
                | set(panels_of(ModeName.WATCH))
                | {"python", "all-solutions"}
            )
        state = playback.scrub(state, 0.9)
        yield playback.next_solution(state)
        for name in panels_of(ModeName.WATCH):
            yield display.show_panel(state, name)
            yield display.enlarge(
                state.with_view(shown=state.view.shown | {"book-numbers", "families"}), name
            )
    for name in ("grid", "flags"):
        yield display.show_panel(display.set_square_test(state, name), Panel.SQUARE)
    for name in PANELS[Panel.TREE].switches[:-1]:
        yield display.toggle(state, name)
    yield state.with_view(shown=state.view.shown | {"small-boards", "book-numbers"})
    for name in DIALOG_NAMES:
        yield display.open_dialog(state, name)
    yield choices.set_mode(plain, "board")
    for fraction in (0, 0.4, 1):
        compare = playback.scrub(choices.set_mode(plain, ModeName.COMPARE), fraction)
        yield display.toggle(compare, "log-scale")
        yield display.present(compare)
    for name in panels_of(ModeName.COMPARE):
        yield display.show_panel(compare, name)
    for part in (Switch.GROWTH_PLOT, Switch.GROWTH_MEMORY, Switch.GROWTH_LEVELS):
        yield display.toggle(display.show_panel(compare, Panel.GROWTH), part)


@pytest.mark.parametrize(("size", "text_size"), SIZES)
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("n", [1, 2, 4, 8, 16])
@pytest.mark.thorough
def test_text_fits(n, language, size, text_size):
    app = App(f"-n {n} --lang {language}", size).do(display.set_setting, "text_size", text_size)
    results, faults = {}, {}
    for index, state in enumerate(scenes(app)):
        app.state = state.with_work(results=results)
        results = app.refresh().state.work.results
        faults |= dict.fromkeys(text_faults(app.canvas, app.box), index)
        assert min(each.font.size for each in app.text_shapes()) * app.painter.scale >= 15
    assert faults == {}


def test_small_boards_clear_their_numbers():
    app = App("-n 6 -a bfs --step 7 --show small-boards --show book-numbers")
    assert text_faults(app.canvas, app.box) == []


def test_the_extras_take_turns_and_none_is_closed_by_another():
    app = App("--step 9", (1024, 768)).keys("4 5 6 7")
    assert "Step log" in app.words and "lift that queen" not in app.words
    assert "lift that queen" in app.click("Code").words
    assert "Step log" in app.keys("4").words


def test_the_check_sees_cut_and_overlapping_text():
    app = App()
    first = app.text_shapes()[0]
    app.canvas.text("far too long for its box", first.box._replace(width=60), first.font)
    assert [fault.split(":")[0] for fault in text_faults(app.canvas, app.box)] == ["cut", "overlap"]


@pytest.mark.parametrize("size", [(1024, 688), (1024, 768), (1280, 640), (1366, 768)])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("keys", ["", "f5", "4", "4 5 6 7 f5", "p ctrl+4"])
@pytest.mark.parametrize("name", ["dfs", "bfs"])
@pytest.mark.thorough
def test_board_tree_and_frontier_are_always_there_together(size, language, keys, name):
    app = App(f"-n 8 -a {name} --step 303 --lang {language}", size).keys(keys)
    app.do(coursework.practise_freely)  # in Practice, past the list of exercises
    tree = app.tree.box.inset(OVERHANG, 0)
    board = next(each.box for each in app.canvas.shapes if isinstance(each, Checker))
    assert min(tree.width, board.width) * app.painter.scale >= 270
    assert words(language)(app.state.algorithm.word("frontier")) in app.words


@pytest.mark.parametrize("size", [(1024, 688), (1280, 720)])
@pytest.mark.parametrize("arguments", ["-n 8", "-n 8 -a bfs", "-n 16 --lang zh", "--mode compare"])
@pytest.mark.thorough
def test_the_board_holds_still_during_play(size, arguments):
    app, boards = App(arguments, size), set()
    for _ in range(140):
        shapes = app.keys("right").canvas.shapes
        boards.add(
            max(
                (each.box for each in shapes if isinstance(each, Checker)),
                key=lambda box: box.width,
            )
        )
    assert len(boards) == 1


def test_a_panel_keeps_its_width_beside_a_board_with_no_tree():
    app = App("-n 4 --step 3 --show code --hide tree --hide frontier", (900, 1400))
    assert text_faults(app.canvas, app.box) == []
