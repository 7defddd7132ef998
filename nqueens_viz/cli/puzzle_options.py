"""N and the variants, which every command takes."""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence

from nqueens_viz.cli.parser import Parser
from nqueens_viz.files.board_file import read_board
from nqueens_viz.files.puzzles import MAX_N, checked_n, checked_puzzle
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import GOAL_TESTS, TREES, Puzzle


def parse_n(text: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,30}", text):
        raise BadInput("bad.not_n", text=text, most=MAX_N)
    return checked_n(int(text))


def parse_square(text: str) -> Square:
    if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*[,，]\s*(-?\d{1,9})\s*", text)):
        raise BadInput("bad.not_square", text=text)
    return int(match[1]), int(match[2])


def add_puzzle_options(parser: Parser, name: str = "n", nargs: str | None = "?") -> None:
    parser.option(name, type=parse_n, nargs=nargs, metavar="N")
    for squares in ("--block", "--pin"):
        parser.option(squares, type=parse_square, action="append", default=[], metavar="R,C")
    parser.option("--board", metavar="FILE")
    parser.choice("--tree", among=TREES, default="full")
    parser.choice("--goal-test", among=GOAL_TESTS, default="expand")


def add_algorithm(parser: Parser, default: str | None = "dfs") -> None:
    parser.choice("-a", "--algorithm", among=ALGORITHMS, default=default)


def puzzles_from(options: Namespace, sizes: Sequence[int], say: Words) -> list[Puzzle]:
    blocked, pins = options.block, options.pin
    if options.board is not None:
        board, notes = read_board(options.board)
        for note in notes:
            print(say("bad.at", where=options.board, cause=note), file=sys.stderr)
        for n in sizes:
            if n != board.n:
                raise BadInput("bad.board_n", n=n, path=options.board, size=board.n)
        sizes, blocked, pins = sizes or [board.n], [*blocked, *board.blocked], [*pins, *board.pins]
    if not sizes:
        raise BadInput("bad.no_n", most=MAX_N)
    return [checked_puzzle(n, blocked, pins, options.tree, options.goal_test) for n in sizes]


def puzzle_from(options: Namespace, say: Words) -> Puzzle:
    return puzzles_from(options, [options.n] if options.n else [], say)[0]
