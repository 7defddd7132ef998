"""stats: the totals of whole runs."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from nqueens_viz.cli.hooks import add_search_flags, external_search
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import completed
from nqueens_viz.cli.puzzle_options import add_algorithm, add_puzzle_options, puzzles_from
from nqueens_viz.cli.records import RECORD_FORMATS, print_records
from nqueens_viz.files.trace_table import Record, stats_record, to_first_record
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.runs.algorithms import EXTERNAL, USUAL_PAIR
from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.run import Ending, Run, why_cut_short


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, nargs="*")
    add_algorithm(parser, default=None)
    add_search_flags(parser)
    parser.choice("--format", among=RECORD_FORMATS, default="text")


def run(options: Namespace, say: Words) -> int:
    records, last_fields, causes = [], [], []
    for whole in _whole_runs(options, say):
        records.append(stats_record(whole))
        last_fields.append(to_first_record(whole))
        if whole.algorithm.name == EXTERNAL:
            last_fields[-1]["mistakes"] = len(whole.mistakes)
        is_cut_short = whole.ending is Ending.CUT_SHORT
        causes.append(why_cut_short(whole, "cli.cut_short") if is_cut_short else None)
    for record, cause, newer in zip(records, causes, last_fields, strict=True):
        if any(causes):
            record["complete"] = not cause
        record |= newer  # last, so that no released column moves
    if options.format == "text":
        _print_table(records, say)
    else:
        print_records(records, list(records[0]), options.format)
    for cause in filter(None, causes):
        raise BadInput(cause)
    return 0


def _whole_runs(options: Namespace, say: Words) -> Iterator[Run]:
    externals = [external_search(options, n, say) for n in options.n or [None]]
    if any(externals):
        yield from (each.run for each in externals if each)
        return
    for puzzle in puzzles_from(options, options.n, say):
        runs = RunCache(options.max_steps)
        for name in [options.algorithm] if options.algorithm else USUAL_PAIR:
            runs = completed(runs, [Problem(name, puzzle)], say, for_totals=True)
            yield runs.run(Problem(name, puzzle))


def _print_table(records: list[Record], say: Words) -> None:
    from rich.console import Console
    from rich.table import Table

    fields = [field for field in records[0] if field != "levels"]
    # Move these two to the end, so that the columns about the first solution stay together.
    fields.sort(key=lambda field: field in ("best", "complete"))
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for field in fields:
        table.add_column(say(f"stats.{field}"), justify="right")
    for record in records:
        table.add_row(*(_cell(record, field, say) for field in fields))
    console = Console(width=400, highlight=False)  # wide, so that no digit is ever cut
    with console.capture() as text:  # rich would exit with 1 on a closed pipe
        console.print(table)
    sys.stdout.write(text.get())


def _cell(record: Record, field: str, say: Words) -> str:
    is_complete = record.get("complete", True)
    if field == "complete":
        return say("cli.finished" if is_complete else "cli.unfinished")
    if record[field] is None:
        return say("cli.no_solution" if is_complete else "cli.none_yet")
    return say.format_field(record[field], "")
