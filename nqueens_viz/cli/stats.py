"""stats: the totals of whole runs."""

from argparse import Namespace

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import counted
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzles_from
from nqueens_viz.cli.records import RECORD_FORMATS, print_csv, print_jsonl
from nqueens_viz.files.trace_table import Record, stats_record
from nqueens_viz.language.catalogue import Words
from nqueens_viz.runs.algorithms import ALGORITHMS


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, nargs="*")
    add_algorithm(parser, default=None)
    parser.choice("--format", among=RECORD_FORMATS, default="text")


def run(options: Namespace, say: Words) -> int:
    names = [options.algorithm] if options.algorithm else list(ALGORITHMS)
    records = []
    for puzzle in puzzles_from(options, options.n, say):
        census = counted(puzzle, say)
        records += [stats_record(ALGORITHMS[name](census)) for name in names]
    if options.format == "jsonl":
        print_jsonl(records)
    elif options.format == "csv":
        print_csv(records, list(records[0]))
    else:
        _print_table(records, say)
    return 0


def _print_table(records: list[Record], say: Words) -> None:
    from rich.console import Console
    from rich.table import Table

    fields = [field for field in records[0] if field != "levels"]
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for field in fields:
        table.add_column(say(f"stats.{field}"), justify="right")
    for record in records:
        table.add_row(*(_cell(record[field], say) for field in fields))
    Console(width=400, highlight=False).print(table)  # wide, so that no digit is ever cut


def _cell(value: object, say: Words) -> str:
    return say("cli.no_solution") if value is None else say.format_field(value, "")
