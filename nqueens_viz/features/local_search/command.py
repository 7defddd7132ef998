"""The `repair` command: a local search move by move, or the share of many starts it solves."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_field, parse_any_n, values_from
from nqueens_viz.cli.records import RECORD_FORMATS, padded, print_records
from nqueens_viz.features.local_search import LARGEST_N
from nqueens_viz.features.local_search.options import FIELDS, local_search_of
from nqueens_viz.features.local_search.search.runner import LocalSearch, Move
from nqueens_viz.features.local_search.walk import Trials, trials_told, try_starts
from nqueens_viz.language.catalogue import BadInput, Words

STUCK = 1
COLUMNS = ("move", "queens", "pairs")
LARGEST_PRINTED = 30  # in text, a larger board is printed only at the end


def add_arguments(parser: Parser) -> None:
    parser.option("n", about="repair-n", type=parse_any_n, nargs="?", metavar="N")
    for field in FIELDS:
        add_field(parser, field)
    parser.number("--trials", 1)
    parser.choice("--format", among=RECORD_FORMATS, default="text")


def run(options: Namespace, say: Words) -> int:
    if options.n is None and not options.columns:
        raise BadInput("repair.no_n", most=LARGEST_N)
    n = len(options.columns) if options.n is None else options.n
    local_search = local_search_of(n, values_from(options))
    if options.trials:
        with progress_bar(say("repair.trying")) as progress:
            trials = try_starts(local_search, options.trials, progress)
        if options.format == "text":
            print(*map(say, trials_told(trials)), sep="\n")
        else:
            print_records([trials._asdict()], Trials._fields, options.format)
        return 0
    last = _print_moves(local_search, options.format, say)
    if last.pairs:
        why = "limit" if last.move == local_search.max_moves else "minimum"
        ending = say(f"repair.ends_at_{why}", move=last.move, count=last.pairs)
    else:
        ending = say("repair.solved", count=last.move)
    print(ending, file=sys.stdout if options.format == "text" else sys.stderr)
    return STUCK if last.pairs else 0


def _print_moves(local_search: LocalSearch, form: str, say: Words) -> Move:
    """Print every move, and return the last one."""
    last = Move(0, (), 0, None)

    def moves() -> Iterator[Move]:
        nonlocal last
        for last in local_search.moves():  # noqa: UP028
            yield last

    if form != "text":
        print_records((dict(zip(COLUMNS, each, strict=False)) for each in moves()), COLUMNS, form)
        return last
    is_small = local_search.n <= LARGEST_PRINTED
    widths = (6, 6, 9, 0)
    headings = say("repair.headings").split(",")
    print(padded(headings if is_small else headings[:-1], widths))
    for move, queens, pairs, square in moves():
        tried = f"{square[0]},{square[1]}" if square else ""
        board = ",".join(map(str, queens)) if is_small else ""
        print(padded((str(move), str(pairs), tried, board), widths))
    if not is_small:
        print(",".join(map(str, last.queens)))
    return last
