"""A row for each node taken from the queue."""

from itertools import takewhile

from nqueens_viz.files.expansions import (
    Expansion,
    best_text,
    check_has_queue,
    expansions,
    row_cells,
    row_titles,
)
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import walk
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.views.print.sheets import briefing
from nqueens_viz.views.print.sheets.pages import PAPER, Pages

MOST_LIVE_LINES = 5  # beyond, a row asks how many nodes are live


def draw(pages: Pages, snapshots: list[Snapshot]) -> None:
    """Every expansion that the steps touch is asked for whole."""
    state, say, run = pages.state, pages.canvas.say, pages.state.run
    check_has_queue(state.algorithm)
    onwards = expansions((run, each) for each in walk(run, snapshots[0].step + 1))
    taken = list(takewhile(lambda each: each.steps[0].step <= snapshots[-1].step, onwards))
    if not taken:
        raise BadInput("bad.no_expansion")
    steps = [run.at(taken[0].steps[0].step - 1), *(step for each in taken for step in each.steps)]
    task = say("sheet.expansions", first=taken[0].number, last=taken[-1].number)
    row, node = [say("sheet.expansion_row")], [briefing.how_to_write(state, say)]
    if state.puzzle.costs:
        node.append(say("sheet.expansion_bounds"))
        if run.algorithm.frontier is not Frontier.PRIORITY_QUEUE:  # which stops at such a node
            row.append(say("sheet.expansion_dropped"))
    worked = briefing.worked_rows(len(taken), 1)
    briefing.brief(pages, task, [row, node], steps, worked)
    _table(pages, taken, worked)


def _table(pages: Pages, taken: list[Expansion], worked: int) -> None:
    say, puzzle, name = pages.canvas.say, pages.state.puzzle, briefing.live_name(pages)
    titles, rows = row_titles(say), [row_cells(each, name, say) for each in taken]
    node = min(pages.width_for(titles[1], *(row[1] for row in rows)) + 14, 190)
    number = pages.width_for(titles[0], rows[-1][0])
    best = (
        pages.width_for(say("log.best"), f"{sum(map(max, puzzle.costs)):,}") if puzzle.costs else 0
    )
    rest = PAPER.width - number - node - best
    title, width, cells = _live(pages, taken, rest * 0.66)
    titles, widths = [*titles, title], [number, node, rest - width, width]
    rows = [[*row, cell] for row, cell in zip(rows, cells, strict=True)]
    if puzzle.costs:
        titles, widths = [*titles, say("log.best")], [*widths, best]
        for row, each in zip(rows, taken, strict=True):
            row.append(best_text(each))
    pages.table(titles, widths, rows, given=worked)


def _live(pages: Pages, taken: list[Expansion], width: float) -> tuple[str, float, list[str]]:
    """The title, width and cells of the column of live nodes."""
    say = pages.canvas.say
    if max(each.end.frontier for each in taken) <= briefing.LONGEST_WHOLE_QUEUE:
        cells = [briefing.live_nodes(pages, each.end.step) for each in taken]
        if all(len(pages.lines(cell, width)) <= MOST_LIVE_LINES for cell in cells):
            return say("expansion.live"), width, cells
    return say("sheet.queue_length"), 110, [f"{each.end.frontier:,}" for each in taken]
