"""The rules of the one tree, held on its shapes and hotspots."""

from collections import defaultdict
from itertools import islice, pairwise

import numpy as np
import pytest

from nqueens_viz import dfs
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.shapes import Checker, Fan, Icon, Rect, Strip, Wedge
from nqueens_viz.runs.tree import Span, Status
from nqueens_viz.state import opening, playback
from nqueens_viz.state.state import Camera
from nqueens_viz.views.tree.rows import OVERHANG, PATH_SIZE
from tests.driver import App, marks_of, nodes_of

DESKTOPS = [(1024, 688), (1280, 640), (1280, 720)]
SCREEN = (1280, 720)


def pictures(arguments, size):
    app = App(arguments, size)
    last = app.state.timeline.last
    for position in sorted({*range(0, min(last, 90), 7), *(last * k // 23 for k in range(24))}):
        yield app.do(playback.go_to, position)


def rows_beside(app, tree):
    """The middle of each row of the board that stands to its left."""
    boards = [e.box for e in app.canvas.shapes if isinstance(e, Checker) and e.box.x < tree.box.x]
    board = max(boards, key=lambda box: (box.width, box.x))
    return [row.centre[1] for row in board.rows(app.state.puzzle.n)]


def joins(app, tree):
    """How each row is joined to the one above: by edges, or by a band."""
    rows, found = rows_beside(app, tree), defaultdict(set)
    for shape in app.canvas.shapes:
        if isinstance(shape, Fan) and tree.box.holds((shape.bottoms[0], shape.bottom)):
            found[min(rows, key=lambda y: abs(y - shape.bottom - 0.1))].add("edges")
        elif isinstance(shape, Strip) and tree.box.holds(shape.box.centre):
            for above, y in pairwise(rows):
                if (shape.box.y, shape.box.bottom) == pytest.approx((above, y)):
                    found[y].add("band")
    return [found[y] for y in rows]


@pytest.mark.parametrize("size", DESKTOPS)
@pytest.mark.parametrize("search", ["-a dfs", "-a bfs", "--show code", "--mode compare"])
@pytest.mark.parametrize("n", [4, 6, 8, 12, 16])
@pytest.mark.thorough
def test_every_row_is_joined_no_marks_overlap_and_nothing_unreached_is_drawn(n, search, size):
    for app in pictures(f"-n {n} {search}", size):
        check_trees(app)


@pytest.mark.parametrize(
    "search", ["-a lifo", "-a best", "--order middle", "-a best --random-costs 1"]
)
@pytest.mark.parametrize("n", [4, 6, 8])
@pytest.mark.thorough
def test_so_too_for_any_search(n, search):
    for app in pictures(f"-n {n} {search}", SCREEN):
        check_trees(app)


def check_trees(app):
    timeline, n = app.state.timeline, app.state.puzzle.n
    for tree, side, now in zip(
        app.trees, timeline.sides, timeline.snapshots(app.step), strict=True
    ):
        run, rows, marks = side.run, rows_beside(app, tree), marks_of(tree)
        boxes = sorted((box.inset(0.1) for box in marks.values()), key=lambda box: box.x)
        for index, box in enumerate(boxes):
            assert not any(map(box.overlaps, boxes[index + 1 : index + 60])), now
        for node in [*marks][:40] + [*marks][40::9]:
            assert run.tree.status(now.step, node) is not Status.UNREACHED
            assert not node or marks[node].centre[1] == pytest.approx(rows[len(node) - 1])
        kinds = joins(app, tree)
        first_band = next((at for at, each in enumerate(kinds) if "band" in each), n)
        assert not any("edges" in each for each in kinds[first_band:]), now
        if run.algorithm.name in (
            "dfs",
            "bfs",
        ):  # the others' waiting nodes have lines of their own
            assert all(kinds[: len(now.board[:-1])])
            assert kinds == sorted(kinds, key=lambda each: not each)
        if now.step < run.final.step:
            path = [now.queens[:depth] for depth in range(len(now.queens) + 1)]
            assert min(marks[node].height for node in path) >= 18


def test_a_crowded_tree_never_gains_detail_on_the_way_down():
    app = App("-n 8 --mode compare --step 9000", SCREEN)
    depth_first, breadth_first = (joins(app, tree) for tree in app.trees)
    assert depth_first[0] == {"edges"} and depth_first[-1] == {"band"} and all(depth_first)
    assert all(breadth_first[:7])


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
    assert {*marks_of(app.tree)} == {(), *(event.queens for event in dfs(app.state.puzzle))}


def test_all_114_nodes_to_the_first_solution_of_eight_have_their_columns():
    app = App("-n 8 --step 982", SCREEN)
    labels = [
        e for e in app.text_shapes() if app.tree.box.holds(e.box.centre) and e.font.face == "bold"
    ]
    assert len(labels) == 113 and () in marks_of(app.tree)  # the root has no column


@pytest.mark.parametrize("name", ["dfs", "bfs", "lifo"])
@pytest.mark.thorough
def test_the_expanding_node_always_has_its_crosses_on_their_row(name):
    app = App(f"-n 8 -a {name} --step 7000", SCREEN)
    for _ in range(120):
        now, tree = app.keys("right").wait(1, 1).state.snapshot, app.state.run.tree
        marks, rows = marks_of(app.tree), rows_beside(app, app.tree)
        for child, _ in tree.children(now.expanding) if now.expanding is not None else ():
            if tree.status(now.step, child) is Status.REJECTED:
                assert marks[child].centre[1] == pytest.approx(rows[len(child) - 1])


@pytest.mark.parametrize(
    ("arguments", "most_moves"), [("-n 4", 0), ("-n 8 -a bfs", 0), ("-n 8 --step 900", 4)]
)
@pytest.mark.thorough
def test_growth_is_calm(arguments, most_moves):
    """A dead node moves only when the view widens, and then only a little in a frame."""
    app, moves = App(arguments, SCREEN), 0

    def centres():
        nodes = nodes_of(app.tree).items()
        return {node: spot.box.centre[0] for node, spot in nodes if spot.label == "dead"}

    for _ in range(75):
        first = centres()
        frames = [app.keys("right").wait(0.01, 1) and centres(), app.wait(1, 1) and centres()]
        shifts = [
            [abs(first[node] - each[node]) for node in first.keys() & each] for each in frames
        ]
        assert max(shifts[0], default=0) < 6
        moves += max(shifts[1], default=0) > 0.01
    assert moves <= most_moves


@pytest.mark.parametrize("n", [5, 6, 8])
@pytest.mark.thorough
def test_the_opening_of_dfs_has_every_cross_in_column_order(n):
    app = App(f"-n {n}", SCREEN)
    for step, _ in enumerate(islice(dfs(n), 100), start=1):
        marks = marks_of(app.do(playback.go_to, step).tree)
        assert len(marks) == app.state.snapshot.tested + 1
        assert sorted(marks, key=lambda node: (len(node), marks[node].x)) == sorted(
            marks, key=lambda node: (len(node), node)
        )


@pytest.mark.thorough
def test_crosses_fade_by_degrees_and_the_root_stays():
    app, colored, roots = App("-n 8 --step 200", SCREEN), [], set()
    while app.step < 700:
        for _ in range(1 if app.state.snapshot.kind == "reject" else 4):
            app.wait(0.02 if app.state.playback.motion < 0.2 else 0.15, 1)
            crosses = [e for e in app.canvas.shapes if isinstance(e, Icon) and e.name == "reject"]
            colored.append(sum(each.color.alpha / 255 for each in crosses))
        roots.add(round(app.node_spot(()).box.centre[0]))
        app.wait(1, 1).keys("right")
    assert len(roots) == 1 and colored[-1] < max(colored) / 2
    on_the_path = 7  # a node on the path has its crosses even if its row has none, until it is left
    assert all(later > min(0.7 * e, e - on_the_path - 0.5) for e, later in pairwise(colored))


@pytest.mark.parametrize("search", ["--order middle", "--order right", "-a lifo", "-a best"])
@pytest.mark.thorough
def test_no_search_is_squeezed_against_an_edge(search):
    for step in (300, 1000, 4000):
        tree = App(f"-n 8 {search} --step {step}", SCREEN).tree
        xs = [spot.box.x for node, spot in nodes_of(tree).items() if len(node) == 5]
        assert max(xs) - min(xs) > 0.6 * tree.box.width


def test_the_first_steps_on_a_slide_use_its_room():
    slide = '[[stop]]\nn = 4\nto = 13\npanels = ["tree"]\ncaption = "-"'
    app = App("-n 4 --present", SCREEN).do(opening.drop, "", slide).keys("pagedown*13").wait(1, 1)
    marks = marks_of(app.tree)
    pixels = app.painter.scale
    assert min(box.width for box in marks.values()) * pixels >= 28
    assert marks[1, 3].width * pixels >= 58
    assert (
        max(e.x for e in marks.values()) - min(e.x for e in marks.values())
        > 0.5 * app.tree.box.width
    )


def test_live_and_dead_differ_in_grey():
    app = App("-n 8 --mode compare --step 9000", SCREEN)
    tree, pixels = app.trees[1], np.array(app.painter.render(app.picture()).get_view("3"))
    grey, rows = pixels @ [0.3, 0.59, 0.11], rows_beside(app, tree)
    across = slice(int(tree.box.centre[0]), int(tree.box.right - 2 * OVERHANG))
    dead, live = (grey[across, int(rows[row]) - 2].mean() for row in (4, 5))
    assert dead - live > 35


def test_clicking_a_node_jumps_to_the_step_that_made_it():
    app = App("-a bfs --step end").click((2, 4, 1))
    assert app.state.snapshot.event[:2] == ("place", (2, 4, 1))
    assert app.node_spot((3, 1, 4)) is None
    assert App("-a bfs --show unreached").click((3, 1, 4)).state.snapshot.queens == (3, 1, 4)


@pytest.mark.parametrize("name", ["dfs", "bfs"])
def test_a_node_that_is_clicked_while_zoomed_stays_under_the_pointer(name):
    app = App(f"-n 8 -a {name} --step 7000", SCREEN).keys("] ] ]")
    node, box = next(each for each in marks_of(app.tree).items() if len(each[0]) == 4)
    assert app.click(node).wait(1, 1).state.snapshot.queens == node
    assert app.node_spot(node).box.centre == pytest.approx(box.centre)


def test_hovering_a_node_shows_its_board_and_with_costs_its_bound_as_a_sum():
    app = App("--step end")
    app.move(app.node_spot((2, 4)).box.centre)
    above = app.picture().shapes[len(app.canvas.shapes) :]
    assert [each.name for each in above if isinstance(each, Icon)] == ["queen"] * 2
    app = App("--cost-rows 1,9,2,1/3,1,1,9/9,1,1,4/1,5,9,1 --step 3")
    assert "Paid 1, and at least 1 + 1 + 1 to come: 4" in app.node_spot((1,)).label


@pytest.mark.parametrize("name", ["dfs", "bfs"])
@pytest.mark.thorough
def test_the_wheel_reaches_any_node_of_sixteen_queens_and_follow_comes_back(name):
    app = App(f"-n 16 -a {name} --step end", SCREEN)
    target, tree = app.state.run.solutions[7_000_000][:14], app.state.run.tree
    share, box = tree.span(target).centre / tree.span(()).right, app.tree.box.inset(OVERHANG, 0)
    for _ in range(70):
        window = app.state.camera.window or Span(0, 1)
        at = box.x + box.width * (share - window.left) / window.width, box.centre[1]
        if window.width < 1e-5 and marks_of(app.tree).get(target, box._replace(width=0)).width > 18:
            break
        app.wheel(1, at)
    assert app.click(target).state.snapshot.event[:2] == ("place", target)
    assert app.click("Follow").state.camera == Camera()


@pytest.mark.thorough
def test_the_keys_reach_any_node():
    app = App("-n 16").keys("shift+down shift+right*8 shift+down shift+down shift+right*11")
    assert app.keys("shift+enter").state.snapshot.event[:2] == ("place", (9, 1, 12))


def test_dragging_pans_a_zoomed_tree_and_a_step_leaves_it_there():
    app = App("-n 8 -a bfs --step 7000", SCREEN)
    whole, before = marks_of(app.tree), marks_of(app.keys("] ]").tree)
    start = app.tree.box.centre[0], app.tree.box.bottom - 5
    app.press(start)
    app.move((start[0] - 100, start[1]))
    app.release()
    after = marks_of(app.keys("right").tree)
    shifts = [before[node].x - after[node].x for node in before.keys() & after if len(node) == 4]
    assert np.median(shifts) == pytest.approx(100)
    assert marks_of(app.keys("0 left").wait(1).tree) == whole


@pytest.mark.parametrize(
    ("arguments", "leaves", "ruled_out"), [("", 256, 16), ("-n 5 --tree permutation", 120, 6)]
)
def test_the_tree_before_pruning(arguments, leaves, ruled_out):
    app = App(f"--show unpruned --step 2 {arguments}", (1024, 768))
    last_row = pytest.approx(rows_beside(app, app.tree)[-1])
    fans = [each for each in app.canvas.shapes if isinstance(each, Fan)]
    assert sum(len(each.tops) for each in fans if each.bottom == last_row) == leaves
    assert f"rules out {ruled_out} of the {leaves} vectors" in app.words
    (wedge,) = [each for each in app.canvas.shapes if isinstance(each, Wedge)]
    width = app.tree.box.width - 2 * OVERHANG
    assert (wedge.right - wedge.left) / width == pytest.approx(ruled_out / leaves)


def test_the_legend_explains_the_board_too():
    assert all(each in App("--step 2").words for each in ("attacked", "live", "rejected"))


@pytest.mark.parametrize("arguments", ["-n 8 --step 700", "-n 8 -a bfs --step 7002 --theme dark"])
def test_edges_look_the_same_once_the_painter_keeps_them(arguments):
    painter, picture = Painter(1), App(arguments, SCREEN).picture()
    first, second, third = (np.array(painter.render(picture).get_view("3"), int) for _ in range(3))
    assert abs(first - second).max() <= 8 and (second == third).all()


@pytest.mark.parametrize("more", ["", "--show book-numbers", "--show small-boards", "--present"])
@pytest.mark.parametrize("n", [2, 4])
def test_the_root_of_a_lone_tree_stays_on_its_card(n, more):
    app = App(f"-n {n} --hide board --hide frontier {more}", (1280, 720))
    root = app.node_spot(()).box
    cards = [e.box for e in app.canvas.shapes if isinstance(e, Rect) and e.box.width > 600]
    assert all(card.encloses(root) for card in cards if card.holds(root.centre))
    assert "show" in more or root.height <= PATH_SIZE
