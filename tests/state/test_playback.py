import shlex

import pytest

from nqueens_viz import bfs, dfs
from nqueens_viz.state import jobs, opening, playback
from tests.driver import App


def test_it_opens_paused_on_four_queens_and_says_what_to_press():
    app = App().wait(2)
    assert (app.state.puzzle.n, app.step) == (4, 0)
    assert "Watch the search" in app.words


def test_one_press_is_one_step():
    assert App().keys("right").wait(3).step == 1
    assert App().keys("space").wait(1.2).keys("right").wait(3).step == 4
    assert App().keys("left").step == 0


@pytest.mark.parametrize(
    ("name", "solver", "kinds"),
    [("dfs", dfs, {"place", "backtrack", "solution"}), ("bfs", bfs, {"backtrack", "solution"})],
)
def test_coarse_steps_both_ways(name, solver, kinds):
    landings = [step for step, event in enumerate(solver(4), start=1) if event.kind in kinds]
    app = App(f"-a {name}").keys("m")
    assert [app.keys("right").wait(2, 9).step for _ in landings] == landings
    assert [app.keys("left").step for _ in landings] == [0, *landings][-2::-1]


@pytest.mark.parametrize("speed", [0.25, 7, 400, 123_456])
def test_speed_does_not_depend_on_the_frame_rate(speed):
    steps = [
        App(f"-n 12 --play --speed {speed}").wait(8, frames).step for frames in (32, 480, 1152)
    ]
    assert max(steps) - min(steps) <= 1
    assert steps[0] == pytest.approx(8 * speed, abs=1)


def test_a_speed_given_before_the_count_ends_is_kept():
    assert playback.speed(App("-n 13 --speed 2000000").state) == 2_000_000


def test_slow_play_pauses_at_each_solution_and_fast_play_does_not():
    app = App("--play --speed 20").wait(5)
    assert (app.step, app.state.snapshot.kind) == (31, "solution")
    assert app.keys("space").wait(5).state.snapshot.solutions == 2
    assert "Finished: 2 solutions." in App("--play --speed 100").wait(2).words


@pytest.mark.parametrize(
    "arguments", ["-n 4", "-n 12 -a bfs", "-n 16", "-n 16 -a bfs", "-n 16 --mode compare"]
)
def test_top_speed_plays_the_whole_search_in_ten_seconds(arguments):
    app = App(arguments).keys("+*40 space").wait(10.1, 40)
    assert app.state.timeline.is_end(app.step)
    assert not app.state.playback.direction


def test_playing_backwards_stops_at_the_start():
    app = App("--step end --speed 100").keys("r").wait(0.5, 32)
    assert app.step == 28
    assert (app.wait(1).step, app.state.playback.direction) == (0, 0)


def test_restart_stops_the_old_run():
    app = App("--play --speed 10").wait(1).keys("home").wait(2)
    assert (app.step, app.state.snapshot.tested) == (0, 0)


def test_each_algorithm_keeps_its_place_until_n_changes():
    app = App().keys("right*5 a right*9 c right*2 c")
    assert (app.step, app.keys("a").step) == (9, 5)
    assert (app.keys("up down").step, app.keys("a").step) == (0, 0)
    assert (
        app.keys("down*9").state.puzzle.n,
        App("-n 16", settled=False).keys("up").state.puzzle.n,
    ) == (1, 16)


def test_two_algorithms_never_draw_at_once():
    switched = App("--step 12 --play").wait(0.2).keys("a")
    assert switched.wait(1).canvas.shapes == App("-a bfs").canvas.shapes


@pytest.mark.parametrize("key", "cpy")
def test_changing_mode_while_paused_does_not_hang(key):
    assert App("--step 5").keys(f"{key} w right").step == 6


@pytest.mark.parametrize("name", ["dfs", "bfs"])
def test_the_search_never_stalls_with_nodes_queued(name):
    app = App(f"-n 11 -a {name} --play --speed 200000").wait(11, 110)
    assert "Finished: 2,680 solutions." in app.words
    assert app.state.snapshot.frontier == 0
    for puzzle in ("-n 2", "-n 3", "--pin 1,1 --pin 2,2"):
        assert "There is no solution." in App(f"{puzzle} -a {name}").keys("s").words


def test_first_only_ends_at_the_first_solution():
    app = App("-n 8 --first").keys("end")
    assert (app.step, app.keys("right").step) == (982, 982)
    assert "after 876 tests" in app.words


def test_typed_steps_and_solutions():
    assert App("-n 8").keys("g 1 2 9 backspace 3 4 enter").step == 1234
    app = App("-n 8").keys("g").click("Go to a solution").keys("9 2 enter")
    assert app.state.snapshot.solutions == 92
    assert app.keys("shift+s").state.snapshot.solutions == 91
    assert "steps 0 to 78" in App().keys("g 9 9 enter").words


def test_dragging_the_timeline_and_playing_on():
    app = App("-n 8 --play --speed 100")
    rail = next(spot.box for spot in app.canvas.hotspots if "Drag" in spot.label)
    app.press((rail.x + 10, rail.centre[1]))
    app.move(rail.centre)
    app.release()
    assert app.step == 17_868 // 2
    assert app.wait(1).step == 17_868 // 2 + 100


def test_stepping_works_while_counting_and_a_far_jump_waits():
    app = App("-n 14 -a bfs", settled=False).keys("right*9 left")
    assert (app.step, "counting" in app.words) == (8, True)
    assert app.keys("end").step == 8
    app.finish(*jobs.all_jobs(app.state))
    assert app.state.snapshot.solutions == 365_596


def test_a_count_is_dropped_when_n_changes():
    app = App("-n 14", settled=False)
    (stale,) = jobs.all_jobs(app.state)
    assert stale not in jobs.all_jobs(app.keys("up").state)
    app.finish(stale)
    assert app.state.puzzle.n == 15


def test_reduced_motion_has_no_animation():
    assert playback.is_moving(App().keys("right").state)
    assert not playback.is_moving(App().keys("o").click("Reduced").keys("escape right").state)


@pytest.mark.parametrize(
    "keys",
    [
        "up a right*7 4 2 f",
        "c right*9 3",
        "y right enter m down enter m down right enter",
        "right*4 p n",
        "p m f n*3",
        "p n*12",
        "p f n*40",
        "4 7 5 2 2",
        "q right*9",
    ],
)
def test_a_copied_moment_reopens_the_same_picture(keys):
    app = App("--tree permutation").keys(keys + " ctrl+c")
    reopened = App(shlex.join(shlex.split(app.state.effects[-1].text)[1:]))
    assert reopened.state.spec == app.state.spec
    assert reopened.state.position == app.step
    assert ("Finished, with" in reopened.words) == ("Finished, with" in app.words)


@pytest.mark.parametrize("detour", ["e", "o escape", "a a", "c w", "b b"])
def test_a_jump_that_waits_for_the_count_is_not_lost(detour):
    app = App("-n 13", settled=False).keys(f"end {detour}")
    app.finish(*jobs.all_jobs(app.state))
    assert app.state.snapshot.solutions == 73_712


def test_a_practice_stop_beyond_the_head_start_opens_when_it_is_counted(tmp_path):
    slide = '[[stop]]\nn = 13\nmode = "practice"\nfrom = 30000000\ncaption = "."\n'
    (tmp_path / "far.toml").write_text(f'version = 1\ntitle = "."\n{slide}')
    app = App().do(opening.drop, str(tmp_path / "far.toml"))
    assert (app.state.mode.name, app.step) == ("practice", 30_000_000)


def test_a_hidden_panel_starts_no_job():
    for arguments in ("--show families", "--show square --mode compare", "--show growth"):
        assert jobs.all_jobs(App(arguments, settled=False).state) == []
    assert jobs.all_jobs(App("--show families", settled=False).keys("6").state)


def test_a_move_plays_its_events_in_order_and_a_second_press_finishes_it():
    app = App("-a bfs --step 6").keys("m right")
    seen = [app.step, *(app.wait(1 / 60, 1).step for _ in range(120))]
    assert list(dict.fromkeys(seen)) == [7, 8, 9, 10, 11, 12]
    assert (app.keys("right").step, app.keys("right").step, app.wait(3).step) == (13, 18, 18)
    assert app.keys("right left").wait(3).step == 18
    assert app.keys("o").click("Reduced").keys("escape right").step == 24


def test_slow_play_by_moves_shows_every_event():
    app = App("-a bfs --speed 1").keys("m space")
    seen = {app.wait(1 / 60, 1).step for _ in range(200)}
    assert seen >= set(range(1, 19))
