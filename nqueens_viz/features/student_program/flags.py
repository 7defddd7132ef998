"""The flags that show a student's search in place of ours."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from nqueens_viz.cli.hooks import FlagHooks, Start
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import has_file_size
from nqueens_viz.features.student_program.program import Program, StudentSearch
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, STANDARD_INPUT, read_text, stamp_of
from nqueens_viz.language.catalogue import BadInput, Words, about
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.specs.view_spec import Search, ViewSpec

if TYPE_CHECKING:
    from nqueens_viz.state.state import State


def program_from(options: Namespace, n: int | None) -> Program | None:
    for_a_program = (options.args, options.input, options.line)
    if options.program is None and any(each is not None for each in for_a_program):
        raise BadInput("student.needs_program")
    if options.program is None and options.replay is None:
        if EXTERNAL in getattr(options, "pair", ()):
            raise BadInput("student.needs_file")
        return None
    if sum(each is not None for each in (options.program, options.replay, options.algorithm)) > 1:
        raise BadInput("student.two_searches")
    has_costs = options.random_costs is not None or options.maximize
    if options.blocked or options.pins or has_costs or has_file_size(options):
        raise BadInput("student.plain_board")
    path = options.replay if options.program is None else options.program
    text = None
    # If the file has no timestamp, reading it raises an error that says what is wrong.
    if path == STANDARD_INPUT or stamp_of(path) is None:
        with about(path):
            text = read_text(path, LARGEST_OPENED_FILE)
    typed = typed_from(options)
    return Program(
        path, options.program is None, typed, options.line, n=n, text=text, args=options.args
    )


def typed_from(options: Namespace) -> str:
    if options.input is None:
        return ""
    typed: str = options.input.replace(r"\n", "\n")  # a Windows shell cannot pass a line feed
    return typed.removesuffix("\n") + "\n"


def opened(program: Program, options: Namespace, say: Words) -> StudentSearch:
    """Run or replay the student's program, and print the findings on standard error.
    Raise BadInput if it fails without giving a search tree.
    """
    from nqueens_viz.features.student_program.opening import (
        open_program,  # most commands run no program
    )

    with progress_bar(say("student.running", name=program.name)) as progress:
        student = open_program(program, options.max_steps, progress)
    verdict = (student.verdict.headline, *student.verdict.notes) if student.verdict else ()
    # The command reports this last.
    failure = student.run.failure.cause if student.run.failure else None
    for note in (*verdict, *student.notes, student.how, student.skipped):
        if note and note != failure:
            print(say(note), file=sys.stderr)
    if failure and not student.run.final.step:
        raise BadInput("bad.at", where=program.path, cause=failure)
    return student


class ProgramFlags(FlagHooks):
    not_in_a_link = text_flags = ("--program", "--args", "--input", "--line", "--replay")
    sides = (EXTERNAL,)

    def add_to_search(self, parser: Parser) -> None:
        parser.option("--program", metavar="FILE")
        parser.option("--args", metavar="TEXT")
        parser.option("--input", metavar="TEXT")
        parser.number("--line", 1)
        parser.option("--replay", metavar="FILE")

    def external_search(
        self, options: Namespace, n: int | None, say: Words
    ) -> StudentSearch | None:
        program = program_from(options, n)
        return opened(program, options, say) if program else None

    def first_spec(self, start: Start) -> ViewSpec | None:
        """Show a plain board, so that the window can show progress and ask for input."""
        options, spec = start.options, start.spec
        if options.program is None and options.replay is None:
            program_from(options, options.n)  # refuses the flags that need a program
            return None
        if getattr(options, "lesson", None) is not None:
            raise BadInput("student.two_searches")
        return ViewSpec(Search(spec.search.puzzle), max_steps=spec.max_steps)

    def started(self, state: "State", start: Start) -> "State":
        from nqueens_viz.features.student_program.launching import Launch  # commands need no window

        program = program_from(start.options, start.options.n)
        return (
            state.with_request(Launch(program, start.spec, start.options.play))
            if program
            else state
        )
