"""The probe for `a[i] = v`, `a[i][j] = v`, `a[i, j] = v` and `a.append(v)`.

The program stores through a stand-in, which does the real store and then reports it.
"""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import Any

from nqueens_viz.features.student_program.running.log import Log
from nqueens_viz.features.student_program.running.probes import Probe, nodes_within
from nqueens_viz.features.student_program.running.records import (
    LAST_COLUMN,
    LAST_ROW,
    NO_COLUMN,
    ProbeRole,
    Site,
    ValueForm,
)
from nqueens_viz.features.student_program.running.values import (
    LONGEST,
    column_of,
    columns_of,
    items_of,
    nodes_in,
    pair_of,
    whole_number,
)


class StoreProbe(Probe):
    def __init__(self, log: Log, site: Site) -> None:
        super().__init__(log, site)
        self.by_rows = self.series("list", ProbeRole.STORES, ValueForm.LIST)
        self.by_columns = self.series("list", ProbeRole.STORES, ValueForm.LIST, True)
        self.numbers: set[int] = set()  # those above 0 that were stored in a grid
        self.lifts: dict[Hashable, bool] = {}  # whether each mark is that of an empty square

    def holder(self, holder: Any) -> "StandIn":
        return StandIn(self, holder, None, None)

    def row_of(self, grid: Any, row: Any) -> "StandIn":
        return StandIn(self, grid[row], grid, row)

    def growing(self, holder: Any) -> Any:
        return Growing(self, holder) if type(holder) in (list, set, deque) else holder

    def stored(self, holder: Any, key: Any, value: Any) -> None:
        index = key if type(key) is int else whole_number(key)
        if index is None:
            if square := pair_of(key):
                self.stored_in_grid(holder, *square, value)
            elif isinstance(holder, dict):
                self.note_nodes("values", ProbeRole.STORES, nodes_in(holder))
        elif 0 <= index <= LAST_COLUMN:
            self._stored_at(holder, index, value)

    def _stored_at(self, holder: Any, index: int, value: Any) -> None:
        is_dict = isinstance(holder, dict)
        items = list(islice(holder.values(), LONGEST)) if is_dict else items_of(holder)
        size = 0 if is_dict else len(items)
        column = column_of(value)
        if column != NO_COLUMN:
            above = [dict.get(holder, row) for row in range(index)] if is_dict else items[:index]
            self.by_rows.note(index, column, columns_of(above), size)
            if self.by_columns.is_live:
                self.by_columns.note(column, index, b"", size)
        elif isinstance(value, str | list | tuple) and len(value) > 1:
            nodes = nodes_in(items[: index + 1])
            whole = [each for each in nodes if len(each.columns) > index]
            self.note_nodes("rows", ProbeRole.STORES, whole)
        # For a flag, the row is the number of flags set.
        if type(value) is bool or column in (0, 1):
            flags = self.series(bool(value), ProbeRole.MARKS, ValueForm.USED)
            if flags.is_live and items.count(0) + items.count(1) >= len(items) - 1:
                flags.note(items.count(value) - 1, index, b"", size)

    def stored_in_grid(self, grid: Any, row: int, column: int, value: Any) -> None:
        mark = _mark_of(value)
        by_rows = self.series(mark, ProbeRole.STORES, ValueForm.GRID)
        by_columns = self.series(mark, ProbeRole.STORES, ValueForm.GRID, True)
        if not (by_rows.is_live or by_columns.is_live) or min(row, column) < 0:
            return
        rows = items_of(grid)
        size = len(rows)
        if mark not in self.lifts:  # Decide once, since queens never removed may fill a row later.
            self.lifts[mark] = row < size and _is_blank(rows[row], value)
        if self.lifts[mark]:
            return
        if mark == "number":
            self.numbers.add(min(value, LONGEST))
        are_alike = mark != "object" and (mark != "number" or len(self.numbers) == 1)
        if not (are_alike and rows and isinstance(rows[0], list)):
            rows = ()  # the other queens cannot be picked out
        if by_rows.is_live:
            by_rows.note(row, column, _queens_of(rows[:row], value), size)
        if by_columns.is_live:
            beside = _queens_of(islice(zip(*rows, strict=False), column), value)
            by_columns.note(column, row, beside, size)

    def grown(self, holder: Any, item: Any, is_at_front: bool) -> None:
        if len(holder) <= LAST_ROW + 1:
            if type(holder) is set and not pair_of(item):
                self.series("set", ProbeRole.MARKS, ValueForm.USED).note(
                    len(holder) - 1, column_of(item)
                )
            else:
                in_order = list(holder)[::-1] if is_at_front else holder
                self.note_nodes(is_at_front, ProbeRole.STORES, nodes_in(in_order))
        if type(item) is not int:
            self.note_nodes("entry", ProbeRole.PASSES, nodes_within(item) or nodes_in(item))


def _mark_of(value: Any) -> Hashable:
    """Return a key for a stored value, so that placements and removals go to different series."""
    if value is None or type(value) is bool:
        return repr(value)
    if type(value) is str:
        return repr(value[:3])
    number = whole_number(value)
    if number is None:
        return "object"
    return "number" if number > 0 else repr(max(number, -2))


def _is_blank(row: Any, value: Any) -> bool:
    """Return whether the value fills most of the row, so that storing it removes a queen."""
    is_plain = type(row) is list and type(value) in (int, bool, float, str, type(None))
    return is_plain and len(row) > 2 and row.count(value) >= len(row) - 1


def _queens_of(rows: Iterable[Sequence[Any]], mark: Any) -> bytes:
    """Return the mark's column in each row, or nothing if one has several."""
    columns = bytearray()
    for row in rows:
        count = row.count(mark)
        if count > 1 or len(columns) > LAST_ROW:
            return b""
        columns.append(min(row.index(mark), NO_COLUMN) if count else NO_COLUMN)
    return bytes(columns)


class StandIn:
    __slots__ = ("grid", "holder", "probe", "row")

    def __init__(self, probe: StoreProbe, holder: Any, grid: Any, row: Any) -> None:
        self.probe, self.holder, self.grid, self.row = probe, holder, grid, row

    def __getitem__(self, key: Any) -> Any:
        return self.holder[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.holder[key] = value
        try:
            row = None if self.grid is None else whole_number(self.row)
            if row is not None and (column := whole_number(key)) is not None:
                self.probe.stored_in_grid(self.grid, row, column, value)
            else:
                self.probe.stored(self.holder, key, value)
        except Exception:
            pass


class Growing:
    __slots__ = ("holder", "probe")

    def __init__(self, probe: StoreProbe, holder: Any) -> None:
        self.probe, self.holder = probe, holder

    def __getattr__(self, name: str) -> Any:
        method = getattr(self.holder, name)

        def grow(*arguments: Any, **keywords: Any) -> None:
            method(*arguments, **keywords)
            try:
                is_at_front = name == "appendleft" or (name == "insert" and arguments[0] == 0)
                self.probe.grown(self.holder, arguments[-1], is_at_front)
            except Exception:
                pass

        return grow
