"""Rows on standard output: records for scripts, and padded text for people."""

import csv
import json
import sys
from collections.abc import Iterable, Sequence

from nqueens_viz.files.trace_table import Record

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
