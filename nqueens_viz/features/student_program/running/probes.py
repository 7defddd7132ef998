"""Probes for the values that a program makes and passes, and for its sets of used columns."""

from collections import deque
from collections.abc import Callable, Hashable
from itertools import permutations
from typing import Any

from nqueens_viz.features.student_program.running.log import Log, Series
from nqueens_viz.features.student_program.running.records import (
    LAST_COLUMN,
    LAST_ROW,
    Origin,
    ProbeRole,
    Site,
    ValueForm,
)
from nqueens_viz.features.student_program.running.values import (
    NO_QUEEN,
    Columns,
    column_of,
    columns_of,
    fields_of,
    items_of,
    nodes_in,
    pair_of,
    whole_number,
)
from nqueens_viz.features.student_program.running.walk import COLUMNS, is_attacked

MOST_NUMBERS = 4  # of a call's arguments that are paired up
PATIENCE = 150  # calls between checks of which series are still live


class Probe:
    def __init__(self, log: Log, site: Site) -> None:
        self.log, self.site = log, site
        self.known: dict[Hashable, Series] = {}

    def series(
        self, name: Hashable, role: ProbeRole, form: ValueForm, is_turned: bool = False
    ) -> Series:
        key = name, form, is_turned
        if key not in self.known:
            line, first_line, last_line, family, *setting = self.site
            if (role, form, is_turned) != (ProbeRole.STORES, ValueForm.LIST, False):
                family = 0
            origin = Origin(line, first_line, last_line, family, role, form, is_turned, *setting)
            self.known[key] = Series(self.log, origin)
        return self.known[key]

    def note_nodes(self, name: Hashable, role: ProbeRole, nodes: list[Columns]) -> None:
        for columns, form, is_turned, size in nodes:
            series = self.series(name, role, form, is_turned)
            series.note(len(columns) - 1, columns[-1], columns[:-1], size)


class GrowthProbe(Probe):
    """A probe for expressions such as `queens + [c]`."""

    def __init__(self, log: Log, site: Site, is_prepending: bool) -> None:
        super().__init__(log, site)
        self.is_prepending = is_prepending

    def made(self, value: Any) -> Any:
        try:
            if type(value) is not int:
                self.note_nodes("forward", ProbeRole.EXTENDS, nodes_in(value))
                if self.is_prepending:
                    self.note_nodes("backward", ProbeRole.EXTENDS, nodes_in(items_of(value)[::-1]))
        except Exception:
            pass
        return value


class CallProbe(Probe):
    """A probe for a call's arguments: two numbers may be a square, and a sequence a node."""

    def __init__(self, log: Log, site: Site, count: int) -> None:
        super().__init__(log, site)
        self.arguments: list[Any] = [None] * count
        self.calls = 0
        self.squares: list[tuple[int, int, Series]] | None = None  # those still live
        self.has_nodes = True

    def hooks(self) -> list[Callable[[Any], Any]]:
        return [*map(self._keeper, range(len(self.arguments) - 1)), self._last]

    def _keeper(self, at: int) -> Callable[[Any], Any]:
        arguments = self.arguments

        def keep(value: Any) -> Any:
            arguments[at] = value
            return value

        return keep

    def _last(self, value: Any) -> Any:
        if not (self.squares or self.has_nodes):
            return value
        arguments = self.arguments
        arguments[-1] = value
        try:
            if self.squares is None:
                self.squares = self._pair_up()
            for row_at, column_at, series in self.squares:
                row, column = arguments[row_at], arguments[column_at]
                if type(row) is int and type(column) is int:
                    series.note(row, column)
            if self.has_nodes:
                self._note_sequences()
            self.calls += 1
            if self.calls % PATIENCE == 0:
                self._forget_the_idle(self.squares)
        except Exception:
            pass
        return value

    def _forget_the_idle(self, squares: list[tuple[int, int, Series]]) -> None:
        self.squares = [(row, column, series) for row, column, series in squares if series.is_live]
        others = set(self.known.values()) - {series for _, _, series in squares}
        self.has_nodes = any(series.is_live and series.is_busy for series in others)
        for series in others:
            series.is_busy = False

    def _pair_up(self) -> list[tuple[int, int, Series]]:
        places = [at for at, value in enumerate(self.arguments) if type(value) is int]
        return [
            (
                row,
                column,
                self.series((row, column), ProbeRole.PASSES, ValueForm.PAIR, row > column),
            )
            for row, column in permutations(places[:MOST_NUMBERS], 2)
        ]

    def _note_sequences(self) -> None:
        """Record each sequence three ways: as it is, with a number added, and cut at a number."""
        numbers = [(at, each) for at, each in enumerate(self.arguments) if type(each) is int]
        for at, value in enumerate(self.arguments):
            if type(value) is int:
                continue
            if type(value) is tuple and (square := pair_of(value)):
                self.series((at, "pair"), ProbeRole.PASSES, ValueForm.PAIR).note(*square)
                self.series((at, "pair"), ProbeRole.PASSES, ValueForm.PAIR, True).note(
                    *square[::-1]
                )
            nodes = nodes_in(value) or nodes_within(value)
            self.note_nodes(at, ProbeRole.PASSES, nodes)
            if nodes and nodes[0].form is ValueForm.LIST:
                self._note_with_numbers(at, nodes[0].columns, numbers)
            elif type(value) in (list, tuple, str, dict) and not value:
                self._note_with_numbers(at, b"", numbers)

    def _note_with_numbers(self, at: int, columns: bytes, numbers: list[tuple[int, int]]) -> None:
        for other, number in numbers[:MOST_NUMBERS]:
            extended = self.series((at, other, "next"), ProbeRole.PASSES, ValueForm.LIST)
            extended.note(len(columns), number, columns)
            if 0 < number <= len(columns):
                cut = self.series((at, other, "cut"), ProbeRole.PASSES, ValueForm.LIST)
                cut.note(number - 1, columns[number - 1], columns[: number - 1])

    def made(self, node: Any) -> Any:
        """Record an object that links to its parent. Any number in it may be its column."""
        try:
            chain = [fields_of(node)]
            while len(chain) <= LAST_ROW + 1:
                parents = [each for each in chain[-1].values() if type(each) is type(node)]
                if not parents:
                    break
                chain.append(fields_of(parents[0]))
            for name, value in chain[0].items():
                column = whole_number(value)
                if column is not None and column <= LAST_COLUMN:
                    above = columns_of([fields.get(name) for fields in reversed(chain[1:])])
                    above = above.lstrip(NO_QUEEN)
                    self.series(name, ProbeRole.EXTENDS, ValueForm.LIST).note(
                        len(above), column, above
                    )
        except Exception:
            pass
        return node


def nodes_within(entry: Any) -> list[Columns]:
    """Return the node in an entry of a frontier, such as (depth, queens)."""
    parts = entry if type(entry) is tuple and len(entry) <= LAST_ROW else fields_of(entry).values()
    for part in parts:
        if isinstance(part, list | tuple) and (nodes := nodes_in(part)):
            return nodes
    return []


class FirstBitProbe(Probe):
    """A probe for the `1 << c` that a search starts from."""

    def made(self, value: Any) -> Any:
        try:
            if type(value) is int:
                self.series("bit", ProbeRole.MARKS, ValueForm.USED).note(0, value.bit_length() - 1)
        except Exception:
            pass
        return value


class UnionProbe(Probe):
    """A probe for `used | bit` and `used | {c}`, where the row is the number of columns used.

    (1, 3) and (3, 1) use the same columns. A path or a stack holds one such node at a time, so
    the newest is meant. A queue holds them all, and takes the oldest first.
    """

    def __init__(self, log: Log, site: Site) -> None:
        super().__init__(log, site)
        self.used: Any = None
        self.nodes_using = {1 << column: deque([COLUMNS[column]]) for column in range(LAST_ROW + 1)}
        self.nodes_using[0] = deque([b""])
        self.depth = 0
        self.is_by_levels = True  # the search has never gone back up
        self.made: set[bytes] = set()  # the nodes made while is_by_levels holds

    def left(self, used: Any) -> Any:
        self.used = used
        return used

    def right(self, added: Any) -> Any:
        return self.both(self.used, added)

    def both(self, used: Any, added: Any) -> Any:
        try:
            if type(used) is int and type(added) is int:
                self._note_bit(used, added)
            elif isinstance(used, set | frozenset) and len(used) <= LAST_ROW and len(added) == 1:
                if pair_of(*added):
                    self.note_nodes("pairs", ProbeRole.EXTENDS, nodes_in({*used, *added}))
                else:
                    self._note_bit(_as_bits(used), _as_bits(added))
            elif type(used) is dict and type(added) is dict:
                self.note_nodes("dict", ProbeRole.EXTENDS, nodes_in(used | added))
        except Exception:
            pass
        return added

    def _note_bit(self, used: int, bit: int) -> None:
        waiting = self.nodes_using.get(used)
        is_one_column = 0 < bit <= 1 << LAST_ROW and bit.bit_count() == 1
        if not waiting or not is_one_column or bit & used:
            return
        series = self.series("bit", ProbeRole.MARKS, ValueForm.USED)
        if not series.is_live:
            return
        column = bit.bit_length() - 1
        self.is_by_levels = self.is_by_levels and used.bit_count() >= self.depth
        self.depth = used.bit_count()
        above = self._oldest_with(column, waiting) if self.is_by_levels else waiting[-1]
        if above is None:
            series.drop(was_search=False)  # The parent is unknown, and we do not guess.
            return
        node = above + COLUMNS[column]
        if self.is_by_levels and used:
            self.made.add(node)
            self.nodes_using.setdefault(used | bit, deque()).append(node)
        else:
            self.nodes_using[used | bit] = deque([node])
        series.note(len(above), column, above)

    def _oldest_with(self, column: int, waiting: deque[bytes]) -> bytes | None:
        """Return the first node that has this safe square left to try, or else the only node."""
        if len(waiting) == 1:
            return waiting[0]
        while waiting:
            child = waiting[0] + COLUMNS[column]
            if child not in self.made and not is_attacked(child):
                return waiting[0]
            waiting.popleft()
        return None


def _as_bits(columns: Any) -> int:
    return sum(1 << column_of(column) for column in columns)
