"""Making a lesson in the window, as a lecturer would."""

import errno
from pathlib import Path

import pygame
import pytest

from nqueens_viz.features.lessons import authoring, drafting, presenting
from nqueens_viz.features.lessons.draft import Authoring, Entry, FormField
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, read_lesson, shipped_lesson
from nqueens_viz.frontends.desktop.effects import notice_saves, run_effects
from nqueens_viz.frontends.desktop.loop import key_name
from nqueens_viz.specs.slide import Pointers
from nqueens_viz.state import display
from nqueens_viz.state.hooks import window_hooks
from tests.driver import App, text_faults
from tests.features.practice.student import Window
from tests.oracle import DATA

BY_HAND = '''# Week 3, by me
version = 3
title = "Mine"

# About the first
[[stop]]
n = 4  # small
point.row = [2]
caption.en = "One"
caption.zh = "一"

# About the second
[[stop]]
n = 5
to = 3
caption = """
Two
[[stop]]
# no comment"""
question = "Why?"
answer = "So."

[stop.reveal]
to = 4

[[stop]]
caption = "Three"
'''


class Desk(Window):
    def refresh(self):
        self.state = notice_saves(self.state)
        return super().refresh()

    def type(self, text):
        return self.do(display.type_text, text)

    @property
    def file(self):
        return Path(self.state.guide.lesson.path)

    @property
    def captions(self):
        on_disk = read_lesson(str(self.file))
        assert on_disk == self.state.guide.lesson
        return [slide.caption.text("en").split("\n")[0] for slide in on_disk.slides]


@pytest.fixture
def app(tmp_path):
    (tmp_path / "mine.toml").write_text(BY_HAND, "utf-8")
    return Desk(f"--lesson '{tmp_path / 'mine.toml'}'", (1280, 720))


def test_a_lesson_from_nothing(own_home):
    app = Desk("-n 6 -a bfs --step 5", (1280, 720)).keys("l").click("Add as a slide")
    app.type("The “queue” \\ 队列").keys("tab tab").type("Next?").keys("tab").type('"1"')
    app.keys("tab tab").type("Say so.").keys("enter").type("Wait.").click("Plays on").type("２０")
    app.keys("tab tab tab").type("Week 3").keys("enter")
    assert app.file == own_home / "lessons" / "week-3-lesson.toml"
    (slide,) = read_lesson(str(app.file)).slides
    words = [each.text("en") for each in (slide.caption, slide.question, slide.answer, slide.notes)]
    assert words == ["The “queue” \\ 队列", "Next?", '"1"', "Say so.\nWait."]
    assert (slide.spec.search.algorithm, slide.spec.target, slide.last) == ("bfs", 5, 20)
    assert slide.pace == "play"
    app.keys("up right").click("Add as a slide").type("Seven").keys("enter")
    assert app.captions == ["The “queue” \\ 队列", "Seven"]
    assert (app.state.slide.spec.search.puzzle.n, app.step) == (7, 1)
    assert Desk().keys("l").click("Week 3").captions == app.captions


def test_an_edit_changes_only_its_own_words(app):
    app.do(drafting.edit_slide, 0).keys("home").type("Number ").keys("enter")
    expected = BY_HAND.replace('"One"', '"Number One"').replace("version = 3", "version = 4")
    assert app.file.read_text("utf-8") == expected


def test_comments_move_with_their_stops_and_undo_brings_all_back(app):
    before = app.state.guide.lesson
    app.keys("j").do(authoring.move_slide, 1, -1)
    assert app.captions == ["Two", "One", "Three"]
    text = app.file.read_text("utf-8")
    assert (
        "# About the second\n[[stop]]\nn = 5" in text
        and "# About the first\n[[stop]]\nn = 4" in text
    )
    assert app.do(authoring.delete_slide, 0).captions == ["One", "Three"]
    assert app.click("Undo").captions == ["Two", "One", "Three"]
    assert app.keys("ctrl+z").state.guide.lesson == before
    assert app.file.read_text("utf-8") == BY_HAND


def test_notes_go_to_the_stop_and_not_its_reveal(app):
    app.do(drafting.edit_slide, 1).do(drafting.focus, FormField.NOTES, 0).type("Hm").keys(
        "ctrl+enter"
    )
    assert app.state.slide.notes.text("en") == "Hm" and app.state.slide.reveal.last == 4
    assert "Hm" in app.keys("j").words and "Hm" not in app.keys("f5 j").words


def test_a_slide_takes_a_new_picture(app):
    app.keys("up up a right").do(drafting.edit_slide, 0).click("New picture").keys("enter")
    spec = app.state.slide.spec
    assert (spec.search.puzzle.n, spec.search.algorithm, spec.target) == (6, "bfs", 1)
    assert app.captions == ["One", "Two", "Three"]
    assert app.state.slide.options.pointers == Pointers()  # they were about the old one


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_a_copy_of_ours_survives_an_edit_of_every_stop(name):
    app = Desk(f"--lesson {name}", settled=False).keys("l").click("Edit a copy")
    for number in range(len(shipped_lesson(name).slides)):
        assert not app.do(drafting.edit_slide, number).keys("enter").state.screen.dialog
    assert read_lesson(str(app.file)).slides == shipped_lesson(name).slides


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_lesson_reads_as_it_did(version, tmp_path):
    path = tmp_path / "old.toml"
    path.write_bytes((DATA / f"lesson-version-{version}.toml").read_bytes())
    before = read_lesson(str(path))
    app = Desk(f"--lesson '{path}'").keys("i").type("New").keys("enter")
    first, new, *others = read_lesson(str(app.file)).slides
    assert (first, *others) == before.slides and new.caption.text("en") == "New"


@pytest.mark.parametrize(
    ("fill", "said"),
    [
        (lambda app: app, "Type a caption"),
        (lambda app: app.type("A").keys("tab tab").type("Why?"), "needs an answer"),
        (lambda app: app.type("A").click("Steps on"), "after step 0"),
        (lambda app: app.type("A").click("Steps on").type("999"), "999"),
        (lambda app: app.type("A").click("Steps on").type("ten"), "number of the step"),
        (lambda app: app.type("A" * 400), "Caption would not fit"),
    ],
)
def test_a_bad_slide_stays_in_its_form(app, fill, said):
    fill(app.keys("i")).keys("enter")
    assert said in app.words and app.state.screen.dialog == "slide"
    assert app.file.read_text("utf-8") == BY_HAND


def test_a_full_disk_loses_nothing(app, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        assert "No space left" in app.keys("i").type("Precious").keys("enter").words
    assert app.file.read_text("utf-8") == BY_HAND
    assert app.keys("escape i enter").captions == ["One", "Precious", "Two", "Three"]


def test_a_file_saved_by_hand_keeps_the_place(app):
    app.do(presenting.go_to_slide, 1).keys("pagedown")
    app.file.write_text(BY_HAND.replace("# About the first", '[[stop]]\ncaption = "Zero"'), "utf-8")
    assert (app.refresh().state.guide.number, app.step) == (2, 1)
    app.file.write_text(BY_HAND.replace("Two", "Second"), "utf-8")
    assert "Second" in app.refresh().words and app.state.guide.number == 1


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"Why?"', "“Why?”", "Line 20 has the sign"),
        ('"Why?"', "“Why?”", 'plain " in its place'),
        ("n = 5", "n ＝ 5", "plain = in"),
        ("n = 5", "n =\u30005", "Line 14 has a wide or unbreakable space"),
        ("to = 3", "too = 3", "line 15"),
        ("to = 3", "pace = 3", "line 15"),
        ("n = 5", "n = ", "line 14"),
        ('title = "Mine"', "title = 2", "line 3"),
    ],
)
def test_a_mistake_by_hand_is_named_and_never_written_over(app, old, new, said):
    path, broken = app.file, BY_HAND.replace(old, new)
    path.write_text(broken, "utf-8")
    assert said in app.refresh().words and "One" in app.words
    assert "another program" in app.keys("i").type("More").keys("enter").words
    assert path.read_text("utf-8") == broken
    path.write_text(BY_HAND + "\n", "utf-8")
    assert app.refresh().keys("enter").captions == ["One", "More", "Two", "Three"]


def test_an_input_method_shows_its_letters_until_it_chooses(app):
    assert "duilie" in app.keys("i").do(display.compose, "duilie").words and app.canvas.caret
    assert "duilie" not in app.type("队列").words
    assert app.keys("enter").captions[1] == "队列"


@pytest.mark.parametrize("shift", [0, pygame.KMOD_SHIFT])
def test_no_letter_or_sign_is_a_command_in_the_form(app, shift):
    before = app.keys("i").state
    for code in range(ord(" "), ord("~") + 1):
        app.key(key_name(pygame.Event(pygame.KEYDOWN, key=code, scancode=0, mod=shift)))
        assert app.state == before, chr(code)


def test_a_clicker_cannot_move_the_lesson_beneath_the_form(app):
    app.do(drafting.edit_slide, 0).type("!").keys("pagedown f1 f5 enter")
    assert app.captions == ["One!", "Two", "Three"]


@pytest.mark.parametrize("text", ["word " * 70, "字" * 180])
def test_up_and_down_go_by_the_lines_on_screen(app, text):
    app.keys("i").do(drafting.focus, FormField.NOTES, 0).type(text).keys("home")
    carets = [
        app.keys(key).state.get(Authoring).draft.entries[FormField.NOTES].caret
        for key in ["down"] * 4 + ["up"] * 4
    ]
    assert 0 < carets[0] < carets[1] < carets[2] < carets[3] < len(text)
    assert carets[4:] == [*carets[2::-1], 0]


def test_a_form_closed_by_accident_comes_back_as_it_was(app):
    app.keys("i").type("Words").click("Has only words").keys("escape i enter")
    assert app.captions[1] == "Words" and not app.state.slide.has_picture


def lesson_text(*slides):
    """Each stop is a caption, perhaps followed by more lines of keys."""
    parts = (each.partition("\n") for each in slides)
    pieces = (f'[[stop]]\ncaption = "{caption}"\n{keys}\n' for caption, _, keys in parts)
    return 'version = 4\ntitle = "Mine"\n' + "".join(pieces)


def by_hand(app, *slides):
    app.file.write_text(lesson_text(*slides), "utf-8")
    return app.refresh()


def notes(app):
    slides = read_lesson(str(app.file)).slides
    return [f"{slide.caption.text('en')}{slide.notes.text('en')}" for slide in slides]


A, B, C = "A\nn = 4", "B\nn = 5", "C\nn = 5"


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize(
    ("slides", "form", "expected"),
    [
        ((B, C), 0, ["B!", "C"]),
        (("New", A, B, C), 2, ["New", "A", "B!", "C"]),
        ((C, A, B), 2, ["C", "A", "B!"]),
        (("B\nn = 6", A, C), 0, ["B!", "A", "C"]),
        ((A, "Renamed\nn = 5", C), 1, ["A", "Renamed!", "C"]),
        ((A, C), None, ["A", "B!", "C"]),
        ((A,), None, ["A", "B!"]),
        ((A, "Other\nn = 6", C), None, ["A", "B!", "Other", "C"]),
        ((A, "Either\nn = 5"), None, ["A", "B!", "Either"]),
        ((A, B + '\nnotes = "?"', C), None, ["A", "B!", "B?", "C"]),
        ((B, A, B, C), None, ["B", "B!", "A", "B", "C"]),
    ],
)
def test_typed_words_reach_no_other_slide(app, slides, form, expected, is_closed):
    by_hand(app, A, B, C).do(drafting.edit_slide, 1).do(drafting.focus, FormField.NOTES, 0).type(
        "!"
    )
    by_hand(app.keys("escape") if is_closed else app, *slides)
    if is_closed:
        assert ("brings the words back" in app.words) == (form is None)
        app.keys("i") if form is None else app.do(drafting.edit_slide, form)
    assert ("as a new slide" in app.words) == (form is None)
    assert notes(app.click("Save")) == expected
    assert not app.state.get(Authoring).kept


def test_a_deleted_slide_is_saved_whole(app):
    before = app.do(drafting.edit_slide, 0).type("!").state.guide.lesson.slides[0]
    assert by_hand(app, B).keys("enter").captions == ["One!", "B"]
    slide = app.state.slide
    assert (slide.spec, slide.options, slide.caption.text("zh")) == (
        before.spec,
        before.options,
        "一",
    )


def test_an_open_form_takes_up_what_was_edited_by_hand(app):
    by_hand(app, A, B).do(drafting.edit_slide, 1).type("!")
    assert "By hand" in by_hand(app, A, B + '\nto = 9\nnotes = "By hand"').words
    assert notes(app.keys("enter")) == ["A", "B!By hand"] and app.state.slide.last == 9


def test_a_slide_that_is_cut_and_pasted_back_gets_its_words(app):
    by_hand(app, A, B, C).do(drafting.edit_slide, 1).type("!")
    assert by_hand(by_hand(app, A, C), A, C, B).keys("enter").captions == ["A", "C", "B!"]


def test_a_save_in_the_frame_that_reads_the_file_again_does_not_undo_the_edit(app):
    by_hand(app, A, B, C).do(drafting.edit_slide, 1).type("!")
    app.file.write_text(lesson_text(B, C), "utf-8")
    (job,) = authoring.rereading(notice_saves(app.state))
    app.do(lambda state: job.done(authoring.save_slide(state), read_lesson(job.path)))
    assert "Try again" in app.words and app.captions == ["B", "C"]
    assert app.keys("enter").captions == ["B!", "C"]


def test_each_form_keeps_its_own_words(app, tmp_path):
    mine, other = app.file, tmp_path / "other.toml"
    other.write_text(BY_HAND, "utf-8")
    for number in (0, 2):
        app.do(drafting.edit_slide, number).type(f" {number}").keys("escape")
    app.keys("i").type("New").keys("escape").do(presenting.open_lesson, read_lesson(str(other)))
    assert app.do(drafting.edit_slide, 0).type("?").keys("enter").captions[0] == "One?"
    assert "New" not in app.keys("i").words.split()
    app.click("Cancel").do(presenting.open_lesson, read_lesson(str(mine)))
    app.do(authoring.move_slide, 0, 1).do(authoring.delete_slide, 2).click("Undo")
    for number in (1, 2):
        app.do(drafting.edit_slide, number).keys("enter")
    assert app.keys("i enter").captions == ["Two", "One 0", "Three 2", "New"]


def test_cancel_drops_the_words_of_one_form(app):
    app.do(drafting.edit_slide, 0).type("!").keys("escape")
    app.do(drafting.edit_slide, 2).type("!").click("Cancel")
    for number in (0, 2):
        app.do(drafting.edit_slide, number).keys("enter")
    assert app.captions == ["One!", "Two", "Three"]


def test_no_button_moves_when_the_kind_changes(app):
    def place():
        return next(each.box for each in app.text_shapes() if each.text == "Save")

    before = app.keys("i") and place()
    for kind in ("Has only words", "Steps on", "Is a still"):
        assert app.click(kind) and place() == before


def test_a_slide_tells_its_steps_though_the_one_before_had_none_to_tell():
    app = Desk("-n 4").keys("i").type("Start").keys("enter")
    assert not app.state.slide.options.sentence
    app.keys("m right i").type("On").click("Steps on").type("9").keys("enter")
    assert app.state.slide.options.sentence and app.state.slide.pace == "move"
    assert "Add this picture" in app.keys("y").words
    assert "Click a square" not in app.keys("i").type("Board").keys("enter").words


def test_keys_move_a_stop_as_far_as_the_end(app):
    assert app.keys("j shift+up shift+down*3").captions == ["Two", "Three", "One"]


def test_a_read_only_lesson_is_left_alone_and_its_copy_takes_the_words(app, monkeypatch):
    path = app.file
    monkeypatch.setattr("os.access", lambda each, _: each != path.resolve())  # root may write all
    assert "read-only" in app.keys("i").type("Kept").keys("enter").words
    app.keys("escape l").click("Edit a copy").keys("i enter")
    assert app.captions == ["One", "Kept", "Two", "Three"]
    assert app.state.guide.lesson.title.text("en") == "Mine (copy)"
    assert path.read_text("utf-8") == BY_HAND


def test_the_caret():
    entry = Entry.of("ab\ncd").at_line_end(-1).moved(-2).typed("X\x00")
    assert entry == Entry("aXb\ncd", 2)
    assert entry.deleted(1).deleted(-1) == Entry("a\ncd", 1)
    assert entry.selected().typed("y") == Entry("y", 1)
    assert Entry("a").deleted(-1) == Entry("a")


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_editor_fits(language, size):
    app = Desk(f"--lesson pruning --lang {language}", size, settled=False)
    for _ in range(5):
        app.do(authoring.copy_lesson)
    for keys in ("escape", "j", "l", "i", "enter"):
        assert text_faults(app.keys(keys).canvas, app.box) == []
    for number in range(len(app.state.guide.lesson.slides)):
        assert text_faults(app.do(drafting.edit_slide, number).canvas, app.box) == []
        assert text_faults(app.type("长 word " * 90).keys("enter").canvas, app.box) == []


def test_closing_the_window_loses_no_typed_words(own_home):
    def close(app):
        for hooks in window_hooks():
            app.do(hooks.closing)
        app.do(run_effects)
        return [each.read_text("utf-8") for each in own_home.glob("unsaved-slides*.txt")]

    assert close(App("-n 4").keys("i").do(display.type_text, "Saved as a slide")) == []
    app = App("-n 4").keys("i").do(display.type_text, "四皇后").keys("escape")
    assert close(app) == ["Caption: 四皇后\n"]
