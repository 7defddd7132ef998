"""What a slide points at, and reading that from its `point` table."""

from dataclasses import dataclass, fields

from nqueens_viz.files.fields import Fields
from nqueens_viz.files.puzzles import check_squares
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.moments.mode_kinds import mode_kind, panels_of
from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.names import ModeName, Panel
from nqueens_viz.search.events import Queens, Square

NUMBERS = ("sum", "difference", "index")


@dataclass(frozen=True)
class Pointers:
    vector: bool = False
    stack: bool = False  # the calls of the recursion
    square: tuple[Square, ...] = ()
    row: tuple[int, ...] = ()
    column: tuple[int, ...] = ()
    diagonal: tuple[tuple[Square, Square], ...] = ()  # from one square to another
    attacks: tuple[int, ...] = ()  # rows, with a line to each of their attacked squares
    numbers: str = ""  # one of NUMBERS, on every square
    node: tuple[Queens, ...] = ()

    @property
    def has_aside(self) -> bool:
        return self.vector or self.stack


POINTER_KEYS = tuple(each.name for each in fields(Pointers))


def read_pointers(point: Fields, moment: Moment) -> Pointers:
    n = moment.search.puzzle.n

    def is_on_board(value: object) -> bool:
        return isinstance(value, list) and all(type(at) is int and 1 <= at <= n for at in value)

    def indices(key: str) -> tuple[int, ...]:
        value = point.table.get(key, [])
        if not (isinstance(value, list) and is_on_board(value)):
            raise point.wrong(key, "wanted.indices", n=n)
        return tuple(value)

    nodes, ends = point.table.get("node", []), point.table.get("diagonal", [])
    if not (isinstance(nodes, list) and all(is_on_board(e) and len(e) <= n for e in nodes)):
        raise point.wrong("node", "wanted.nodes", n=n)
    if not (isinstance(ends, list) and all(_is_diagonal(each, n) for each in ends)):
        raise point.wrong("diagonal", "wanted.diagonals")
    check_squares(n, point.squares("square"))
    pointers = Pointers(
        point.choice("vector", (True, False), False),
        point.choice("stack", (True, False), False),
        tuple(point.squares("square")),
        indices("row"),
        indices("column"),
        tuple((tuple(one), tuple(other)) for one, other in ends),
        indices("attacks"),
        point.choice("numbers", NUMBERS, ""),
        tuple(map(tuple, nodes)),
    )
    _check_in_sight(pointers, moment)
    return pointers


def _is_diagonal(ends: object, n: int) -> bool:
    match ends:
        case [[int(row), int(column)], [int(other_row), int(other_column)]]:
            is_on_board = all(1 <= each <= n for each in (row, column, other_row, other_column))
            return is_on_board and abs(row - other_row) == abs(column - other_column) > 0
    return False


def _check_in_sight(pointers: Pointers, moment: Moment) -> None:
    """Raise BadInput if a pointer has no panel or space, since it would silently vanish."""
    panels = {each for each in panels_of(moment.mode) if each in moment.view.shown}
    if moment.mode is ModeName.BOARD:
        panels = {Panel.BOARD}
    if not mode_kind(moment.mode).has_tree:  # such a mode draws its own marks on its board
        panels = set()
    for key in POINTER_KEYS:
        if not getattr(pointers, key):
            continue
        if key == "node":
            if not panels & {Panel.TREE, Panel.FRONTIER}:
                raise BadInput("lesson.needs_tree")
        elif Panel.BOARD not in panels:
            raise BadInput("lesson.needs_board", key=key)
    if pointers.has_aside and (
        panels - {Panel.BOARD, Panel.FRONTIER} or (pointers.vector and pointers.stack)
    ):
        raise BadInput("lesson.needs_room")
