import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nqueens_viz import bfs, dfs
from nqueens_viz.features.practice import moves as practice
from nqueens_viz.features.practice.options import Rules, practice_parts
from nqueens_viz.features.practice.questions import on_offer, question
from nqueens_viz.files.settings import Settings
from nqueens_viz.specs.view_spec import Search, ViewSpec
from nqueens_viz.state import choices
from nqueens_viz.state.actions import act
from tests.driver import App, text_faults
from tests.oracle import puzzles


def right_moves(event, every_test):
    """Worked out from the event alone, and not by the judge."""
    row = len(event.queens)
    if event.kind == "expand":
        return {act(practice.pick_node, event.queens)}
    if event.kind == "backtrack":
        return {act(practice.say_finished)}
    if event.kind == "place":
        return {
            act(practice.choose_square, (row, event.queens[-1])),
            *[act(practice.say_safe)] * every_test,
        }
    if event.reason == "blocked":
        return {act(practice.say_refused)}
    *earlier, column = event.queens
    attackers = [(r, c) for r, c in enumerate(earlier, 1) if abs(c - column) in (0, row - r)]
    return {act(practice.say_refused), *(act(practice.choose_square, e) for e in attackers)}


@settings(max_examples=40)
@given(puzzles(1, 4), st.sampled_from(["dfs", "bfs"]), st.booleans())
def test_a_perfect_run_has_no_mistakes_and_every_wrong_move_is_refused(puzzle, name, every_test):
    spec = ViewSpec(
        Search(puzzle, name), mode="practice", parts=practice_parts(Rules(every_test, True))
    )
    state = choices.initial_state(spec, Settings())
    events, lines = list({"dfs": dfs, "bfs": bfs}[name](puzzle)), range(1, puzzle.n + 1)
    moves = {act(practice.choose_square, (row, column)) for row in lines for column in lines}
    moves |= {act(practice.pick_node, event.queens) for event in events if event.kind != "reject"}
    moves |= {
        act(practice.say_finished),
        *[act(practice.say_safe), act(practice.say_refused)] * every_test,
    }
    waiting = 1
    for number, event in enumerate(events, start=1):
        is_after_solution = number > 1 and events[number - 2].kind == "solution"
        is_only_node = event.kind == "expand" and waiting == 1
        is_forced = not is_after_solution and (
            is_only_node or (event.kind == "backtrack" and every_test)
        )
        joins = event.kind == "place" and not (
            name == "bfs" and puzzle.is_goal_at_birth(event.queens)
        )
        waiting += joins - (event.kind == "expand")
        if event.kind == "solution" or (event.kind == "reject" and not every_test):
            continue
        assert is_forced == (state.position >= number)
        if is_forced:
            continue
        right = right_moves(event, every_test)
        for wrong in moves - right:
            refused = wrong(state)
            assert (refused.position, len(refused.mode.wrong_moves)) == (state.position, 1)
        (step,) = {move(state).mode.steps[-1] for move in right}
        assert events[step - 1 - (events[step - 1].kind == "solution")] == event
        state = right.pop()(state)
    if question(state, state.mode):  # the root's last columns were all refused
        state = practice.say_finished(state)
    assert (state.position, state.mode.wrong_moves) == (len(events), ())


@pytest.mark.parametrize(
    ("arguments", "move", "explanation"),
    [
        (
            "--step 1",
            act(practice.choose_square, (2, 2)),
            "the queen in row 1 attacks that square along a diagonal",
        ),
        (
            "--step 1",
            act(practice.choose_square, (2, 4)),
            "the search reaches another column first",
        ),
        ("--step 9", act(practice.choose_square, (2, 3)), "already tried column 3"),
        ("--step 9", act(practice.say_finished), "row 2 still has a column to try"),
        ("--step 1", act(practice.choose_square, (4, 2)), "filling row 2"),
        ("--step 6 -a bfs", act(practice.pick_node, (3,)), "another live node has waited longer"),
    ],
)
def test_each_wrong_move_has_its_own_explanation(arguments, move, explanation):
    assert explanation in App(f"--mode practice {arguments}").click(move).words


def test_a_node_is_no_answer_until_one_is_asked_for():
    app = App("--mode practice --step 3 -a bfs")
    card = next(each for each in app.canvas.hotspots if each.preview == (1,))
    assert not app.tap(card.box.centre).click((1,)).state.mode.wrong_moves
    assert "this one is not finished" in app.do(practice.pick_node, (1,)).words


def test_dfs_by_keyboard_alone_to_the_first_solution():
    moves = "enter enter  right*2 enter backspace  right enter  left*2 enter backspace*3"
    app = App().keys(f"p {moves}  enter  right*2 enter  left*3 enter  right*2 enter")
    assert app.step == 31
    assert "Finished, with no mistakes." in app.words


def test_bfs_nodes_by_keyboard_alone():
    app = App("--mode practice -a bfs --step 30")
    app.keys(f"right enter right*{on_offer(app.state).index((1, 3))} enter")
    assert app.state.snapshot.event == ("expand", (1, 3), None, None)
    assert [wrong_move.kind for wrong_move in app.state.mode.wrong_moves] == [
        "head"
    ]  # the first on offer was not it


def test_the_summary_links_back_to_each_mistake():
    app = App().keys("p n*2").click(act(practice.choose_square, (3, 1))).keys("n*20")
    assert "Attacked or blocked square: 1" in app.words
    assert app.click("Step 4").state.snapshot.queens == (1, 3)
    assert "attacks that square down column 1" in app.words


def test_undo_and_watch_keeps_its_own_place():
    app = App("--step 4").keys("p n n u")
    assert (app.step, app.keys("u*5").step, app.keys("n w").step) == (9, 4, 4)


def test_giveaways_are_hidden_until_hint():
    app = App("--mode practice --step 4 --show solutions --show code --show all-solutions")

    def giveaways():
        theme, shapes = app.canvas.theme, app.canvas.shapes
        fills = {getattr(each, "fill", None) for each in shapes}
        gallery = app.keys("6").words
        app.keys("4")
        lit_line = theme.fills[0].faded(0.18)
        return [
            theme.bad.faded(0.55) in fills,
            lit_line in fills,
            "2 in all" in gallery,
        ]

    assert giveaways() == [False] * 3
    assert "Next solution" not in app.words
    assert "past those already tried" in app.keys("h").words and giveaways() == [False] * 3
    app.keys("h")
    assert giveaways() == [True] * 3 and "lift the queen" not in app.words
    assert "The answer: Backtrack: lift the queen from row 2" in app.keys("h").words
    assert app.node_spot((1, 4)) is None  # even a hint draws nothing of the future


@pytest.mark.parametrize("step", [10, 11, 12])
def test_the_order_of_the_queue_is_never_shown_unasked(step):
    app = App(f"--mode practice -a bfs --step {step} --show log")
    in_order = [",".join(map(str, each)) for each in app.state.run.frontier(step)]
    assert "in no order" in app.words and " ".join(in_order[:4]) not in app.words
    assert " ".join(in_order[:4]) in app.keys("h h").words


def test_a_few_of_many_live_nodes_are_not_taken_for_all():
    app = App("-n 8 --mode practice -a bfs --step 50")
    hidden = app.state.snapshot.frontier - 6
    assert "6 shown" in app.words and f"{hidden} more" in app.words


def test_backtracking_too_soon_points_at_no_square():
    app = App("--mode practice --step 9").click("Backtrack")
    assert app.state.mode.feedback.square is None and "column 4" not in app.words


def test_every_test_can_be_answered_by_its_buttons_and_keeps_its_instruction():
    app = App("--mode practice --ask-every-test")
    for answer in ("Not safe", "Safe", "Not safe"):
        assert "Press Safe or Not safe" in app.click(answer).words
    assert (app.step, len(app.state.mode.wrong_moves)) == (2, 1)


def test_the_summary_stands_beside_the_tree_and_names_the_last_step():
    app = App(size=(1280, 720)).keys("p backspace n*20")
    assert "To step 31" in app.words and app.node_spot((2, 4, 1, 3))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_long_list_of_mistakes_fits_and_each_can_be_reached(language):
    app = App(f"--mode practice -a bfs --lang {language}", (800, 600)).keys("m")
    while question(app.state, app.state.mode):
        for move in (
            act(practice.say_refused),
            act(practice.choose_square, (2, 2)),
            act(practice.pick_node, (4, 4)),
        ):
            app.do(move)
        app.keys("n")
    assert text_faults(app.canvas, app.box) == []
    wrong_moves = app.state.mode.wrong_moves
    assert len(wrong_moves) > 100
    for index in sorted(
        range(len(wrong_moves)), key=lambda index: wrong_moves[index].kind
    ):  # along each row
        assert app.click(act(practice.review, index)).step == wrong_moves[index].step
