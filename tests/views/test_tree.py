"""The rules of the one tree, held on its shapes."""

from itertools import islice, pairwise

import numpy as np
import pytest

from nqueens_viz import dfs
from nqueens_viz.drawing.shapes import Checker, Fan, Icon, Wedge
from nqueens_viz.output.raster import Painter
from nqueens_viz.runs.tree import Status
from nqueens_viz.state import playback
from nqueens_viz.state.state import Camera
from nqueens_viz.views.kit.tree.rows import centre_of
from tests.driver import App, marks_of

DESKTOPS = [(1024, 688), (1280, 640), (1280, 720)]


def pictures(arguments, size):
    app = App(arguments, size)
    last = app.state.timeline.last
    for position in sorted({*range(0, min(last, 90), 7), *(last * k // 23 for k in range(24))}):
        yield app.do(playback.go_to, position)


@pytest.mark.parametrize("size", DESKTOPS)
@pytest.mark.parametrize("search", ["-a dfs", "-a bfs", "--show code", "--mode compare"])
@pytest.mark.parametrize("n", [4, 6, 8, 12, 16])
def test_every_row_is_there_no_marks_overlap_and_nothing_unreached_is_drawn(n, search, size):
    for app in pictures(f"-n {n} {search}", size):
        boards = [each.box for each in app.canvas.shapes if isinstance(each, Checker)]
        for plan in app.plans():
            run, now, marks = plan.run, plan.now, marks_of(plan)
            board = max(
                (e for e in boards if e.right < plan.stage.box.x), key=lambda e: (e.width, e.x)
            )
            assert [plan.stage.y(row) for row in range(1, n + 1)] == pytest.approx(
                [row.centre[1] for row in board.rows(n)]
            )
            assert plan.rows.keys() | plan.shades.keys() == set(range(n + 1))
            boxes = sorted((mark.box.inset(0.1) for mark in marks), key=lambda box: box.x)
            for index, box in enumerate(boxes):
                assert not any(map(box.overlaps, boxes[index + 1 : index + 60])), now
            for mark in marks[:40] + marks[40::9]:
                assert mark.status is run.tree.status(now.step, mark.queens) is not Status.UNREACHED
            shaded = sum(int(np.sum(each[:3])) for each in plan.shades.values())
            placed = sum(
                int(
                    np.isin(
                        row.nodes.statuses, (Status.REJECTED, Status.UNREACHED), invert=True
                    ).sum()
                )
                for row in plan.rows.values()
            )
            assert shaded + placed == now.placed + 1
            if now.step < run.final.step:
                assert [mark.queens for mark in plan.path] == [
                    now.queens[:depth] for depth in range(len(now.queens) + 1)
                ]
                assert min(mark.box.height for mark in plan.path) >= 18


def test_only_what_has_been_reached_has_an_edge():
    app = App("-n 6 -a bfs --step 100 --hide rejected")
    edges = sum(len(each.tops) for each in app.canvas.shapes if isinstance(each, Fan))
    assert edges == app.state.snapshot.placed
    skeleton = App("-n 6 -a bfs --step 100 --hide rejected --show unreached").canvas.shapes
    assert sum(len(each.tops) for each in skeleton if isinstance(each, Fan)) == 152


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (3840, 2160)])
@pytest.mark.parametrize("more", ["", "--present", "--tree permutation --show book-numbers"])
def test_the_four_queens_tree_is_whole(size, more):
    app = App(f"--step end {more}", size)
    drawn = [mark.queens for mark in marks_of(app.plan())]
    assert sorted(drawn) == sorted({(), *(event.queens for event in dfs(app.state.puzzle))})


def test_all_114_nodes_to_the_first_solution_of_eight_have_their_columns():
    plan = App("-n 8 --step 982", (1280, 720)).plan()
    assert sum(mark.box.width >= plan.stage.label_width for mark in marks_of(plan)) == 114


@pytest.mark.parametrize("name", ["dfs", "bfs"])
def test_the_expanding_node_always_has_its_crosses(name):
    app = App(f"-n 8 -a {name} --step 7000", (1280, 720))
    for _ in range(120):
        now, tree = app.keys("right").wait(1, 1).state.snapshot, app.state.run.tree
        if (node := now.expanding) is not None:
            tested = {
                e.queens
                for e in tree.children(node)
                if tree.status(now.step, e.queens) is Status.REJECTED
            }
            assert tested <= {mark.queens for mark in marks_of(app.plan())}


@pytest.mark.parametrize(
    ("arguments", "most_moves"), [("-n 4", 0), ("-n 8 -a bfs", 0), ("-n 8 --step 900", 25)]
)
def test_growth_is_calm(arguments, most_moves):
    """Off the path, a node moves only when the view widens, and then only a little in a frame."""
    app, moves = (
        App(f"{arguments} --hide rejected" if "8" in arguments else arguments, (1280, 720)),
        0,
    )

    def centres():
        plan = app.plan()
        marks = marks_of(plan)[len(plan.path) + len(plan.crosses) :]
        return {mark.queens: mark.box.centre[0] for mark in marks[:12] + marks[-12:]}

    for _ in range(75):
        frames = [centres(), *(app.keys("right").wait(0.01, 1) and centres() for _ in [0])]
        frames.append(app.wait(1, 1) and centres())
        shifts = [
            [abs(frames[0][queens] - later[queens]) for queens in frames[0].keys() & later.keys()]
            for later in frames[1:]
        ]
        assert max(shifts[0], default=0) < 6
        moves += max(shifts[1], default=0) > 0.01
    assert moves <= most_moves


@pytest.mark.parametrize("n", [5, 6, 8])
def test_the_opening_of_dfs_has_every_cross_in_column_order(n):
    app = App(f"-n {n}", (1280, 720))
    for step, _ in enumerate(islice(dfs(n), 100), start=1):
        marks = marks_of(app.do(playback.go_to, step).plan())
        assert len(marks) == app.state.snapshot.tested + 1
        marks.sort(key=lambda mark: (len(mark.queens), mark.box.x))
        assert all(
            one.queens < other.queens
            for one, other in pairwise(marks)
            if len(one.queens) == len(other.queens)
        )


def test_the_nodes_glide_when_the_opening_ends():
    app = App("-n 8 --step 100", (1280, 720))
    while app.plan().framing.has_crosses:
        old = {mark.queens: mark.box.centre[0] for mark in marks_of(app.plan())}
        app.keys("right").wait(0.002, 1)
    new = {
        mark.queens: mark.box.centre[0]
        for mark in marks_of(app.plan())
        if mark.status is Status.DEAD
    }
    assert (
        len(new) > 9
        and max(abs(x - old[queens]) for queens, x in new.items() if queens in old) < 15
    )


def test_clicking_a_node_jumps_to_the_step_that_made_it():
    app = App("-a bfs --step end").click((2, 4, 1))
    assert app.state.snapshot.event[:2] == ("place", (2, 4, 1))
    assert app.node_spot((3, 1, 4)) is None
    assert App("-a bfs --show unreached").click((3, 1, 4)).state.snapshot.queens == (3, 1, 4)


def test_hovering_a_node_shows_its_board():
    app = App("--step end")
    app.move(app.node_spot((2, 4)).box.centre)
    above = app.picture().shapes[len(app.canvas.shapes) :]
    assert [each.name for each in above if isinstance(each, Icon)] == ["queen"] * 2


@pytest.mark.parametrize("name", ["dfs", "bfs"])
def test_the_wheel_reaches_any_node_of_sixteen_queens_and_follow_comes_back(name):
    app = App(f"-n 16 -a {name} --step end", (1280, 720))
    target = app.state.run.solutions[7_000_000][:14]
    for _ in range(70):
        plan = app.plan()
        at = centre_of(plan.stage, plan.framing, plan.run.tree.span(target)), plan.stage.y(14)
        if target in [mark.queens for mark in marks_of(plan) if mark.box.width > 18]:
            break
        app.wheel(1, at)
    assert app.click(target).state.snapshot.event[:2] == ("place", target)
    assert app.click("Follow").state.camera == Camera()


def test_the_keys_reach_any_node():
    app = App("-n 16").keys("shift+down shift+right*8 shift+down shift+down shift+right*11")
    assert app.keys("shift+enter").state.snapshot.event[:2] == ("place", (9, 1, 12))


def test_dragging_pans_a_zoomed_tree_and_a_step_leaves_it_there():
    app = App("-n 8 -a bfs --step 7000", (1280, 720)).keys("] ]")
    stage, before = app.plan().stage, app.plan().framing.window
    start = stage.box.centre[0], stage.box.bottom - 5
    app.press(start)
    app.move((start[0] - stage.box.width / 4, start[1]))
    app.release()
    after = app.keys("right").plan().framing.window
    assert after == pytest.approx([end + before.width / 4 for end in before])
    assert app.keys("0").wait(1).plan().framing.window == app.state.run.tree.span(())


@pytest.mark.parametrize(
    ("arguments", "leaves", "ruled_out"), [("", 256, 16), ("-n 5 --tree permutation", 120, 6)]
)
def test_the_tree_before_pruning(arguments, leaves, ruled_out):
    app = App(f"--show unpruned --step 2 {arguments}", (1024, 768))
    plan = app.plan()
    assert len(plan.rows[plan.stage.n].xs) == leaves
    assert f"rules out {ruled_out} of the {leaves} vectors" in app.words
    (wedge,) = [each for each in app.canvas.shapes if isinstance(each, Wedge)]
    assert (wedge.right - wedge.left) / plan.stage.box.width == pytest.approx(ruled_out / leaves)


def test_the_legend_explains_the_board_too():
    assert all(each in App("--step 2").words for each in ("attacked", "live", "rejected"))


@pytest.mark.parametrize("arguments", ["-n 8 --step 700", "-n 8 -a bfs --step 7002 --theme dark"])
def test_edges_look_the_same_once_the_painter_keeps_them(arguments):
    painter, picture = Painter(1), App(arguments, (1280, 720)).picture()
    first, second, third = (np.array(painter.render(picture).get_view("3"), int) for _ in range(3))
    assert abs(first - second).max() <= 8 and (second == third).all()
