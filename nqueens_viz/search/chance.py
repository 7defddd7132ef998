"""Seeded random choices that are the same on every version of Python.

Python guarantees that only for `random()`, so every choice here is built on it.
"""

import random
from collections.abc import Sequence
from typing import TypeVar

Option = TypeVar("Option")


class Chance:
    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, options: Sequence[Option]) -> Option:
        return options[int(self._random() * len(options))]

    def happens(self, probability: float) -> bool:
        return self._random() < probability
