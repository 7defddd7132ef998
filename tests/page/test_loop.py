"""The page's Python, with a stand-in for the browser. Jobs really travel as pickles."""

import json
import sys
from collections import defaultdict
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from nqueens_viz.cli.window import state_at
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.features.board_editor.editing import completions
from nqueens_viz.features.export import actions
from nqueens_viz.features.export.request import Subject
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS
from nqueens_viz.features.practice import coursework, moves
from nqueens_viz.features.practice.mode import current_attempt
from nqueens_viz.files.settings import Settings
from nqueens_viz.frontends.web import worker
from nqueens_viz.frontends.web.loop import Loop, key_name
from nqueens_viz.launching import link_to
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.specs.fields import command_line
from nqueens_viz.state import choices, display, jobs, opening, slides
from nqueens_viz.state.screen import Page
from nqueens_viz.views import controller
from tests.driver import App, painter_at
from tests.oracle import DATA


class Browser:
    def __init__(self, flags, settings="", place=""):
        self.calls, self.started, self.now = defaultdict(list), {}, 1
        facts = {"address": "page", "fragment": quote(flags), "language": "en", "touch": False}
        facts |= {"settings": settings, "lessons": [], "task": "", "place": place}
        self.loop = Loop(self, state_at, json.dumps(facts))
        self.loop.resize(1280, 720, 1)

    def __getattr__(self, name):
        return lambda *values: self.calls[name].append(values)

    def measure(self, text, face, size):
        return painter_at(1).measure(text, Font(face, size))

    def attempts(self):
        return "{}"

    def start(self, number, job, needs_files):
        self.started[number] = job

    def frame(self, seconds=0.01):
        self.now += seconds
        self.loop.frame(self.now, True)
        return self

    def settled(self):
        while self.frame().started:
            number, job = self.started.popitem()
            self.loop.finished(number, worker.work(job, ignore_progress).data)
        return self

    def do(self, change, *arguments):
        self.loop.controller.apply(lambda state: change(state, *arguments))
        return self

    @property
    def state(self):
        return self.loop.controller.state


@pytest.mark.parametrize(
    "flags",
    [
        "-n 13 -a bfs --step 5000000",
        "-n 8 -a lifo --order middle --step end --show code --show python",
        "-n 7 -a best --random-costs 3 --step 600",
        "-n 6 --step end --show solutions --show families",
        "-n 6 --show square --step 40",
        "-n 7 --mode compare --compare dfs,dfs:forward --step end",
    ],
)
def test_a_worker_gives_what_a_thread_does(flags):
    browser, app = Browser(flags).settled(), App(flags, (1280, 720))
    assert browser.loop.controller.canvas.shapes == app.canvas.shapes


@pytest.mark.parametrize("text", ["2 4 1 3\n1 2 3 4", "1\n1 3\n1 4\n1 4 2", "...\n.#.\n...", "?"])
def test_what_is_pasted_comes_back_from_a_worker(text):
    browser, app = (
        Browser("-n 4").do(opening.drop, "", text),
        App("-n 4").do(opening.drop, "", text),
    )
    ours = browser.settled().state
    assert (ours.puzzle, ours.mode.name) == (app.state.puzzle, app.state.mode.name)
    assert ours.screen.notice == app.state.screen.notice and ours.run.final == app.state.run.final


def test_completions_come_back_from_a_worker():
    browser = Browser("-n 8 --mode board --queen 1,1")
    browser.loop.key("s", "KeyS", False, False, False)
    assert len(completions(browser.settled().state)) == 4


@pytest.mark.parametrize("flags", ["-n 5 --step 20", "--lesson pruning", "--mode practice"])
def test_all_that_is_offered_can_be_saved(flags, monkeypatch):
    monkeypatch.setattr(jobs, "LARGEST_QUICK_GROWTH", 6)
    browser = Browser(flags).settled()
    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(measure=browser.measure))
    subjects = actions.subjects_for(browser.state)
    for subject in subjects:
        browser.do(actions.choose, "subject", subject).do(actions.start).settled()
    assert len(browser.calls["photograph"]) == len(subjects) == 9


def test_the_preview_comes_from_a_worker_and_growth_is_copied_as_a_table(monkeypatch):
    monkeypatch.setattr(jobs, "LARGEST_QUICK_GROWTH", 6)
    browser = Browser("-n 4").do(actions.choose, "subject", Subject.GROWTH)
    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(measure=browser.measure))
    browser.loop.key("e", "KeyE", False, False, False)
    assert b"894" in actions.current_preview(browser.settled().state).image
    spots = browser.loop.controller.canvas.hotspots
    (copy,) = (e.action for e in spots if e.action and e.action.change is display.copy_table)
    ((text, html),) = browser.do(copy).frame().calls["copy"]
    assert "\n6\t4\t894\t" in text and ">894</td>" in html


def test_a_count_that_nobody_wants_is_ended_and_holds_up_no_file():
    browser = Browser("-n 15").frame().do(opening.drop, "", "2 4 1 3").frame()
    assert set(browser.started) == {0, 1}
    browser.loop.visit("-n 4")
    assert browser.frame().calls["stop"] == [(1,)]
    assert browser.frame(3).calls["stop"] == [(1,), (0,)]


@pytest.mark.parametrize(
    "flags",
    [
        "-n 8 -a bfs --step 6000 --show log",
        "-n 5 --block 1,1 --pin 3,3 --cost-rows 1,2,3,4,5/5,4,3,2,1/1,1,1,1,1/2,2,2,2,2/9,8,7,6,5",
        "-n 5 --mode practice --step 9 --began 4 --order right",
    ],
)
def test_a_link_is_a_moment(flags):
    spec = App(flags).state.spec
    fragment = link_to("page", command_line(spec)).partition("#")[2]
    assert state_at(fragment, Settings(), Page()).spec == spec


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--program a.py", "cannot hold --program"),
        ("--board=/site/x", "cannot hold --board"),
        ("--lesson /etc/lesson.toml", "backtracking"),
        ("--help", "cannot hold --help"),
        ("-hn4", "cannot hold -hn4"),
        ("-n 99", "99"),
        ("-n 4 --step 79", "78"),
        ("-n '4", "left open"),
        ("<b>hello</b>", "<b>hello</b>"),
    ],
)
def test_a_bad_link_gets_a_message(flags, cause):
    browser = Browser(flags).frame()
    notice = browser.calls["show"][-1][3]
    assert notice.startswith("This link cannot be opened") and cause in notice
    assert browser.state.is_welcome


def test_settings_are_kept_and_damaged_ones_ignored():
    browser = Browser("-n 4", "{damaged")
    browser.loop.key("t", "KeyT", False, False, False)
    ((kept,),) = browser.calls["remember"]
    assert Browser("", kept).state.settings == Settings("en", "dark")


def test_a_frame_names_the_shapes_that_the_last_one_had():
    browser = Browser("-n 4 --step 9").frame().frame()
    (*_, first, order), (*_, second, same) = (json.loads(e) for (e,) in browser.calls["paint"])
    assert len(first) == len(order) > 100 and second == [] and same == order


@pytest.mark.parametrize(
    ("key", "code", "is_shifted", "name"),
    [
        ("ArrowLeft", "ArrowLeft", True, "shift+left"),
        ("S", "KeyS", False, "s"),
        ("ы", "KeyS", False, "s"),
        ("Process", "KeyS", False, "s"),
        ("é", "Digit2", False, "2"),
        ("+", "Equal", True, "+"),
        ("?", "Slash", True, "?"),
        ("PageDown", "PageDown", False, "pagedown"),
        ("Shift", "ShiftLeft", True, ""),
    ],
)
def test_key_names(key, code, is_shifted, name):
    assert key_name(key, code, is_shifted, False) == name


def test_a_link_names_a_lessons_stop_and_opens_when_it_is_pasted():
    browser = Browser("--lesson backtracking --stop 6")
    browser.loop.key("c", "KeyC", False, True, False)
    ((link, _),) = browser.calls["copy"]
    other = Browser("-n 5")
    other.loop.paste(link)
    assert other.state.guide == browser.state.guide and other.state.guide.number == 5


@pytest.mark.parametrize("flags", ["--stop 2", "--lesson pruning --stop 99"])
def test_a_stop_that_is_not_there(flags):
    assert "needs a --lesson" in Browser(flags).frame().calls["show"][-1][3]


def test_a_wait_ends_when_it_is_cancelled_or_its_worker_dies():
    assert App("-n 13", settled=False).keys("end").click("Cancel").state.pending is None
    browser = Browser("-n 13 --step end").frame()
    assert browser.state.pending == "end"
    browser.loop.died(0, "no memory")
    assert "no memory" in browser.frame().calls["show"][-1][3] and browser.state.pending is None


def break_drawing(monkeypatch, when):
    draw = controller.draw_screen

    def broken(canvas, state, box):
        return 1 / 0 if when(state, box) else draw(canvas, state, box)

    monkeypatch.setattr(controller, "draw_screen", broken)


def test_a_picture_that_fails_gives_way_to_the_last_one(monkeypatch):
    browser = Browser("-n 4 --step 5").frame()
    break_drawing(monkeypatch, lambda state, box: state.position == 6)
    browser.loop.key("ArrowRight", "ArrowRight", False, False, False)
    assert browser.frame().frame().state.position == 5
    assert "back at the last one. ZeroDivisionError" in browser.calls["show"][-1][3]
    browser.loop.key("ArrowLeft", "ArrowLeft", False, False, False)
    assert browser.frame().state.position == 4


def test_a_result_that_cannot_be_drawn_is_not_worked_out_again(monkeypatch):
    break_drawing(monkeypatch, lambda state, box: state.timeline.is_complete)
    browser = Browser("-n 13").settled()
    assert browser.state.n == 13 and "ZeroDivisionError" in browser.calls["show"][-1][3]


def test_a_plain_board_is_shown_when_no_earlier_picture_can_be(monkeypatch):
    break_drawing(monkeypatch, lambda state, box: state.n == 6 and box.width > 1000)
    browser = Browser("-n 6").frame()
    assert browser.state.n == 4 and "plain board" in browser.calls["show"][-1][3]


@pytest.mark.parametrize("lesson", ["pruning", (DATA / "lesson-version-3.toml").read_text("utf-8")])
def test_a_reload_returns_to_the_slide(lesson):
    browser = Browser("-n 5")
    if lesson in SHIPPED_LESSONS:
        browser.do(presenting.open_shipped, lesson)
    else:
        browser.do(opening.drop, "", lesson).settled()
    while not browser.state.guide.revealed:
        browser.do(slides.click, 1).settled()
    (place,) = browser.calls["keep_place"][-1]
    assert Browser("-n 5", place=place).state.guide[:3] == browser.state.guide[:3]
    assert browser.do(choices.close_guide).frame().calls["keep_place"][-1] == ("",)


def test_a_reload_returns_to_the_exercise_even_if_the_browser_keeps_no_record():
    browser = Browser("--mode practice").do(coursework.open_exercise, "queue")
    (place,) = browser.do(moves.show_me).frame().calls["keep_place"][-1]
    again = Browser("", place=place).frame().state
    assert (current_attempt(again), again.position) == (
        current_attempt(browser.state),
        browser.state.position,
    )
