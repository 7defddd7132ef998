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
from nqueens_viz.moments.moment import Moment, Rules, Search, View, is_side
from nqueens_viz.moments.names import MODES, ModeName, Panel, Switch
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.moments.target import Target
from nqueens_viz.runs.algorithms import ALGORITHMS, USUAL_PAIR
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS
from nqueens_viz.state.playback import SLOWEST

LONGEST_CAPTION = 500


def check_caption(caption: str) -> None:
    if len(caption) > LONGEST_CAPTION:
        raise BadInput("bad.caption", most=LONGEST_CAPTION)


def target_named(name: str) -> Callable[[str], Target]:
    def parse(text: str) -> Target:
        if text == "end":
            return "end"
        if not (text.isdecimal() and len(text) < 100):
            raise BadInput("bad.target", name=name, text=text)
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


def _pair(text: str) -> tuple[str, str]:
    left, _, right = text.partition(",")
    if not (is_side(left) and is_side(right)):
        raise BadInput("bad.pair", text=text, allowed=", ".join(ALGORITHMS))
    return left, right


def add_view_options(parser: Parser) -> None:
    add_algorithm(parser)
    parser.choice("--mode", among=MODES, default=ModeName.WATCH)
    parser.option("--compare", type=_pair, default=USUAL_PAIR, metavar="A,B")
    parser.option("--step", type=target_named("--step"), metavar="K")
    parser.switch("--first")
    parser.switch("--present")
    parser.switch("--ask-every-test")
    parser.switch("--all-solutions")
    parser.number("--began", 0)
    parser.option("--speed", type=_speed, default=2, metavar="R")
    parser.choice("--theme", among=THEME_NAMES)
    parser.choice("--notation", among=NOTATIONS)
    for flag in ("--show", "--hide"):
        parser.choice(flag, among=(*Panel, *Switch), action="append", default=[], metavar="NAME")
    parser.choice("--enlarge", among=tuple(Panel), metavar="PANEL")
    parser.choice("--square-test", among=SQUARE_TESTS, default="columns")
    parser.option("--queen", type=parse_square, action="append", default=[], metavar="R,C")


def moment_from(options: Namespace, puzzle: Puzzle) -> Moment:
    check_squares(puzzle.n, options.queen)
    search = Search(
        puzzle, options.algorithm, options.compare, options.first, frozenset(options.queen)
    )
    shown = (SHOWN_AT_FIRST | set(options.show)) - set(options.hide)
    newest = [name for name in reversed(options.show) if isinstance(name, Panel) and name in shown]
    view = View(shown, tuple(dict.fromkeys(newest)), options.enlarge, options.square_test)
    rules = Rules(options.ask_every_test, not options.all_solutions)
    began = options.began if options.mode is ModeName.PRACTICE else None
    if began is not None and isinstance(options.step or 0, int) and began > (options.step or 0):
        raise BadInput("bad.range", first=began, last=options.step or 0)
    return Moment(search, view, options.mode, options.step or 0, rules, began, options.max_steps)


def settings_from(options: Namespace, settings: Settings) -> Settings:
    given = {"language": options.lang, "theme": options.theme, "notation": options.notation}
    return replace(settings, **{name: value for name, value in given.items() if value})
