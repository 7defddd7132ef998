"""squares: the number of squares on the board."""

from argparse import Namespace

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.puzzle_options import parse_n
from nqueens_viz.language.catalogue import Words


def add_arguments(parser: Parser) -> None:
    parser.option("n", type=parse_n, metavar="N")


def run(options: Namespace, say: Words) -> int:
    print(options.n**2)
    return 0
