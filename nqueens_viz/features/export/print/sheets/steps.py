"""The worksheet with a row for each step, and a board for each queen placed."""

from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.features.export.print.sheets import briefing
from nqueens_viz.features.export.print.sheets.pages import BOARD_GAP, PAPER, TABLE, Pages
from nqueens_viz.features.export.sheets import Sheet, worked_rows
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.step_columns import SUMS, WHAT_HAPPENED, StepTable, Writing, event_name
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.views.widgets.canvas import CENTRE
from nqueens_viz.views.widgets.costs import largest_sum
from nqueens_viz.views.widgets.grid import small_board

EVENT_WIDTH, WHY_WIDTH = 100, 124
BOARDS_ACROSS = {5: 7, 6: 6, 10: 5, MAX_N: 4}  # boards in a row, for N up to each key
MOST_QUEUE_LINES = 2  # nobody copies out a longer queue at every step


def draw(pages: Pages, snapshots: list[Snapshot]) -> None:
    state, say = pages.state, pages.canvas.say
    kinds = [kind for kind in Kind if kind is not Kind.EXPAND or state.run.algorithm.has_queue]
    events = say("sheet.comma").join(event_name(state.algorithm, kind, say) for kind in kinds)
    task = say("sheet.task", first=snapshots[0].step + 1, last=snapshots[-1].step)
    writing = [
        [say("sheet.events", events=events), say("sheet.why")],
        [briefing.how_to_write(state, say), say("sheet.step_node")],
    ]
    worked = worked_rows(Sheet.STEPS, len(snapshots) - 1)
    briefing.brief(pages, task, writing, snapshots, worked)
    _boards(pages, snapshots)
    _table(pages, snapshots, worked)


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


def _table(pages: Pages, snapshots: list[Snapshot], worked: int) -> None:
    state, say, name = pages.state, pages.canvas.say, briefing.node_name(pages)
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
    state, say, name = pages.state, pages.canvas.say, briefing.node_name(pages)
    title = say(state.algorithm.word("after"))
    if not state.run.algorithm.has_queue:  # the deepest node spells out the whole path
        return title, [name(now.board) if now.board else "-" for now in snapshots]
    # Homework always asks for the length, so that every student gets the same question.
    is_short = max(now.frontier for now in snapshots) <= briefing.LONGEST_WHOLE_QUEUE
    if is_short and not pages.is_homework:
        queues = [" ".join(map(name, state.run.frontier(now.step))) or "-" for now in snapshots]
        if all(len(pages.lines(queue, width)) <= MOST_QUEUE_LINES for queue in queues):
            return title, queues
    return say("sheet.queue_length"), [f"{now.frontier:,}" for now in snapshots]
