"""The probes for a search that keeps only the columns in use, as bits or as a set."""

from collections import deque
from typing import Any

from nqueens_viz.runs.own.log import Log
from nqueens_viz.runs.own.probes import Probe
from nqueens_viz.runs.own.records import LAST_ROW, Form, Role, Site
from nqueens_viz.runs.own.values import column_of, nodes_in, pair_of
from nqueens_viz.runs.own.walk import COLUMNS, is_attacked


class FirstBitProbe(Probe):
    """For the `1 << c` that a search starts from."""

    def made(self, value: Any) -> Any:
        try:
            if type(value) is int:
                self.series("bit", Role.MARKS, Form.USED).note(0, value.bit_length() - 1)
        except Exception:
            pass
        return value


class UnionProbe(Probe):
    """For `used | bit` and `used | {c}`: the row is the number of columns used.

    (1, 3) and (3, 1) use the same columns. A path or a stack holds one such node at a time, so
    the newest is meant. A queue holds them all, and takes them in the order of their birth.
    """

    def __init__(self, log: Log, site: Site) -> None:
        super().__init__(log, site)
        self.used: Any = None
        self.nodes_using = {1 << column: deque([COLUMNS[column]]) for column in range(LAST_ROW + 1)}
        self.nodes_using[0] = deque([b""])
        self.depth = 0
        self.is_by_levels = True  # it has never gone back up
        self.made: set[bytes] = set()  # while that holds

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
                    self.note_nodes("pairs", Role.EXTENDS, nodes_in({*used, *added}))
                else:
                    self._note_bit(_as_bits(used), _as_bits(added))
            elif type(used) is dict and type(added) is dict:
                self.note_nodes("dict", Role.EXTENDS, nodes_in(used | added))
        except Exception:
            pass
        return added

    def _note_bit(self, used: int, bit: int) -> None:
        waiting = self.nodes_using.get(used)
        is_one_column = 0 < bit <= 1 << LAST_ROW and bit.bit_count() == 1
        if not waiting or not is_one_column or bit & used:
            return
        series = self.series("bit", Role.MARKS, Form.USED)
        if not series.is_live:
            return
        column = bit.bit_length() - 1
        self.is_by_levels = self.is_by_levels and used.bit_count() >= self.depth
        self.depth = used.bit_count()
        above = self._oldest_with(column, waiting) if self.is_by_levels else waiting[-1]
        if above is None:
            series.drop(was_search=False)  # to name a parent would be to guess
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
