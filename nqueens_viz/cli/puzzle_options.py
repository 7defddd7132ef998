"""The options for N and the puzzle's variants, which the commands share."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace

from nqueens_viz.cli.moment_flags import add_field, is_for_every_command, values_from
from nqueens_viz.cli.parser import Parser, seed_named
from nqueens_viz.feature import larger_boards
from nqueens_viz.files.board_file import read_board
from nqueens_viz.files.costs_file import parse_costs, read_costs
from nqueens_viz.files.puzzles import MAX_N, checked_n
from nqueens_viz.files.text_files import STANDARD_INPUT
from nqueens_viz.language.catalogue import BadInput, Message, Words, about
from nqueens_viz.moments.fields import all_fields, puzzle_of
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.puzzle import Puzzle


def parse_n(text: str) -> int:
    return checked_n(parse_any_n(text, MAX_N))


def parse_any_n(text: str, most: int | None = None) -> int:
    """Parse N without checking its range, which depends on the search and is checked later."""
    if not re.fullmatch(r"[-+]?\d{1,30}", text):
        larger = larger_boards()
        raise BadInput("bad.not_n", text=text, most=most or (larger.most if larger else MAX_N))
    return int(text)


def add_puzzle_options(
    parser: Parser,
    name: str = "n",
    nargs: str | None = "?",
    read_n: Callable[[str], object] = parse_n,
) -> None:
    parser.option(name, type=read_n, nargs=nargs, metavar="N")
    for field in filter(is_for_every_command, all_fields()):
        add_field(parser, field)
    parser.option("--board", metavar="FILE")
    parser.option("--costs", metavar="FILE")
    parser.option("--cost-rows", metavar="ROWS")
    parser.option("--random-costs", type=seed_named("--random-costs"), metavar="SEED")


def _sizes(
    sizes: Sequence[int], n: int, source: str, notes: list[Message], say: Words
) -> Sequence[int]:
    """Print a file's notes and return the sizes to use.
    Raise BadInput if one is not the file's N.
    """
    for note in notes:
        print(say("bad.at", where=source, cause=note), file=sys.stderr)
    for other in sizes:
        if other != n:
            raise BadInput("bad.board_n", n=other, path=source, size=n)
    return sizes or [n]


def has_file_size(options: Namespace) -> bool:
    return any(each is not None for each in (options.board, options.costs, options.cost_rows))


def puzzles_from(options: Namespace, sizes: Sequence[int], say: Words) -> list[Puzzle]:
    costs, seed = None, options.random_costs
    ways = sum(each is not None for each in (options.costs, options.cost_rows, seed))
    if ways > 1 or (options.maximize and not ways):
        raise BadInput("bad.two_costs" if ways else "bad.no_costs")
    if [options.board, options.costs, *getattr(options, "files", ())].count(STANDARD_INPUT) > 1:
        raise BadInput("bad.two_inputs")
    if options.board is not None:
        board, notes = read_board(options.board)
        sizes = _sizes(sizes, board.n, options.board, notes, say)
        blocked, pins = [*options.blocked, *board.blocked], [*options.pins, *board.pins]
        options = Namespace(**vars(options) | {"blocked": blocked, "pins": pins})
    if options.costs is not None:
        costs, notes = read_costs(options.costs)
        sizes = _sizes(sizes, len(costs), options.costs, notes, say)
    if options.cost_rows is not None:
        with about("--cost-rows"):
            costs, notes = parse_costs(options.cost_rows.replace("/", "\n"))
        sizes = _sizes(sizes, len(costs), "--cost-rows", notes, say)
    if not sizes:
        raise BadInput("bad.no_n", most=MAX_N)
    values = values_from(options)
    return [
        replace(puzzle_of(n, values), costs=costs if seed is None else random_costs(n, seed))
        for n in sizes
    ]


def puzzle_from(options: Namespace, say: Words) -> Puzzle:
    return puzzles_from(options, [options.n] if options.n else [], say)[0]
