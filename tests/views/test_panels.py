import inspect
import re
from itertools import pairwise

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.drawing.shapes import Checker, Curve, Dots, Icon, Line, Rect
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.totals import total_reads
from nqueens_viz.search.square_tests import SQUARE_TESTS
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import camera, display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.views.panels import code
from nqueens_viz.views.widgets.queue import Gap, visible_entries
from tests.driver import App
from tests.oracle import brute_force


def previews(app):
    return [spot for spot in app.canvas.hotspots if spot.preview is not None]


def only(panel, arguments="", **more):
    return App(f"--enlarge {panel} {arguments}", **more)


def test_each_event_has_its_own_mark_and_motion_without_colour():
    def look(app):
        shapes = app.canvas.shapes
        board = next(each.box for each in shapes if hasattr(each, "cells"))
        return [
            each
            for each in shapes
            if board.inset(-9).encloses(getattr(each, "box", board.inset(-19)))
        ]

    marks = []
    for arguments in (
        "--step 3",
        "--step 4",
        "--step 8",
        "--step 30",
        "-a bfs --step 42",
        "-a bfs --step 41",
    ):
        app = only("board", arguments).keys("right").wait(0.05)
        moving, still = look(app), look(app.wait(1))
        assert moving != still
        marks.append(frozenset(each.name for each in still if isinstance(each, Icon)))
    assert len(set(marks)) == len(marks)


def test_a_reject_draws_the_line_and_fills_in_the_numbers():
    app = only("board", "-a bfs --step 46")
    assert "|3 − 2| = |3 − 4|" in app.words
    (line,) = [each for each in app.canvas.shapes if isinstance(each, Line)]
    assert line.end[0] - line.start[0] == pytest.approx(line.start[1] - line.end[1])
    assert not re.search(r"Backtracks?\b", app.words)
    assert "|2 − 1| = |2 − 3|" in only("board", "-a bfs --step 46 --notation zero").words
    assert "Row 2, column c" in only("board", "-a bfs --step 46 --notation chess").words


def test_book_numbers_on_the_tree_and_the_queue():
    app = App(
        "-a bfs --tree permutation --goal-test generate --first --step end --show book-numbers"
    )
    texts = {each.text for each in app.text_shapes()}
    assert {
        "1",
        "2",
        "18",
        "34",
        "50",
        "8",
        "13",
        "29",
        "35",
        "51",
        "56",
        "14",
        "30",
        "31",
    } <= texts
    assert "#38" in app.words and "#54" in app.words


@pytest.mark.parametrize("tiles", [5, 6, 11])
@pytest.mark.parametrize("size", [0, 5, 6, 7, 12, 40])
def test_a_long_queue_shows_both_ends_and_scrolls_to_every_entry(size, tiles):
    seen = set()
    for offset in range(max(size - tiles, 0) + 1):
        entries = visible_entries(size, tiles, offset)
        covered = [
            i for e in entries for i in (range(e.first, sum(e)) if isinstance(e, Gap) else [e])
        ]
        assert covered == list(range(size)) and len(entries) <= tiles
        seen |= {each for each in entries if not isinstance(each, Gap)}
    assert seen == set(range(size))


@pytest.mark.thorough
def test_the_queue_of_sixteen_is_told_truthfully():
    shown = App("-n 16 -a bfs").do(playback.scrub, 0.2).words
    assert "so far" in shown and "260,307,061" not in shown and "260M" not in shown
    app = App("-n 16 -a bfs").do(playback.scrub, 0.6)
    assert "at most 260M so far" in app.words
    assert any(spot.label.endswith(" GB") for spot in app.canvas.hotspots)


@pytest.mark.parametrize("arguments", ["", "-a bfs", "-a bfs --goal-test generate"])
@pytest.mark.thorough
def test_the_lit_line_is_the_one_that_really_yielded(arguments):
    app, plain = App(f"-n 5 --show python {arguments}"), App(f"-n 5 {arguments}")
    events = app.state.run.algorithm.search(app.state.puzzle)
    for event in events:
        running = events
        while running.gi_yieldfrom:
            running = running.gi_yieldfrom
        lines, lit = code.listing(app.canvas, app.keys("right").state)
        assert "\n".join(each.text for each in lines) + "\n" == inspect.getsource(running.gi_code)
        assert lit == running.gi_frame.f_lineno - running.gi_code.co_firstlineno
        assert f"queens = {running.gi_frame.f_locals['queens']}" in code.variables(
            app.canvas, app.state
        )
        lines, lit = code.listing(plain.canvas, plain.keys("right").state)
        assert event.kind in lines[lit].tags


@pytest.mark.parametrize("name", SQUARE_TESTS)
def test_the_square_panel_lights_the_cells_that_are_read(name):
    app = only("square", f"--step 30 --square-test {name}")
    lit = app.canvas.theme.fills[0].faded(0.18)
    reads = SQUARE_TESTS[name](4, (2, 4, 1), 3).reads
    assert sum(isinstance(each, Rect) and each.fill == lit for each in app.canvas.shapes) == len(
        reads
    )
    assert f"grid {total_reads(Puzzle(4), ignore_progress)['grid']}" in app.words


@pytest.mark.thorough
def test_the_gallery_shows_each_solution_once_and_a_click_jumps():
    app = only("solutions", "-n 8 --show all-solutions", size=(1024, 768))
    shown = []
    for page in range(9):
        shown += [
            spot.preview for spot in previews(app.do(display.scroll_to, Panel.SOLUTIONS, page))
        ]
    assert list(dict.fromkeys(shown)) == brute_force(Puzzle(8))
    assert app.click(act(camera.go_to_solution, shown[-1])).state.snapshot.solutions == 92
    assert "92 in 12 groups" in app.click("Grouped").words
    assert len(previews(only("solutions", "-n 8").keys("s s s"))) == 3
    assert "14,772,512" in only("solutions", "-n 16 --show all-solutions").words


def test_the_log_shows_the_queue_after_each_step():
    assert "11 place (1,4) (2) (3) (4) (1,3) (1,4)" in only("log", "-a bfs --step 12").words


def test_compare_concludes_from_the_real_numbers_and_shows_the_future_only_when_asked():
    app = App("-n 8 --mode compare")
    assert "573" not in app.words and "876" not in app.words
    assert (
        "peaks at 573" in app.click("Show the rest of the run").words and "876 tests" in app.words
    )
    assert "573" not in app.click("Show the rest of the run").words
    assert "held up to 573 nodes; depth-first, 8." in app.keys("end").words
    assert "depth-first 876, breadth-first 15,720" in app.keys("f").words


def test_dragging_the_chart_scrubs():
    app = only("chart", "-n 8 --mode compare")
    app.press(app.box.centre)
    assert app.step == pytest.approx(15_812 / 2, rel=0.05)


def test_growth_fills_in_from_the_background():
    assert "Counting N = 1" in App("--mode compare --show growth", settled=False).words
    shown = App("--mode compare --show growth").words
    assert "365,596" in shown and "377,901,398" in shown and "Add 15 and 16" in shown


@pytest.mark.parametrize("size", [(1024, 688), (1280, 640), (1366, 688)])
def test_compare_shows_trees_blocks_and_chart_and_ends_on_the_peaks(size):
    app = App("-n 6 --mode compare --step 400", size)

    def blocks():
        fills = app.canvas.theme.fills[:2]
        dots = [each for each in app.canvas.shapes if isinstance(each, Dots)]
        floor = app.trees[0].box.bottom
        return [sum(len(e.xs) for e in dots if e.color == fill and e.y > floor) for fill in fills]

    assert len(app.trees) == 2 and blocks() == [4, 44]
    assert "Nodes held, 6 queens" in app.words and "44 now, at most 46 so far" in app.words
    assert app.keys("end") and blocks() == [6, 46]


def test_the_charts_axis_does_not_tell_how_high_the_queue_will_go():
    for n in (6, 8, 12):
        texts = App(f"-n {n} --mode compare --enlarge chart").text_shapes()
        assert [e.text for e in texts if e.box.right < 60 and e.text.isdecimal()][:6] == [
            "0",
            "2",
            "4",
            "6",
            "8",
            "10",
        ]


@pytest.mark.parametrize(("part", "lines", "values"), [("plot", 3, "2,057"), ("memory", 2, "573")])
def test_a_growth_plot_asks_one_question_and_marks_n(part, lines, values):
    app = App(f"-n 8 --mode compare --show growth --show growth-{part}")
    assert sum(isinstance(each, Curve) for each in app.canvas.shapes) == lines
    assert values in app.words


def test_the_path_is_one_array_and_a_solution_has_no_stars():
    app = App("-n 8 --step 982 --hide tree")
    assert sum(isinstance(each, Checker) for each in app.canvas.shapes) == 1
    assert "x = 1 row 1 5 row 2 8 row 3" in app.words
    board = next(each.box for each in app.canvas.shapes if isinstance(each, Checker))
    icons = [each for each in app.canvas.shapes if isinstance(each, Icon)]
    assert [each.name for each in icons if board.inset(1).encloses(each.box)] == ["queen"] * 8


@pytest.mark.parametrize("n", [4, 8, 12, 16])
def test_the_labels_of_the_queue_stand_apart_and_travel_with_their_cards(n):
    app = App(f"-n {n} -a bfs --enlarge frontier", (1024, 688)).do(playback.scrub, 0.3)
    app.keys("m right").wait(3).keys("m right")
    assert app.state.snapshot.kind == "expand"
    for _ in range(5):
        cards = [spot.box for spot in previews(app.wait(0.1))]
        under = [e.box for e in app.text_shapes() if 0 < e.box.y - cards[0].bottom < 10]
        labels = [box for box in under if box.x > cards[0].x - 60][-len(cards) :]
        assert [box.centre[0] for box in labels] == pytest.approx([box.centre[0] for box in cards])
        assert all(right.x - left.right >= 10 for left, right in pairwise(labels))


def test_the_level_bar_parts_two_levels():
    app = App("-a bfs --step 12")
    (bar,) = [spot for spot in app.canvas.hotspots if "on level" in spot.label]
    assert bar.label == "3 on level 1  |  2 on level 2"
    assert [spot.preview for spot in previews(app) if spot.box.x > bar.box.x] == [(1, 3), (1, 4)]
