import random
import shlex
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_viz import Puzzle
from nqueens_viz.features.practice.attempts import replay
from nqueens_viz.features.practice.hand_in import SIGNS, Damaged, HandIn, code_of, find_codes
from nqueens_viz.features.practice.mode import Coursework, current_attempt
from nqueens_viz.features.practice.task_file import task_text
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.view_spec import Search
from nqueens_viz.state import display, opening
from tests.driver import App, text_faults
from tests.features.practice.student import answer_rightly, asked, finish, right_answers, window
from tests.oracle import DATA

TASK = DATA / "task-version-1.toml"
CODE = HandIn("29T7", "HRZ30T", (7, 9, 1, 0, 30, 1_600_000))


def started(student_id, path=TASK):
    app = window().do(opening.drop, str(path))
    return app.do(display.type_text, student_id).keys("enter enter")


def test_an_id_is_text_and_the_file_shows_none():
    assert started("007").state.puzzle != started("7").state.puzzle
    assert (
        current_attempt(started(" ＡＢ１２ ").state).of == current_attempt(started("ab12").state).of
    )
    app = started("07")
    assert "07 is not on this task's class list" in app.words and app.state.screen.typed == "07"
    assert "ab12" not in TASK.read_text().lower()


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)])
def test_the_id_is_confirmed_before_anything_is_recorded(size):
    app = App(shlex.join(["--task", str(TASK)]), size, by_touch=size[0] < 600)
    app.do(display.type_text, "7").keys("enter")
    assert "Is this your ID?" in app.words and not app.state.get(Coursework).record
    assert text_faults(app.canvas, app.box) == []
    app.click("Change it").keys("backspace").do(display.type_text, "007").click("Start")
    assert current_attempt(app.click("Yes, it is mine").state).student == "007"


def test_a_task_ends_in_a_code_that_can_be_saved_and_found_again(own_home):
    app = started("007")
    count = finish(app)
    app.click("Save as a file")
    (code,) = find_codes((own_home / "hand-in.txt").read_text())
    assert code_of(code) in app.words.replace(" ", "")
    assert replay(app.state.search, code.answers)[:2] == (count, count)
    assert current_attempt(window().keys("p").click("Task of 007").state).code == code_of(code)


def test_starting_again_or_reopening_wins_no_first_try_back():
    started("007").keys("backspace home")
    app = started("007")
    count = finish(app)
    assert f"{count - 1} of {count} right" in app.words


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.thorough
def test_the_score_on_screen_is_the_one_that_replay_gives(seed, tmp_path):
    chance = random.Random(seed)
    puzzle = Puzzle(
        4,
        prune=chance.choice(["constraint", "forward"]),
        goal_test=chance.choice(["expand", "generate"]),
        order=chance.choice(["left", "middle"]),
        costs=random_costs(4, seed) if seed % 3 else None,
    )
    search = Search(puzzle, ("dfs", "bfs", "lifo", "best")[seed % 4], first_only=not puzzle.costs)
    (tmp_path / "task.toml").write_text(task_text("", {"1": search}, "one"))
    app = started("1", tmp_path / "task.toml")
    while asked(app):
        if chance.random() < 0.4:
            app.keys(chance.choice(["1", "2", "3 enter", "backspace", "s", "x", "h", "u", "end"]))
        else:
            app.keys("backspace " * len(app.state.mode.typed))
            answer_rightly(app)
    attempt = current_attempt(app.state)
    marked = replay(search, next(find_codes(attempt.code)).answers)
    assert (marked.right, marked.asked) == (attempt.right, len(attempt.answers))
    assert 0 < marked.right < marked.asked
    assert replay(search, right_answers(search)).mistakes == {}


@given(st.integers(1, 30), st.sampled_from(["\n", "\r\n> ", " ", "\u00ad", "\u200b"]))
def test_a_code_survives_wrapping(width, between):
    wrapped = between.join(textwrap.wrap(code_of(CODE), width, break_on_hyphens=False))
    assert list(find_codes(f"Here is mine: {wrapped.lower()} Thanks")) == [CODE]


def test_every_typo_in_a_code_is_known_as_damage():
    code = code_of(CODE)
    for at in range(4, len(code)):
        if code[at] != "-":
            others = [
                code[:at] + sign + code[at + 1 :] for sign in [*SIGNS, ""] if sign != code[at]
            ]
            assert {type(each) for text in others for each in find_codes(text)} == {Damaged}
    assert list(find_codes(code[:-4])) == [Damaged(*CODE[:2])]
    assert list(find_codes("see nq1.py for the inquiry")) == []


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (390, 780), (780, 390)])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_dialogs_fit(size, language):
    app = App(f"--task {shlex.quote(str(TASK))} --lang {language}", size, by_touch=min(size) < 600)
    assert text_faults(app.canvas, app.box) == []
    app.do(display.type_text, "ab12").keys("enter enter n*99")
    assert current_attempt(app.state).is_done and text_faults(app.canvas, app.box) == []


def test_the_task_goes_on_after_a_look_at_watch():
    app = started("007")
    answer_rightly(app)
    attempt, question = current_attempt(app.state), asked(app)
    assert (
        current_attempt(app.keys("w p").click("Task of 007").state) == attempt
        and asked(app) == question
    )


def test_choosing_another_search_says_that_the_task_is_left():
    app = started("007").click("Branch and bound (BFS)")
    assert not current_attempt(app.state) and "You have left your task" in app.words
    assert current_attempt(app.click("Practice").click("Task of 007").state).student == "007"


@pytest.mark.parametrize("size", [(1280, 720), (390, 780)])
def test_the_code_of_a_long_task_is_shown_whole(size, tmp_path):
    search = Search(Puzzle(5, blocked=[(4, 4)], costs=random_costs(5, 643)), "best")
    (tmp_path / "task.toml").write_text(task_text("", {"1": search}, "one"))
    app = App(shlex.join(["--task", str(tmp_path / "task.toml")]), size, by_touch=min(size) < 600)
    finish(app.do(display.type_text, "1").keys("enter enter"))
    assert current_attempt(app.state).code in app.words.replace(" ", "")
    assert len(current_attempt(app.state).answers) > 80 and text_faults(app.canvas, app.box) == []
