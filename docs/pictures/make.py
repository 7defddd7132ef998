"""Draws the manual's pictures again: python -m docs.pictures.make. It needs the test extra."""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pygame

from nqueens_viz.cli.main import main
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.features.export.print.worksheet import Owner, sheet_or_key
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.issued import read_issued
from nqueens_viz.frontends.desktop.loop import Window
from nqueens_viz.language.catalogue import words
from nqueens_viz.state import display, opening
from tests.driver import App
from tests.features.homework.handed_in import trace_of, zipped

HERE = Path(__file__).resolve().parent
SIZE = WIDTH, HEIGHT = 1280, 720
PROGRAM = "tests/data/programs/one-diagonal.py"
EXPORTED = {
    "watch.png": "8 --step 982 --size 1280x720 --lang en",
    "watch-zh.png": "4 -a bfs --step 46 --show code --size 1280x720 --lang zh",
    "compare.png": "6 --view compare --step 400 --size 1280x720 --lang en",
    "own-program.png": f"--program {PROGRAM} --step 3 --size 1280x720 --lang en",
    "repair.png": "--mode repair --start 5,6,7,4,5,6,7,6 --size 1280x720 --lang en",
    "dfs-beside-bfs.gif": "5 --view compare --to end --speed 14 --size 1100x620 --lang en",
}


def save(surface, name):
    pygame.image.save(surface, HERE / name)


def screen(app, name):
    save(app.wait(5).painter.render(app.picture()), name)


def top_of_a_sheet():
    state, owner = (
        App("-n 6 --first --block 1,1 --block 1,2").state,
        Owner(1, "2023001", "Student A"),
    )
    steps = range(state.timeline.last + 1)
    page, *_ = sheet_or_key(state, steps, Painter(2).measure, "Week 3", Sheet.NODES, False, owner)
    return Painter(WIDTH / page.width).render(page).subsurface((0, 0, WIDTH, HEIGHT))


def presenters_window():
    app = App("--lesson backtracking --stop 3 --present", SIZE)
    window = Window(display.show_notes(app.state, True).with_screen(fullscreen=False), SIZE)
    window.frame([], 0)
    save(window.presenter.window.get_surface(), "presenter.png")


def homework():
    rows = "".join(f"{2023001 + at},Student {chr(65 + at)}\n" for at in range(24))
    Path("class.csv").write_text("Student ID,Name\n" + rows)
    app = App("-n 4", SIZE).do(opening.drop, "class.csv").click("Add a title")
    screen(app.do(display.type_text, "Week 3").keys("enter"), "homework-set.png")
    app.click("Save the folder").click("2. Mark")
    searches = read_issued(Path("week-3-homework"), words("en")).searches
    work = {f"{e.id}.txt": trace_of(searches[e], -(e.number % 3) or None) for e in searches}
    work["answer.txt"], work["2023005.pdf"] = work.pop("2023002.txt"), work.pop("2023005.txt")
    Path("submissions.zip").write_bytes(zipped(work))
    screen(app.do(opening.drop, "submissions.zip"), "homework-mark.png")


with tempfile.TemporaryDirectory() as home:
    os.environ |= {"NQUEENS_VIZ_HOME": home, "LANGUAGE": "en", "SDL_VIDEODRIVER": "dummy"}
    for name, arguments in EXPORTED.items():
        if code := main(["export", *arguments.split(), "-o", str(HERE / name)]):
            sys.exit(code)
    screen(
        App("--mode practice", SIZE).click("1. Place and backtrack").keys("1 3 2"),
        "practice.png",
    )
    form = App("-n 4 -a bfs --step 6", SIZE).keys("i")
    screen(form.do(display.type_text, "The root gets all its children at once."), "slide-form.png")
    screen(App("--lesson backtracking --stop 7", (390, 664), by_touch=True), "phone.png")
    save(top_of_a_sheet(), "homework.png")
    with chdir(home):
        homework()
    presenters_window()
