"""Rows on standard output: records for scripts, and padded text for people."""

import csv
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from nqueens_viz.files import trace_table
from nqueens_viz.files.expansions import (
    Expansion,
    Name,
    best_text,
    row_cells,
    row_titles,
    with_bounds,
)
from nqueens_viz.files.trace_table import Record
from nqueens_viz.language.catalogue import Words
from nqueens_viz.language.notation import Notation
from nqueens_viz.search.puzzle import Puzzle

RECORD_FORMATS = ("text", "jsonl", "csv")


def print_records(records: Iterable[Record], fields: Sequence[str], form: str) -> None:
    """Print records as JSON lines or CSV.
    `fields` are the CSV columns; JSON uses each record's keys.
    """
    if form == "jsonl":
        for record in records:
            print(json.dumps(record))
        return
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(fields)
    writer.writerows([_cell(record.get(field)) for field in fields] for record in records)


def padded(cells: Sequence[str], widths: Sequence[int]) -> str:
    from rich.cells import cell_len

    columns = zip(cells, widths, strict=False)
    filled = (cell + " " * (width - cell_len(cell)) for cell, width in columns)
    return "  ".join(filled).rstrip()


def _cell(value: object) -> object:
    if isinstance(value, list):  # a list of nodes
        return " ".join(f"({_cell(node)})" for node in value)
    return " ".join(map(str, value)) if isinstance(value, tuple) else value


MEASURED_ROWS = 200  # these rows set the column widths, since the rest may never end


def print_expansions(
    taken: Iterator[Expansion], puzzle: Puzzle, notation: Notation, say: Words
) -> None:
    from rich.cells import cell_len

    name = with_bounds(puzzle, lambda queens: notation.node(queens).replace(" ", ""))
    rows = (_cells(each, name, say) for each in taken)
    titles = row_titles(say)
    if puzzle.costs:
        titles.append(say("log.best"))
    first = [[*titles, say("expansion.live")]]
    try:
        for row in islice(rows, MEASURED_ROWS):
            first += [row]
    finally:  # a run that is cut short still gives what it has
        widths = [max(map(cell_len, column)) for column in zip(*first, strict=True)]
        for row in first:
            print(padded(row, widths))
    for row in rows:
        print(padded(row, widths))


def _cells(expansion: Expansion, name: Name, say: Words) -> list[str]:
    cells = row_cells(expansion, name, say)
    if expansion.run.puzzle.costs:
        cells.append(best_text(expansion))
    return [*cells, trace_table.frontier_text(*trace_table.live_ends(expansion), name)]
