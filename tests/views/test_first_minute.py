"""The first screen, the controls, play that can be followed, and a lesson that is left."""

import re
from itertools import pairwise

import pytest

from nqueens_viz.drawing.shapes import Checker, Dots, Icon
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, LessonDialog
from nqueens_viz.features.practice import moves
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import choices, display, opening, playback
from nqueens_viz.state.actions import act
from nqueens_viz.views.wide import DRAW
from tests.driver import App, text_faults
from tests.random_use import DIALOG_NAMES

SCREEN = (1280, 720)
RULE = "none attacks another. A queen attacks"


def places(app):
    return {spot.box for spot in app.canvas.hotspots if spot.box.y > app.box.bottom - 50}


@pytest.mark.parametrize("size", [(800, 600), (1024, 688), (1280, 640), SCREEN, (1920, 1080)])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_first_screen_fits_and_gives_no_answer(language, size):
    app = App(f"--lang {language}", size)
    assert app.state.is_welcome and text_faults(app.canvas, app.box) == []
    board = max((e.box for e in app.canvas.shapes if isinstance(e, Checker)), key=lambda e: e.width)
    icons = [each for each in app.canvas.shapes if isinstance(each, Icon)]
    assert [each.name for each in icons if board.holds(each.box.centre)] == ["queen"]


def test_it_offers_three_ways_in():
    assert App().click("Watch the search").state.playback.direction == 1
    assert App().click("Try it yourself").state.mode.shows_list
    assert App().click("Start lesson 1").state.guide.number == 0
    assert not App("-n 4").state.is_welcome and RULE in App().words


@pytest.mark.parametrize(
    "control", ["Play", "Step", "Branch and bound (BFS)", "Backtracking (DFS)", "Compare"]
)
def test_any_control_simply_starts_and_it_never_comes_back(control):
    assert RULE not in App().click(control).keys("w home").words


def test_a_click_on_a_square_does_something():
    app = App(size=SCREEN)
    app.press((100, 130))
    assert app.state.screen.welcome_queen == (1, 1) and app.state.is_welcome
    app.keys("right").press((100, 130))
    assert "To place them yourself" in app.words


@pytest.mark.parametrize("flags", ["", "-a bfs", "--ask-every-test", "--random-costs 2"])
def test_no_button_of_practice_moves_and_show_me_never_wipes_the_attempt(flags):
    app = App(f"--mode practice {flags}", SCREEN)
    if not flags:  # it opens on the exercises
        app.click("Free practice: Depth-first, N = 4")
    first, steps = places(app), []
    at = next(e.box.centre for e in app.canvas.hotspots if e.action == act(moves.show_me))
    for _ in range(110):
        app.press(at)
        steps.append(app.step)
        assert places(app) == first
    assert steps == sorted(steps) and "Finished" in app.words


def test_play_and_pause_have_one_place():
    app = App("-n 6", SCREEN)
    assert places(app) == places(app.keys("space"))


def test_help_explains_the_picture_before_the_keys():
    app = App("-n 8", SCREEN).keys("f1")
    assert "Dead: all its children have been tested." in app.words and "PgDn" not in app.words
    assert "PgDn" in app.click("Keys").words


def test_the_commands_help_leads_with_examples(run):
    text = run("--help")[1]
    assert text.index("examples:") < text.index("the puzzle:") < text.index("the search:")
    assert "--max-steps" not in text.partition("examples:")[0]


def test_each_lesson_says_what_it_teaches():
    app = App().keys("l")
    assert all(app.canvas.say(f"teaches.{name}") in app.words for name in SHIPPED_LESSONS)


def test_the_speed_suits_the_run_until_it_is_set():
    app = App("-n 4")
    assert [playback.speed(app.keys(keys).state) for keys in ("", "up*4", "f", "f")] == [
        2,
        200,
        10,
        200,
    ]
    assert playback.speed(app.keys("- down*3").state) == 100


@pytest.mark.parametrize(
    ("name", "summary"),
    [("bfs", r"Expanding level \d; \d+ waiting"), ("dfs", r"Searching beneath \(\d, \d\)")],
)
def test_quick_play_is_summed_up(name, summary):
    app = App(f"-n 8 -a {name} --step 4000").keys("space")
    assert all(re.search(summary, app.wait(0.1).words) for _ in range(10))
    assert not re.search(summary, app.keys("space").words)


def test_fast_play_shows_the_very_step_once_it_is_paused():
    app = App("-n 8 --mode compare --speed 1000", SCREEN).keys("space")
    for _ in range(30):
        assert app.wait(1 / 60).words
    still = App(f"-n 8 --mode compare --speed 1000 --step {app.keys('space').step}", SCREEN)
    assert app.canvas.shapes == still.canvas.shapes


@pytest.mark.parametrize("n", [6, 8, 10])
def test_the_pile_of_blocks_never_shrinks_while_its_queue_grows(n):
    app, seen = App(f"-n {n} --mode compare", SCREEN), []
    for share in range(1, 50):
        app.do(playback.scrub, (share / 50) ** 2)
        floor, fill = app.trees[1].box.bottom, app.canvas.theme.fills[1]
        dots = [e for e in app.canvas.shapes if isinstance(e, Dots) and e.y > floor]
        area = sum(len(each.xs) * each.size**2 for each in dots if each.color == fill)
        seen.append((app.state.timeline.snapshots(app.step)[1].frontier, area))
    assert all(one[1] <= other[1] for one, other in pairwise(sorted(seen))) and max(seen)[1]


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_a_lesson_gives_the_persons_own_view_back(name):
    app = App("--show log --hide frontier", settled=False)
    view = app.state.view
    for number in range(len(app.do(presenting.open_shipped, name).state.guide.lesson.slides)):
        app.do(presenting.open_shipped, name).do(presenting.go_to_slide, number)
        assert "hidden" not in app.keys("w").words
        assert app.do(choices.close_guide).state.view == view


@pytest.mark.parametrize("away", ["y", "c", "a", "up"])
def test_a_stop_that_was_left_is_found_as_it_was(away):
    app = App("--lesson backtracking").do(presenting.go_to_slide, 5).keys("pagedown*2")
    step, caption = app.step, app.state.slide.caption.text("en")
    assert step and caption not in app.keys(away).words and "goes back to slide 6" in app.words
    assert app.keys("pagedown").step == step and caption in app.words


def test_a_stop_that_waits_for_its_count_says_so():
    app = App("--lesson dfs-vs-bfs", settled=False).do(presenting.go_to_slide, 9)
    assert "Counting 16 queens first" in app.words


def test_a_playing_stop_gives_its_own_speed():
    slide = '[[stop]]\nn = 8\nmode = "compare"\nto = 3200\npace = "play"\ncaption = "-"'
    assert "400 tests a second" in App().do(opening.drop, "", slide).keys("pagedown").words


def test_a_digit_answers_with_its_column_and_any_other_keeps_its_job():
    app = App("--mode practice").keys("1 3")
    assert app.state.snapshot.queens == (1, 3) and app.state.shows("board")
    assert app.keys("7").state.shows("log") and not app.keys("ctrl+1").state.shows("board")
    assert App("--mode practice --notation zero").keys("0").state.snapshot.queens == (1,)


def test_the_last_page_of_solutions_is_full():
    app = App("-n 8 --step end --enlarge solutions --show solutions --show families", SCREEN)
    assert sum(bool(spot.preview) for spot in app.canvas.hotspots) == 92
    assert "Book numbers" not in app.keys("v").words


@pytest.mark.parametrize("size", [(800, 600), (1024, 688), (1280, 640)])
@pytest.mark.parametrize("flags", ["--show code --show log", "--mode compare --random-costs 1"])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.thorough
def test_no_dialog_clips_a_button(language, flags, size):
    app = App(f"-n 6 -a bfs --lang {language} {flags}", size)
    for dialog in set(DIALOG_NAMES) - {
        LessonDialog.SLIDE_LIST,
        LessonDialog.SLIDE,
    }:  # which need a lesson
        _, card, *buttons = app.do(display.open_dialog, dialog).canvas.hotspots
        assert all(card.box.inset(6).encloses(each.box) for each in buttons), dialog


@pytest.mark.parametrize("flags", ["-n 8 --speed 200", "-n 8 -a bfs --speed 1000"])
def test_in_fast_play_board_tree_and_frontier_show_one_moment(flags, monkeypatch):
    shown = {}
    for name in (Panel.BOARD, Panel.TREE, Panel.FRONTIER):
        monkeypatch.setitem(
            DRAW, name, lambda canvas, state, box, name=name: shown.update({name: state.position})
        )
    app, seen = App(flags).keys("space"), set()
    for _ in range(12):
        app.wait(1 / 60).picture()
        assert len(shown) == 3 and len(set(shown.values())) == 1
        seen |= set(shown.values())
    assert len(seen) >= 3


def test_practice_says_how_much_it_showed():
    words = App("-n 4 --mode practice").keys("n*40").words
    assert "You used Hint or Show me 12 times" in words
