"""The worksheet with a row for each node taken from the queue."""

from itertools import takewhile

from nqueens_viz.features.export.print.sheets import briefing
from nqueens_viz.features.export.print.sheets.pages import PAPER, Pages
from nqueens_viz.features.export.sheets import Sheet, worked_rows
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
from nqueens_viz.views.widgets.costs import largest_sum

MOST_LIVE_LINES = 5  # with more lines, a row asks only how many nodes are live


def draw(pages: Pages, snapshots: list[Snapshot]) -> None:
    """Draw the worksheet. If the steps cover part of an expansion, ask for all of it."""
    state, say, run = pages.state, pages.canvas.say, pages.state.run
    check_has_queue(state.algorithm)
    onwards = expansions((run, each) for each in walk(run, snapshots[0].step + 1))
    taken = list(takewhile(lambda each: each.steps[0].step <= snapshots[-1].step, onwards))
    if not taken:
        raise BadInput("bad.no_expansion")
    asked = [step for each in taken for step in each.steps]
    given = run.at(asked[0].step - 1)
    task = say("sheet.expansions", first=taken[0].number, last=taken[-1].number)
    row = [say("sheet.expansion_row")]
    node = [briefing.how_to_write(state, say)]
    if state.puzzle.costs:
        node.append(say("sheet.expansion_bounds"))
        # Best-first search does not drop a node that cannot beat the best solution: it stops there.
        if run.algorithm.frontier is not Frontier.PRIORITY_QUEUE:
            row.append(say("sheet.expansion_dropped"))
    worked = worked_rows(Sheet.EXPANSIONS, len(taken))
    briefing.brief(pages, task, [row, node], [given, *asked], worked)
    _table(pages, taken, worked)


def _table(pages: Pages, taken: list[Expansion], worked: int) -> None:
    say, puzzle, name = pages.canvas.say, pages.state.puzzle, briefing.live_name(pages)
    titles = row_titles(say)
    rows = [row_cells(each, name, say) for each in taken]
    numbers, nodes, _ = zip(titles, *rows, strict=True)
    number = pages.width_for(numbers[0], numbers[-1])  # the title, and the longest
    node = min(pages.width_for(*nodes) + 14, 190)
    best = pages.width_for(say("log.best"), f"{largest_sum(puzzle):,}") if puzzle.costs else 0
    rest = PAPER.width - number - node - best
    title, live, cells = _live(pages, taken, rest * 0.66)
    titles.append(title)
    widths = [number, node, rest - live, live]
    for row, cell in zip(rows, cells, strict=True):
        row.append(cell)
    if puzzle.costs:
        titles.append(say("log.best"))
        widths.append(best)
        for row, each in zip(rows, taken, strict=True):
            row.append(best_text(each))
    pages.table(titles, widths, rows, given=worked)


def _live(pages: Pages, taken: list[Expansion], width: float) -> tuple[str, float, list[str]]:
    """Return the title, width and cells of the column of live nodes."""
    say = pages.canvas.say
    if max(each.end.frontier for each in taken) <= briefing.LONGEST_WHOLE_QUEUE:
        cells = [briefing.live_nodes(pages, each.end.step) for each in taken]
        if all(len(pages.lines(cell, width)) <= MOST_LIVE_LINES for cell in cells):
            return say("expansion.live"), width, cells
    return say("sheet.queue_length"), 110, [f"{each.end.frontier:,}" for each in taken]
