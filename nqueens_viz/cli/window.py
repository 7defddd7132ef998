"""The default command, which opens the window, and its flags, which a page's URL also takes."""

import math
import sys
from argparse import ArgumentError, Namespace
from dataclasses import replace
from itertools import filterfalse

from nqueens_viz.cli.hooks import Start, add_search_flags, flag_hooks
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import completed
from nqueens_viz.cli.puzzle_options import (
    add_field,
    add_puzzle_options,
    has_file_size,
    is_for_every_command,
    parse_any_n,
    puzzle_from,
    values_from,
)
from nqueens_viz.files.puzzles import checked_n
from nqueens_viz.files.settings import THEME_NAMES, Settings, load_settings
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Words, message, words
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.launching import arguments_in
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.specs.fields import all_fields, spec_of
from nqueens_viz.specs.mode_kinds import all_switches, mode_kind
from nqueens_viz.specs.names import SHOWN_AT_FIRST, Panel
from nqueens_viz.specs.view_spec import View, ViewSpec, position_of
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.playback import SLOWEST
from nqueens_viz.state.screen import Page
from nqueens_viz.state.state import State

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


def spec_from(options: Namespace, say: Words) -> ViewSpec:
    n, puzzle_n = mode_kind(options.mode).sizes(options.n, values_from(options))
    if puzzle_n is not None:
        checked_n(puzzle_n)
    puzzle = puzzle_from(Namespace(**vars(options) | {"n": puzzle_n}), say)
    shown = (SHOWN_AT_FIRST | set(options.show)) - set(options.hide)
    newest = [name for name in reversed(options.show) if isinstance(name, Panel) and name in shown]
    view = View(shown, tuple(dict.fromkeys(newest)))
    return spec_of(puzzle, view, values_from(options), n)


def settings_from(options: Namespace, settings: Settings) -> Settings:
    given = {"language": options.lang, "theme": options.theme, "notation": options.notation}
    return replace(settings, **{name: value for name, value in given.items() if value})


FIRST_N = 4
ABOUT_THE_WINDOW = {"lang", "theme", "notation", "fullscreen"}  # these do not choose what is shown


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, "-n", nargs=None, read_n=parse_any_n)
    add_view_options(parser)
    for switch in ("--play", "--fullscreen"):
        parser.switch(switch)
    for hooks in flag_hooks():
        hooks.add_to_window(parser)


def run(options: Namespace, say: Words) -> int:
    state = opening_state(options, say)
    from nqueens_viz.frontends.desktop.loop import Window  # --help and bad input need no pygame

    Window(state).run()
    return 0


def opening_state(options: Namespace, say: Words) -> State:
    settings, trouble = load_settings()
    state = state_from(options, say, settings)
    if trouble:
        print(say(trouble), file=sys.stderr)
        state = notify(state, trouble)
    return state


def state_from(
    options: Namespace, say: Words, settings: Settings, page: Page | None = None
) -> State:
    """Return the first state. A page cannot wait for a long count, so it shows the progress."""
    given = _flags_given(options, say)
    has_no_size = options.n is None and not has_file_size(options)
    n = FIRST_N if has_no_size and mode_kind(options.mode).has_tree else options.n
    start = Start(options, spec_from(Namespace(**vars(options) | {"n": n}), say), given)
    spec = next(filter(None, (each.first_spec(start) for each in flag_hooks())), start.spec)
    runs, search = RunCache(spec.max_steps), spec.search
    if position_of(spec.target, search.track(runs, spec.mode)) is None and not page:
        runs = completed(runs, search.problems(spec.mode), say)
        position_of(spec.target, search.track(runs, spec.mode))  # refuses one past the end
    state = choices.initial_state(spec, settings_from(options, settings), runs)
    state = playback.set_speed(state, options.speed) if options.speed else state
    welcome = None if given else spec
    state = state.with_screen(fullscreen=options.fullscreen, welcome=welcome, page=page)
    state = display.present(state) if options.present else state
    for hooks in flag_hooks():
        state = hooks.started(state, start)
    plays = options.play and state.mode.kind.plays and not state.work.requests
    return playback.play(state, 1) if plays else state


def _flags_given(options: Namespace, say: Words) -> set[str]:
    parser = Parser("window", say)
    add_arguments(parser)
    return parser.given(options) - ABOUT_THE_WINDOW


NOT_IN_A_LINK = ("--board", "--costs", *(flag for e in flag_hooks() for flag in e.not_in_a_link))
NOT_IN_A_PAGE = ("-h", "--help", "--version", "--fullscreen")  # fullscreen needs a user's click
LONGEST = 20_000  # characters


def state_at(fragment: str, settings: Settings, page: Page) -> State:
    """Return the state for the part of a URL after its #.
    If that part is bad, return the usual first screen with a notice that says why.
    """
    try:
        state = _opened(fragment, settings, page)
    except BadInput as error:
        state = notify(_opened("", settings, page), message("page.bad_link", cause=error.message))
    return state.with_screen(fullscreen=False)


def _opened(fragment: str, settings: Settings, page: Page) -> State:
    say = words(settings.language)
    parser = Parser("window", say)
    add_arguments(parser)
    return state_from(_options(parser, _arguments(fragment)), say, settings, page)


def _options(parser: Parser, arguments: list[str]) -> Namespace:
    """Parse the arguments. argparse's own errors are in English, so ours take their place."""
    parser.exit_on_error = False
    try:
        options, left_over = parser.parse_known_args(arguments)
    except ArgumentError as error:
        flag = (error.argument_name or "").partition("/")[0]
        if parser.takes_value(flag):
            raise BadInput("page.needs_value", flag=flag) from None
        raise BadInput("page.takes_no_value", flag=flag) from None
    if left_over and left_over[0].startswith("-"):
        raise BadInput("page.unknown_flag", flag=excerpt(left_over[0]))
    if left_over:
        raise BadInput("page.stray_word", text=excerpt(left_over[0]))
    return options


def _arguments(fragment: str) -> list[str]:
    try:
        arguments = arguments_in(fragment) if len(fragment) <= LONGEST else None
    except ValueError:
        arguments = None
    if arguments is None:
        raise BadInput("page.garbled")
    for flag in (word.partition("=")[0] for word in arguments):
        if flag in NOT_IN_A_LINK + NOT_IN_A_PAGE or flag.startswith("-h"):
            raise BadInput("page.not_in_link", flag=flag)
        if flag == "-":  # argparse would take "-=x" for the start of every flag
            raise BadInput("page.unknown_flag", flag=flag)
    return arguments
