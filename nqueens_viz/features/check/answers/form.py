"""What every form of answer has in common: how it is read, and how its columns are counted."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.search.events import Queens, Square

Vote = TypeVar("Vote", bound=Hashable)


class Answer(NamedTuple):
    line: int
    text: str
    columns: Queens  # counted from 1
    fault: Message | None = None  # why the text cannot be read as columns
    placed: frozenset[Square] | None = None  # the queens of an unfinished board


class AnswerForm(Protocol):
    """A way to write answers. It is chosen from a file's first pieces, then reads all of them."""

    votes: float  # how many lines look like this form

    def settle(self) -> Message:
        """Return a note on how this form reads the file. Raise BadInput if that is ambiguous."""

    def read(self, pieces: Iterable[Piece]) -> Iterator[Answer | Piece]:
        """Yield the answers, and the pieces that hold none."""


def commonest(votes: Iterable[Vote], default: Vote) -> Vote:
    """Return the commonest vote. A tie goes to the first."""
    counts = Counter(votes)
    return max(counts, key=counts.__getitem__, default=default)


def first_index(lists: Sequence[tuple[int, Sequence[int]]], n: int) -> int:
    """Return whether columns count from 0 or 1, given (line, columns) pairs.

    Full lists with no repeated column are the best evidence.
    """
    whole = [(line, each) for line, each in lists if len(each) == len(set(each)) == n]
    for evidence in (whole, lists):
        zeros = [line for line, each in evidence if 0 in each and n not in each]
        ones = [line for line, each in evidence if n in each and 0 not in each]
        fewer, more = sorted((len(zeros), len(ones)))
        is_more_than_one_error = fewer > 1 and fewer > more / 4
        if fewer and (fewer == more or is_more_than_one_error):
            raise BadInput("answers.mixed", zero=zeros[0], one=ones[0])
        if more:
            return int(len(ones) > len(zeros))
    return 1


def counted_from(first: int, form: Message) -> Message:
    return message("read.from_one" if first else "read.from_zero", form=form)


class Skipped:
    """How many lines a pass has left out, and the first of them."""

    def __init__(self) -> None:
        self._count = 0
        self._first = Piece(0, "")

    def add(self, piece: Piece) -> None:
        if not self._count:
            self._first = piece
        self._count += 1

    @property
    def notes(self) -> tuple[Message, ...]:
        if not self._count:
            return ()
        line, text = self._first
        return (message("read.skipped", count=self._count, line=line, text=excerpt(text)),)
