from itertools import product

import pytest

from nqueens_viz.features.practice import coursework, moves
from nqueens_viz.features.practice.coursework import EXERCISES, draw_exercise
from nqueens_viz.features.practice.hand_in import AnswerCode
from nqueens_viz.features.practice.mode import Coursework, current_attempt, shows_exercises
from nqueens_viz.features.practice.questions import question
from nqueens_viz.features.practice.record import best, latest, record_folder
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.events import Kind, Reason
from tests.driver import App, text_faults
from tests.features.practice.student import answer_rightly, asked, finish, window
from tests.oracle import DATA


def events_of(name, seed):
    search = draw_exercise(name, seed).search
    return list(ALGORITHMS[search.algorithm].search(search.puzzle))


@pytest.mark.parametrize("seed", range(6))
def test_each_exercise_forces_its_idea(seed):
    def before_a_solution(name):
        events = events_of(name, seed)
        return events[: [each.kind for each in events].index(Kind.SOLUTION)]

    for name in ("backtrack", "safe", "far-back", "forward"):
        assert Kind.BACKTRACK in [each.kind for each in before_a_solution(name)]
    assert Reason.WIPEOUT in [each.reason for each in before_a_solution("forward")]
    assert Kind.SOLUTION not in [each.kind for each in events_of("none", seed)]
    assert [each.kind for each in events_of("all", seed)].count(Kind.SOLUTION) >= 2
    assert Reason.BOUND in [each.reason for each in events_of("bound", seed)]
    kinds = [each.kind for each in events_of("best-first", seed)]
    assert kinds.count(Kind.PLACE) >= kinds.count(Kind.EXPAND)  # so a node is left in the queue


def test_the_ladder_is_climbed_by_next_and_every_result_is_kept():
    app = window().keys("p").click("1. Place and backtrack")
    assert app.state.puzzle.n == 4 and not app.state.puzzle.blocked
    for name in EXERCISES:
        assert current_attempt(app.state).of == name
        count = finish(app)
        assert 7 <= count <= 35
        assert f"{count} of {count} right at the first try." in app.words
        app.click("Exercises" if name == "best-first" else "Next")
    assert shows_exercises(app.state)
    again = window().keys("p")
    assert "12/12" in again.words
    assert all(best(again.state.get(Coursework).record, name) for name in EXERCISES)


def test_another_is_another_and_the_best_result_stays():
    app = window().keys("p").click("1. Place and backtrack")
    finish(app)
    first = app.state.puzzle
    app.click("Another like this")
    assert app.state.puzzle != first and app.step == 0
    app.keys("n*30")
    assert "12/12" in window().keys("p").words


def test_an_unfinished_attempt_survives_a_restart():
    app = window().keys("p").click("9. Cut by a bound").keys("4")
    for _ in range(9):
        answer_rightly(app)
    again = window().keys("p")
    assert "Go on" in again.words
    again.click("9. Cut by a bound")
    assert asked(again) == asked(app) and len(again.state.mode.wrong_moves) == 1
    count = 9 + finish(again)
    assert f"{count - 1} of {count} right" in again.words


def test_undo_and_hints_win_no_first_try_back():
    app = window().keys("p").click("1. Place and backtrack").keys("2 1 u 1 h 3")
    assert current_attempt(app.state).answers == (AnswerCode.NUMBER + 2, AnswerCode.HELPED)
    finish(app)
    assert "10 of 12 right" in app.words


def test_a_second_window_loses_nothing_of_the_first(monkeypatch):
    first = window().keys("p").click("1. Place and backtrack").keys("1")
    second = window().keys("p").click("1. Place and backtrack")
    finish(first)
    monkeypatch.setattr("nqueens_viz.features.practice.record.THIS_WINDOW", "second")
    second.keys("4")
    assert best(window().keys("p").state.get(Coursework).record, "backtrack").right == 12


def test_a_damaged_or_newer_attempt_is_named_and_left():
    finish(window().keys("p").click("1. Place and backtrack"))
    for text, cause in (('{"version": 1, "of', "not a JSON"), ('{"version": 3}', "version 3")):
        (record_folder() / "other.json").write_text(text)
        app = window().keys("p")
        assert "12/12" in app.words and "other.json" in app.words and cause in app.words
        assert (record_folder() / "other.json").read_text() == text


def test_a_record_that_cannot_be_written_lasts_while_the_window_does():
    record_folder().write_text("in the way")
    app = window().keys("p").click("1. Place and backtrack")
    finish(app)
    assert "only until the window closes" in app.words
    assert "12/12" in app.keys("escape").do(coursework.show_exercises).words


def test_version_1_of_the_record_opens():
    text = (DATA / "attempt-version-1.json").read_text()
    app = App("--mode practice").do(coursework.with_record, {"kept": text})
    assert latest(app.state.get(Coursework).record, "bound").answers == (8, 24, 0)
    assert app.click("9. Cut by a bound").state.puzzle.costs[0] == (5, 7, 8, 2)


def test_the_student_types_bounds_and_says_when_to_stop():
    app = window().keys("p").click("10. Best-first").keys("1")
    assert "What is the bound of (1)?" in app.words
    paid = app.state.puzzle.costs[0][0]
    assert "only the queens placed" in app.keys(f"9 backspace {paid} enter").words
    while not asked(app).is_stop:
        answer_rightly(app)
    assert "Best so far" in app.words  # nothing gives the end away
    app.do(moves.pick_node, app.state.run.frontier(app.step)[0])
    assert "Stop here." in app.words
    app.click("Stop")
    assert not question(app.state, app.state.mode) and "Best so far" not in app.words


def test_stopping_at_the_first_solution_is_a_mistake_for_backtracking():
    app = window().keys("p").click("9. Cut by a bound")
    while not app.state.snapshot.solutions:
        answer_rightly(app)
    assert "no node is left to try" in app.click("Stop").words


@pytest.mark.parametrize("flags, keys", [("", "right p 3"), ("-n 5 --block 1,1", "p"), ("", "p 1")])
def test_free_practice_stays(flags, keys):
    app = App(flags).keys(keys).do(run_effects)
    assert "Where does the next queen go" in app.words and not current_attempt(app.state)
    assert shows_exercises(app.click("Practice").state)


SCREENS = [((800, 600), False), ((1280, 720), False), ((390, 780), True), ((780, 390), True)]


@pytest.mark.parametrize("screen, language", list(product(SCREENS, ("en", "zh"))))
@pytest.mark.thorough
def test_the_ladder_and_its_questions_fit(screen, language):
    app = App(f"--mode practice --lang {language}", screen[0], by_touch=screen[1])
    for name in EXERCISES:
        app.do(coursework.open_exercise, name)
        for _ in range(40 if EXERCISES[name].has_costs else 1):
            assert text_faults(app.canvas, app.box) == [], name
            assert text_faults(app.keys("9 enter").canvas, app.box) == [], name
            app.keys("n")
        assert text_faults(app.do(coursework.show_exercises).canvas, app.box) == []


@pytest.mark.parametrize(
    "flags, keys, said",
    [
        ("", "1", "Right. The queen went on row 1, column 1."),
        ("", "1 3 backspace", "Right. The queen was lifted from row 2, column 3."),
        ("-a bfs", "1", "Right. Row 1, column 1 gave the live node (1)."),
        ("-a bfs", "n*6", "Node (1) was taken."),
    ],
)
def test_the_last_move_is_told_as_done_and_not_as_an_order(flags, keys, said):
    assert said in App(f"--mode practice {flags}").keys(keys).words


def test_practice_does_not_open_on_a_solved_board():
    assert shows_exercises(App("--step 31").keys("p").state)
    app = App("-n 5 --block 1,1").click("Next solution").keys("p")
    assert app.step == 0 and "Where does the next queen go in row 1?" in app.words


def test_the_ladder_suggests_what_was_left_unfinished():
    assert coursework.suggested(window().keys("p").state) == "backtrack"
    app = window().keys("p").click("6. The queue")
    answer_rightly(app)
    assert shows_exercises(app.keys("w p").state)
    assert coursework.suggested(window().keys("p").state) == "queue"


def test_a_digit_for_a_node_costs_no_first_try():
    app = window().keys("p").click("6. The queue")
    while not moves.is_picking(app.state):
        answer_rightly(app)
    before = current_attempt(app.state)
    assert current_attempt(app.keys("2").state) == before and not app.state.mode.wrong_moves


def test_the_summary_gives_a_long_reason_whole():
    app = window().keys("p").click("10. Best-first").keys("1 9 9 enter n*30")
    assert "and the best square of each empty row." in app.words
