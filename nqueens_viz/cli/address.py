"""Reading a page's URL: the window's flags, except those that read a file or run a program."""

from argparse import ArgumentError, Namespace

from nqueens_viz.cli import window
from nqueens_viz.cli.hooks import flag_hooks
from nqueens_viz.cli.parser import Parser
from nqueens_viz.files.settings import Settings
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, message, words
from nqueens_viz.launching import arguments_in
from nqueens_viz.state.actions import notify
from nqueens_viz.state.screen import Page
from nqueens_viz.state.state import State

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
    window.add_arguments(parser)
    return window.state_from(_options(parser, _arguments(fragment)), say, settings, page)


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
