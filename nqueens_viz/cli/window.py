"""The default command, which opens the window."""

import sys
from argparse import Namespace

from nqueens_viz.cli.own_options import program_from
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import completed
from nqueens_viz.cli.puzzle_options import (
    add_puzzle_options,
    has_file_size,
    parse_any_n,
)
from nqueens_viz.cli.view_options import add_view_options, moment_from, settings_from
from nqueens_viz.coursework.task_file import load_task
from nqueens_viz.files.settings import Settings, load_settings
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.lessons.lesson_file import read_lesson
from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.moment import Moment, Search
from nqueens_viz.moments.target import position_of
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.state import choices, coursework, display, lessons, play_speed, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.state import Launch, State

FIRST_N = 4
ABOUT_THE_WINDOW = {"lang", "theme", "notation", "fullscreen"}  # these do not choose what is shown


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, "-n", nargs=None, read_n=parse_any_n)
    add_view_options(parser)
    for switch in ("--play", "--fullscreen"):
        parser.switch(switch)
    parser.option("--lesson", metavar="NAME|FILE")
    parser.number("--stop", 1)
    parser.option("--task", metavar="FILE")


def run(options: Namespace, say: Words) -> int:
    state = opening_state(options, say)
    from nqueens_viz.frontends.desktop.loop import Window  # --help and bad input need no pygame

    Window(state).run()
    return 0


def opening_state(options: Namespace, say: Words) -> State:
    settings, trouble = load_settings()
    lesson = read_lesson(options.lesson) if options.lesson is not None else None
    state = state_from(options, say, settings, lesson, can_wait=True)
    if options.task is not None:
        state = coursework.open_task(state, load_task(options.task))
    if trouble:
        print(say(trouble), file=sys.stderr)
        state = notify(state, trouble)
    return state


def state_from(
    options: Namespace, say: Words, settings: Settings, lesson: Lesson | None, can_wait: bool
) -> State:
    """Return the opening state that the options describe.
    If `can_wait`, a long count is done here. Otherwise the screen shows its progress.
    """
    given = _flags_given(options, say)
    program = program_from(options, options.n)
    if program and options.lesson is not None:
        raise BadInput("own.two_searches")
    if options.n is None and not has_file_size(options) and mode_kind(options.mode).has_tree:
        options.n = FIRST_N
    moment = moment_from(options, say)
    launch = Launch(program, moment, options.play) if program else None
    if launch:  # it runs once the window is there to show its progress, and to ask for its input
        moment = Moment(Search(moment.search.puzzle), max_steps=moment.max_steps)
    runs, search = RunCache(moment.max_steps), moment.search
    if position_of(moment.target, search.track(runs, moment.mode)) is None and can_wait:
        runs = completed(runs, search.problems(moment.mode), say)
        position_of(moment.target, search.track(runs, moment.mode))  # refuses one past the end
    state = choices.initial_state(moment, settings_from(options, settings), runs)
    state = play_speed.set_speed(state, options.speed) if options.speed else state
    state = state.with_screen(fullscreen=options.fullscreen, welcome=None if given else moment)
    if given == {"mode"}:
        state = coursework.show_ladder(state)
    if lesson:
        state = lessons.open_lesson(state, lesson)
    if options.stop:
        if not lesson or options.stop > len(lesson.stops):
            raise BadInput("bad.stop", number=options.stop)
        state = lessons.go_to_stop(state, options.stop - 1)
    if launch:
        state = state.with_work(launch=launch)
    elif options.play and state.mode.kind.plays:
        state = playback.play(state, 1)
    return display.present(state) if options.present else state


def _flags_given(options: Namespace, say: Words) -> set[str]:
    parser = Parser("window", say)
    add_arguments(parser)
    return parser.given(options) - ABOUT_THE_WINDOW
