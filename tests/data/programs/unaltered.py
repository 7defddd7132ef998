"""Prints whatever the probes might disturb."""
from __future__ import annotations

import enum
import os
import sys
from collections import defaultdict

from beside import GREETING

order = []


def noted(value):
    order.append(value)
    return value


class Base:
    def add(self, a, b=0):
        return sys._getframe(1).f_code.co_name, a + b


class Child(Base):
    table = {}
    table["a" + str(1)] = [1] + [2]

    def add(self, a: [1] + [2], b=0) -> [3]:
        self.__cells = [0, 0]
        self.__cells[a] += 5
        return super().add(a, b=b), vars(self), sorted(locals()), eval("a + b")


class Colour(enum.Enum):
    RED = (1,) + (2,)


def twice(function):
    return lambda *a: function(*a) * 2


@twice
def gather(n):
    def numbers():
        seen = []
        seen.append((yield n))
        seen[(yield seen)] = 9
        yield seen

    them = numbers()
    return [next(them), them.send(1), them.send(0)]


def depth(n, path):
    try:
        return depth(n + 1, path + [0])
    except RecursionError:
        return n


grid = [[0, 0], [0, 0]]
noted(grid)[noted(1)][noted(0)] = noted(7)
noted(grid)[noted(0)][noted(1)] += noted(2)
grid[0][:], grid[1:][0][1] = [3, 4], 8
for grid[0][0] in range(3):
    pass
lists = defaultdict(list)
lists[noted("k")].append(noted(1) | noted(2))
mask = 1
mask |= (mask := 4)
match [1, 2]:
    case [1, *rest] if rest + [0]:
        print(rest, f"{rest + [3]=}")
print(order, grid, lists, mask, Child().add(1, b=2), Child.table, Child.add.__annotations__)
print(list(Colour), gather(3), GREETING, "皇后", __doc__, __name__, sorted(globals()))
print(sys.argv == [__file__], os.getcwd() == sys.path[0], sys.getrecursionlimit(), depth(0, []) > 990)
print("numpy" in sys.modules, "pygame" in sys.modules)
