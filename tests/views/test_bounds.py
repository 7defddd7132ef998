"""Costs, bounds and other prunings, as the window shows them."""

import re
from dataclasses import replace

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.drawing.shapes import Checker, Line
from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.questions import question
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.language.catalogue import words
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import choices, display, opening, playback
from nqueens_viz.state.actions import act
from nqueens_viz.views.panels import code
from tests.driver import App, text_faults

COSTS = "-n 5 --random-costs 2"


def until(app, wanted):
    while not wanted(app.state.snapshot):
        assert app.step < app.state.timeline.last
        app.do(playback.go_to, app.step + 1)
    return app


def has_reason(reason):
    return lambda now: now.event and now.event.reason == reason


def test_none_of_it_is_on_the_default_screen():
    shown = App("--step 9", (1280, 720)).words.replace("Branch and bound (BFS)", "")
    assert "More …" in shown and not re.search("bound|cost|so far –|prun", shown, re.I)
    assert App().keys("q").state.search.algorithm == "best"
    assert [App().keys(keys).state.search.algorithm for keys in ("a a", "q a")] == ["dfs", "dfs"]


def test_the_sentence_does_the_sum():
    app = until(App(COSTS), lambda now: now.queens == (4, 1) and now.kind != "backtrack")
    assert "Paid 8, and at least 2 + 3 + 1 to come: 14, better than the best, 15." in app.words
    app = until(app, lambda now: now.queens == (4, 1, 3))
    assert "Paid 12, and at least 3 + 1 to come: 16, no better than the best, 15." in app.words
    assert (
        "Gained 9, and at most 7 + 7 + 9 + 5 to come: 37."
        in App(f"{COSTS} --maximize --step 1").words
    )


def test_each_empty_row_has_its_best_square_lit_and_forward_checking_moves_it():
    def lit(arguments):
        app = App(f"{COSTS} --step 1 --enlarge board {arguments}")
        board = next(each.box for each in app.canvas.shapes if isinstance(each, Checker))
        return [
            e.text
            for e in app.text_shapes()
            if e.color == app.canvas.theme.good and board.encloses(e.box)
        ]

    assert lit("") == ["3", "2", "3", "1"]
    assert lit("--block 2,3 --pin 5,5") == ["6", "2", "3", "4"]
    assert lit("--prune forward --pin 1,2") == ["6", "4", "5", "1"]


def test_the_queue_is_in_order_and_a_new_entry_slides_into_its_place():
    app = until(App(f"{COSTS} -a best", (1280, 720)), lambda now: now.queens == (2,)).keys("right")

    def cards():
        return {spot.preview: spot.box.x for spot in app.canvas.hotspots if spot.preview}

    start, end = cards(), app.wait(1) and cards()
    assert sorted(end, key=end.get) == [(3,), (1,), (2,)]
    assert start[3,] > end[2,] and start[1,] == end[3,]
    assert "10" in app.words.split() and "18" in app.words.split()


def test_the_end_says_why_the_nodes_left_over_cannot_win():
    shown = App(f"{COSTS} -a best --step end").words
    assert "The least sum is 15: (3, 5, 2, 4, 1)" in shown
    assert "The 7 left in the queue have bounds of 16 or more, so none can beat 15." in shown


def test_a_wipeout_names_its_row_and_a_full_board_its_pair():
    assert (
        "would leave row 3 no free square"
        in until(App("--prune forward"), has_reason("wipeout")).words
    )
    app = until(App("--prune none --enlarge board"), lambda now: now.queens == (1, 3, 2, 4))
    assert "rows 2 and 3 share a diagonal" in app.words
    (line,) = [each for each in app.canvas.shapes if isinstance(each, Line)]
    assert line.start[0] - line.end[0] == pytest.approx(line.end[1] - line.start[1])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize(
    "variant",
    [
        COSTS,
        f"{COSTS} --maximize --goal-test generate --prune forward",
        "--prune none --tree permutation",
    ],
)
@pytest.mark.thorough
def test_every_step_fits_and_lights_the_line_that_yielded(language, name, variant):
    app = App(f"{variant} -a {name} --lang {language} --show code", (1024, 688))
    events, seen, canvas = ALGORITHMS[name].search(app.state.puzzle), set(), app.canvas
    for step, event in enumerate(events, start=1):
        running = events
        while running.gi_yieldfrom:
            running = running.gi_yieldfrom
        state = app.do(playback.go_to, step).state
        index = code.listing(canvas, display.toggle(state, Switch.PYTHON))[1]
        assert index == running.gi_frame.f_lineno - running.gi_code.co_firstlineno
        if (case := (event.kind, event.reason, len(event.queens))) not in seen:
            seen.add(case)
            canvas = app.canvas
            lines, lit = code.listing(canvas, state)
            has_stopped = state.snapshot.frontier and step == state.timeline.last
            assert ("stop" if has_stopped else event.kind) in lines[lit].tags
            assert ("bound" in lines[lit].tags) == (event.reason == "bound")
            assert text_faults(canvas, app.box) == []


def test_any_two_are_chosen_on_a_sides_title():
    app = App("--mode compare --first").click("Breadth-first").click("More options")
    app.click(act(choices.set_side, 1, "dfs")).click(act(choices.set_side, 0, "dfs:none"))
    assert "DFS with no pruning 154, DFS with pruning 26" in app.keys("escape end").words
    shown = App("-n 8 --random-costs 1 --mode compare --compare best,best:forward --step end").words
    assert "made 3,528 tests; best-first with forward checking, 245." in shown
    assert "the same best sum, 24" in shown


def test_the_chart_shows_the_best_and_the_bound_closing_in():
    app = App(f"{COSTS} --mode compare --compare dfs,best --step 40").click("Best and bound")
    assert "best 25" in app.words and "head's bound 14" in app.words
    assert "best 15" in app.keys("end").words and "head's bound 16" in app.words


@pytest.mark.parametrize(
    "screen",
    [
        "",
        "--show solutions --show all-solutions",
        "--mode compare --compare dfs,bfs",
        "--mode practice",
    ],
)
@pytest.mark.parametrize("search", ["-n 6 --prune none", "-n 8 --random-costs 1 --max-steps 1200"])
def test_a_run_cut_short_never_reads_as_an_answer(screen, search):
    app = App(f"--max-steps 150 {search} --step end {screen}")
    assert "limit" in app.words
    assert not re.search(r"no solution|Finished:|least sum is|The best \d|in all|Both ", app.words)


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("every_test", ["", "--ask-every-test"])
@pytest.mark.parametrize(
    "variant", [COSTS, f"{COSTS} --prune forward --goal-test generate", "-n 3 --prune none"]
)
def test_practice_accepts_the_search_and_refuses_the_other_verdict(name, every_test, variant):
    state, cuts = App(f"{variant} -a {name} --mode practice {every_test}").state, 0
    while asked := question(state, state.mode):
        kind, queens, reason, attacker = asked.answer
        right, wrong = moves.say_finished, act(moves.choose_square, (len(asked.node) + 1, 1))
        if kind == "expand":
            right, wrong = act(moves.pick_node, queens), moves.say_finished
        elif kind == "place":
            right = act(moves.choose_square, (len(queens), queens[-1]))
            wrong = moves.say_refused if every_test or asked.is_about_bound else moves.say_finished
        elif kind == "reject":
            right, wrong, cuts = moves.say_refused, moves.say_safe, cuts + (reason == "bound")
            if attacker:
                right = act(moves.choose_square, (attacker, queens[attacker - 1]))
        assert words("zh")(wrong(state).mode.feedback.why)
        state = right(state)
    assert (state.position, state.mode.wrong_moves) == (state.run.final.step, ())
    events = ALGORITHMS[name].search(state.puzzle)
    assert cuts == sum(event.kind == "reject" and event.reason == "bound" for event in events)


def test_a_mistake_is_explained_with_the_numbers():
    app = App(f"{COSTS} -a best --mode practice --step 7").do(moves.pick_node, (1,))
    assert "its bound is 18, and another live node has 10" in app.words
    assert "the one further left goes first" in app.do(moves.pick_node, (4,)).words
    step = until(App(COSTS), lambda now: now.queens == (5,)).step
    app = App(f"{COSTS} --mode practice --step {step - 1}")
    assert "Row 1, column 5 is safe. Does the bound cut it?" in app.words
    assert "17, no better than the best, 15" in app.click("Keep").words


def test_costs_are_typed_undone_saved_opened_and_copied(own_home):
    app = App("-n 2 --mode board").click("Cost").keys("1 2 enter 7 enter 3 4 backspace enter 9*6")
    costs = ((12, 7), (3, 99_999))
    assert app.state.puzzle.costs == costs and "at most 99,999" in app.words
    copied = app.keys("ctrl+c").state.effects[-1].text
    assert App(copied.removeprefix("nqueens-viz")).state.puzzle.costs == costs
    app.state = replace(app.state, effects=())
    app.keys("ctrl+s").do(run_effects)
    assert App().do(opening.drop, str(own_home / "costs-2.txt")).state.puzzle == Puzzle(
        2, costs=costs
    )
    assert app.keys("u").state.puzzle.costs == ((12, 7), (3, 0))


def test_random_costs_follow_n_and_are_copied_by_their_seed():
    app = App("--mode board").click("Random costs").click("Random costs").click("Greatest sum")
    assert app.keys("ctrl+up").state.puzzle == Puzzle(5, costs=random_costs(5, 2), maximize=True)
    assert "--maximize --random-costs 2" in app.keys("ctrl+c").state.effects[-1].text
    assert app.click("No costs").state.puzzle == Puzzle(5)


@pytest.mark.parametrize(
    ("text", "keys", "mode"),
    [
        ("9 9 1\n7 7 3\n6 2 4\n", "", "board"),
        ("1 1 2\n3 3 1\n2 2 2\n", "y", "board"),
        ("1 1 2\n3 3 1\n2 2 2\n", "", "marking"),
        ("2 4 1 3\n3 1 4 2\n1 2 3 4\n1 2 3 9\n", "y", "marking"),
    ],
)
def test_a_dropped_grid_is_costs_only_if_it_shows_that_it_is(tmp_path, text, keys, mode):
    (tmp_path / "a.txt").write_text(text)
    state = App().keys(keys).do(opening.drop, str(tmp_path / "a.txt")).state
    assert (state.mode.name, bool(state.puzzle.costs)) == (mode, mode == "board")


@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_last_picture_is_the_best_board_and_the_root_is_never_cut(name):
    app = App(f"{COSTS} -a {name} --step end --enlarge board")
    board = next(each.box for each in app.canvas.shapes if isinstance(each, Checker))
    under_queens = [
        (each.text, round((each.box.x - board.x) / board.width * 5) + 1)
        for each in app.text_shapes()
        if each.color == app.canvas.theme.card and board.holds(each.box.centre)
    ]
    assert under_queens == [("1", 3), ("6", 5), ("2", 2), ("5", 4), ("1", 1)]
    assert not app.state.run.tree.is_cut(app.step, ())


def test_a_chart_or_gallery_that_was_cut_short_says_so_itself():
    search = "-n 6 --random-costs 2 --max-steps 300 --step end"
    shown = App(f"{search} --mode compare").words
    assert "Each search hit the limit" in shown and "best so far 37" in shown
    assert "Breadth-first: 38 before it stopped" in shown and "peaks" not in shown
    assert "1 before it stopped, unfinished" in App(f"{search} --show solutions").words
    sides = App("-n 8 --mode compare --compare dfs:none,dfs --max-steps 500 --step end").words
    assert "0 before it stopped, unfinished" in sides and "0 solutions" not in sides


def test_practice_counts_the_live_nodes_that_it_leaves_out():
    assert "2 more" in App(f"{COSTS} -a best --mode practice --step 63").words
