"""What a lecturer needs at the podium, and the class in the back row."""

import pytest

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Text
from nqueens_viz.features.export import actions as exporting
from nqueens_viz.features.export.preparing import file_name
from nqueens_viz.features.export.request import FileType, Subject
from nqueens_viz.features.lessons import drafting, presenting
from nqueens_viz.features.lessons.draft import FormField
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, shipped_lesson
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.runs.tree import Status
from nqueens_viz.state import display, opening
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.views.presenter import SIZE, draw_presenter
from nqueens_viz.views.widgets.canvas import Canvas
from tests.driver import App, marks_of, text_faults
from tests.random_use import DIALOG_NAMES

HD = (1280, 720)


def slides_of(name, app):
    lesson = shipped_lesson(name)
    for number in range(len(lesson.slides)):
        for is_answered in (False, True):
            yield app.do(presenting.reopen, lesson, number, is_answered)


@pytest.mark.parametrize("language", ["en", pytest.param("zh", marks=pytest.mark.thorough)])
@pytest.mark.parametrize("name", SHIPPED_LESSONS[:1])
def test_no_presented_text_is_under_20_pixels(name, language):
    for app in slides_of(name, App(f"--present --lang {language}", HD)):
        assert min(each.font.size for each in app.text_shapes()) * app.painter.scale >= 19.99
        assert not text_faults(app.canvas, app.box)


@pytest.mark.thorough
@pytest.mark.parametrize("name", SHIPPED_LESSONS[1:])
def test_nor_in_the_other_lessons(name):
    for app in slides_of(name, App("--present", HD)):
        small = [e.text for e in app.text_shapes() if e.font.size * app.painter.scale < 19.99]
        assert all(each.lstrip("+−").isdecimal() for each in small)  # on a crowded board


def test_larger_text_is_larger_while_presenting():
    app = App("--present", HD)
    usual = app.painter.scale
    assert app.keys("ctrl++").painter.scale > 1.14 * usual


def test_two_short_points_leave_compare_its_width():
    slide = '[[stop]]\nn = 6\nmode = "compare"\nfrom = 200\npanels = ["sides"]\ncaption = "-"\n'
    bare, listed = (
        App("--present", HD).do(opening.drop, "", slide + more).trees[0].box
        for more in ("", 'text = "One path\\nA whole level"')
    )
    assert listed.width >= bare.width and listed.height > 0.8 * bare.height


@pytest.mark.parametrize("size", [(390, 664), (360, 640)])
def test_on_a_phone_the_tree_above_the_solutions_can_be_read(size):
    assert App("--lesson backtracking --stop 12", size, by_touch=True).tree.box.height > 120


@pytest.mark.parametrize(
    "arguments",
    [
        "-n 8 -a bfs --step 7701",
        "-n 8 --step 982",
        "-n 8 --step 300",
        "-n 7 -a bfs --step 900",
        "-n 6 --step end",
        "-n 6 -a lifo --step 400",
        "-n 5 --step end",
    ],
)
@pytest.mark.parametrize("size", [HD, (1920, 1080), (1024, 768)])
def test_a_row_of_the_tree_is_drawn_in_one_way(arguments, size):
    app = App(arguments, size)
    now, tree, marks = app.state.snapshot, app.state.run.tree, marks_of(app.tree)
    path = {now.queens[:depth] for depth in range(len(now.queens) + 1)}
    for depth in range(1, app.state.n + 1):
        row = [node for node in marks if len(node) == depth and not path & {node, node[:-1]}]
        crosses = [node for node in row if tree.status(now.step, node) is Status.REJECTED]
        for kind in (crosses, set(row) - set(crosses)):
            assert len({round(marks[node].width, 3) for node in kind}) <= 1, depth
        finished = [
            node
            for node in marks
            if len(node) == depth - 1 and tree.status(now.step, node) is Status.DEAD
        ]
        rejected = {
            child
            for node in set(finished) - path
            for child, is_placed in tree.children(node)
            if not is_placed
        }
        assert len(rejected & set(crosses)) in (0, len(rejected)), depth


def presenter_words(app):
    canvas, whole = Canvas(app.state, app.measure), Box(0, 0, *SIZE)
    draw_presenter(canvas, app.state, whole, 754, 16 / 9)
    assert not text_faults(canvas, whole)
    return " ".join(each.text for each in canvas.shapes if isinstance(each, Text))


def test_the_presenter_reads_the_notes_and_the_answer_and_the_class_does_not():
    app = App("--lesson backtracking --stop 3 --present", HD)
    slide, words = app.state.slide, presenter_words(app)
    for text in (slide.answer, slide.notes):
        start = "".join(text.text("en").split()[:4])  # a raised digit is a text of its own
        assert start in words.replace(" ", "") and start not in app.words.replace(" ", "")
    assert "12:34" in words and "3 / 15" in words and "not yet shown" in words
    assert app.state.guide.next_slide(app.state).guide.progress == "4 / 15"


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_note_fits_the_presenters_window(language):
    for name in SHIPPED_LESSONS:
        for app in slides_of(name, App(f"--present --lang {language}", HD)):
            assert presenter_words(app)


def test_two_displays_share_the_lecture_and_losing_one_does_not_end_it():
    def with_displays(count):
        return app.do(lambda state: state.with_screen(displays=count)).state.screen

    app = App("--lesson backtracking", HD)
    assert not with_displays(2).shows_notes
    screen = app.click("Present").state.screen
    assert (screen.slides_display, screen.shows_notes) == (1, True)
    assert app.keys("shift+d").state.screen.slides_display == 0
    screen = with_displays(1)
    assert screen.presenting and screen.slides_display is None and not screen.shows_notes
    assert with_displays(2).shows_notes
    screen = app.do(display.show_notes, False).state.screen
    assert screen.presenting and not screen.shows_notes


def test_n_can_be_typed_and_a_large_one_goes_to_local_search():
    app = App("-n 4", HD).click("N = 4").keys("1 2 enter")
    assert (app.state.n, app.state.mode.name) == (12, "watch")
    app.keys("shift+n 1 0 0 enter")
    assert (app.state.n, app.state.mode.name) == (100, "repair") and "local search" in app.words
    assert app.keys("shift+n 3 7 enter").state.n == 37
    app.keys("shift+n 5 0 0 0 enter")
    assert app.state.n == 37 and app.state.screen.typed == "5000" and "1,000" in app.words
    assert app.keys("escape shift+n 8 enter").state.mode.name == "repair"
    assert app.keys("c").state.n == 8


OPENED_FROM = {
    "homework_title": "homework",
    "enter_score": "class",
    "choose_owner": "class",
    "points": "upload",
}


@pytest.mark.parametrize("dialog", DIALOG_NAMES)
def test_escape_closes_every_dialog(dialog):
    app = App("--lesson backtracking --present", HD).do(display.open_dialog, dialog)
    assert app.keys("escape").state.screen.dialog == OPENED_FROM.get(dialog)
    assert app.state.screen.presenting


def test_go_to_counts_tests_in_compare():
    app = App("-n 8 --mode compare", HD).keys("g")
    assert "Go to a test" in app.words and "From 0 to 15,720" in app.words
    assert "no test 15,721" in app.keys("1 5 7 2 1 enter").words
    assert "Test 900 of 15,720" in app.keys("escape g 9 0 0 enter").words


def test_local_search_keeps_its_chart_inside_a_lesson():
    app = App("--lesson backtracking --stop 6", HD)
    before = display.visible_panels(app.state)
    assert "Attacking pairs" in app.keys("z").words
    assert display.visible_panels(app.keys("w").state) == before


def test_every_way_in_can_be_found():
    assert ChooseFile() in App("", HD).click("Open your own solver…").state.effects
    assert ChooseFile() in App("-n 5", HD).keys("ctrl+o").state.effects
    assert ChooseFile() in App("-n 5", (800, 600)).keys("d").click("Open…").state.effects
    assert App("", HD).click("Try it yourself").state.mode.shows_list
    app = App("-n 5 --step 9", HD).click("Practice")
    assert app.state.mode.shows_list
    assert app.click("From this step (9)").step == 9 and not app.state.mode.shows_list


def test_the_two_searches_have_both_their_names_where_they_are_chosen():
    for app in (App("-n 4", HD), App("-n 4", (800, 600)).keys("v")):
        assert "Backtracking (DFS)" in app.words and "Branch and bound (BFS)" in app.words


def test_variants_are_folded_away_unless_one_is_in_use():
    app = App("-n 4", HD).keys("v")
    assert "Forward checking" not in app.words
    assert app.click("More options").click("Forward checking").state.puzzle.prune == "forward"
    app.keys("escape v").click("Test each square")
    assert "Forward checking" in app.words


def exported(app, **choices):
    for name, value in choices.items():
        app.do(exporting.choose, name, value)
    return exporting.request(app.state)


@pytest.mark.parametrize(("step", "log", "tree"), [(31, (0, 31), 31), (0, (0, "end"), "end")])
def test_an_export_defaults_to_what_is_on_screen(step, log, tree):
    export = exported(App(f"--step {step}"), subject=Subject.LOG, file_type=FileType.CSV)
    assert (export.first, export.last) == log
    assert exported(App(f"--step {step}"), subject=Subject.TREE).first == tree


def test_in_a_lesson_it_defaults_to_the_slides_named_after_the_title():
    export = exported(App("--lesson backtracking --stop 3"))
    assert file_name(export) == "backtracking-on-4-queens-slides.pdf"


def test_a_slides_form_lets_the_answer_advance_the_picture():
    def typed(text):
        return app.do(display.type_text, text).keys("tab")

    app = App("-n 4 --step 12", HD).keys("i")
    for text in ("Stuck", "", "What now?", "Backtrack", "5"):
        typed(text)
    assert "must be later" in app.keys("ctrl+s").words
    app.keys("shift+tab backspace").do(display.type_text, "13").keys("ctrl+s").do(run_effects)
    assert app.step == 12 and app.keys("pagedown").wait(1).step == 13
    assert "reveal = {to = 13}" in app.state.guide.lesson.text
    app.do(drafting.edit_slide, 0).do(drafting.focus, FormField.REVEAL_TO, 2)
    app.keys("backspace*2 ctrl+s").do(run_effects)
    assert "reveal" not in app.state.guide.lesson.text
