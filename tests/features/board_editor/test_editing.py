import pytest

from nqueens_viz import Puzzle
from nqueens_viz.drawing.shapes import Checker, Line
from nqueens_viz.features.board_editor import editing
from nqueens_viz.features.check.answers.pieces import pieces
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.state import jobs, opening
from nqueens_viz.state.actions import act
from nqueens_viz.views.widgets.grid import Grid
from tests.driver import App
from tests.oracle import DATA, brute_force


def put(app, *squares):
    for square in squares:
        app.click(act(editing.use_tool, square))
    return app


def test_every_attacking_pair_is_drawn():
    app = put(App("--mode board"), (1, 1), (1, 4), (4, 4), (2, 2))
    assert "5 pairs of queens attack." in app.words
    assert sum(isinstance(each, Line) for each in app.canvas.shapes) == 5
    assert "1 pair of queens attacks." in put(app, (1, 1), (1, 4)).words


def test_completions_are_those_of_brute_force():
    app = put(App("-n 8 --mode board --block 2,1"), (1, 4)).click("Can it be completed?")
    ways = len(brute_force(Puzzle(8, blocked=[(2, 1)], pins=[(1, 4)])))
    assert f"in {ways} ways" in app.words
    assert "cannot be completed" in put(App("--mode board"), (1, 1)).keys("s").words


def test_a_puzzle_is_made_searched_saved_and_opened(own_home):
    app = put(put(App("-n 5 --mode board").click("Block"), (1, 1)).click("Pin"), (3, 2), (3, 3))
    puzzle = Puzzle(5, [(1, 1)], [(3, 3)])
    assert app.keys("w end").state.snapshot.solutions == len(brute_force(puzzle))
    for _ in range(2):
        app.keys("y" * (app.state.mode.name != "board") + " ctrl+s").do(run_effects)
    assert sorted(path.name for path in own_home.iterdir()) == ["board-5-2.txt", "board-5.txt"]
    assert App().do(opening.drop, str(own_home / "board-5.txt")).state.puzzle == puzzle


def test_nothing_is_lost_to_clear_a_change_of_n_or_a_lesson():
    app = App("--mode board --block 1,1 --queen 2,2")
    before = app.state.puzzle, app.state.search.queens
    for detour in ("home u", "ctrl+up ctrl+down", "w up down y"):
        assert (app.keys(detour).state.puzzle, app.state.search.queens) == before
    app.keys("l").click("1. Backtracking on 4 queens").keys("y u")
    assert (app.state.puzzle, app.state.search.queens) == before


def test_dropped_answers_show_the_first_mistake(tmp_path):
    (tmp_path / "out.txt").write_text("1 3 5 2 4\n1 3 5 4 2\n2 2 2 2 2\n")
    app = App().do(opening.drop, str(tmp_path / "out.txt"))
    assert "Line 2: 1 3 5 4 2" in app.words
    assert any(isinstance(each, Line) for each in app.canvas.shapes)
    assert "Line 3" in app.keys("pagedown").words
    assert "missing from the list" in app.keys("pagedown").words


def test_a_dropped_lesson_opens():
    assert "Follow the queue." in App().do(opening.drop, str(DATA / "lesson-version-1.toml")).words


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\0\1\2", "It is an image"),
        (b"hello", "no board, costs, answers or trace"),
        (b"Q..\n..", "Line 2"),
    ],
)
def test_a_bad_drop_is_named_and_changes_nothing(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    app = App("--step 9").do(opening.drop, str(tmp_path / "file"))
    assert cause in app.words and app.step == 9


def test_undo_leaves_the_variants_alone():
    app = (
        put(App("--mode board"), (1, 2))
        .keys("v")
        .click("More options")
        .click("Permutation: unused columns")
    )
    state = app.keys("escape u").state
    assert (state.search.queens, state.puzzle.tree) == (frozenset(), "permutation")


def test_a_dropped_file_is_read_once_whatever_n_becomes(tmp_path):
    (tmp_path / "out.txt").write_text("2 4 1 3\n" * 5000)
    app = App(settled=False).do(opening.drop, str(tmp_path / "out.txt"))
    (reading,) = jobs.all_jobs(app.state)
    assert jobs.all_jobs(app.keys("up up").state) == [reading]
    assert jobs.all_jobs(app.click("Cancel").state) == []


def test_reading_answers_can_be_cancelled():
    def cancel(fraction):
        if fraction > 0.1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        list(pieces("2 4 1 3\n" * 50_000, cancel))


def test_a_queen_is_dragged_clicked_and_put_back_by_a_key():
    app = App("--mode board --queen 1,1 --queen 2,3 --block 4,4")
    grid = Grid(next(e for e in app.canvas.shapes if isinstance(e, Checker)).box, 4)

    def drag(start, end, key=""):
        app.press(grid.centre(start))
        app.move(grid.centre(end))
        assert "attacks." in app.words or end != (3, 3)
        app.keys(key).release()
        return app.state.search.queens

    assert drag((2, 3), (2, 4)) == {(1, 1), (2, 4)}
    assert (
        drag((2, 4), (1, 1))
        == drag((2, 4), (4, 4))
        == drag((2, 4), (3, 3), "t")
        == {(1, 1), (2, 4)}
    )
    assert app.state.mode.carried is None
    assert app.keys("u").state.search.queens == {(1, 1), (2, 3)}
    assert drag((1, 1), (1, 1)) == {(2, 3)}


def test_the_board_shows_its_attacked_squares_and_its_vector():
    app = App("--mode board --queen 1,2")
    assert "= 2" not in app.words and "= 2" in app.click("Vector").words
    dot = app.canvas.theme.bad.faded(0.55)
    assert (
        sum(getattr(e, "fill", None) == dot for e in app.click("Attacked squares").canvas.shapes)
        == 9
    )
