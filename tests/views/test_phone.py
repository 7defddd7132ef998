"""A phone, both ways up: everything fits, suits a thumb, and needs nothing but taps."""

import re
import shlex
from itertools import combinations, product
from pathlib import Path

import pytest

from nqueens_viz.drawing.shapes import Text
from nqueens_viz.features.board_editor import editing
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, LessonDialog
from nqueens_viz.features.practice import coursework, moves
from nqueens_viz.features.practice.mode import shows_exercises
from nqueens_viz.features.practice.questions import question
from nqueens_viz.features.student_program import launching
from nqueens_viz.features.student_program.launching import ProgramDialog
from nqueens_viz.language.catalogue import LANGUAGES, message, words
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import PANELS, ModeName
from nqueens_viz.state import display, opening, slides
from nqueens_viz.state.actions import act, notify
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import Camera
from nqueens_viz.views.scale import is_compact, scale_for
from nqueens_viz.views.widgets.controls import THUMB
from tests.driver import App, marks_of, text_faults
from tests.random_use import DIALOG_NAMES

DATA = Path(__file__).parents[1] / "data"
UPRIGHT, ON_ITS_SIDE = (390, 780), (780, 390)
OTHERS = ((360, 640), (844, 340), (768, 1024))
both_ways = pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE])
every_size = pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE, *OTHERS])
both_languages = pytest.mark.parametrize("language", LANGUAGES)
screens = pytest.mark.parametrize(
    ("size", "language"),
    [*product((UPRIGHT, ON_ITS_SIDE), LANGUAGES), (OTHERS[0], "en"), (OTHERS[1], "zh")],
)


def phone(flags="", size=UPRIGHT, language="en"):
    return App(f"{flags} --lang {language}", size, by_touch=True)


def faults(app):
    found = text_faults(app.canvas, app.box)
    controls = [spot.box for spot in app.canvas.hotspots if spot.is_control]
    found += [f"small: {box}" for box in controls if min(box.size) < THUMB - 0.01]
    found += [f"off the screen: {box}" for box in controls if not app.box.encloses(box)]
    if not app.state.screen.notice:  # which floats above them
        pairs = combinations((box.inset(0.5) for box in controls), 2)
        found += [
            f"controls overlap: {one}, {other}" for one, other in pairs if one.overlaps(other)
        ]
    return found


def offers(app, action):
    return any(spot.action == action for spot in app.canvas.hotspots)


def test_type_keeps_its_size_in_a_small_page_and_only_there():
    app = phone()
    assert scale_for(app.state, 1170, 2340, 3) == scale_for(app.state, 2340, 1170, 3) == 3
    assert is_compact(phone(size=(820, 1180)).state, phone(size=(820, 1180)).box)
    tablet = phone(size=(1024, 768))
    assert not is_compact(tablet.state, tablet.box) and not text_faults(tablet.canvas, tablet.box)
    window = App(size=UPRIGHT)
    assert not is_compact(window.state, window.box)


@every_size
@both_languages
@pytest.mark.thorough
def test_each_mode_fits(size, language):
    assert not faults(phone("", size, language))
    for n in (4, 8):
        app = phone(f"-n {n}", size, language)
        for keys in [
            "right*9",
            "s",
            "end",
            "a",
            "right*30",
            "end",
            "c",
            "right*40",
            "end",
            "p",
            "n",
            "h",
            "h",
            "h",
            "m",
            "n",
            "y",
        ]:
            assert not faults(app.keys(keys).wait(2, 2)), (n, keys)


@screens
@pytest.mark.thorough
def test_each_panel_fits(size, language):
    for mode, keys in ((ModeName.WATCH, "s"), (ModeName.COMPARE, "c end")):
        for panel in panels_of(mode):
            app = phone("-n 6", size, language).keys(keys).wait(2, 2)
            if PANELS[panel].is_extra:
                assert not faults(app.do(display.show_panel, panel)), panel
            assert not faults(app.do(display.enlarge, panel)), panel


@screens
@pytest.mark.thorough
def test_every_page_of_every_dialog_fits(size, language):
    app = phone(f"--lesson {SHIPPED_LESSONS[0]}", size, language)
    for keys in ("pagedown*3", "p", "y"):
        app.do(display.close_dialog).keys(keys)
        assert app.keys("i").state.screen.dialog is None  # slides are made in the window alone
        for dialog in (each for each in DIALOG_NAMES if each is not LessonDialog.SLIDE):
            app.do(display.open_dialog, dialog).do(display.scroll_to, dialog, 0)
            assert not faults(app), dialog
            while offers(app, turn := act(display.scroll_to, dialog, app.state.scroll[dialog] + 1)):
                assert not faults(app.click(turn)), dialog
        app.click(act(display.dismiss_dialog))
    assert not faults(app.do(notify, message("notice.watching")))


@screens
@pytest.mark.thorough
def test_every_lesson_is_completed_by_taps(size, language):
    app = phone("", size, language)
    for name in SHIPPED_LESSONS:
        app.do(presenting.open_shipped, name)
        while offers(app, on := act(slides.click, 1)):
            assert not faults(app.click(on)), (name, app.state.guide.number + 1)
        assert presenting.is_over(app.state, app.state.guide)
        assert not app.click(app.canvas.say("lessons.end")).state.guide


def answer_by_a_tap(app):
    mode = app.state.mode
    answer = question(app.state, mode).answer
    if answer.kind is Kind.EXPAND:
        app.click(act(moves.pick_node, answer.queens))
    elif answer.kind is Kind.PLACE and not mode.rules.every_test:
        app.click(act(moves.choose_square, (len(answer.queens), answer.queens[-1])))
    else:
        verdicts = {Kind.PLACE: moves.say_safe, Kind.REJECT: moves.say_refused}
        app.click(act(verdicts.get(answer.kind, moves.say_finished)))


@both_ways
@both_languages
@pytest.mark.parametrize("keys", ["p", "p m", "a p"])
@pytest.mark.thorough
def test_a_practice_is_completed_by_taps(size, language, keys):
    app = phone("-n 4", size, language).keys(keys)
    if shows_exercises(app.state):
        app.click(act(coursework.practise_freely))
    while moves.is_picking(app.state):
        answer_by_a_tap(app)
    app.click(act(moves.choose_square, (1, 4)))
    while question(app.state, app.state.mode):
        assert not faults(app) and len(app.state.mode.wrong_moves) == 1
        answer_by_a_tap(app)
    assert not faults(app.click(act(moves.review, 0))) and app.state.mode.reviewing


@every_size
def test_a_students_work_fits(size):
    app = phone(f"--program {shlex.quote(str(DATA / 'programs' / 'one-diagonal.py'))}", size)
    assert not faults(app.click(act(launching.next_mistake, 1))) and app.step
    assert not faults(app.click("Choose another line"))
    app = phone("-n 4", size).do(opening.drop, "", "2 4 1 3\n1 2 3 4\n1 3 2 4\n")
    assert app.state.mode.name == "marking" and not faults(app)


@every_size
def test_a_cost_is_typed_by_taps(size):
    app = phone("-n 4", size).keys("y").click("Cost").click(act(editing.use_tool, (2, 3)))
    app.click(act(editing.type_cost, "4")).click(act(editing.type_cost, "2"))
    assert app.state.puzzle.costs[1][2] == 42 and not faults(app)


@both_ways
def test_the_menu_leads_to_all_that_the_wide_header_does(size):
    app = phone("", size).click(act(display.open_dialog, Dialog.MENU))
    assert "Keys" not in app.words
    app.click("Branch and bound (BFS)").click("Files")
    assert app.state.screen.dialog == "export" and app.state.search.algorithm == "bfs"
    app.click(act(display.open_dialog, Dialog.MENU)).click("Practice")
    assert app.state.mode.name == "practice" and not app.state.screen.dialog


def test_a_swipe_turns_a_page_and_presses_no_button_on_its_way():
    app = phone(f"--lesson {SHIPPED_LESSONS[0]}", (360, 640)).do(presenting.list_slides)
    app.swipe(app.box.centre, 0, -150)
    assert app.state.scroll[LessonDialog.SLIDE_LIST] == 1 and app.state.guide.number == 0


def test_a_drag_does_the_work_of_the_wheel():
    app = phone("-n 6").keys("s 7")
    step, log = app.step, next(spot.box for spot in app.canvas.hotspots if spot.wheel)
    app.swipe((log.centre[0], log.y + 5), 0, 100)
    assert app.state.scroll["log"] > 0 and app.step == step


def test_a_finger_finds_a_node_that_it_only_comes_near():
    app = phone("-n 4").keys("end").wait(2, 2)
    box = marks_of(app.tree)[(4,)]
    app.tap((box.right + 8, box.centre[1]))
    assert app.state.snapshot.queens == (4,) and app.state.camera == Camera()


def test_in_compare_a_tap_shows_the_board_of_a_node():
    app = phone("-n 4").keys("c end").wait(2, 2)
    app.tap(marks_of(app.trees[0])[(2,)].centre).move(None)
    assert app.hovered().preview == (2,)
    assert not app.tap((1, 1)).hovered()


def test_no_sentence_on_screen_speaks_of_a_mouse_or_a_key():
    tables = ("practice.", "editing.", "lessons.", "panel.", "notice.", "welcome.", "compact.")
    for key, sentence in words("en", ("by_touch",)).sentences.items():
        if key.startswith(tables):
            assert not re.search(r"(?i)\b(click|press|hover|wheel|F5)", sentence), key


@screens
@pytest.mark.parametrize("prompt", [None, "How many queens would you like to put on the board?"])
@pytest.mark.thorough
def test_a_programs_question_is_shown_whole(size, language, prompt, tmp_path):
    reading = f"N = int(input({prompt!r}))" if prompt else "import sys; N = int(sys.argv[1])"
    source = (DATA / "programs" / "one-diagonal.py").read_text().replace("N = 4", reading)
    (tmp_path / "queens.py").write_text(source)
    app = phone(f"--program {shlex.quote(str(tmp_path / 'queens.py'))}", size, language)
    asked = prompt or app.canvas.say("student.which_arguments")
    assert app.state.screen.dialog is ProgramDialog.INPUT and faults(app) == []
    in_dialog = app.canvas.shapes[app.canvas.layers[-1] :]
    shown = "".join(each.text for each in in_dialog if isinstance(each, Text))
    assert asked.replace(" ", "") in shown.replace(" ", "")
