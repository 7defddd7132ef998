"""Draws the manual's pictures again. Most come from the export command."""

import sys
from pathlib import Path

import pygame

from nqueens_viz.cli import window
from nqueens_viz.cli.main import main
from nqueens_viz.cli.parser import Parser
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.features.export.print.worksheet import Owner, sheet_or_key
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.language.catalogue import words
from nqueens_viz.state import playback
from nqueens_viz.views.controller import Controller
from nqueens_viz.views.scale import scale_for

HERE = Path(__file__).parent
WIDTH, HEIGHT = 1280, 720
PROGRAM = "tests/data/programs/one-diagonal.py"
PICTURES = {
    "watch.png": "8 --step 982 --size 1280x720 --lang en",
    "watch-zh.png": "4 -a bfs --step 46 --show code --size 1280x720 --lang zh",
    "compare.png": "6 --view compare --step 400 --size 1280x720 --lang en",
    "own-program.png": f"--program {PROGRAM} --step 3 --size 1280x720 --lang en",
    "repair.png": "--mode repair --start 5,6,7,4,5,6,7,6 --size 1280x720 --lang en",
    "first-solution.gif": "4 --to 31 --present --speed 1.5 --size 1280x720 --lang en",
}

AFTER_KEYS = {
    "lesson.png": ("--lesson backtracking --stop 5 --present", ""),
    "practice.png": ("-n 4 --mode practice", "1 3 2"),
}


def opened(flags):
    parser = Parser("window", words("en"))
    window.add_arguments(parser)
    arguments = parser.parse_args([*flags.split(), "--lang", "en", "--theme", "light"])
    return window.opening_state(arguments, words("en"))


def screen_after(flags, keys):
    state = opened(flags)
    painter = Painter(scale_for(state, WIDTH, HEIGHT))
    controller = Controller(state, painter.measure, WIDTH / painter.scale, HEIGHT / painter.scale)
    for key in keys.split():
        controller.key(key)
        controller.apply(lambda state: playback.tick(state, 5))  # until the motion has ended
    return painter.render(controller.picture())


def top_of_a_sheet():
    state, owner = opened("-n 6 --first --block 1,1 --block 1,2"), Owner(1, "2023001", "Ann Lee")
    steps = range(state.timeline.last + 1)
    page, *_ = sheet_or_key(state, steps, Painter(2).measure, "Week 3", Sheet.NODES, False, owner)
    return Painter(WIDTH / page.width).render(page).subsurface((0, 0, WIDTH, HEIGHT))


for name, arguments in PICTURES.items():
    if code := main(["export", *arguments.split(), "-o", str(HERE / name)]):
        sys.exit(code)
for name, (flags, keys) in AFTER_KEYS.items():
    pygame.image.save(screen_after(flags, keys), HERE / name)
pygame.image.save(top_of_a_sheet(), HERE / "homework.png")
