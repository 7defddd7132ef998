"""Editing the board: free queens, blocked squares, pins and costs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar

from nqueens_viz.language.catalogue import message
from nqueens_viz.moments.moment import Moment
from nqueens_viz.runs.cache import Problem, whole_run
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.costs import LARGEST_COST
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle, attacking_pairs
from nqueens_viz.state.actions import in_mode, moved_cursor, notify
from nqueens_viz.state.choices import set_board
from nqueens_viz.state.job import Job
from nqueens_viz.state.mode import Mode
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
    def jobs(state: State, moment: Moment) -> Iterator[Job[Any]]:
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
    if not (boards := state.drawer.undo):
        return state
    state = replace(state, drawer=state.drawer._replace(undo=boards[:-1]))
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
