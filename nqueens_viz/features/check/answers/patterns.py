"""What a student's mistakes have in common. Each pattern is a guess that the data may rule out."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.search.events import Queens, Square

FEWEST = 2  # answers; a single mistake among right answers shows no pattern


class Clash(NamedTuple):
    upper: int  # the rows of two queens
    lower: int
    slope: int  # 0 down a column, 1 down to the right, and -1 down to the left


class Pattern(NamedTuple):
    name: str
    text: Message


def pattern(name: str, **fields: object) -> Pattern:
    return Pattern(name, message(f"pattern.{name}", **fields))


def clashes(queens: Queens) -> Iterator[Clash]:
    for (upper, one), (lower, other) in combinations(enumerate(queens, start=1), 2):
        if other - one in (0, lower - upper, upper - lower):
            yield Clash(upper, lower, (other > one) - (other < one))


# A guess tests the clashes of one answer, given N. It must hold for every invalid answer.
Guess = Callable[[list[Clash], int], bool]
BY_DIRECTION: dict[str, Guess] = {
    "falling_diagonal": lambda found, n: all(each.slope == 1 for each in found),
    "rising_diagonal": lambda found, n: all(each.slope == -1 for each in found),
    "columns_repeat": lambda found, n: any(each.slope == 0 for each in found),
    "diagonals": lambda found, n: all(each.slope for each in found),
}
BY_ROW: dict[str, Guess] = {
    "first_row": lambda found, n: all(each.upper == 1 for each in found),
    "last_row": lambda found, n: all(each.lower == n for each in found),
    "only_neighbours": lambda found, n: all(each.lower - each.upper == 1 for each in found),
    "never_neighbours": lambda found, n: all(each.lower - each.upper > 1 for each in found),
}


class Evidence:
    """The guesses that fit every answer with attacking queens seen so far."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.seen = 0
        self.standing = BY_DIRECTION | BY_ROW

    def see(self, queens: Queens) -> None:
        self.seen += 1
        if self.standing:
            found = list(clashes(queens))
            self.standing = {
                name: guess for name, guess in self.standing.items() if guess(found, self.n)
            }

    def patterns(self, is_only_answer: bool = False) -> list[Pattern]:
        """Return the most specific pattern about directions, and the most specific about rows.

        A vague pattern about directions is dropped if a pattern about rows explains it.
        """
        if self.seen < (1 if is_only_answer else FEWEST):
            return []
        by_direction = [name for name in BY_DIRECTION if name in self.standing][:1]
        by_row = [name for name in BY_ROW if name in self.standing][:1]
        if by_row and by_direction in (["diagonals"], ["columns_repeat"]):
            by_direction = []
        return [*map(pattern, by_direction + by_row)]


def of_missing(found: Collection[bytes], missing: Iterable[Queens], n: int) -> list[Pattern]:
    """Return the pattern that explains the missing solutions, if there is one.

    `found` has a byte for each column. `missing` is in order, and is read only as needed.
    """
    last_found = max(found)
    squares: set[Square] | None = None  # the edge squares that all missing solutions share
    is_after = True
    count = 0
    for count, queens in enumerate(missing, start=1):
        on_edges = {(row, at) for row, at in enumerate(queens, start=1) if at in (1, n)}
        squares = on_edges if squares is None else squares & on_edges
        is_after = is_after and bytes(queens) > last_found
        if not squares and (not is_after or count > FEWEST):
            break
    if len(found) == 1 and is_after:
        return [pattern("only_first")]
    if squares and (count >= FEWEST or len(found) > FEWEST):
        for row, column in sorted(squares):
            if all(queens[row - 1] != column for queens in found):
                return [pattern("last_column" if column == n else "first_column", row=row)]
    return [pattern("stopped_early", column=last_found[0])] if is_after else []
