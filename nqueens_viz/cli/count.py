"""count: how many solutions there are."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import cache

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import counting
from nqueens_viz.cli.puzzle_options import add_puzzle_options, has_file_size, parse_n, puzzles_from
from nqueens_viz.files.text_files import STANDARD_INPUT, decode, half_width
from nqueens_viz.language.catalogue import BadInput, Words, about
from nqueens_viz.runs.solutions import count_solutions
from nqueens_viz.search.puzzle import Puzzle


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, nargs="*")


def run(options: Namespace, say: Words) -> int:
    @cache
    def solutions(puzzle: Puzzle) -> int:
        with counting(puzzle, say) as progress:
            return count_solutions(puzzle, progress)

    if options.n or has_file_size(options):
        for puzzle in puzzles_from(options, options.n, say):
            print(solutions(puzzle), flush=True)
        return 0
    for word in _typed_words(say):
        if not word.strip("0"):
            break
        try:
            print(solutions(*puzzles_from(options, [parse_n(word)], say)), flush=True)
        except BadInput as error:
            if not sys.stdin.isatty():
                raise
            print(say(error.message), file=sys.stderr)  # a person can try again
    return 0


def _typed_words(say: Words) -> Iterator[str]:
    while True:
        if sys.stdin.isatty():
            print(say("cli.prompt"), end=" ", file=sys.stderr, flush=True)
        if not (line := sys.stdin.buffer.readline()):
            return
        if 0 in line:  # UTF-16, as PowerShell writes it; its lines do not end on a byte
            with about(STANDARD_INPUT):
                yield from half_width(decode(line + sys.stdin.buffer.read())).split()
            return
        yield from half_width(line.decode("utf-8", "replace")).split()
