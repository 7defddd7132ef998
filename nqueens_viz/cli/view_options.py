"""The options that say what is on screen, shared by the window and by export."""

import math
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.puzzle_options import add_algorithm, parse_square
from nqueens_viz.files.puzzles import check_squares
from nqueens_viz.files.settings import THEME_NAMES, Settings
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.lessons import names
from nqueens_viz.lessons.moment import Moment, Place
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS
from nqueens_viz.state.playback import SLOWEST


def place_named(name: str) -> Callable[[str], Place]:
    def parse(text: str) -> Place:
        if text == "end":
            return "end"
        if not (text.isdecimal() and len(text) < 100):
            raise BadInput("bad.place", name=name, text=text)
        return int(text)

    return parse


def _speed(text: str) -> float:
    try:
        speed = float(text)
    except ValueError:
        speed = math.nan
    if not SLOWEST <= speed < math.inf:
        raise BadInput("bad.speed", text=text, least=SLOWEST)
    return speed


def add_view_options(parser: Parser) -> None:
    add_algorithm(parser)
    parser.choice("--mode", among=names.MODES, default="watch")
    parser.option("--step", type=place_named("--step"), metavar="K")
    parser.switch("--first")
    parser.switch("--present")
    parser.option("--speed", type=_speed, default=2, metavar="R")
    parser.choice("--theme", among=THEME_NAMES)
    parser.choice("--notation", among=NOTATIONS)
    for flag in ("--show", "--hide"):
        parser.choice(
            flag, among=names.PANELS + names.SWITCHES, action="append", default=[], metavar="NAME"
        )
    parser.choice("--enlarge", among=names.PANELS, metavar="PANEL")
    parser.choice("--square-test", among=SQUARE_TESTS, default="columns")
    parser.option("--queen", type=parse_square, action="append", default=[], metavar="R,C")


def moment_from(options: Namespace, puzzle: Puzzle) -> Moment:
    check_squares(puzzle.n, options.queen)
    return Moment(
        puzzle,
        options.algorithm,
        options.mode,
        options.step or 0,
        options.first,
        (names.SHOWN_AT_FIRST | set(options.show)) - set(options.hide),
        options.enlarge,
        options.square_test,
        frozenset(options.queen),
    )


def settings_from(options: Namespace, settings: Settings) -> Settings:
    given = {"language": options.lang, "theme": options.theme, "notation": options.notation}
    return replace(settings, **{name: value for name, value in given.items() if value})
