"""No text is cut, leaves the window or lies on other text; and type never shrinks."""

import pytest

from nqueens_viz.lessons.names import ModeName, Panel
from nqueens_viz.lessons.panels import panels_of
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.state import Dialog
from tests.driver import App, text_faults

SIZES = [
    ((1024, 688), 100),
    ((1024, 768), 100),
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
            yield choices.set_mode(state, ModeName.PRACTICE)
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
    for name in ("overview", "small-boards"):
        yield display.toggle(state, name)
    yield state.with_view(shown=state.view.shown | {"small-boards", "book-numbers"})
    for name in Dialog:
        yield display.open_dialog(state, name)
    yield choices.set_mode(plain, ModeName.BOARD)
    for fraction in (0, 0.4, 1):
        compare = playback.scrub(choices.set_mode(plain, ModeName.COMPARE), fraction)
        yield display.toggle(compare, "log-scale")
        yield display.present(compare)
    for name in panels_of(ModeName.COMPARE):
        yield display.show_panel(compare, name)
    for part in ("growth-plot", "growth-levels"):
        yield display.toggle(display.show_panel(compare, Panel.GROWTH), part)


@pytest.mark.parametrize(("size", "text_size"), SIZES)
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("n", [1, 2, 4, 8, 16])
def test_text_fits(n, language, size, text_size):
    app = App(f"-n {n} --lang {language}", size).do(display.set_setting, "text_size", text_size)
    results, faults = {}, {}
    for index, state in enumerate(scenes(app)):
        app.state = state.with_work(results=results)
        results = app.refresh().state.work.results
        faults |= dict.fromkeys(text_faults(app.canvas, app.box), index)
        assert min(each.font.size for each in app.text_shapes()) * app.painter.scale >= 15
    assert faults == {}


def test_a_folds_count_clears_the_number_of_its_small_board():
    app = App("-n 6 -a bfs --step 7 --show small-boards --show book-numbers")
    assert text_faults(app.canvas, app.box) == []


def test_a_small_window_shows_fewer_panels():
    titles = ["Search tree", "Step log", "Square test", "Pseudocode", "bottom"]
    arguments = "--step 9 --show code --show square --show log --show solutions"
    for n in (4, 12, 16):
        shown = App(f"-n {n} {arguments}", (1920, 1080)).words
        assert all(title in shown for title in titles)
    small = App(arguments, (1024, 768))
    assert "Search tree" not in small.words
    assert "Search tree" in small.click("Tree").words


def test_the_check_sees_cut_and_overlapping_text():
    app = App()
    first = app.text_shapes()[0]
    app.canvas.text("far too long for its box", first.box._replace(width=60), first.font)
    assert [fault.split(":")[0] for fault in text_faults(app.canvas, app.box)] == ["cut", "overlap"]


@pytest.mark.parametrize("size", [(1024, 688), (1280, 720)])
def test_the_tree_and_the_frontier_both_fit_a_small_projector(size):
    assert {"Search tree", "The path is empty."} <= {
        each.text for each in App(size=size).text_shapes()
    }
