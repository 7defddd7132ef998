"""Opening and saving boards and costs."""

import re
from dataclasses import dataclass
from functools import partial

from nqueens_viz.features.board_editor.editing import MODE
from nqueens_viz.files.board_file import BoardFile, format_board, is_one_board, parse_board
from nqueens_viz.files.costs_file import (
    LARGEST_COSTS_FILE,
    CostsFile,
    format_costs,
    is_row,
    numbered_cells,
    parse_costs,
)
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import BadInput, about, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.costs import LARGEST_COST
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import FeatureEffect, Host
from nqueens_viz.state.opening import Dropped, FileReader
from nqueens_viz.state.state import Board, State

_ABOUT_COSTS = re.compile("cost|weight|代价|权值|费用", re.I)


def _is_beyond(n: int, cell: str) -> bool:
    """Return whether the cell is a number too large to be a column."""
    return cell.isdecimal() and len(cell) < 9 and int(cell) > n


def _is_label(cell: str) -> bool:
    return cell[0].isalpha() or (cell.isdecimal() and len(cell) > len(str(LARGEST_COST)))


def _is_costs(text: str, is_expected: bool) -> bool:
    """Return whether the text is clearly a table of costs.
    Answers can be N lines of N numbers too, so the shape alone is not enough.
    """
    lines = numbered_cells(text).values() if len(text) <= LARGEST_COSTS_FILE else ()
    rows = [cells for cells in lines if is_row(cells) and len(cells) > 1]
    if not lines or len(rows) > MAX_N + 1:
        return False
    first = next(iter(lines))
    # The rows of a table of something else have a name or an ID in them.
    labelled = sum(any(map(_is_label, row)) for row in rows)
    if not rows or (labelled == len(rows) > 1):
        return False
    if not is_row(first) and _ABOUT_COSTS.search(" ".join(first)):
        return True
    beyond = sum(any(map(partial(_is_beyond, len(row)), row)) for row in rows)
    is_square = all(len(row) == len(rows) for row in rows)
    has_repeats = any(len(set(row)) < len(row) for row in rows)
    is_bits = all(set(row) <= {"0", "1"} for row in rows)
    is_near_square = abs(len(rows) - max(map(len, rows))) <= 1
    return (is_near_square and len(rows) < 2 * beyond) or (
        is_expected and is_square and has_repeats and not is_bits
    )


def _read(dropped: Dropped, text: str, progress: Progress) -> BoardFile | CostsFile | None:
    with about(dropped.name):
        if _is_costs(text, is_expected=dropped.mode == MODE):
            return parse_costs(text)
        board = parse_board(text) if is_one_board(text) else None
    # A stray sign in a text is no board.
    return board if board and len(board.notes) <= 2 * board.puzzle.n else None


def _show(state: State, file: BoardFile | CostsFile) -> State:
    """A board and its costs are two files, so each keeps what the other brought."""
    state = choices.with_our_search(state)
    if isinstance(file, CostsFile):
        board = state.board if len(file.costs) == state.puzzle.n else Board(len(file.costs))
        board, key = board._replace(costs=file.costs), "notice.costs_opened"
    else:
        costs = state.board.costs if file.puzzle.n == state.puzzle.n else None
        board, key = Board.of(file.puzzle)._replace(costs=costs), "notice.board_opened"
    state = choices.set_mode(choices.set_board(state, board), MODE)
    return notify(state, message(key, n=board.n), *file.notes[:2])


READER = FileReader(40, _read, _show)


@dataclass(frozen=True)
class SaveBoard(FeatureEffect):
    puzzle: Puzzle
    has_free_queens: bool  # a board file cannot hold them, and the person is told so

    def perform(self, state: State, host: Host) -> State:
        """Save the board and its costs as two files. A board with only costs needs just one."""
        puzzle = self.puzzle
        texts = {}
        if puzzle.closed or puzzle.pins or not puzzle.costs:
            texts["board"] = format_board(puzzle)
        if puzzle.costs:
            texts["costs"] = format_costs(puzzle.costs)
        said = []
        try:
            for name, text in texts.items():
                path = host.save(f"{name}-{puzzle.n}.txt", text.encode())
                said.append(message("notice.saved", path=path))
        except BadInput as error:
            return notify(state, *said, error.message)
        if self.has_free_queens:
            said.append(message("notice.queens_not_saved"))
        return notify(state, *said)


def save(state: State) -> State:
    return ask(state, SaveBoard(state.puzzle, bool(state.search.queens)))
