"""The options that say what is on screen, shared by the window and by export."""

import math
from argparse import Namespace
from dataclasses import replace
from itertools import filterfalse

from nqueens_viz.cli.hooks import add_search_flags
from nqueens_viz.cli.moment_flags import add_field, is_for_every_command, values_from
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.puzzle_options import puzzle_from
from nqueens_viz.files.puzzles import checked_n
from nqueens_viz.files.settings import THEME_NAMES, Settings
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.moments.fields import all_fields, moment_of
from nqueens_viz.moments.mode_kinds import all_switches, mode_kind
from nqueens_viz.moments.moment import Moment, View
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.state.play_speed import SLOWEST

LONGEST_CAPTION = 500


def check_caption(caption: str) -> None:
    if len(caption) > LONGEST_CAPTION:
        raise BadInput("bad.caption", most=LONGEST_CAPTION)


def _speed(text: str) -> float:
    try:
        speed = float(text)
    except ValueError:
        speed = math.nan
    if not SLOWEST <= speed < math.inf:
        raise BadInput("bad.speed", text=text, least=SLOWEST)
    return speed


def add_view_options(parser: Parser) -> None:
    for field in filterfalse(is_for_every_command, all_fields()):
        add_field(parser, field)
    add_search_flags(parser)
    parser.switch("--present")
    parser.option("--speed", type=_speed, metavar="R")
    parser.choice("--theme", among=THEME_NAMES)
    parser.choice("--notation", among=NOTATIONS)
    names = (*Panel, *all_switches())
    for flag in ("--show", "--hide"):
        parser.choice(flag, among=names, action="append", default=[], metavar="NAME")


def moment_from(options: Namespace, say: Words) -> Moment:
    n, puzzle_n = mode_kind(options.mode).sizes(options.n, values_from(options))
    if puzzle_n is not None:
        checked_n(puzzle_n)
    puzzle = puzzle_from(Namespace(**vars(options) | {"n": puzzle_n}), say)
    shown = (SHOWN_AT_FIRST | set(options.show)) - set(options.hide)
    newest = [name for name in reversed(options.show) if isinstance(name, Panel) and name in shown]
    view = View(shown, tuple(dict.fromkeys(newest)))
    return moment_of(puzzle, view, values_from(options), n)


def settings_from(options: Namespace, settings: Settings) -> Settings:
    given = {"language": options.lang, "theme": options.theme, "notation": options.notation}
    return replace(settings, **{name: value for name, value in given.items() if value})
