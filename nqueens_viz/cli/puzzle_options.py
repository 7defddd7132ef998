"""N and the variants, which every command takes."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace

from nqueens_viz.cli.parser import Parser, whole_number
from nqueens_viz.files.board_file import read_board
from nqueens_viz.files.costs_file import parse_costs, read_costs
from nqueens_viz.files.puzzles import MAX_N, checked_n, checked_puzzle
from nqueens_viz.files.text_files import STANDARD_INPUT
from nqueens_viz.language.catalogue import BadInput, Message, Words, about
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import LARGEST_LIMIT, MOST_STEPS
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import GOAL_TESTS, PRUNES, TREES, Puzzle


def parse_n(text: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,30}", text):
        raise BadInput("bad.not_n", text=text, most=MAX_N)
    return checked_n(int(text))


def parse_square(text: str) -> Square:
    if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*[,，]\s*(-?\d{1,9})\s*", text)):
        raise BadInput("bad.not_square", text=text)
    return int(match[1]), int(match[2])


def _seed(text: str) -> int:
    whole_number("--random-costs", 0)(text)
    return int(text)  # which is never capped, or two seeds would give the same costs


def _limit(text: str) -> int:
    if (steps := whole_number("--max-steps", 1)(text)) > LARGEST_LIMIT:
        raise BadInput("bad.limit", steps=steps, most=LARGEST_LIMIT)
    return steps


def add_puzzle_options(
    parser: Parser,
    name: str = "n",
    nargs: str | None = "?",
    read_n: Callable[[str], object] = parse_n,
) -> None:
    parser.option(name, type=read_n, nargs=nargs, metavar="N")
    for squares in ("--block", "--pin"):
        parser.option(squares, type=parse_square, action="append", default=[], metavar="R,C")
    parser.option("--board", metavar="FILE")
    parser.choice("--tree", among=TREES, default="full")
    parser.choice("--goal-test", among=GOAL_TESTS, default="expand")
    parser.choice("--prune", among=PRUNES, default="constraint")
    parser.option("--costs", metavar="FILE")
    parser.option("--cost-rows", metavar="ROWS")
    parser.option("--random-costs", type=_seed, metavar="SEED")
    parser.switch("--maximize")
    parser.option("--max-steps", type=_limit, default=MOST_STEPS, metavar="K")


def add_algorithm(parser: Parser, default: str | None = "dfs") -> None:
    parser.choice("-a", "--algorithm", among=ALGORITHMS, default=default)


def _sizes(
    sizes: Sequence[int], n: int, source: str, notes: list[Message], say: Words
) -> Sequence[int]:
    """A file gives N, and any other N must agree with it."""
    for note in notes:
        print(say("bad.at", where=source, cause=note), file=sys.stderr)
    for other in sizes:
        if other != n:
            raise BadInput("bad.board_n", n=other, path=source, size=n)
    return sizes or [n]


def has_file_size(options: Namespace) -> bool:
    return any(each is not None for each in (options.board, options.costs, options.cost_rows))


def puzzles_from(options: Namespace, sizes: Sequence[int], say: Words) -> list[Puzzle]:
    blocked, pins, costs, seed = options.block, options.pin, None, options.random_costs
    ways = sum(each is not None for each in (options.costs, options.cost_rows, seed))
    if ways > 1 or (options.maximize and not ways):
        raise BadInput("bad.two_costs" if ways else "bad.no_costs")
    if [options.board, options.costs, *getattr(options, "files", ())].count(STANDARD_INPUT) > 1:
        raise BadInput("bad.two_inputs")
    if options.board is not None:
        board, notes = read_board(options.board)
        sizes = _sizes(sizes, board.n, options.board, notes, say)
        blocked, pins = [*blocked, *board.blocked], [*pins, *board.pins]
    if options.costs is not None:
        costs, notes = read_costs(options.costs)
        sizes = _sizes(sizes, len(costs), options.costs, notes, say)
    if options.cost_rows is not None:
        with about("--cost-rows"):
            costs, notes = parse_costs(options.cost_rows.replace("/", "\n"))
        sizes = _sizes(sizes, len(costs), "--cost-rows", notes, say)
    if not sizes:
        raise BadInput("bad.no_n", most=MAX_N)
    return [
        replace(
            checked_puzzle(n, blocked, pins, options.tree, options.goal_test),
            prune=options.prune,
            costs=costs if seed is None else random_costs(n, seed),
            maximize=options.maximize,
        )
        for n in sizes
    ]


def puzzle_from(options: Namespace, say: Words) -> Puzzle:
    return puzzles_from(options, [options.n] if options.n else [], say)[0]
