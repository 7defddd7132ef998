"""An accident never costs a first try, and an exercise leaves nothing behind."""

import random
import shlex
from dataclasses import replace

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.lessons.lesson_file import LessonDialog
from nqueens_viz.features.practice import coursework, moves
from nqueens_viz.features.practice.attempts import reload_record
from nqueens_viz.features.practice.coursework import EXERCISES
from nqueens_viz.features.practice.mode import (
    Coursework,
    TaskDialog,
    current_attempt,
    shows_exercises,
)
from nqueens_viz.features.practice.record import format_attempt, kept_texts, latest, parse_record
from nqueens_viz.features.practice.task_file import task_text
from nqueens_viz.runs.run import best_sum
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.view_spec import Search
from nqueens_viz.state import display, keys, opening
from nqueens_viz.state.actions import act, notify
from nqueens_viz.state.effects import Copy
from nqueens_viz.state.screen import Dialog
from tests.driver import App, nodes_of, text_faults
from tests.features.practice.student import Window, answer_rightly, asked, finish, window
from tests.oracle import DATA

TASK = DATA / "task-version-1.toml"
PHONE = (390, 664)


class Tabbed(Window):
    """One of several windows, each of which stores under its own name."""

    def __init__(self, name, monkeypatch):
        self.name, self.monkeypatch = name, monkeypatch
        super().__init__("", (1280, 720))

    def refresh(self):
        self.monkeypatch.setattr("nqueens_viz.features.practice.record.THIS_WINDOW", self.name)
        return super().refresh()


def start(app, student="007", task=TASK):
    return app.do(opening.drop, str(task)).do(display.type_text, student).keys("enter enter")


def test_a_window_that_was_open_all_along_gets_the_finished_attempt(monkeypatch):
    late, first = Tabbed("late", monkeypatch), Tabbed("first", monkeypatch)
    late.keys("p").click("1. Place and backtrack").click("Exercises").do(opening.drop, str(TASK))
    finish(start(first))
    late.do(display.type_text, "007").keys("enter enter")
    assert (
        current_attempt(late.state).is_done
        and current_attempt(late.state).code == current_attempt(first.state).code
    )
    assert current_attempt(start(window()).state).code == current_attempt(first.state).code


@pytest.mark.parametrize("seed", range(3))
def test_any_number_of_windows_share_one_series_of_first_tries(seed, monkeypatch):
    chance, first_tries = random.Random(seed), ()
    apps = [start(Tabbed(name, monkeypatch)) for name in "abc"]
    for _ in range(40):
        chance.choice(apps).keys("escape " + chance.choice(["1", "2", "backspace", "n", "u"]))
        (stored,), _ = parse_record(kept_texts())
        assert stored.answers[: len(first_tries)] == first_tries
        first_tries = stored.answers
    assert len({current_attempt(app.do(reload_record).state).code for app in apps}) == 1
    assert current_attempt(start(window()).state).answers == first_tries != ()


def test_of_two_stored_attempts_at_a_task_the_finished_and_earlier_one_counts():
    app = start(window())
    finish(app)
    done = current_attempt(app.state)
    empty = done._replace(number=done.number + 1, answers=(), is_done=False, passed=0)
    retry = done._replace(number=done.number + 2, answers=done.answers[::-1])
    texts = {str(each.number): format_attempt(each) for each in (empty, done, retry)}
    assert latest(parse_record(texts)[0], done.of) == done


def test_a_corrected_move_and_the_numbering_come_back(tmp_path):
    (tmp_path / "task.toml").write_text(task_text("", {"1": Search(Puzzle(4))}, "zero"))
    app = start(window(), "1", tmp_path / "task.toml").keys("2 0")
    again = window().keys("p").click("Task of 1")
    assert asked(again) == asked(app) and len(again.state.mode.wrong_moves) == 1
    assert "next queen go in row 1?" in again.words
    assert again.keys("w").state.settings.notation == "one"


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_double_click_gives_one_answer(by_touch):
    app = App("--mode practice", PHONE if by_touch else (1280, 720), by_touch=by_touch)
    app.do(coursework.open_exercise, "backtrack")
    for action in (act(moves.choose_square, (1, 1)), act(moves.show_me)):
        point = next(each.box.centre for each in app.canvas.hotspots if each.action == action)
        before = len(current_attempt(app.state).answers)
        app.tap(point).press(point, is_repeat=True)
        app.release()
        assert (
            len(current_attempt(app.state).answers) == before + 1 and not app.state.mode.wrong_moves
        )


def test_a_double_click_types_a_digit_twice():
    app = window().keys("p").click("9. Cut by a bound")
    answer_rightly(app)
    one = next(each for each in app.canvas.hotspots if each.action == act(moves.type_bound, "1"))
    app.tap(one.box.centre).press(one.box.centre, is_repeat=True)
    assert app.state.mode.typed == "11"


@pytest.mark.parametrize("name", ["backtrack", "queue"])
def test_a_tap_on_a_node_shows_its_board_and_answers_nothing(name):
    app = App("--mode practice", (820, 1180), by_touch=True).do(coursework.open_exercise, name)
    app.keys("n*3")
    while name == "queue" and not moves.is_picking(app.state):
        app.keys("n")
    before = current_attempt(app.state)
    for node in nodes_of(app.tree):
        assert (
            app.do(notify).click(node).hovered().preview == node
            and current_attempt(app.state) == before
        )
    if name == "queue":
        head = asked(app).answer.queens
        app.do(notify).click(head).click(head)
        assert current_attempt(app.state).right == before.right + 1


def own_things(state):
    return state.search, state.view, state.stored_boards, state.settings, state.position


@pytest.mark.parametrize("name", EXERCISES)
def test_leaving_an_exercise_brings_back_the_users_puzzle(name):
    app = App("-n 6 -a bfs --block 2,2 --step 40 --show log")
    before = own_things(app.state)
    app.keys("p").click("Practice").do(coursework.open_exercise, name).keys("n*3")
    assert own_things(app.keys("w").state) == before


@pytest.mark.thorough
def test_no_key_or_button_takes_a_tasks_puzzle_out_of_the_task(tmp_path):
    theirs = Puzzle(5, blocked=[(4, 4)], prune="forward", costs=random_costs(5, 643))
    text = task_text("", {"1": Search(theirs, "best", first_only=True)}, "zero")
    (tmp_path / "task.toml").write_text(text)
    app = start(App("-n 7"), "1", tmp_path / "task.toml")
    in_task, actions = app.state, set(keys.key_actions(app.state.mode.name).values())
    for dialog in (None, Dialog.SEARCH, LessonDialog.LESSONS):
        app.state = in_task.with_screen(dialog=dialog)
        actions |= {each.action for each in app.canvas.hotspots if each.action}
    actions |= {act(opening.drop, "", each) for each in ("2 4 1 3", "*..\n...\n...", "1\n1 3\n1 4")}
    left = 0
    for action in actions:
        app.state = in_task
        state = app.do(action).state
        assert bool(state.get(Coursework).set_aside) == bool(current_attempt(state)), action
        if not current_attempt(state):
            left += 1
            boards = [state.board, *state.stored_boards.by_size.values(), *state.stored_boards.undo]
            assert all(each.costs != theirs.costs for each in boards), action
            assert (4, 4) not in state.puzzle.blocked and state.settings.notation == "one", action
    assert left > 20


def test_the_next_student_is_not_put_into_the_last_ones_task():
    app = start(window())
    answer_rightly(app)
    assert "your answers are kept" in app.keys("w").words
    for each in (app, window()):
        assert shows_exercises(each.keys("p").state) and "Task of 007" in each.words


def test_the_hand_in_dialog_names_the_student_and_its_key_copies_the_code():
    app = start(App()).do(display.open_dialog, TaskDialog.HAND_IN)
    assert "This is the code for 007." in app.words
    app.state = replace(app.state, effects=())
    assert app.keys("ctrl+c").state.effects == (Copy(current_attempt(app.state).code),)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_second_task_can_be_opened(language):
    flags = f"--task {shlex.quote(str(TASK))} --lang {language}"
    app = App(flags, PHONE, by_touch=True).do(display.type_text, "007").keys("enter enter")
    app.do(coursework.show_exercises).click(app.canvas.say("exercises.open_task"))
    assert type(app.state.effects[-1]).__name__ == "ChooseFile"
    assert text_faults(app.canvas, app.box) == []


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["bound", "best-first"])
def test_a_phone_states_all_that_an_answer_depends_on(name, language):
    app = App(f"--mode practice --lang {language}", PHONE, by_touch=True)
    app.do(coursework.open_exercise, name)
    if name == "bound":
        app.do(coursework.another)  # which has blocked squares
    say, seen = app.canvas.say, set()
    while now := asked(app):
        best = best_sum(app.state.run, app.state.snapshot)
        facts = {
            "ties": moves.is_picking(app.state),
            "best_is": now.is_about_bound and not now.wants_bound,
            "hatched_bound": now.wants_bound and app.state.puzzle.blocked,
        }
        for move in (act(notify), act(moves.choose_square, (9, 9)), act(moves.hint)):
            app.do(move)
            for key in filter(facts.get, facts):
                seen.add(key)
                fact = say(f"practice.{key}", best=best)
                assert fact.replace(" ", "") in app.words.replace(" ", "")
            assert text_faults(app.canvas, app.box) == []
        app.keys("n")
    assert seen >= ({"ties"} if name == "best-first" else {"best_is", "hatched_bound"})


def test_a_tap_on_a_nodes_board_never_reaches_what_is_beneath():
    app = App("--mode practice", PHONE, by_touch=True).do(coursework.open_exercise, "queue")
    before, covered = current_attempt(app.keys("n*3").state), 0
    for spot in [each for each in app.canvas.hotspots if each.action]:
        if app.do(notify).click(())._tooltip_under(spot.box.centre):
            covered += 1
            assert current_attempt(app.tap(spot.box.centre).state) == before and not app.hovered()
    assert covered


def test_a_double_click_leaves_a_dialog_open():
    app = start(App())
    point = next(each.box.centre for each in app.text_shapes() if each.text == "Hand in")
    app.tap(point).press(point, is_repeat=True)
    assert app.state.screen.dialog is TaskDialog.HAND_IN


def test_a_refusal_goes_when_another_file_is_opened():
    app = App().do(opening.drop, "", "Due 12 March")
    assert app.state.screen.notice and not app.do(opening.drop, "", "2 4 1 3").state.screen.notice
