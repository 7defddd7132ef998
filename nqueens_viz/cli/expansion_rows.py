"""trace --expansions: a row for each node taken from the queue."""

from collections.abc import Iterator
from itertools import islice

from nqueens_viz.cli.records import padded
from nqueens_viz.files import trace_table as table
from nqueens_viz.files.expansions import (
    Expansion,
    Name,
    best_text,
    row_cells,
    row_titles,
    with_bounds,
)
from nqueens_viz.language.catalogue import Words
from nqueens_viz.language.notation import Notation
from nqueens_viz.search.puzzle import Puzzle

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
    return [*cells, table.frontier_text(*table.live_ends(expansion), name)]
