"""The default command, which opens the window."""

import sys
from argparse import Namespace

from nqueens_viz.cli.hooks import Start, flag_hooks
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import completed
from nqueens_viz.cli.puzzle_options import (
    add_puzzle_options,
    has_file_size,
    parse_any_n,
)
from nqueens_viz.cli.view_options import add_view_options, moment_from, settings_from
from nqueens_viz.files.settings import Settings, load_settings
from nqueens_viz.language.catalogue import Words
from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.target import position_of
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.state import choices, display, play_speed, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.screen import Page
from nqueens_viz.state.state import State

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
    start = Start(options, moment_from(Namespace(**vars(options) | {"n": n}), say), given)
    moment = next(filter(None, (each.first_moment(start) for each in flag_hooks())), start.moment)
    runs, search = RunCache(moment.max_steps), moment.search
    if position_of(moment.target, search.track(runs, moment.mode)) is None and not page:
        runs = completed(runs, search.problems(moment.mode), say)
        position_of(moment.target, search.track(runs, moment.mode))  # refuses one past the end
    state = choices.initial_state(moment, settings_from(options, settings), runs)
    state = play_speed.set_speed(state, options.speed) if options.speed else state
    welcome = None if given else moment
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
