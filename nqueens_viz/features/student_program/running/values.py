"""Reading a program's values as queens, without running any of the program's code."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from nqueens_viz.features.student_program.running.records import (
    LAST_COLUMN,
    LAST_ROW,
    NO_COLUMN,
    ValueForm,
)

LONGEST = 200  # a longer list cannot be a board
SEQUENCES = (list, tuple)
NO_QUEEN = bytes([NO_COLUMN])


class Columns(NamedTuple):
    columns: bytes  # one for each row, down to the last queen
    form: ValueForm = ValueForm.LIST
    is_turned: bool = False
    size: int = 0


def whole_number(value: Any) -> int | None:
    kind = type(value)
    if kind is int:
        return int(value)
    if kind is float:
        return int(value) if value.is_integer() else None
    if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        return whole_number(value.item())
    return None


def items_of(value: Any) -> Sequence[Any]:
    """Return the items of a short sequence, or no items for any other value."""
    if isinstance(value, SEQUENCES):
        return value if len(value) <= LONGEST else ()
    if isinstance(value, deque | bytes | bytearray) or type(value).__module__ == "array":
        return list(value) if len(value) <= LONGEST else ()
    if type(value).__module__ == "numpy" and getattr(value, "ndim", None):
        return value.tolist() if len(value) <= LONGEST and value.size <= LONGEST**2 else ()
    return ()


def column_of(value: Any) -> int:
    if type(value) is int:
        return value if 0 <= value <= LAST_COLUMN else NO_COLUMN
    is_digits = type(value) is str and len(value) <= 2 and value.isdecimal()
    number = int(value) if is_digits else whole_number(value)
    return number if number is not None and 0 <= number <= LAST_COLUMN else NO_COLUMN


def columns_of(items: Sequence[Any]) -> bytes:
    for item in items:
        if type(item) is not int or not 0 <= item <= LAST_COLUMN:
            return bytes(map(column_of, items))
    return bytes(items)


def pair_of(value: Any) -> tuple[int, int] | None:
    if isinstance(value, SEQUENCES) and len(value) == 2:
        first, second = value
        if type(first) is int and type(second) is int:
            return first, second
        first, second = whole_number(first), whole_number(second)
        if first is not None and second is not None:
            return first, second
    return None


def queen_in(row: Any) -> int:
    """Return the place of the odd one out in a row such as "..Q." or [0, 0, 1, 0]."""
    cells = row if type(row) is str else items_of(row)
    if not 3 <= len(cells) <= LAST_COLUMN or type(cells[0]) not in (str, int, bool, float):
        return NO_COLUMN
    empty = cells[0] if cells[0] in (cells[1], cells[2]) else cells[1]
    if cells.count(empty) != len(cells) - 1:
        return NO_COLUMN
    return [cell == empty for cell in cells].index(False)


def nodes_in(value: Any) -> list[Columns]:
    """Return each way to read a value as the queens placed so far."""
    if type(value) is str:
        return _in_text(value)
    if isinstance(value, dict | set | frozenset):
        return _in_unordered(value) if len(value) <= LAST_ROW else []
    items = items_of(value)
    if not items:
        return []
    first = items[0]
    if pair_of(first):
        return _in_pairs(items)
    if isinstance(first, list | tuple | str) and len(first) >= 3:
        if queen_in(first) == NO_COLUMN:
            return []
        rows = bytes(map(queen_in, items[: LAST_ROW + 1]))
        return _down_to_last_queen(rows, ValueForm.GRID, len(first))
    columns = columns_of(items)
    return _down_to_last_queen(
        columns, ValueForm.LIST, len(items) if columns[-1] == NO_COLUMN else 0
    )


def _down_to_last_queen(columns: bytes, form: ValueForm, size: int) -> list[Columns]:
    columns = columns.rstrip(NO_QUEEN)
    return [Columns(columns, form, False, size)] if columns else []


def _in_text(text: str) -> list[Columns]:
    if len(text) > 3 * LAST_ROW:
        return []
    words = list(text) if text.isdecimal() else text.replace(",", " ").split()
    if not words or not all(word.isdecimal() for word in words):
        return []
    return _down_to_last_queen(columns_of(words), ValueForm.LIST, 0)


def _in_unordered(value: dict[Any, Any] | set[Any] | frozenset[Any]) -> list[Columns]:
    if isinstance(value, dict):
        return _in_dict(value)
    pairs = [pair for pair in map(pair_of, value) if pair]
    if not pairs:
        return nodes_in(list(value)) if len(value) == 1 else []
    by_rows = _in_pairs(sorted(pairs))
    by_columns = _in_pairs(sorted(pairs, key=lambda pair: pair[1]))
    upright = [node for node in by_rows if not node.is_turned]
    return upright + [node for node in by_columns if node.is_turned]


def _in_dict(value: dict[Any, Any]) -> list[Columns]:
    """Return a dict's values in the order of entry, unless its keys are rows that leave a gap."""
    columns, rows = columns_of(list(value.values())), list(value)
    is_by_rows = all(type(row) is int for row in rows)
    if is_by_rows and any(abs(row - before) != 1 for before, row in pairwise(rows)):
        columns = _with_gap(columns, rows)
    return _down_to_last_queen(columns, ValueForm.LIST, 0)


def _with_gap(columns: bytes, rows: Sequence[int]) -> bytes:
    """Return the columns if the rows are consecutive, except that the last may jump ahead."""
    top, due = rows[0], rows[0] + len(rows) - 1
    if list(rows[:-1]) != list(range(top, due)) or not due <= rows[-1] <= LAST_ROW:
        return b""
    return columns[:-1] + NO_QUEEN * (rows[-1] - due) + columns[-1:]


def _in_pairs(items: Sequence[Any]) -> list[Columns]:
    """Read pairs as queens. One of the two numbers must count the rows."""
    pairs = [pair for pair in map(pair_of, items[: LAST_ROW + 1]) if pair]
    firsts, seconds = zip(*pairs, strict=True)
    found = []
    for rows, columns, is_turned in ((firsts, seconds, False), (seconds, firsts, True)):
        top = rows[0]
        if top in (0, 1) and (node := _with_gap(columns_of(columns), rows)):
            found.append(Columns(NO_QUEEN * top + node, ValueForm.PAIR, is_turned))
    return found


def fields_of(value: Any) -> dict[str, Any]:
    """Return the attributes of an object of one of the program's own classes."""
    kind = type(value)
    if kind.__module__ != "__main__" or isinstance(value, type):
        return {}
    if isinstance(value, tuple):
        return dict(zip(getattr(kind, "_fields", ()), value, strict=False))
    fields = {}
    for name in getattr(kind, "__slots__", ("__dict__",)):
        try:
            fields[name] = object.__getattribute__(value, name)
        except AttributeError:
            continue
    return fields.get("__dict__", fields)  # type: ignore[no-any-return]
