"""A student's output: the one form that its lines vote for, and all that is read in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from nqueens_viz.features.check.answers.claims import Claims
from nqueens_viz.features.check.answers.form import Answer, AnswerForm, Skipped, commonest
from nqueens_viz.features.check.answers.grids import Grids
from nqueens_viz.features.check.answers.other_sizes import without_other_sizes
from nqueens_viz.features.check.answers.pairs import Pairs
from nqueens_viz.features.check.answers.patterns import clashes
from nqueens_viz.features.check.answers.pieces import Piece, pieces
from nqueens_viz.features.check.answers.remarks import is_aside, stated_total, without_joined_prompt
from nqueens_viz.features.check.answers.source_code import refuse_source_code
from nqueens_viz.features.check.answers.start_board import start_board
from nqueens_viz.features.check.answers.vectors import LONGEST_RUN_TOGETHER, Vectors, runs_in
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Queens

VOTERS = 4000  # the first pieces that are not blank
_FRAME = " \t,;+-=_#~*|[](){}\"'"


class OneQueen:
    """On a board of one square, every form looks like every other, and like a total."""

    _ANSWER = re.compile(r"(?<![\w.-])(?:[01Qq]|a1)[\])}\"' .]*$")

    def __init__(self, sample: Sequence[Piece]) -> None:
        ending_in_one = (piece for piece in sample if self._ANSWER.search(piece.text[-40:]))
        self._only = next((piece for piece in ending_in_one if not self._is_remark(piece)), None)
        self.votes = 1.0 if self._only else 0.0

    @staticmethod
    def _is_remark(piece: Piece) -> bool:
        return is_aside(piece.text) or stated_total(piece.text, 1) is not None

    def settle(self) -> Message:
        return message("read.one_queen")

    def read(self, pieces: Iterable[Piece]) -> Iterator[Answer | Piece]:
        return (Answer(*each, (1,)) if each == self._only else each for each in pieces)


def voters(text: str, most: int = VOTERS) -> list[Piece]:
    """Return the sample of pieces that vote on the form, with the blank lines among them."""
    sample: list[Piece] = []
    size = blanks = 0
    for piece in pieces(text):
        blanks = 0 if piece.text else blanks + 1
        if blanks <= 2 * MAX_N:
            sample.append(piece)
        if piece.text:
            most -= 1
        size += len(piece.text) + 1
        if not most or size > 100 * VOTERS:
            break
    return sample


def winning_form(sample: Sequence[Piece], n: int) -> AnswerForm | None:
    """Return the form with the most votes. A grid wins a tie, as its rows are vectors too."""
    forms: list[AnswerForm]
    if n == 1:
        forms = [OneQueen(sample)]
    else:
        forms = [Grids(sample, n), Vectors(sample, n), Pairs(sample, n)]
    winner = max(forms, key=lambda form: form.votes)
    return winner if winner.votes else None


def _check_one_list(form: AnswerForm, whole: Sequence[Piece], n: int) -> None:
    """Refuse a file if a second form holds other answers, since skipping it would hide them.

    A second form may repeat the same answers.
    """
    read = list(form.read(whole))
    given = {each.columns for each in read if isinstance(each, Answer)}
    skipped = {each for each in read if isinstance(each, Piece) and not is_aside(each.text)}
    rest = [each if each in skipped else each._replace(text="") for each in whole]
    second = winning_form(rest, n) if n >= 4 else None
    if not second or second.votes < 1:
        return
    second.settle()
    headers = (tuple(range(1, n + 1)), tuple(range(n)), ())
    answers = (each for each in second.read(rest) if isinstance(each, Answer))
    for line, text, columns, *_ in answers:
        if columns not in given and columns not in headers and max(columns) <= n == len(columns):
            raise BadInput("answers.odd_line", line=line, text=excerpt(text))


def _verdicts(some: Sequence[Piece], n: int) -> list[bool]:
    """Return whether each answer is a solution, when these pieces are read on their own."""
    form = winning_form(some[: VOTERS // n * n], n)
    if not form:
        return []
    try:
        form.settle()
        return [is_solution(e.columns, n) for e in form.read(some) if isinstance(e, Answer)]
    except BadInput:
        return []


class Reading:
    """Of a tidied text. It keeps no answers: each pass reads them afresh."""

    def __init__(self, text: str, n: int, sample_size: int = VOTERS) -> None:
        self.other_sizes: list[int] = []
        if sample_size == VOTERS:
            refuse_source_code(text)
        text = without_joined_prompt(text)
        if sample_size == VOTERS:
            text, self.other_sizes = without_other_sizes(text, n, _verdicts)
        self.text, self.n = text, n
        self._sample = voters(text, sample_size)
        self._form = winning_form(self._sample, n)
        self._how = self._form.settle() if self._form else None
        self._start = start_board(self._form.read(self._sample), n) if self._form else None
        self.claims, self._skipped = Claims(n), Skipped()
        voted = sum(bool(piece.text) for piece in self._sample)
        is_whole = len(text) < 50 * VOTERS and voted < sample_size
        if self._form and is_whole and sample_size == VOTERS:
            _check_one_list(self._form, self._sample, n)

    @property
    def has_answers(self) -> bool:
        return self._form is not None

    @property
    def is_blank(self) -> bool:
        return not any(piece.text for piece in self._sample)

    @property
    def is_of_grids(self) -> bool:
        return isinstance(self._form, Grids)

    def opening(self) -> list[Answer | Piece]:
        """Return the answers and the other pieces of the lines that chose the form."""
        return list(self._read(self._sample))

    def items(self, progress: Progress = ignore_progress) -> Iterator[Answer | Piece]:
        """Return the answers and the other pieces of the whole text."""
        return self._read(pieces(self.text, progress))

    def _read(self, some: Iterable[Piece]) -> Iterator[Answer | Piece]:
        start = self._start
        for item in self._form.read(some) if self._form else some:
            if start and item == start:
                yield Piece(item.line, item.text)
                start = None
            else:
                yield item

    def answers(self, progress: Progress = ignore_progress) -> Iterator[Answer]:
        """Yield the answers. The claims and the notes are complete only after the last one."""
        self.claims, self._skipped = Claims(self.n, bool(self.other_sizes)), Skipped()
        for item in self.items(progress):
            if isinstance(item, Answer):
                self.claims.answer()
                yield item
            elif item.text.strip(_FRAME) or item.text == "[]":
                self.claims.hear(item)
                self._skipped.add(item)

    @property
    def notes(self) -> tuple[Message, ...]:
        """How it was read, and what was skipped."""
        return (self._how, *self._skipped.notes) if self._how else ()

    def refusal(self, example: str) -> BadInput:
        """Return the error for a file with no answer. It names any cause that the shape shows."""
        written = [piece for piece in self._sample if piece.text]
        longest = [(each, max(runs_in(each.text, self.n), key=len, default=[])) for each in written]
        width = commonest((len(run) for _, run in longest), 0)
        for piece, run in longest:
            where = {"line": piece.line, "text": excerpt(piece.text), "example": example}
            if len(run) == width and width > 2 and width != self.n:
                return BadInput("answers.other_length", count=width, n=self.n, **where)
            if self.n >= LONGEST_RUN_TOGETHER and run == [piece.text] and len(piece.text) > self.n:
                return BadInput("answers.run_together", **where)
        line, text = written[0]
        return BadInput("answers.unreadable", line=line, text=excerpt(text), example=example)


def is_solution(queens: Queens, n: int) -> bool:
    return sorted(queens) == [*range(1, n + 1)] and not any(clashes(queens))


def likely_n(text: str, on_screen: int) -> int | None:
    """Return the size at which most first lines are solutions, or else reach the last column."""

    def fit(n: int) -> tuple[int, int, int]:
        try:
            answers = list(islice(Reading(text, n, 200).answers(), 10))
        except BadInput:
            return 0, 0, 0
        shaped = [each.columns for each in answers if len(each.columns) == n]
        reaching = sum(max(columns) == n and min(columns) > 0 for columns in shaped)
        right = sum(is_solution(columns, n) for columns in shaped)
        return n * right if n >= 4 and 2 * right > len(answers) else 0, n * reaching, len(answers)

    text = text[:20_000]
    sizes = range(1 if len(text) < 9 else 2, MAX_N + 1)  # or any line that ends in 1 would do
    fits = {n: fit(n) for n in sorted(sizes, key=lambda n: n != on_screen)}
    best = max(fits, key=fits.__getitem__)
    return best if any(fits[best]) else None
