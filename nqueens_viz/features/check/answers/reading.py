"""Reading a student's output: choose its form, then read every answer for this N in that form."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice

from nqueens_viz.features.check.answers.form import Answer, AnswerForm, Skipped, commonest
from nqueens_viz.features.check.answers.grids import Grids
from nqueens_viz.features.check.answers.pairs import Pairs
from nqueens_viz.features.check.answers.patterns import clashes
from nqueens_viz.features.check.answers.pieces import Piece, layout, pieces, refuse_source_code
from nqueens_viz.features.check.answers.remarks import (
    Claims,
    is_aside,
    stated_total,
    without_joined_prompt,
)
from nqueens_viz.features.check.answers.vectors import LONGEST_RUN_TOGETHER, Vectors, runs_in
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Queens, Square

LONGEST_TEXT = 5_000_000  # characters
LONGEST_LINE = 400
MOST_LAYOUTS = 60
TRIED = 4  # how many boards are read to test a size
_NUMBER = re.compile("[0-9]+")
Judge = Callable[[Sequence[Piece], int], list[bool]]  # returns whether each answer solves that size


def without_other_sizes(text: str, n: int, judge: Judge) -> tuple[str, list[int]]:
    """Return the text with blank lines in place of other sizes' solutions, and those sizes."""
    groups = _groups(text) if len(text) <= LONGEST_TEXT else []
    if len(groups) < 2 and n > 3:
        return text, []
    lines = text.split("\n")
    ours: list[int] = []
    others: list[tuple[int, list[Piece]]] = []
    for sizes, group in groups[:MOST_LAYOUTS]:
        named = _numbers_above(group[0], lines)
        in_order = sorted(
            sizes, key=lambda size: (size not in named, size not in {n, *named}, -size)
        )
        size = next((m for m in in_order if _is_most(judge(group[: TRIED * m], m))), None)
        if size and size != n:
            others.append((size, group))
        elif n in sizes and judge(group[: TRIED * n], n):
            ours += group[0].line, group[-1].line
    if not others or (n > 3 and not ours):
        return text, []
    for size, group in others:
        first, last = group[0], group[-1]
        if ours and first.line <= max(ours) and last.line >= min(ours):
            return text, []  # Among the answers, it counts as an answer of the wrong length.
        verdicts = judge(group, size)
        is_meant = first != last or size in _numbers_above(first, lines)
        if not (ours and is_meant and verdicts and all(verdicts)):
            where = {"line": first.line, "text": excerpt(first.text)}
            raise BadInput("answers.other_size", size=size, n=n, **where)
        lines[first.line - 1 : last.line] = [""] * (last.line - first.line + 1)
    return "\n".join(lines), sorted({size for size, _ in others})


def _numbers_above(piece: Piece, lines: list[str]) -> set[int]:
    """Return the small numbers that stand alone just above a piece, since they may name its N."""
    above = lines[max(piece.line - 4, 0) : piece.line - 1]
    found = [set(_NUMBER.findall(line)) for line in above]
    return {int(e) for numbers in found for e in numbers if len(numbers) == 1 and len(e) <= 2}


def _is_most(verdicts: list[bool]) -> bool:
    return 2 * sum(verdicts) > len(verdicts)


def _groups(text: str) -> list[tuple[set[int], list[Piece]]]:
    """Return the pieces of each layout, with the sizes of board that they could be for."""
    layout_of = lru_cache(4096)(layout)
    groups = defaultdict[tuple[str, int], list[Piece]](list)
    for key, alike in groupby(pieces(text), lambda piece: layout_of(piece.text[:LONGEST_LINE])):
        if key:
            block = list(alike)
            groups[key, _height(block)] += block
    sized = [(_sizes(key, height, group[0]), group) for (key, height), group in groups.items()]
    return [(sizes, group) for sizes, group in sized if sizes]


def _height(block: list[Piece]) -> int:
    """Return the number of different rows if the lines give a queen each, and otherwise 0."""
    numbers = _NUMBER.findall(block[0].text)
    if len(numbers) > 2 or any(len(each) > 2 for each in numbers):
        return 0
    return len({each for piece in block for each in _NUMBER.findall(piece.text)[:1]})


def _sizes(key: str, height: int, piece: Piece) -> set[int]:
    numbers = _NUMBER.findall(piece.text[:LONGEST_LINE])
    count = len(numbers)
    spaced = {count, count - 1, count - 2, count // 2, count // 2 - 1}  # some may be labels
    cells = {each + 1 for each in Counter(key).values()}  # the empty squares, and a queen
    sizes = {height, *spaced, *cells, *map(len, numbers)}
    return {size for size in sizes if 4 <= size <= MAX_N}


_START = re.compile(
    r"\b(?:start|starting (?:board|pos|state|from|with)|initial|before|given|empty)|[初起]始|开始:",
    re.I,
)


def start_board(items: Iterable[Answer | Piece], n: int) -> Answer | None:
    """Return the first board if it is empty, or is unfinished and the next board completes it.

    Raise BadInput if it may be either a start or a wrong answer.
    """
    heading = ""
    boards: list[Answer] = []
    for item in items:
        if isinstance(item, Answer):
            boards.append(item)
            if len(boards) == 2:
                break
        elif item.text and not boards:
            heading = item.text
    if len(boards) < 2:
        return None
    first, second = boards
    placed, following = _queens(first, n), _queens(second, n)
    if placed is None or following is None:
        return None
    if following and not placed:
        return first
    if len(following) != n:
        return None
    if placed < following:
        return first
    is_named = bool(_START.search(f"{heading[:200]} {first.text[:200]}"))
    # Where columns count from 0, an array's unused zeros look like queens in the first column.
    has_zeros = len(re.findall(r"(?<![0-9])0(?![0-9])", first.text)) > 1 or "00" in first.text
    is_unused = first.columns.count(1) > 1 and has_zeros and "0" in second.text
    if is_unused and is_named and {each for each in placed if each[1] != 1} < following:
        return first
    is_all_zeros = is_unused and set(first.columns) == {1}
    if (is_named or is_all_zeros) and not _is_legal(placed, n) and _is_legal(following, n):
        raise BadInput("answers.odd_start", line=first.line, text=excerpt(first.text))
    return None


def _queens(answer: Answer, n: int) -> frozenset[Square] | None:
    """Return the squares that hold queens, or None if the board cannot be read."""
    if answer.fault:
        return answer.placed
    squares = frozenset(each for each in enumerate(answer.columns, start=1) if each[1] > 0)
    return squares if len(answer.columns) <= n else None


def _is_legal(queens: frozenset[Square], n: int) -> bool:
    lines = zip(*((column, row + column, row - column) for row, column in queens), strict=True)
    return all(len(set(each)) == n for each in lines)


VOTERS = 4000  # how many non-blank pieces are sampled to choose the form
_FRAME = " \t,;+-=_#~*|[](){}\"'"


class OneQueen:
    """The form for N = 1, where all other forms look alike, and look like a total."""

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
    """The answers in a tidied text. They are not stored, so each pass reads them again."""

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
        """The notes on how the text was read, and on what was skipped."""
        return (self._how, *self._skipped.notes) if self._how else ()

    def refusal(self, example: str) -> BadInput:
        """Return the error for a file with no readable answer, naming the cause if possible."""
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
    """Return the N that the first answers fit best, or None if they fit none.

    Being solutions is the best evidence, and reaching the last column is the next best.
    """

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
    sizes = range(1 if len(text) < 9 else 2, MAX_N + 1)  # N = 1 fits any line that ends in 1.
    fits = {n: fit(n) for n in sorted(sizes, key=lambda n: n != on_screen)}
    best = max(fits, key=fits.__getitem__)
    return best if any(fits[best]) else None
