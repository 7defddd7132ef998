"""The worksheets that are tables: of steps, of expansions, or of the placed nodes alone."""

from itertools import takewhile
from math import ceil

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL_BOLD, Font
from nqueens_viz.features.export.print.sheets.pages import (
    BOARD_GAP,
    LONGEST_WHOLE_QUEUE,
    PADDING,
    PAPER,
    TABLE,
    Pages,
    brief,
    how_to_write,
    live_name,
    live_nodes,
    node_name,
)
from nqueens_viz.features.export.request import Sheet, worked_rows
from nqueens_viz.files.expansions import (
    Expansion,
    best_text,
    check_has_queue,
    expansions,
    row_cells,
    row_titles,
)
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.trace_table import SUMS, WHAT_HAPPENED, StepTable, Writing, event_name
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Snapshot, walk
from nqueens_viz.search.events import Kind
from nqueens_viz.views.widgets.canvas import CENTRE, RIGHT
from nqueens_viz.views.widgets.grid import largest_sum, small_board

EVENT_WIDTH, WHY_WIDTH = 100, 124
BOARDS_ACROSS = {5: 7, 6: 6, 10: 5, MAX_N: 4}  # boards in a row, for N up to each key
MOST_QUEUE_LINES = 2  # nobody copies out a longer queue at every step


def draw_steps(pages: Pages, snapshots: list[Snapshot]) -> None:
    state, say = pages.state, pages.canvas.say
    kinds = [kind for kind in Kind if kind is not Kind.EXPAND or state.run.algorithm.has_queue]
    events = say("sheet.comma").join(event_name(state.algorithm, kind, say) for kind in kinds)
    task = say("sheet.task", first=snapshots[0].step + 1, last=snapshots[-1].step)
    writing = [
        [say("sheet.events", events=events), say("sheet.why")],
        [how_to_write(state, say), say("sheet.step_node")],
    ]
    worked = worked_rows(Sheet.STEPS, len(snapshots) - 1)
    brief(pages, task, writing, snapshots, worked)
    _boards(pages, snapshots)
    _steps_table(pages, snapshots, worked)


def _boards(pages: Pages, snapshots: list[Snapshot]) -> None:
    state, say = pages.state, pages.canvas.say
    boards = [snapshots[0], *(each for each in snapshots[1:] if each.kind is Kind.PLACE)]
    across = next(count for n, count in BOARDS_ACROSS.items() if state.puzzle.n <= n)
    side = (PAPER.width - BOARD_GAP * (across - 1)) / across
    pages.need(side + 60)
    pages.write(say("sheet.boards", count=len(boards) - 1), SMALL_BOLD, gap=8)
    for first in range(0, len(boards), across):
        strip = pages.take(side + 26, 6)
        for now, area in zip(boards[first:], strip.columns(across, BOARD_GAP), strict=False):
            is_given = pages.is_key or now is snapshots[0]
            board, label = area.cut_top(side, 4)
            queens = now.board if is_given else ()
            small_board(pages.canvas, board, state.puzzle, queens, pages.canvas.theme.spent)
            text = say("transport.step", at=now.step if is_given else "_____")
            pages.canvas.text(text, label, TABLE, align=CENTRE)
    pages.take(0, 6)


def _steps_table(pages: Pages, snapshots: list[Snapshot], worked: int) -> None:
    state, say, name = pages.state, pages.canvas.say, node_name(pages)
    run, puzzle = state.run, state.puzzle
    table = StepTable(run, (*WHAT_HAPPENED, *SUMS), Writing(say, pages.canvas.notation, name))
    titles = table.headings
    rows = [table.texts(run, now) for now in snapshots]
    step = pages.width_for(titles[0], rows[-1][0])
    full_node = pages.width_for(name(tuple(range(1, puzzle.n + 1))))
    widths = [step, EVENT_WIDTH, min(max(full_node, 90), 170), WHY_WIDTH]
    if puzzle.costs:
        sum_titles = titles[len(WHAT_HAPPENED) :]
        widths += [pages.width_for(*sum_titles, f"{largest_sum(puzzle):,}")] * len(SUMS)

    widths.append(PAPER.width - sum(widths))
    title, cells = _frontiers(pages, snapshots, widths[-1])
    rows = [[*row, cell] for row, cell in zip(rows, cells, strict=True)]
    pages.table([*titles, title], widths, rows, given=1 + worked)


def _frontiers(pages: Pages, snapshots: list[Snapshot], width: float) -> tuple[str, list[str]]:
    """Return the last column's title and cells: the path, the queue, or a long queue's length."""
    state, say, name = pages.state, pages.canvas.say, node_name(pages)
    title = say(state.algorithm.word("after"))
    if not state.run.algorithm.has_queue:  # the deepest node spells out the whole path
        return title, [name(now.board) if now.board else "-" for now in snapshots]
    # Homework always asks for the length, so that every student gets the same question.
    is_short = max(now.frontier for now in snapshots) <= LONGEST_WHOLE_QUEUE
    if is_short and not pages.is_homework:
        queues = [" ".join(map(name, state.run.frontier(now.step))) or "-" for now in snapshots]
        if all(len(pages.lines(queue, width)) <= MOST_QUEUE_LINES for queue in queues):
            return title, queues
    return say("sheet.queue_length"), [f"{now.frontier:,}" for now in snapshots]


MOST_LIVE_LINES = 5  # with more lines, a row asks only how many nodes are live


def draw_expansions(pages: Pages, snapshots: list[Snapshot]) -> None:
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
    node = [how_to_write(state, say)]
    if state.puzzle.costs:
        node.append(say("sheet.expansion_bounds"))
        # Best-first search does not drop a node that cannot beat the best solution: it stops there.
        if run.algorithm.frontier is not Frontier.PRIORITY_QUEUE:
            row.append(say("sheet.expansion_dropped"))
    worked = worked_rows(Sheet.EXPANSIONS, len(taken))
    brief(pages, task, [row, node], [given, *asked], worked)
    _expansions_table(pages, taken, worked)


def _expansions_table(pages: Pages, taken: list[Expansion], worked: int) -> None:
    say, puzzle, name = pages.canvas.say, pages.state.puzzle, live_name(pages)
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
    if max(each.end.frontier for each in taken) <= LONGEST_WHOLE_QUEUE:
        cells = [live_nodes(pages, each.end.step) for each in taken]
        if all(len(pages.lines(cell, width)) <= MOST_LIVE_LINES for cell in cells):
            return say("expansion.live"), width, cells
    return say("sheet.queue_length"), 110, [f"{each.end.frontier:,}" for each in taken]


TALLEST_CELL, LOWEST_CELL = 34, 16
FONTS = (TABLE, Font("regular", 11))
BY_HAND = 1.6  # how much wider a handwritten node is than a printed one
FEWEST_COLUMNS = 3
SPARE_BOARDS_ACROSS = {6: 5, 10: 4, MAX_N: 3}  # boards in a row, for N up to each key


def draw_nodes(pages: Pages, snapshots: list[Snapshot]) -> None:
    say, name = pages.canvas.say, node_name(pages)
    nodes = [name(now.queens) for now in snapshots[1:] if now.kind is Kind.PLACE]
    if not nodes:
        raise BadInput("bad.no_placement")
    worked = worked_rows(Sheet.NODES, len(nodes))
    writing = [how_to_write(pages.state, say), say("sheet.nodes_only")]
    brief(pages, say("sheet.nodes", count=len(nodes)), [writing], snapshots, worked)
    columns, font = _fitting(pages, len(nodes))
    done = 0
    while done < len(nodes):  # only a long range of a large board needs a second page
        pages.need(LOWEST_CELL)
        rows = min(ceil((len(nodes) - done) / columns), int(pages.space.height // LOWEST_CELL))
        area = pages.take(min(rows * TALLEST_CELL, pages.space.height))
        cells = [cell for column in area.columns(columns) for cell in column.rows(rows)]
        for cell, node in zip(cells, nodes[done:], strict=False):
            done += 1
            text = node if pages.is_key or done <= worked else ""
            _cell(pages, cell, done, text, font, done <= worked)
    if not pages.is_key:
        _spare_boards(pages)


def _spare_boards(pages: Pages) -> None:
    """Fill the rest of the page with empty boards for the student to work on."""
    puzzle = pages.state.puzzle
    across = next(boards for n, boards in SPARE_BOARDS_ACROSS.items() if puzzle.n <= n)
    side = (PAPER.width - BOARD_GAP * (across - 1)) / across
    if pages.space.height < side + 60:
        return
    pages.take(0, 16)
    pages.write(pages.canvas.say("sheet.spare_boards"), SMALL_BOLD, gap=8)
    while pages.space.height >= side:
        for box in pages.take(side, BOARD_GAP).columns(across, BOARD_GAP):
            small_board(pages.canvas, box, puzzle, (), pages.canvas.theme.spent)


def _number_width(pages: Pages, font: Font) -> float:
    return pages.canvas.measure("000", font) + PADDING


def _fitting(pages: Pages, count: int) -> tuple[int, Font]:
    """Return the number of columns and the font that give the widest cells that fit the page.

    Cells are sized for a full board, so that their width does not give the answer away.
    """
    longest = node_name(pages)(tuple(range(1, pages.state.puzzle.n + 1)))
    needed = ceil(count / max(pages.space.height // LOWEST_CELL, 1))
    for font in FONTS:
        text = pages.canvas.measure(longest, font)
        rest = _number_width(pages, font) + 2 * PADDING
        most = int(PAPER.width // (text + rest))
        if most >= needed:
            break
    spacious = min(int(PAPER.width // (text * BY_HAND + rest)), FEWEST_COLUMNS)
    for_tall_cells = ceil(count * TALLEST_CELL / max(pages.space.height, 1))
    return min(max(spacious, for_tall_cells), most), font


def _cell(pages: Pages, box: Box, number: int, node: str, font: Font, is_worked: bool) -> None:
    canvas, theme = pages.canvas, pages.canvas.theme
    canvas.rect(box.inset(-0.4), theme.wash if is_worked else None, 0, theme.border, 0.8)
    label, rest = box.cut_left(_number_width(pages, font), PADDING)
    canvas.text(str(number), label, font, theme.muted, RIGHT)
    canvas.text(node, rest, font)
