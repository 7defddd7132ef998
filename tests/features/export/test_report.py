"""Figures for a report: the preview, the size of their type, and the table of growth."""

import csv
import io
import re
import sys
from collections import Counter
from types import SimpleNamespace
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image as Pillow

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Image, Text
from nqueens_viz.features.export import actions
from nqueens_viz.features.export.desktop_jobs import PreviewInWindow
from nqueens_viz.features.export.print import figures
from nqueens_viz.features.export.print.panel_figures import draw_tree_figure
from nqueens_viz.features.export.request import Subject
from nqueens_viz.frontends.desktop import effects
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import display, jobs
from nqueens_viz.state.actions import act
from nqueens_viz.state.jobs import all_jobs
from nqueens_viz.views.widgets.canvas import Canvas
from tests.driver import App, painter_at, text_faults
from tests.features.export.test_export import SVG, difference, svg_text

A4_TEXT = 160 / 25.4 * 72, 247 / 25.4 * 72
LABELLED = "--show book-numbers --show edge-labels"


@pytest.fixture(autouse=True)
def small_growth(monkeypatch):
    monkeypatch.setattr(jobs, "LARGEST_QUICK_GROWTH", 8)


def points_on_a4(path):
    """Of the smallest type, read from the file."""
    root = ElementTree.parse(path).getroot()
    size = map(float, root.get("viewBox").split()[2:])
    smallest = min(float(each.get("font-size")) for each in root.iter(f"{SVG}text"))
    return smallest * min(page / side for page, side in zip(A4_TEXT, size, strict=True))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "arguments",
    [
        *(f"{n} --view {view}" for n in (4, 8, 10) for view in ("board", "chart", "log", "tree")),
        *(f"{n} --view solutions" for n in (4, 6, 8, 10)),
        "8 --view frontier --step 982",
        "8 --view frontier -a bfs --step 5000",
        "8 --view growth --to 12",
        "8 --view growth --show growth-plot",
        "8 --view growth --show growth-memory --from 4 --to 6",
        "8 --view growth --show growth-levels",
        f"4 --view tree {LABELLED}",
        f"4 --view tree {LABELLED} --tree permutation -a bfs",
        "4 --view tree --show small-boards --show book-numbers",
        "4 --view tree -a best --random-costs 1 --show edge-labels",
        "5 --view tree --show unpruned",
    ],
)
@pytest.mark.thorough
def test_a_figure_is_legible_across_a_page(run, tmp_path, arguments, language):
    code, _, said = run(f"export {arguments} --lang {language} -o", tmp_path / "a.svg")
    assert code == 0 and "A4" not in said
    assert points_on_a4(tmp_path / "a.svg") >= 7


@pytest.mark.parametrize(
    "arguments",
    [
        "5",
        f"5 {LABELLED}",
        "5 -a bfs --show small-boards --show book-numbers",
        "5 --show unreached --step 30",
        "6 --show edge-labels",
        "6 --step 300",
    ],
)
@pytest.mark.thorough
def test_or_the_command_says_what_to_leave_out_and_that_works(run, tmp_path, arguments):
    path = tmp_path / "a.svg"
    code, _, said = run(f"export {arguments} --view tree -o", path)
    points, flags = re.search(r"only ([\d.]+) pt.*add: (.*)", said, re.DOTALL).groups()
    assert code == 0 and float(points) == pytest.approx(points_on_a4(path), abs=0.11)
    assert "A4" not in run(f"export {arguments} --view tree {flags} -o", path)[2]
    assert points_on_a4(path) >= 7


@pytest.mark.parametrize("scale", [1, 2, 4])
@pytest.mark.parametrize("search", ["", "-a bfs", "--tree permutation", "--order middle"])
@pytest.mark.parametrize("numbers", ["book-numbers", "creation-numbers"])
def test_the_tree_of_four_queens_keeps_every_number_and_value(numbers, search, scale):
    state = App(f"-n 4 {search} --show {numbers} --show edge-labels --step end").state
    request = actions.request(actions.choose(state, "subject", Subject.TREE))
    frame = figures.figure_frame(state, request, painter_at(4).measure)
    canvas, box = Canvas(state, painter_at(scale).measure), Box(0, 0, frame.width, frame.height)
    draw_tree_figure(canvas, state, box.inset(figures.MARGIN), state.position)
    texts = [each.text for each in canvas.shapes if isinstance(each, Text)]
    tests = state.run.final.tested
    assert sum(map(str.isdecimal, texts)) == (1 + tests) + tests
    assert text_faults(canvas, box) == []


def test_a_wide_size_has_room_for_whole_assignments(export):
    text = svg_text(export(f"4 --view tree {LABELLED} --size 4000x640", "a.svg"))
    assert Counter(re.findall(r" = (\d)", text)) == {"1": 15, "2": 15, "3": 15, "4": 16}  # N = 4


def test_the_dialog_says_what_to_turn_off():
    app = App("-n 5").keys("e").click("Tree")
    assert "only 3.3 pt" in app.words and re.search(r"turn off\W+Rejected\W+$", app.words)
    assert "its smallest type is" in app.click(act(display.toggle, Switch.REJECTED)).words


def test_its_advice_to_stop_at_the_first_solution_works():
    assert "stop at the first solution" in App("-n 6").keys("e").click("Tree").words
    assert (
        "its smallest type is" in App("-n 6 --first --hide rejected").keys("e").click("Tree").words
    )


def preview_of(app):
    (image,) = (each for each in app.canvas.shapes if isinstance(each, Image))
    return Pillow.open(io.BytesIO(image.data))


@pytest.mark.parametrize(
    "choices",
    [
        *(["Board", each] for each in ("Screen", "Board", "Path or queue", "Solutions", "Chart")),
        ["Comparison"],
        ["Log"],
        ["Tree", "Rejected", "The step on screen"],
        ["Growth", "Memory"],
        ["Worksheet"],
        ["Board", "GIF animation", "Up to here"],
    ],
)
@pytest.mark.thorough
def test_the_preview_is_what_is_saved(own_home, choices):
    app = App("-n 5 --step 9").keys("e").click("More options")
    for choice in choices:
        app.click(choice)
    preview = preview_of(app)
    app.click("Save")
    (path,) = own_home.iterdir()
    if path.suffix == ".pdf":
        saved = pypdfium2.PdfDocument(path)[0].render(scale=2).to_pil()
    else:
        saved = Pillow.open(io.BytesIO(path.read_bytes()))
        saved.seek(saved.n_frames - 1)
    assert saved.width / saved.height == pytest.approx(preview.width / preview.height, 0.01)
    assert difference(preview, saved) < 20 < difference(preview, saved.rotate(180))


def test_a_preview_is_left_to_a_job_and_an_old_one_is_never_shown():
    app = App("-n 4").keys("e").click("Board")
    first = preview_of(app)
    app.is_settled = False
    app.keys("escape right e")
    assert "Drawing the preview" in app.words
    assert not any(isinstance(each, Image) for each in app.canvas.shapes)
    (job,) = all_jobs(app.state)
    assert all_jobs(app.state.with_work(progress={job: 0.5})) == [job]
    app.finish(job)
    assert preview_of(app).tobytes() != first.tobytes() and not all_jobs(app.state)


def test_a_preview_does_not_count_what_is_being_counted():
    app = App("-n 15", settled=False).keys("e").click("Tree")
    assert [type(job) for job in all_jobs(app.state)] == [jobs.Extend]
    assert [type(job) for job in all_jobs(app.click("Board").state)] == [
        jobs.Extend,
        PreviewInWindow,
    ]


def test_a_refusal_is_seen_before_saving():
    app = App("-n 8").keys("e").click("GIF animation").click("Whole run")
    assert "at most 2,000 steps" in app.words


@pytest.mark.parametrize("subject", ["Tree", "Chart", "Solutions", "Log"])
@pytest.mark.thorough
def test_a_figure_of_a_whole_run_is_the_commands(export, own_home, subject):
    app = App("-n 4").keys("e").click("More options").click(subject).click("SVG").click("Save")
    (whole,) = own_home.glob("queens-*-end.svg")
    assert svg_text(whole) == svg_text(export(f"4 --view {subject.lower()}", "a.svg"))
    app.keys("right*5 e").click("The step on screen").click("Save")
    (here,) = set(own_home.glob("queens-*")) - {whole}
    assert svg_text(here) != svg_text(whole)


def test_growth_takes_a_range_of_n(export):
    path = export("4 --view growth --from 6 --to 9", "a.csv")
    _, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert [row[:2] for row in rows] == [["6", "4"], ["7", "40"], ["8", "92"], ["9", "352"]]
    text = svg_text(export("4 --view growth --from 7", "a.svg"))
    assert "15,720" in text and "3,584" in text and "894" not in text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_growth_is_copied_as_text_and_as_a_table(language):
    app = App(f"--lang {language}").keys("e").do(display.unfold)
    app.click(app.canvas.say("view.growth")).do(actions.choose, "sizes", range(3, 6))
    app.click(act(actions.choose, "sizes", range(3, 7))).click(app.canvas.say("growth.copy"))
    (copy,) = app.state.effects
    rows = [line.split("\t") for line in copy.text.splitlines()]
    assert [row[:2] for row in rows[1:]] == [["3", "0"], ["4", "2"], ["5", "10"], ["6", "4"]]
    assert rows[0][1] == {"en": "Solutions", "zh": "解"}[language]
    assert [[e.text or "" for e in row] for row in ElementTree.fromstring(copy.html)] == rows


def test_half_a_table_cannot_be_copied():
    app = App(settled=False).keys("e").click("More options").click("Growth")
    app.finish(all_jobs(app.state)[0])
    assert not app.click("Copy the table").state.effects


def test_the_panel_copies_its_table_too():
    (copy,) = App("--mode compare --show growth").click("Copy the table").state.effects
    assert copy.text.splitlines()[-1].startswith("8\t92\t15720\t")


def test_windows_is_told_where_the_table_lies():
    data = effects.windows_html("<table>解</table>")
    start, end, first, last = map(int, re.findall(rb":(\d{8})", data))
    assert data[first:last].decode() == "<table>解</table>"
    assert re.fullmatch(rb"<html>.*</html>", data[start:end]) and data[end:] == b"\0"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens it with no command")
@pytest.mark.parametrize(("platform", "command"), [("linux", "xdg-open"), ("darwin", "open")])
def test_the_folder_is_opened_after_a_save(own_home, monkeypatch, platform, command):
    app, started = App().keys("e").click("Save").click("Open the folder"), []
    monkeypatch.setattr(effects.subprocess, "Popen", lambda words, **_: started.append(words))
    monkeypatch.setattr(effects, "sys", SimpleNamespace(platform=platform))
    run_effects(app.state)
    assert started == [(command, own_home.resolve())]


def test_a_folder_that_has_gone_is_named(own_home):
    app = App().keys("e").click("Save").click("Open the folder")
    own_home.rename(own_home.with_name("moved"))
    assert "could not be opened" in app.do(run_effects).words


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(1280, 720), (960, 600), (780, 560)])
@pytest.mark.thorough
def test_advice_and_the_notice_fit(size, language):
    app = App(f"-n 6 {LABELLED} --lang {language}", size).keys("e")
    assert text_faults(app.click(app.canvas.say("view.tree")).canvas, app.box) == []
    assert "A4" in app.words
    app.click(app.canvas.say("view.board")).click(app.canvas.say("dialog.save"))
    assert text_faults(app.canvas, app.box) == []
