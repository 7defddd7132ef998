import re
from dataclasses import replace

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.drawing.shapes import Checker, Strip
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import (
    SHIPPED_LESSONS,
    LessonDialog,
    check_ranges,
    shipped_lesson,
)
from nqueens_viz.runs.tree import Status
from nqueens_viz.specs.names import Switch
from nqueens_viz.specs.slide import Pointers
from nqueens_viz.state import choices, display, jobs, opening
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.views.widgets.grid import Grid
from tests.driver import App, text_faults


def where(app):
    run = app.state.guide
    return run.number, app.step, run.revealed


def at_stop(name, number, flags=""):
    return App(f"--lesson {name} {flags}").do(presenting.go_to_slide, number - 1)


def opened(tmp_path, *slides, version=3, flags="--present", **settings):
    text = f'version = {version}\ntitle = "."\n' + "".join(f"[[stop]]\n{e}\n" for e in slides)
    (tmp_path / "student.toml").write_text(text, "utf-8")
    return App(f"--lesson '{tmp_path / 'student.toml'}' {flags}", **settings)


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
@pytest.mark.thorough
def test_a_clicker_goes_to_the_end_and_back_the_same_way(name, language):
    check_ranges(shipped_lesson(name))
    app = App(f"--lesson {name} --lang {language} --present", (1024, 768))
    forwards = click_through(app, "right" if language == "en" else "down")
    assert forwards[-1][0] == len(shipped_lesson(name).slides) - 1
    assert click_through(app, "left" if language == "en" else "up") == forwards[::-1]


def test_the_answer_waits_for_the_next_click():
    app = at_stop("backtracking", 6)
    assert "What now?" not in app.words
    assert "What now?" in app.keys("pagedown*8").words
    assert "is now dead" not in app.words
    assert app.state.run.tree.status(app.step, (1, 3)) is Status.EXPANDING
    assert "is now dead" in app.keys("pagedown").words
    assert app.state.run.tree.status(app.step, (1, 3)) is Status.DEAD


@pytest.mark.thorough
def test_an_answer_that_plays_is_given_at_the_end_of_its_play():
    app = at_stop("dfs-vs-bfs", 5).keys("pagedown").wait(1)
    assert 200 < app.step < 15_720 and "573" not in app.words
    assert "The queue reaches 573" in app.keys("pagedown").words


def test_a_click_cuts_a_playing_range_short_and_a_detour_comes_back():
    app = at_stop("dfs-vs-bfs", 4).keys("pagedown").wait(1)
    assert 0 < app.step < 3000 == app.keys("pagedown").step
    assert app.keys("w up").state.puzzle == Puzzle(9)
    assert app.keys("pagedown").state.puzzle == Puzzle(8)


def test_a_detour_to_another_mode_has_its_usual_panels():
    assert visible_panels(at_stop("best-first", 3).keys("c").state) == ["sides", "chart"]
    assert "tree" in visible_panels(at_stop("dfs-vs-bfs", 5).keys("w").state)


def test_the_clicker_is_never_stuck_behind_a_count():
    app = App("--lesson dfs-vs-bfs", settled=False).keys("pagedown*60")
    assert where(app)[0] == len(shipped_lesson("dfs-vs-bfs").slides) - 1
    assert where(app.keys("pageup*60")) == (0, 0, False)


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_after_counting_ahead_no_stop_has_anything_to_wait_for(name):
    app = App(f"--lesson {name}")
    app.is_settled = False
    while not presenting.is_over(app.state, app.state.guide):
        assert jobs.all_jobs(app.keys("pagedown").state) == [] and app.state.pending is None
    assert app.do(choices.close_guide).state.work.ahead == {}


def test_a_count_begun_ahead_goes_on_when_its_stop_comes(tmp_path):
    app = opened(tmp_path, 'n = 4\ncaption = "a"', 'n = 13\ncaption = "b"', settled=False)
    app.finish(*jobs.all_jobs(app.state))
    ahead = jobs.all_jobs(app.state)
    assert ahead[0].extension.source == Puzzle(13)
    assert jobs.all_jobs(app.keys("right").state) == ahead


def test_arrows_are_the_clickers_only_while_a_lesson_is_presented():
    app = at_stop("backtracking", 7)
    assert where(app.keys("right")) == (6, 13, False)
    assert where(app.keys("f5 right")) == (7, 12, False)
    app.repeat("right")
    assert where(app) == (7, 12, False)
    assert app.do(choices.close_guide).keys("up").state.puzzle.n == 5


def test_the_list_of_stops_jumps_by_key_and_by_mouse(tmp_path):
    assert where(App("--lesson pruning --present").keys("j down*3 enter")) == (3, 1, False)
    app = opened(tmp_path, *(f'caption = "Part {number}"' for number in range(1, 61)))
    app.click("1 / 60").click(act(display.scroll_to, LessonDialog.SLIDE_LIST, 1)).click("Part 30")
    assert where(app)[0] == 29 and not app.state.screen.dialog


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "-n 5 -a best --random-costs 2 --maximize --prune forward --step 9 --show code --first",
        "-n 6 --block 1,1 --pin 2,3 --tree permutation --hide rejected --show unpruned --step 3",
        "-n 2 --cost-rows 1,20/3,4 -a bfs --goal-test generate --show square --square-test flags",
        "-n 6 --mode compare --compare dfs:none,best --step 40 --show log-scale",
        "-n 5 --mode board --queen 1,1 --queen 3,3",
        "--mode practice --ask-every-test --all-solutions",
        "--lesson backtracking",
    ],
)
def test_a_copied_stop_opens_as_what_was_on_screen(tmp_path, flags):
    app = App(flags)
    if app.state.guide:
        app.do(presenting.go_to_slide, 4)
    (copied,) = app.keys("k").state.effects
    again = opened(tmp_path, copied.text.removeprefix("[[stop]]\n"), flags="").state
    assert replace(again.spec, view=None) == replace(app.state.spec, view=None)
    assert visible_panels(again) == visible_panels(app.state)
    assert again.view.shown & set(Switch) == app.state.view.shown & set(Switch)
    assert again.view.square_test == app.state.view.square_test
    assert again.slide_options.pointers == app.state.slide_options.pointers


def test_the_sentence_and_counters_are_shown_only_where_they_are_asked_for(tmp_path):
    slide = 'n = 4\nfrom = 31\ncaption = "."\n'
    assert not re.search("Solution 1|Tested", opened(tmp_path, slide).words)
    assert re.search("Solution 1.* 26 Tested", opened(tmp_path, slide, version=1).words)
    words = opened(tmp_path, slide + 'sentence = true\ncounters = ["steps", "nodes"]').words
    assert re.search("Solution 1.* 31 Steps 27 Nodes checked", words) and "Tested" not in words


@pytest.mark.parametrize("version", [1, 3])
def test_an_open_question_hides_what_foretells_or_sums_up(tmp_path, version):
    slide = 'n = 4\nalgorithm = "bfs"\nfrom = 6\npanels = ["frontier", "square"]\ncaption = "."\n'
    slide += "sentence = true\n" * (version == 3)
    telling = ("Next comes the head", " next ", "Reads in a whole run")
    assert all(each in opened(tmp_path, slide, version=version).words for each in telling)
    app = opened(tmp_path, slide + 'question = "?"\nanswer = "!"', version=version)
    assert not any(each in app.words for each in telling)
    assert "Reads in a whole run" in app.keys("right").words


@pytest.mark.parametrize(
    "keys",
    [
        "square = [[2, 3]]",
        "row = [2]",
        "column = [3]",
        "diagonal = [[[3, 2], [1, 4]]]",
        "attacks = [2]",
        'numbers = "index"',
    ],
)
def test_a_pointer_marks_its_square_and_leaves_with_the_lecturer(tmp_path, keys):
    slide = 'n = 4\nfrom = 22\npanels = ["board"]\ncaption = "."\n'
    plain, app = (opened(tmp_path, slide + more).canvas.shapes for more in ("", f"point.{keys}"))
    (board,) = [each for each in plain if isinstance(each, Checker)]
    centre = Grid(board.box, 4).centre((2, 3))
    assert any(hasattr(e, "box") and e.box.holds(centre) for e in set(app) - set(plain))
    assert (
        opened(tmp_path, slide + f"point.{keys}").keys("a").state.slide_options.pointers
        == Pointers()
    )


def test_the_vector_and_the_stack_follow_the_search(tmp_path):
    slide = 'n = 4\nfrom = 26\npanels = ["board"]\ncaption = "."\npoint.{} = true'
    assert "x₁=2x₂=4x₃=?" in opened(tmp_path, slide.format("vector")).words.replace(" ", "")
    assert "solve() solve(2) solve(2, 4) The" in opened(tmp_path, slide.format("stack")).words


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_the_longest_words_fit_a_slide(tmp_path, size):
    long, lines = "word " * 63, "\\n".join(["word " * 15] * 8)
    asked = f'caption = "{long}"\nquestion = "{long}"\nanswer = "{long}"\n'
    slides = f'caption = "{long}"', f'{asked}text = "{lines}"', f"{asked}n = 8\nfrom = 9"
    assert len(click_through(opened(tmp_path, *slides, size=size), "right")) == 5


def test_a_character_that_cannot_be_drawn_is_named_and_the_lesson_opens(tmp_path):
    app = opened(tmp_path, 'caption = "x₁ xᵢ nⁿ ĉ ≤ ⌊ ⌋ c\u0302\u200b"')
    assert app.state.screen.notice == ()
    app = opened(tmp_path, 'n = 4\ncaption = "."', 'n = 4\ncaption = "🙂"', version=1)
    assert "Slide 2 has" in app.words and "U+1F642" in app.words


@pytest.mark.parametrize("unseen", "\u200b\xad\u200d\ufeff\u0301")
def test_a_caption_with_no_width_is_drawn(tmp_path, unseen):
    app = opened(tmp_path, f'n = 4\ncaption = "{unseen}"')
    assert app.painter.render(app.picture()).size == app.size


@pytest.mark.parametrize("pace", ["step", "play"])
def test_a_range_past_the_end_of_a_large_board_is_named_and_does_not_trap(tmp_path, pace):
    slide = '[[stop]]\nn = 13\ncaption = "."\n'
    text = (
        f'version = 1\ntitle = "."\n{slide}from = 64563913\nto = 99999999\npace = "{pace}"\n{slide}'
    )
    (tmp_path / "long.toml").write_text(text)
    app = App().do(opening.drop, str(tmp_path / "long.toml"))
    assert "There is no step 99,999,999" in app.keys("pagedown").words
    assert where(app.keys("pagedown*2")) == (1, 0, False)


def test_the_timeline_marks_no_solution_while_a_question_is_open():
    def has_marks():
        strips = [each for each in app.canvas.shapes if isinstance(each, Strip)]
        return any(each.color == app.canvas.theme.good for each in strips)

    app = App("--lesson pruning --stop 8")
    assert "And from the middle?" in app.words and not has_marks()
    app.keys("pagedown")
    assert has_marks()
