"""Repair in the window: what its picture says, and what a hand can do to it."""

import shlex
from itertools import pairwise

import pytest

from nqueens_viz import anneal, hill_climb
from nqueens_viz.drawing.shapes import Checker, Icon, Line, Rect
from nqueens_viz.features.local_search.search.runner import LocalSearch
from nqueens_viz.specs.fields import command_line
from nqueens_viz.state import jobs
from nqueens_viz.views.widgets.grid import Grid
from tests.driver import App, text_faults
from tests.features.local_search.test_search import TEXTBOOK, attackers, every_move, pairs

START = "--mode repair --start 5,6,7,4,5,6,7,6"


def grid_of(app):
    (checker,) = (each for each in app.canvas.shapes if isinstance(each, Checker))
    return Grid(checker.box, checker.cells)


def on_the_board(app, kind):
    box = grid_of(app).box
    return [e for e in app.canvas.shapes if isinstance(e, kind) and box.holds(e.box.centre)]


def numbers(app):
    grid = grid_of(app)
    texts = (each for each in app.text_shapes() if grid.box.holds(each.box.centre))
    return {grid.nearest(e.box.centre): int(e.text.replace("−", "-")) for e in texts}


def ringed(app):
    grid = grid_of(app)
    rings = (e for e in on_the_board(app, Rect) if e.stroke and e.box.width < grid.side)
    return {grid.nearest(each.box.centre) for each in rings}


def queens(app):
    """Their columns, by row. One that is on her way is between two."""
    grid = grid_of(app)
    icons = sorted(e.box.centre[::-1] for e in on_the_board(app, Icon) if e.name == "queen")
    return tuple(round((x - grid.box.x) / grid.side + 0.5, 2) for _, x in dict.fromkeys(icons))


def test_hill_climbing_shows_what_each_move_would_leave_and_rings_the_best():
    app = App(START)
    assert numbers(app) == every_move(TEXTBOOK) and queens(app) == TEXTBOOK
    assert ringed(app) == {square for square, left in every_move(TEXTBOOK).items() if left == 12}
    assert "17 pairs attack. The best move leaves 12." in app.words


def test_red_lines_join_queens_that_attack_and_leave_none_out():
    app = App("--mode repair --seed 3")
    grid, board = grid_of(app), queens(app)
    lines = (
        e for e in app.canvas.shapes if isinstance(e, Line) and e.color == app.canvas.theme.bad
    )
    ends = {grid.nearest(end) for line in lines for end in (line.start, line.end)}
    assert ends == {each for each in enumerate(board, start=1) if attackers(board, each)}


def test_annealing_shows_changes_and_rings_the_square_that_it_tries_next():
    app, run = App(f"{START} --method anneal --seed 2"), [*anneal(8, TEXTBOOK, 2, 12)]
    for now, following in pairwise(run):
        changes = {square: left - now.pairs for square, left in every_move(now.queens).items()}
        assert numbers(app) == changes and ringed(app) == {following.square}
        app.keys("right").wait(1)
        is_refused = following.queens == now.queens
        assert ("stays" in app.words) == is_refused
        assert ("though that adds" in app.words) == (following.pairs > now.pairs)


def test_min_conflicts_shows_attackers_and_rings_the_safest_of_the_next_row():
    app = App(f"{START} --method min-conflicts")
    assert numbers(app) == {square: attackers(TEXTBOOK, square) for square in every_move(TEXTBOOK)}
    (row,) = {row for row, _ in ringed(app)}
    counts = {(row, column): attackers(TEXTBOOK, (row, column)) for column in range(1, 9)}
    assert ringed(app) == {e for e, count in counts.items() if count == min(counts.values())}
    assert f"Next is row {row}," in app.words


def test_a_queen_slides_and_steps_go_both_ways():
    app, first = App(f"{START} --seed 1"), [*hill_climb(8, TEXTBOOK, 1)][1]
    row, column = first.square
    on_her_way = queens(app.keys("right").wait(0.1))[row - 1]
    assert min(column, TEXTBOOK[row - 1]) < on_her_way < max(column, TEXTBOOK[row - 1])
    assert queens(app.wait(1)) == first.queens
    assert f"Row {row} moved to column {column}, a best move: 17 pairs became 12." in app.words
    assert queens(app.keys("left")) == TEXTBOOK


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (f"{START} --seed 208", "local minimum"),
        (f"{START} --seed 1", "plateau"),
        ("--mode repair -n 3 --sideways 5", "after 5 sideways moves"),
        ("--mode repair -n 3 --method anneal --max-moves 300", "at the limit of 300 moves"),
    ],
)
def test_play_stops_where_it_is_stuck_and_says_so(flags, said):
    app = App(f"{flags} --speed 100").keys("space").wait(5)
    assert said in app.words and "does not show that there is no solution" in app.words
    assert not app.state.playback.direction and not ringed(app)


def test_a_dragged_queen_keeps_to_her_row_and_makes_a_start():
    app = App(f"{START} --step 2")
    grid, before = grid_of(app), queens(app)
    app.press(grid.centre((1, before[0])))
    app.move(grid.centre((3, 8)))
    wanted = (8, *map(int, before[1:]))
    assert queens(app) == wanted and f"{pairs(wanted)} pairs attack" in app.words
    app.release()
    assert (app.step, app.state.search.get(LocalSearch).columns, queens(app)) == (0, wanted, wanted)
    assert queens(app.click("New start")) != wanted


@pytest.mark.thorough
def test_a_thousand_starts_give_the_commands_share(run):
    share = run("repair 8 --trials 1000")[1].splitlines()[0]
    app = App("--mode repair").click("Try 1,000 starts")
    assert share in app.words
    assert share not in app.click("Sideways moves").words and "of 1,000 solved: 9" in app.words


def test_a_thousand_queens_wait_for_a_job_and_the_attacked_ones_stand_out():
    app = App("--mode repair --method min-conflicts", settled=False).click("1,000 queens")
    assert "Searching among 1,000 queens" in app.keys("end").words
    app.finish(*jobs.all_jobs(app.state))
    assert "Solved after" in app.words
    theme, board = app.canvas.theme, app.state.track.start
    discs = [each for each in app.keys("home").canvas.shapes if isinstance(each, Rect)]
    red, grey = ([e.box.width for e in discs if e.fill == c] for c in (theme.bad, theme.spent))
    assert len(red) == sum(bool(attackers(board, e)) for e in enumerate(board, start=1)) > 0
    assert len(grey) == 1000 and min(red) > 3 * max(grey)


def test_sideways_moves_go_on_from_where_it_was_stuck():
    app = App(f"{START} --seed 1 --step end")
    stuck = queens(app)
    assert queens(app.click("Sideways moves")) == stuck and ringed(app)


def test_slow_work_soon_has_something_to_show():
    climbing = App("--mode repair -n 200", settled=False)
    climbing.finish(*jobs.all_jobs(climbing.state))
    assert "The best move leaves" in climbing.words and not climbing.state.track.is_complete
    trying = App("--mode repair --show trials", settled=False)
    trying.finish(*jobs.all_jobs(trying.state))
    assert "of 10 solved" in trying.words


def test_the_last_move_that_is_known_so_far_can_be_shown():
    app = App("--mode repair -n 3 --method min-conflicts --step 200", settled=False)
    assert app.step == app.state.track.last == 200 and "Move 200" in app.words


def test_seventeen_queens_in_watch_are_explained_and_offered():
    app = App("-n 16", settled=False).keys("up")
    assert app.state.puzzle.n == 16 and "ends at N = 16" in app.words
    app.click("Try 17 queens by local search")
    assert app.state.mode.name == "repair" and grid_of(app).n == 17 and "Min-conflicts" in app.words


def test_watch_is_as_it_was_left():
    app = App("-n 5 -a bfs --step 9").click("More …").click("Annealing").keys("up right*3")
    assert (app.state.n, app.step, app.state.screen.dialog) == (9, 3, None)
    assert app.click("Watch").state.spec.search.puzzle.n == 5 and app.step == 9


@pytest.mark.parametrize("source", ["", "--show python"])
@pytest.mark.parametrize(
    ("flags", "lit"),
    [
        ("--seed 208 --step 1", ("make one of the best moves", "board.move(row, column)")),
        ("--seed 208 --step end", ("if no move is better: stop, stuck", "return")),
        ("--seed 4 --step end", ("report the solution", "while board.pairs:")),
    ],
)
def test_the_code_lights_what_just_happened(flags, lit, source):
    app = App(f"{START} {flags} --enlarge code {source}")
    (bar,) = (e for e in app.canvas.shapes if isinstance(e, Rect) and e.box.width == 3)
    beside = [e.text for e in app.text_shapes() if bar.box.y < e.box.centre[1] < bar.box.bottom]
    assert beside == [lit[bool(source)]]


def test_a_copied_command_reopens_it():
    app = App("-n 5 --block 1,1 -a bfs").keys("z up n").click("Sideways moves").keys("right*2")
    again = App(shlex.join(command_line(app.state.spec)))
    assert (again.state.search.get(LocalSearch), again.step) == (
        app.state.search.get(LocalSearch),
        2,
    )


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (390, 780), (780, 390)])
@pytest.mark.parametrize("n", [1, 4, 8, 20, 50, 100])
@pytest.mark.thorough
def test_its_words_fit(n, size, language):
    flags = f"--mode repair -n {n} --max-moves 40 --lang {language}"
    app = App(flags, size, by_touch=size[0] < 800)
    for keys in ["", "right", "end", "a", "right*3", "2", "a", "right", "end", "f1", "v", "escape"]:
        assert text_faults(app.keys(keys).wait(1, 1).canvas, app.box) == [], keys
