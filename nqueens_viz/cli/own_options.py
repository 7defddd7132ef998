"""The options that run or replay a student's program, in place of -a."""

import sys
from argparse import Namespace

from nqueens_viz.answers.own import Own, Program
from nqueens_viz.answers.reading import LARGEST_ANSWER_FILE
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import has_file_size
from nqueens_viz.files.text_files import STANDARD_INPUT, read_text, stamp_of
from nqueens_viz.language.catalogue import BadInput, Words, about
from nqueens_viz.runs.algorithms import OWN


def add_own_options(parser: Parser) -> None:
    parser.option("--program", metavar="FILE")
    parser.option("--args", metavar="TEXT")
    parser.option("--input", metavar="TEXT")
    parser.number("--line", 1)
    parser.option("--replay", metavar="FILE")


def program_from(options: Namespace, n: int | None) -> Program | None:
    for_a_program = (options.args, options.input, options.line)
    if options.program is None and any(each is not None for each in for_a_program):
        raise BadInput("own.needs_program")
    if options.program is None and options.replay is None:
        if OWN in getattr(options, "pair", ()):
            raise BadInput("own.needs_file")
        return None
    if sum(each is not None for each in (options.program, options.replay, options.algorithm)) > 1:
        raise BadInput("own.two_searches")
    has_costs = options.random_costs is not None or options.maximize
    if options.blocked or options.pins or has_costs or has_file_size(options):
        raise BadInput("own.plain_board")
    path = options.replay if options.program is None else options.program
    text = None
    # If the file has no timestamp, reading it raises an error that says what is wrong.
    if path == STANDARD_INPUT or stamp_of(path) is None:
        with about(path):
            text = read_text(path, LARGEST_ANSWER_FILE)
    typed = typed_from(options)
    return Program(
        path, options.program is None, typed, options.line, n=n, text=text, args=options.args
    )


def typed_from(options: Namespace) -> str:
    if options.input is None:
        return ""
    typed: str = options.input.replace(r"\n", "\n")  # a Windows shell cannot pass a line feed
    return typed.removesuffix("\n") + "\n"


def opened(program: Program, options: Namespace, say: Words) -> Own:
    """Run or replay the student's program, and print the findings on standard error.
    Raise BadInput if it fails without giving a search tree.
    """
    from nqueens_viz.answers.own_opening import open_own  # most commands run no program

    with progress_bar(say("own.running", name=program.name)) as progress:
        own = open_own(program, options.max_steps, progress)
    verdict = (own.verdict.headline, *own.verdict.notes) if own.verdict else ()
    failure = own.run.failure.cause if own.run.failure else None  # the command reports this last
    for note in (*verdict, *own.notes, own.how, own.skipped):
        if note and note != failure:
            print(say(note), file=sys.stderr)
    if failure and not own.run.final.step:
        raise BadInput("bad.at", where=program.path, cause=failure)
    return own
