"""Figures of their own, at the sizes that slides ask for, and tables for a spreadsheet."""

import codecs
import csv
import json
import re
from collections import deque

import numpy as np
import pytest
from PIL import Image

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Checker, Text
from nqueens_viz.features.export.command import VIEWS
from nqueens_viz.features.export.print import figures
from nqueens_viz.features.export.print.panel_figures import draw_tree_figure
from nqueens_viz.features.export.request import Export, ExportChoice, FileType, Subject
from nqueens_viz.search.bfs import bfs
from nqueens_viz.state import display, jobs, playback
from nqueens_viz.views.widgets.canvas import Canvas
from tests.driver import App, marks_of, painter_at, text_faults, trees_on
from tests.features.export.test_export import svg_text

SIZES = [None, (1920, 400), (1920, 1080), (500, 1200)]


@pytest.fixture
def small_growth(monkeypatch):
    monkeypatch.setattr(jobs, "LARGEST_QUICK_GROWTH", 8)


@pytest.fixture
def drawn(monkeypatch):
    """Draws a figure, and returns its canvas and frame."""
    made, real = [], figures.Canvas
    monkeypatch.setattr(
        figures, "Canvas", lambda *given, **named: made.append(real(*given, **named)) or made[-1]
    )

    def draw(state, view, size=None, steps=None, caption=""):
        state = figures.with_panels_of(state, Subject(view))
        request = Export(state, Subject(view), FileType.PNG, size=size, caption=caption)
        frame = figures.figure_frame(state, request, painter_at(4).measure, steps)
        figures.figure(state, request, frame, painter_at(frame.scale).measure)
        return made[-1], frame

    return draw


def texts_of(canvas):
    return [each.text for each in canvas.shapes if isinstance(each, Text)]


def boards_of(canvas):
    return [each.box for each in canvas.shapes if isinstance(each, Checker)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("view", "arguments"),
    [
        ("frontier", "-n 1"),
        ("frontier", "-n 8 --step 982"),
        ("frontier", "-n 16 --step 5000"),
        ("frontier", "-n 8 -a bfs --step 5000"),
        ("frontier", "-n 4 -a bfs --step end --show book-numbers"),
        ("frontier", "-n 6 -a best --random-costs 2 --max-steps 90 --step end"),
        ("solutions", "-n 3 --step end"),
        ("solutions", "-n 9 --step end"),
        ("solutions", "-n 8 --step end --show solutions --show families"),
        ("solutions", "-n 6 --random-costs 1 --step end"),
        ("tree", "-n 4 --step end"),
        ("tree", "-n 8 --step end"),
        ("board", "-n 8 --random-costs 1 --step 40"),
        ("log", "-n 4 -a bfs --step 46"),
        ("log", "-n 4 -a best --random-costs 2 --step 9"),
        ("log", "-n 8 --step 982"),
        ("chart", "-n 6 --mode compare --step end"),
        ("growth", "-n 8 --mode compare --show growth"),
        ("growth", "-n 8 --mode compare --show growth --show growth-plot"),
        ("growth", "-n 8 --mode compare --show growth --show growth-memory"),
        ("growth", "-n 12 --mode compare --show growth --show growth-levels"),
    ],
)
@pytest.mark.thorough
def test_text_fits_at_any_size(drawn, view, arguments, language):
    state = App(f"{arguments} --lang {language}", settled="-n 16" not in arguments).state
    for size in SIZES:
        canvas, frame = drawn(state, view, size, caption="Figure 1" if size else "")
        assert text_faults(canvas, Box(0, 0, frame.width, frame.height)) == [], size
        assert not any("…" in text for text in texts_of(canvas)), size
        assert view != "growth" or not any(spot.wheel for spot in canvas.hotspots)  # no row hidden


@pytest.mark.parametrize("size", ["1920x400", "1200x900", "500x1200"])
@pytest.mark.parametrize(
    "view", ["solutions", "frontier -a bfs --step 900", "frontier --step 982", "tree", "growth"]
)
def test_a_figure_fills_its_size(export, small_growth, view, size):
    with Image.open(export(f"8 --view {view} --size {size}", "a.png")) as image:
        inked = np.array(image.convert("L")) < 215
    for third in (*np.array_split(inked, 3, 0), *np.array_split(inked, 3, 1)):
        assert third.mean() > inked.mean() / 5  # a tree is sparse near its root


def test_a_strip_of_solutions_is_mostly_boards(drawn):
    canvas, frame = drawn(App("-n 8 --step end").state, "solutions", (1920, 400))
    boards = boards_of(canvas)
    assert len(boards) == 92 and frame.scale >= 1
    assert sum(each.width**2 for each in boards) > 0.35 * frame.width * frame.height


def test_the_queue_is_whole_and_in_order(drawn):
    queue = deque([()])
    for event, _ in zip(bfs(8), range(100), strict=False):
        if event.kind == "place":
            queue.append(event.queens)
        elif event.kind == "expand":
            queue.popleft()
    canvas, _ = drawn(App("-n 8 -a bfs --step 100").state, "frontier")
    assert texts_of(canvas)[2:] == [",".join(map(str, node)) for node in queue]


def test_a_long_queue_counts_what_it_leaves_out(drawn):
    state = App("-n 8 -a bfs --step 5000").state
    canvas, _ = drawn(state, "frontier")
    assert f"{state.snapshot.frontier - len(boards_of(canvas))} more" in texts_of(canvas)


@pytest.mark.parametrize(
    ("view", "arguments"),
    [("frontier", "-n 5 -a bfs"), ("frontier", "-n 5"), ("solutions", "-n 5")],
)
def test_boards_keep_their_places_through_a_range(drawn, view, arguments):
    state, steps = App(arguments).state, range(20, 271)
    pages = [boards_of(drawn(playback.go_to(state, k), view, None, steps)[0]) for k in steps[::10]]
    fullest = max(pages, key=len)
    assert len({len(page) for page in pages}) > 2
    assert all(page == fullest[: len(page)] for page in pages)


@pytest.mark.parametrize("steps", [range(30, 90), range(1100, 1400)], ids=["listed", "shaded"])
def test_nodes_keep_their_places_through_a_range(steps):
    state, places = App("-n 8").state, []
    for step in (steps[0], steps[-1]):
        canvas = Canvas(state, painter_at(4).measure)
        draw_tree_figure(canvas, playback.go_to(state, step), Box(0, 0, 1300, 700), steps[-1])
        places.append({node: box.centre for node, box in marks_of(*trees_on(canvas)).items()})
    early, late = places
    both = early.keys() & late.keys()
    assert len(both) > 10 and all(early[node] == pytest.approx(late[node]) for node in both)


def rows_of(path):
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("search", ["4", "4 -a bfs", "5 -a best --random-costs 2"])
def test_the_log_agrees_with_trace_in_any_notation(export, run, search):
    _, start, *rows = rows_of(export(f"{search} --view log --notation chess", "a.csv"))
    records = map(json.loads, run(f"trace {search} --frontier --format jsonl")[1].splitlines())
    assert (start[0], start[2]) == ("0", "[]")
    for row, record in zip(rows, records, strict=True):
        step, _, node, why, tested, size, contents, *sums = row
        assert [json.loads(each) for each in (step, node, tested, size)] == [
            record[name] for name in ("step", "queens", "tested", "frontier")
        ]
        assert contents == " ".join(map(str, record["frontier_nodes"]))
        assert why.endswith(str(record.get("attacker") or ""))
        assert sums == [str(record[name] or "") for name in ("bound", "best") if name in record]


@pytest.mark.parametrize("search", ["4 --lang zh", "8 -a bfs --from 5000 --to 5020 --lang en"])
def test_a_cell_is_a_whole_number_or_plain_text_to_a_spreadsheet(export, search):
    cells = {cell for row in rows_of(export(f"{search} --view log", "a.csv")) for cell in row}
    assert [cell for cell in cells if not re.fullmatch(r"\d*|(\[|[^\W\d]).*", cell)] == []
    assert ("结点" in cells) == ("zh" in search)


@pytest.mark.parametrize(("view", "name"), [("log", "a.csv"), ("frontier --step end", "a.svg")])
def test_a_run_that_was_cut_short_says_so(run, tmp_path, view, name):
    code, _, _ = run(f"export 6 -a best --max-steps 50 --view {view} -o", tmp_path / name)
    assert code == 2
    assert App().canvas.say("story.cut_short", steps=50) in (tmp_path / name).read_text("utf-8")


def test_growths_table_is_exact(export, monkeypatch):
    monkeypatch.setattr(jobs, "LARGEST_QUICK_GROWTH", 10)
    rows = rows_of(export("4 --view growth --show growth-plot", "a.csv"))
    assert rows[0][:4] == ["N", "Solutions", "Tests", "Nodes visited"]
    assert ",".join(rows[8]) == "8,92,15720,2057,109601,19173961,876,15720,8,573"
    assert rows[3][6:8] == ["", ""] and rows[10][5] == "11111111111"


def test_growth_from_the_window(own_home, small_growth):
    app = (
        App()
        .keys("e")
        .click("More options")
        .click("Growth")
        .click("Memory")
        .click("SVG")
        .click("Save")
    )
    assert "BFS peak" in svg_text(next(own_home.glob("*.svg")))
    app.keys("e").click("CSV table").click("Save")
    assert len(rows_of(next(own_home.glob("*.csv")))) == 1 + 8


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.thorough
def test_the_dialog_fits_with_every_subject(size, language):
    app = App(f"-a bfs --lang {language}", size).keys("e").do(display.unfold)
    for subject in VIEWS:
        app.click(app.canvas.say(f"view.{subject}"))
        assert app.state.get(ExportChoice).subject is subject
        assert text_faults(app.canvas, app.box) == []
