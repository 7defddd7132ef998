import math
import re
from itertools import islice, takewhile

import pytest

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.lessons.lesson import SHIPPED_LESSONS
from nqueens_viz.lessons.lesson_file import check_ranges, shipped_lesson
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.totals import total_reads
from nqueens_viz.state import jobs, lessons
from nqueens_viz.state.state import Bookmark
from nqueens_viz.views.kit.levels import queue_bytes
from tests.driver import App, text_faults
from tests.oracle import brute_force, records


def where(app):
    run = app.state.lesson
    return run.number, app.step, run.revealed


def click_through(app, key):
    seen = [where(app)]
    while True:
        app.keys(key).wait(9, 6)
        assert text_faults(app.canvas, app.box) == []
        if where(app) == seen[-1]:
            return seen
        seen.append(where(app))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_a_clicker_goes_to_the_end_and_back_the_same_way(name, language):
    check_ranges(shipped_lesson(name))
    app = App(f"--lesson {name} --lang {language} --present", (1024, 768))
    forwards = click_through(app, "pagedown")
    assert forwards[-1][0] == len(shipped_lesson(name).stops) - 1
    assert click_through(app, "pageup") == forwards[::-1]


def test_the_answer_waits_for_the_next_click():
    app = App("--lesson branch-and-bound")
    assert "Which node comes next?" not in app.words
    assert "Which node comes next?" in app.keys("pagedown*6").words
    assert "waited longest" not in app.words
    assert "waited longest" in app.keys("pagedown").words


def test_a_click_cuts_a_playing_range_short_and_a_detour_comes_back():
    app = App("--lesson dfs-vs-bfs").keys("pagedown").wait(1)
    assert 0 < app.step < 3000 == app.keys("pagedown").step
    assert app.keys("w up pagedown").state.moment.search.puzzle == Puzzle(8)


def test_the_clicker_is_never_stuck_behind_a_count():
    app = App("--lesson dfs-vs-bfs", settled=False).keys("pagedown*40")
    assert where(app)[::2] == (7, True)
    assert where(app.keys("pageup*40")) == (0, 0, False)


def stop_at_end(name, number):
    run = Bookmark(shipped_lesson(name), number - 1)
    return App().do(lessons._enter, run, True).state


def total(n, name, field):
    return next(
        row[field] for row in records("totals.jsonl") if (row["n"], row["algorithm"]) == (n, name)
    )


def cost_of_first(solver, puzzle):
    before = takewhile(lambda event: event.kind != "solution", solver(puzzle))
    return sum(event.kind in ("place", "reject") for event in before)


def figures():
    """For each stop, the numbers of its texts in order: worked out, or a row, column or N."""
    small, large = (total_reads(Puzzle(n), ignore_progress) for n in (4, 8))
    assert min(small, key=small.get) == "columns" and min(large, key=large.get) == "flags"
    corner = sum(event.kind in ("place", "reject") for event in islice(dfs(4), 21))
    tests = {n: total(n, "dfs", "tested") for n in (3, 4, 8, 16)}
    peaks = {n: total(n, "bfs", "peak_frontier") for n in (8, 12, 16)}
    return {
        "backtracking": {
            1: [4],
            2: [*brute_force(Puzzle(4))[0], 4, 4, 4, 4, 4**4, 1, 4],
            5: [3],
            6: [corner, 4**3, 1],
            7: [total(4, "dfs", "peak_frontier")],
            8: [tests[4], total(4, "dfs", "solutions")],
            11: [small["columns"], 3, 8, large["flags"], large["columns"]],
            12: [math.factorial(4), 31],  # the book numbers are held in tests/search
        },
        "branch-and-bound": {
            1: [1],
            3: [total(4, "bfs", "levels")[2], 2],
            4: [1, 4, 2, 4],
            5: [cost_of_first(bfs, 4), cost_of_first(dfs, 4)],
            7: [31, 38, 54],
        },
        "no-solution": {
            1: [3, 3, 3**3],
            3: [total(3, "dfs", "rejected"), 3**3],
            4: [tests[3]],
            5: [11, 1_000_000],
            6: [total(11, "bfs", "first_solution_step"), total(11, "bfs", "solutions")],
            7: [6, 6, total(6, "dfs", "solutions")],
        },
        "dfs-vs-bfs": {
            1: [8, tests[8]],
            2: [8, peaks[8], max(total(8, "bfs", "levels"))],
            3: [cost_of_first(dfs, 8), cost_of_first(bfs, 8)],
            4: [8, sum(math.perm(8, k) for k in range(9)), sum(total(8, "bfs", "levels"))],
            5: [12, 12, peaks[12]],
            6: [16, tests[16], 16, peaks[16]],
            7: [cost_of_first(dfs, 16)],
        },
    }


def test_every_number_in_a_caption_is_right():
    for name, expected in figures().items():
        for number, stop in enumerate(shipped_lesson(name).stops, start=1):
            for language in ("en", "zh"):
                text = " ".join(
                    each.text(language) for each in (stop.caption, stop.question, stop.answer)
                )
                found = [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]
                assert sorted(found) == sorted(expected.get(number, [])), (name, number, language)


def test_what_the_captions_say_is_what_the_screen_shows():
    assert stop_at_end("backtracking", 5).snapshot.queens == (1, 3, 4)
    assert stop_at_end("branch-and-bound", 4).snapshot.event[:2] == ("expand", (2, 4))
    level_two = stop_at_end("branch-and-bound", 3)
    assert [*map(len, level_two.run.frontier(level_two.position))] == [2] * 6
    assert (
        stop_at_end("no-solution", 5).snapshot.solutions
        == stop_at_end("no-solution", 7).snapshot.solutions
        == 0
    )
    assert stop_at_end("dfs-vs-bfs", 8).snapshot.queens[0] == 1
    for number in (5, 6):
        state = stop_at_end("dfs-vs-bfs", number)
        queue, now = state.timeline.sides[1].run, state.timeline.snapshots(state.position)[1]
        assert now.frontier == queue.peak(queue.final.step)
    assert 10e9 < queue_bytes(queue, now) < 100e9


@pytest.mark.parametrize("pace", ["step", "play"])
def test_a_range_past_the_end_of_a_large_board_is_named_and_does_not_trap(tmp_path, pace):
    stop = '[[stop]]\nn = 13\ncaption = "."\n'
    text = (
        f'version = 1\ntitle = "."\n{stop}from = 64563913\nto = 99999999\npace = "{pace}"\n{stop}'
    )
    (tmp_path / "long.toml").write_text(text)
    app = App().do(jobs.drop, str(tmp_path / "long.toml"))
    assert "There is no step 99,999,999" in app.keys("pagedown").words
    assert where(app.keys("pagedown*2")) == (1, 0, False)
