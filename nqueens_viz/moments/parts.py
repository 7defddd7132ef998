"""Storage for the data that features add to a search or to the state."""

from dataclasses import dataclass
from typing import TypeVar

Part = TypeVar("Part")


@dataclass(frozen=True)
class Parts:
    """A store of at most one value of each type. A missing value reads as its default, `kind()`."""

    values: tuple[object, ...] = ()

    def get(self, kind: type[Part]) -> Part:
        return next((each for each in self.values if isinstance(each, kind)), None) or kind()

    def with_part(self, part: object) -> "Parts":
        """Return a copy with `part`.
        Defaults are dropped and the rest sorted, so that equal contents compare equal.
        """
        values = [each for each in self.values if type(each) is not type(part)]
        if part != type(part)():
            values.append(part)
        return Parts(tuple(sorted(values, key=lambda each: type(each).__name__)))
