"""Searches added as docs/contributing.md says and in no other way: a generator and its line."""

import json

import pytest

from nqueens_viz import Event, Kind, Puzzle
from nqueens_viz.features.export.command import VIEWS
from nqueens_viz.features.practice import moves
from nqueens_viz.runs.algorithms import ALGORITHMS, Algorithm, Frontier
from nqueens_viz.state import jobs, playback
from tests.driver import App, text_faults
from tests.oracle import brute_force


def lifo(puzzle):
    stack = [()]
    while stack:
        queens = stack.pop()
        yield Event(Kind.EXPAND, queens)
        if len(queens) == puzzle.n:
            yield Event(Kind.SOLUTION, queens)
        for column in puzzle.columns(queens):
            child = (*queens, column)
            if conflict := puzzle.conflict(queens, column):
                yield Event(Kind.REJECT, child, *conflict)
            else:
                stack.append(child)
                yield Event(Kind.PLACE, child)
        yield Event(Kind.BACKTRACK, queens)


def gives_up(puzzle):
    """It makes fewer tests than the others, and finds fewer solutions."""
    for event in lifo(puzzle):
        yield event
        if event.kind == "backtrack" and len(event.queens) == puzzle.n:
            return


@pytest.fixture(autouse=True)
def added(monkeypatch):
    for search in (lifo, gives_up):
        name = search.__name__
        monkeypatch.setitem(ALGORITHMS, name, Algorithm(name, search, Frontier.STACK, colour=1))


@pytest.mark.parametrize("panel", ["code --show python", "log", "square", "solutions"])
def test_watch(panel):
    app, stack = App(f"-a lifo --show {panel}"), [()]
    for event in lifo(Puzzle(4)):
        if event.kind == "expand":
            stack.pop()
        elif event.kind == "place":
            stack.append(event.queens)
        assert app.keys("right").state.snapshot.event == event
        assert app.state.run.frontier(app.step)[:] == stack[::-1]
        assert text_faults(app.canvas, app.box) == []
    assert "Finished: 2 solutions." in app.words


@pytest.mark.parametrize("switch", ["solutions", "families"])
def test_the_gallery_shows_only_what_was_found(switch):
    app = App(f"-n 6 -a lifo --enlarge solutions --show {switch}").keys("s")
    shown = [spot.preview for spot in app.canvas.hotspots if spot.preview]
    assert shown == brute_force(Puzzle(6))[-1:]


def test_each_side_of_compare_ends_by_itself():
    app = App("-n 6 --mode compare --compare gives_up,bfs")
    tests = sum(event.kind in ("place", "reject") for event in gives_up(Puzzle(6)))
    for position in range(0, app.state.timeline.last + 1, 7):
        left, right = app.do(playback.go_to, position).state.timeline.snapshots(position)
        assert (left.tested, right.tested) == (min(position, tests), min(position, 894))
        assert (f"finished after {tests} tests" in app.words) == (tests < position < 898)
    assert f"Breadth-first made 894 tests; gives_up, {tests}." in app.keys("end").words
    assert "the same 894 tests" in App("-n 6 --mode compare --compare lifo,dfs --step end").words


def test_practice():
    app = App("-a lifo --mode practice --step 6").do(moves.pick_node, (1,))
    assert (app.step, len(app.state.mode.wrong_moves)) == (6, 1)
    assert app.do(moves.pick_node, (4,)).state.snapshot.event[:2] == ("expand", (4,))
    assert app.keys("n*30").state.snapshot.event[:2] == ("solution", (3, 1, 4, 2))
    assert "Finished, with 1 mistake." in app.words


@pytest.mark.thorough
def test_trace_and_export(run, tmp_path):
    printed = map(json.loads, run("trace 5 -a lifo --format jsonl")[1].splitlines())
    assert [(each["kind"], tuple(each["queens"])) for each in printed] == [
        event[:2] for event in lifo(Puzzle(5))
    ]
    for subject in VIEWS:
        path = tmp_path / f"{subject}.pdf"
        assert run(f"export 4 -a lifo --compare dfs,lifo --view {subject} -o", path)[0] == 0
        assert path.read_bytes().startswith(b"%PDF")


def test_play_starts_at_once_and_a_far_jump_waits_for_the_recording():
    app = App("-n 9 -a lifo --speed 2", settled=False).keys("space").wait(2)
    assert app.step == 4 and not app.state.timeline.is_complete
    (recording,) = jobs.all_jobs(app.keys("end").state)
    assert recording not in jobs.all_jobs(App("-n 9 -a lifo", settled=False).keys("a").state)
    app.finish(recording)
    assert app.step == 4
    app.finish(*jobs.all_jobs(app.state))
    assert "Finished: 352 solutions." in app.words
