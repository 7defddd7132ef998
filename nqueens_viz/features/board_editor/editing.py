"""Editing the board's queens, blocked squares, pins and costs, and opening and saving it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any, ClassVar

from nqueens_viz.files.board_file import (
    LARGEST_COSTS_FILE,
    BoardFile,
    CostsFile,
    format_board,
    format_costs,
    is_one_board,
    is_row,
    numbered_cells,
    parse_board,
    parse_costs,
)
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import BadInput, about, message
from nqueens_viz.runs.cache import Problem, whole_run
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.costs import LARGEST_COST
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle, attacking_pairs
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import choices
from nqueens_viz.state.actions import ask, in_mode, moved_cursor, notify
from nqueens_viz.state.choices import set_board
from nqueens_viz.state.effects import FeatureEffect, Host
from nqueens_viz.state.job import Job
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.opening import Dropped, FileReader
from nqueens_viz.state.state import Board, State

MODE = "board"


class Tool(StrEnum):
    QUEEN = "queen"
    BLOCK = "block"
    PIN = "pin"
    COST = "cost"


@dataclass(frozen=True)
class Editing(Mode):
    name: ClassVar[str] = MODE
    tool: Tool = Tool.QUEEN
    cursor: Square | None = None
    is_typing: bool = False  # whether the next digit adds to the cost at the cursor
    asked: bool = False  # whether the user asked if the position can be completed
    carried: tuple[Square, Square] | None = None  # a dragged queen, and the square she is over
    example: int = 0  # the completion drawn, counting from 1

    def restarted(self, state: State) -> Mode:
        cursor = self.cursor if self.cursor and state.puzzle.has(self.cursor) else None
        return replace(self, cursor=cursor, example=0, carried=None)

    @staticmethod
    def jobs(state: State, spec: ViewSpec) -> Iterator[Job[Any]]:
        if isinstance(state.mode, Editing) and state.mode.asked and (puzzle := to_complete(state)):
            yield Complete(puzzle)


def to_complete(state: State) -> Puzzle | None:
    """Return the puzzle whose solutions complete the position, or None if it breaks a rule."""
    puzzle, taken = state.puzzle, state.search.queens | set(state.puzzle.pins)
    if attacking_pairs(taken) or not taken.isdisjoint(puzzle.blocked):
        return None
    return Puzzle(puzzle.n, puzzle.blocked, taken)


@in_mode(Editing)
def use_tool(state: State, mode: Editing, square: Square) -> State:
    """Put the tool's mark on a square, or remove it if it is there already.
    A square holds at most one thing, and a row at most one pin.
    """
    if mode.tool is Tool.COST:
        return replace(state, mode=replace(mode, cursor=square, is_typing=False))
    board = state.board
    held = {Tool.QUEEN: board.queens, Tool.BLOCK: board.blocked, Tool.PIN: board.pins}
    marks = {tool: squares - {square} for tool, squares in held.items()}
    if square not in held[mode.tool]:
        if mode.tool is Tool.PIN:
            marks[Tool.PIN] = frozenset(pin for pin in marks[Tool.PIN] if pin[0] != square[0])
        marks[mode.tool] |= {square}
    edited = board._replace(
        queens=marks[Tool.QUEEN], blocked=marks[Tool.BLOCK], pins=marks[Tool.PIN]
    )
    return set_board(state, edited)


@in_mode(Editing)
def carry(state: State, mode: Editing, queen: Square, over: Square) -> State:
    return replace(state, mode=replace(mode, carried=None if over == queen else (queen, over)))


def queens_in_sight(state: State) -> frozenset[Square]:
    """Return the queens to draw, with a dragged queen on the square under her if it is free."""
    board, carried = state.board, state.mode.carried if isinstance(state.mode, Editing) else None
    if not carried or carried[1] in board.queens | board.blocked | board.pins:
        return board.queens
    return board.queens - {carried[0]} | {carried[1]}


@in_mode(Editing)
def put_down(state: State, mode: Editing) -> State:
    moved = state.board._replace(queens=queens_in_sight(state))
    return set_board(replace(state, mode=replace(mode, carried=None)), moved)


@in_mode(Editing)
def set_tool(state: State, mode: Editing, tool: Tool) -> State:
    cursor = mode.cursor
    if tool is Tool.COST and not cursor:
        cursor = (1, 1)
    return replace(state, mode=replace(mode, tool=tool, cursor=cursor, is_typing=False))


@in_mode(Editing)
def type_cost(state: State, mode: Editing, digit: str) -> State:
    """Add a digit to the cost at the cursor, or delete the last one if `digit` is empty.
    The digits of one number are undone together.
    """
    if mode.tool is not Tool.COST or not mode.cursor:
        return state
    n, (row, column) = state.puzzle.n, mode.cursor
    costs = [list(each) for each in state.puzzle.costs or [[0] * n] * n]
    old = str(costs[row - 1][column - 1])
    if not digit:
        typed = old[:-1]
    elif mode.is_typing:
        typed = old + digit
    else:
        typed = digit
    cost = int(typed or 0)
    if cost > LARGEST_COST:
        return notify(state, message("notice.cost_too_large", most=LARGEST_COST))
    costs[row - 1][column - 1] = cost
    board = state.board._replace(costs=tuple(map(tuple, costs)))
    return replace(set_board(state, board, not mode.is_typing), mode=replace(mode, is_typing=True))


@in_mode(Editing)
def next_tool(state: State, mode: Editing) -> State:
    tools = list(Tool)
    return set_tool(state, tools[(tools.index(mode.tool) + 1) % len(tools)])


@in_mode(Editing)
def move_cursor(state: State, mode: Editing, down: int, right: int) -> State:
    cursor = moved_cursor(mode.cursor, down, right, state.puzzle.n) if mode.cursor else (1, 1)
    return replace(state, mode=replace(mode, cursor=cursor, is_typing=False))


@in_mode(Editing)
def use_tool_at_cursor(state: State, mode: Editing) -> State:
    if mode.tool is Tool.COST and mode.cursor:  # on to the next square, as in a spreadsheet
        (row, column), n = mode.cursor, state.puzzle.n
        return use_tool(state, (row, column + 1) if column < n else (row % n + 1, 1))
    return use_tool(state, mode.cursor) if mode.cursor else move_cursor(state, 0, 0)


@in_mode(Editing)
def ask_completions(state: State, mode: Editing) -> State:
    return replace(state, mode=replace(mode, asked=not mode.asked, example=0))


@in_mode(Editing)
def show_example(state: State, mode: Editing, number: int) -> State:
    return replace(state, mode=replace(mode, asked=True, example=number))


def pin_queens(state: State) -> State:
    pins = state.search.queens | set(state.puzzle.pins)
    if len({row for row, _ in pins}) < len(pins):
        return notify(state, message("notice.one_pin_a_row"))
    return set_board(state, state.board._replace(pins=pins, queens=frozenset()))


def clear(state: State) -> State:
    return set_board(state, Board(state.puzzle.n))


def undo(state: State) -> State:
    if not (boards := state.stored_boards.undo):
        return state
    state = replace(state, stored_boards=state.stored_boards._replace(undo=boards[:-1]))
    return set_board(state, boards[-1], undoable=False)


@dataclass(frozen=True)
class Complete(Job[Sequence[Queens]]):
    """A job that finds the ways to complete a position."""

    puzzle: Puzzle

    def work(self, progress: Progress) -> Sequence[Queens]:
        return whole_run(Problem("dfs", self.puzzle), progress).solutions


def completions(state: State) -> Sequence[Queens] | None:
    puzzle = to_complete(state)
    return Complete(puzzle).result(state) if puzzle else None


def turn_example(state: State, direction: int) -> State:
    now = state.mode.example if isinstance(state.mode, Editing) else 0
    last = len(completions(state) or ())
    return show_example(state, min(max(now + direction, 0), last))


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
