"""Each format is decoded by a reader that had no part in writing it."""

import io
import threading
from xml.etree import ElementTree

import numpy as np
import pygame
import pypdfium2
import pytest
from PIL import Image

from nqueens_viz.features.export import writing
from nqueens_viz.features.export.print import figures, worksheet
from nqueens_viz.features.export.request import Export, FileType, Subject
from nqueens_viz.frontends.desktop.workers import Workers
from nqueens_viz.state import display, jobs, opening
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.jobs import all_jobs
from tests.driver import App, marks_of, painter_at, text_faults, trees_on
from tests.real_window import wait_for

VIEWS = ["screen", "board", "tree", "chart", "compare", "solutions", "frontier", "log"]
SVG = "{http://www.w3.org/2000/svg}"


class Whole:
    """An argument with spaces in it."""

    def __init__(self, text):
        self.text = text

    def __str__(self):
        return self.text


def pdf_texts(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def svg_text(path):
    return " ".join(each.text for each in ElementTree.parse(path).iter(f"{SVG}text"))


def difference(one, other):
    """Of the two made small, so that only smoothing is forgiven."""
    small = [
        np.array(each.convert("RGB").resize((80, 45), Image.Resampling.BOX), float)
        for each in (one, other)
    ]
    return np.percentile(abs(small[0] - small[1]), 99)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.thorough
def test_png_and_pdf_show_the_same_picture_and_svg_is_vector(export, view):
    png, svg, pdf = (
        export(f"5 --view {view} --step 150", f"a.{each}") for each in ("png", "svg", "pdf")
    )
    (page,) = pypdfium2.PdfDocument(pdf)
    with Image.open(png) as image:
        assert (
            difference(image, page.render(scale=3).to_pil())
            < 25
            < difference(image, image.rotate(180))
        )
    assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    tags = {each.tag.removeprefix(SVG) for each in ElementTree.parse(svg).iter()}
    assert {"rect", "use", "text"} <= tags and "image" not in tags


def test_svg_letters_need_no_font(export):
    root = ElementTree.parse(export("4 --lang zh", "a.svg")).getroot()
    assert all(each.get("fill-opacity") == "0" for each in root.iter(f"{SVG}text"))
    assert len(list(root.iter(f"{SVG}use"))) > 80


@pytest.mark.parametrize(
    "caption", ['<b>&amp; "x" {0} 100% \\n (a)', "图 1：解空间树", "]]> ก Ж 😀"]
)
def test_a_caption_stays_text(export, caption):
    assert caption in svg_text(export("4 --view board", "a.svg", "--caption", Whole(caption)))
    pdf = export("4 --view board", "a.pdf", "--caption", Whole(caption))
    assert caption.removesuffix(" 😀") in pdf_texts(pdf)[0]  # PDFium drops characters past U+FFFF
    export("4", "a.png", "--caption", Whole(caption + "\0\t\udc80"))


@pytest.mark.parametrize(
    "switches",
    [
        "",
        "--hide rejected",
        "--show book-numbers",
        "--show small-boards --show book-numbers",
        "--show edge-labels --show creation-numbers",
    ],
)
@pytest.mark.parametrize("n", [1, 4, 6])
@pytest.mark.thorough
def test_an_exported_tree_is_whole_and_unclipped(monkeypatch, n, switches):
    state, drawn = App(f"-n {n} --step end {switches}").state, []
    monkeypatch.setattr(
        figures,
        "Canvas",
        lambda *given, real=figures.Canvas, **named: (
            drawn.append(real(*given, **named)) or drawn[-1]
        ),
    )
    request, measure = Export(state, Subject.TREE, FileType.SVG), painter_at(4).measure
    frame = figures.figure_frame(state, request, measure)
    figures.figure(state, request, frame, measure)
    final, (tree,) = state.run.final, trees_on(drawn[-1])
    assert len(marks_of(tree)) == 1 + (final.placed if "--hide" in switches else final.tested)
    assert text_faults(drawn[-1], figures.Box(0, 0, frame.width, frame.height)) == []


def test_a_tree_too_large_is_shaded_and_says_so(export):
    assert "so crowded rows are shaded" in svg_text(export("8 --view tree", "a.svg"))


def test_hidden_nodes_do_not_count_against_the_limit_and_none_shows_the_future(export):
    path = export("8 --view tree --first --hide unreached --hide rejected", "a.svg")
    texts = [each.text for each in ElementTree.parse(path).iter(f"{SVG}text")]
    assert sum(map(str.isdecimal, texts)) == 113  # the root has no column


def test_a_figure_carries_assignments_and_numbers(export):
    figure = "4 --view tree --tree permutation --first"
    assert svg_text(export(f"{figure} --show edge-labels", "a.svg")).count(" = ") == 1 + 15
    created = svg_text(export(f"{figure} --show edge-labels --show creation-numbers", "a.svg"))
    assert {str(number) for number in range(1, 17)} <= set(created.split())
    assert "17" not in created.split()


@pytest.mark.parametrize("view", VIEWS)
def test_size_is_met_exactly(export, view):
    with Image.open(export(f"4 --view {view} --size 641x333", "a.png")) as image:
        assert image.size == (641, 333)


def test_a_gif_without_motion_has_a_frame_for_each_step(export):
    with Image.open(export("4 --from 26 --to 33 --reduced-motion", "a.gif")) as gif:
        assert (gif.n_frames, gif.size) == (8, (1280, 720))
        gif.seek(5)
        assert gif.info["duration"] == 1500  # it lingers on the solution
        with Image.open(export("4 --step 31 --size 1280x720", "a.png")) as still:
            assert difference(gif, still) < 6
            assert gif.convert("RGB").getpixel((2, 2)) == still.getpixel((2, 2))[:3]


def test_a_worksheet_keeps_its_key_on_pages_of_its_own(export):
    pages = pdf_texts(export("4 --block 1,1 --view worksheet", "a.pdf"))
    key = next(index for index, text in enumerate(pages) if "Answer key" in text)
    assert "Fill in steps 1 to 11" in pages[0]
    assert "(2,4" not in "".join(pages[:key])
    assert "solution (2,4,1,3)" in "".join(pages[key:])


@pytest.mark.parametrize(
    "arguments",
    ["-n 4 -a bfs --lang zh", "-n 16 --pin 2,5 --step 5000", "-n 16 -a bfs --step 900000"],
)
def test_worksheet_text_fits(monkeypatch, arguments):
    state, drawn = App(arguments, settled=False).state, []
    monkeypatch.setattr(
        worksheet,
        "Canvas",
        lambda *given, real=worksheet.Canvas, **named: (
            drawn.append(real(*given, **named)) or drawn[-1]
        ),
    )
    worksheet.worksheet(state, range(state.position, state.position + 93), painter_at(4).measure)
    assert len(drawn) >= 4
    assert [fault for page in drawn for fault in text_faults(page, worksheet.A4)] == []


@pytest.mark.parametrize(
    ("arguments", "name", "cause"),
    [
        ("16", "a.gif", "at most 2,000 steps"),
        ("16 --from 9000000000 --to 9000009000", "a.gif", "at most 2,000 steps"),
        ("16 -a bfs --view worksheet", "a.pdf", "at most 200 steps"),
        ("8 --view worksheet --from 1 --to 201", "a.pdf", "at most 200 steps"),
        ("4 --from 9 --to 3", "a.gif", "backwards"),
        ("4 --step 79", "a.png", "0 to 78"),
        ("4", "a.jpg", ".png, .svg, .pdf, .gif"),
        ("4 --view worksheet", "a.png", ".pdf"),
        ("4 --to 9", "a.png", "--step"),
        ("16 --from 5", "a.pdf", "at most 500 pages"),
        ("8 --to 500", "a.pdf", "at most 500 pages"),
        ("4 --step 3 --to 9", "a.pdf", "in place of --step"),
        ("16 --view log", "a.csv", "at most 100,000 steps"),
        ("4 --view tree", "a.csv", "wrong ending"),
        ("4 --view log --size 800x600", "a.csv", "leave out --size"),
        ("4 --view growth", "a.gif", ".png, .svg, .pdf, .csv"),
        ("4 --view growth --to 17", "a.pdf", "from 1 to 16"),
        ("4 --view growth --from 0", "a.csv", "from 1 to 16"),
        ("4 --view growth --from 9 --to 4", "a.png", "the smaller first"),
        ("4 --view growth --show growth-plot --from 5 --to 5", "a.png", "at least two"),
        ("4 --view growth --show growth-levels --to 9", "a.png", "leave out --from"),
        ("16 --view worksheet --sheet expansions", "a.pdf", "has no queue"),
        ("4 --sheet tree", "a.pdf", "add --view worksheet"),
        ("4 --size 1x1", "a.png", "200 to 8192"),
        ("4", "missing/a.png", "Could not write"),
    ],
)
def test_a_refusal_comes_without_counting_and_leaves_no_file(
    run, monkeypatch, own_home, arguments, name, cause
):
    monkeypatch.setattr("nqueens_viz.runs.cache.count", None)
    code, _, error = run("export", arguments, "-o", own_home / name)
    assert code == 2 and cause in error
    assert list(own_home.iterdir()) == []


def test_a_failure_keeps_the_old_file(run, monkeypatch, own_home):
    def full_disk(surface, file, kind):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(pygame.image, "save", full_disk)
    (own_home / "a.png").write_text("old")
    assert "No space left" in run("export 4 -o", own_home / "a.png")[2]
    assert [path.read_text() for path in own_home.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "choices",
    [
        [],
        ["Tree", "SVG"],
        ["Comparison", "PDF"],
        ["Worksheet"],
        ["Path or queue", "PDF"],
        ["Log", "CSV table", "Whole run"],
        ["Board", "GIF animation", "Up to here"],
    ],
)
@pytest.mark.thorough
def test_the_window_says_where_it_saved_and_never_overwrites(own_home, choices):
    app = App("--step 5")
    for _ in range(2):
        app.keys("e").do(display.unfold)
        for choice in choices:
            app.click(choice)
        app.click("Save")
    assert len(list(own_home.iterdir())) == 2
    assert dict(app.state.screen.notice[0].fields)["path"] == str(min(own_home.iterdir()))


def test_an_export_shows_progress_and_can_be_cancelled(own_home, monkeypatch):
    monkeypatch.setattr("nqueens_viz.frontends.desktop.workers.PATIENCE", 30)
    app, workers = App("-n 6", settled=False).keys("e"), Workers()
    app.click("GIF animation").click("Whole run").click("Save")
    workers.want(all_jobs(app.state))
    wait_for(lambda: FileJob.progress(app.do(workers.collect, []).state) > 0)
    assert "Exporting" in app.words
    assert not all_jobs(app.click("Cancel").state)
    workers.close()
    assert list(own_home.iterdir()) == []
    assert threading.active_count() == 1


def test_a_limit_is_a_message_and_not_a_blank_screen():
    app = App("-n 8").keys("e").click("GIF animation").click("Whole run").click("Save")
    assert "at most 2,000 steps" in app.words and "Place 8 queens" in app.words


def test_a_job_that_fails_is_reported_once(caplog):
    app, workers = App(), Workers()
    job = jobs.CountReads(None)
    workers.want([job])
    wait_for(lambda: app.do(workers.collect, []).state.screen.notice)
    assert "ValueError" in app.words and job in app.state.work.failed


def test_every_mode_can_be_exported():
    for mode in ("compare", "practice", "board"):
        file = io.BytesIO()
        writing.write_export(
            Export(App(f"--mode {mode}").state, Subject.SCREEN, FileType.PNG), file, float
        )
        assert Image.open(file).size == (1920, 1080)


def test_your_own_board_is_exported_with_its_queens(export):
    root = ElementTree.parse(export("4 --view board --mode board --queen 1,1 --queen 3,3", "a.svg"))
    assert len(list(root.iter(f"{SVG}line"))) == 1


def test_a_worksheet_has_its_caption(export):
    assert "Week-3" in pdf_texts(export("4 --view worksheet --caption Week-3", "a.pdf"))[0]


def test_a_worksheet_reaches_the_first_solution_of_five_queens_by_bfs(export):
    assert "solution (1,3,5,2,4)" in pdf_texts(export("5 -a bfs --view worksheet", "a.pdf"))[-1]


@pytest.mark.parametrize(
    ("sheet", "task"),
    [("steps", "Fill in steps"), ("expansions", "Fill in expansions"), ("tree", "Draw the search")],
)
@pytest.mark.thorough
def test_a_worksheet_sets_the_task_asked_for(export, own_home, sheet, task):
    assert task in pdf_texts(export(f"4 -a bfs --view worksheet --sheet {sheet}", "a.pdf"))[0]
    app = App("-a bfs").keys("e").click("Worksheet")
    app.click(app.canvas.say(f"sheet_kind.{sheet}")).click("Save")
    assert task in pdf_texts(next(own_home.glob("queens*.pdf")))[0]


def test_the_window_offers_expansions_only_with_a_queue(own_home):
    app = App("-a bfs").keys("e").click("Worksheet").click("A row an expansion").keys("escape")
    assert "A row an expansion" not in app.click("Backtracking (DFS)").keys("e").words
    app.click("Save")
    assert "Fill in steps" in pdf_texts(next(own_home.glob("*.pdf")))[0]


def saved_text(app, own_home, subject):
    app.keys("e").click(subject).click("SVG").click("Save")
    return svg_text(next(own_home.glob("*.svg")))


def test_an_export_of_the_screen_has_all_that_the_screen_has(own_home, monkeypatch):
    monkeypatch.setattr(jobs, "LARGEST_QUICK_GROWTH", 5)
    monkeypatch.setattr(jobs, "MAX_N", 8)
    app = App("--mode compare --show growth").click("Add 15 and 16")
    assert "15,720" in app.words and "15,720" in saved_text(app, own_home, "Screen")


def test_an_export_of_the_board_while_marking_shows_the_mistake(own_home, tmp_path):
    (tmp_path / "out.txt").write_text("1 3 5 4 2\n")
    saved_text(App().do(opening.drop, str(tmp_path / "out.txt")), own_home, "Board")
    root = ElementTree.parse(next(own_home.glob("*.svg")))
    assert len(list(root.iter(f"{SVG}line"))) == 2  # the pairs that attack


def test_jobs_wait_while_a_key_is_answered(monkeypatch):
    monkeypatch.setattr("nqueens_viz.frontends.desktop.workers.LONGEST_HOLD", 60)
    reached, passed, workers = threading.Event(), threading.Event(), Workers()

    class Counting(jobs.Grow):
        def work(self, progress):
            reached.set()
            progress(0)
            passed.set()

    with workers.held():
        workers.want([Counting(1)])
        assert reached.wait(30) and not passed.wait(0.05)
    assert passed.wait(30)
    workers.close()
