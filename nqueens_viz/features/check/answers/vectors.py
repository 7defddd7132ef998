"""Answers as vectors: the column of each row's queen, spaced or run together."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from nqueens_viz.features.check.answers.form import Answer, commonest, counted_from, first_index
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.features.check.answers.remarks import (
    is_aside,
    is_prompt,
    stated_total,
    without_measures,
    wording,
)
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message

LONGEST_RUN_TOGETHER = 10  # 2413 can be split only while each column is one digit
WEAK = 0.01  # the vote of a line that might as well be a row of a grid
Run = list[str]
_PLAIN = re.compile(r"[\[(]?([0-9]{1,2}(?:[ ,]{1,5}[0-9]{1,2}){3,17})[\])]?,?")
_RUN = re.compile(r"(?:(?<![\w)\]>])-)?[0-9]{1,40}(?:[ \t,]{1,20}-?[0-9]{1,40})*")
_WRAPPED = re.compile(r"(?:np\.)?(?:u?int|float)[0-9]{1,2}\((-?[0-9.]{1,9})\)")
_BARE_POINT = re.compile(r"(?<=[0-9])\.(?![0-9])")
_FLOAT = re.compile(r"[0-9]{1,20}(?:\.[0-9]{1,20}(?:e[-+]?[0-9]{1,2})?|e[-+]?0[01]?\b)", re.I)
_ARROW_OR_QUOTE = re.compile(r"-{1,2}>|=>|[→\"']")
_OTHER_SEPARATOR = re.compile(r"(?<=[0-9])(?: {0,4}[;|/] {0,4}| {1,4}- {1,4}|-|\] ?\[)(?=-?[0-9])")


def _as_whole(found: re.Match[str]) -> str:
    value = float(found[0])
    return str(int(value)) if value.is_integer() and value < 100 else "#"


def runs_in(text: str, n: int) -> list[Run]:
    """Return each stretch of whole numbers that has only separators within it."""
    if plain := _PLAIN.fullmatch(text):  # most lines of a large file
        return [plain[1].replace(",", " ").split()]
    text = _ARROW_OR_QUOTE.sub(" ", _WRAPPED.sub(r"\1", without_measures(text)))
    text = _FLOAT.sub(_as_whole, text)
    if len(_BARE_POINT.findall(text)) > 2:  # as NumPy prints them, and not "3. 2 4 1 3."
        text = _BARE_POINT.sub("", text)
    runs = [each.replace(",", " ").split() for each in _RUN.findall(text)]
    if len(runs) > 1 and all(len(run) < n for run in runs):
        text = _OTHER_SEPARATOR.sub(" ", text)
        runs = [each.replace(",", " ").split() for each in _RUN.findall(text)]
    return runs


def _is_label(numbers: Sequence[str]) -> bool:
    """Return whether these numbers, one from each line, are line numbers or an unused slot."""
    steps = [int(following) - int(each) for each, following in pairwise(numbers)]
    is_unused = 2 * sum(each in ("0", "-1") for each in numbers) > len(numbers)
    counts_up = bool(steps) and steps.count(1) >= len(steps) / 2
    return is_unused or counts_up or list(numbers) == ["1"]


class Vectors:
    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n = n
        self.first = 1
        self.kept = slice(None)  # the part of a run that is not a label
        lines = [(each, runs_in(each.text, n)) for each in sample if not self._is_remark(each.text)]
        longest = [(piece, max(runs, key=len)) for piece, runs in lines if runs]
        self.width = commonest((len(run) for _, run in longest if len(run) in (n, n + 1)), n)
        spaced = [(piece, run) for piece, run in longest if len(run) == self.width]
        if self.width > n:
            spaced = self._without_labels(spaced)
        packed = [
            (piece, list(token))
            for piece, runs in lines
            for token in self._packed(runs)
            if int(max(token)) <= n and not is_aside(piece.text)
        ]
        self.is_packed = len(packed) > len(spaced)
        self.examples = packed if self.is_packed else spaced
        self.wording = commonest((wording(piece.text) for piece, _ in self.examples[::-1]), "")
        self.votes = max(sum(self._weight(run) for _, run in self.examples), 0)
        others = sum(len(run) > 2 and len(run) != self.width for _, run in longest)
        is_width_by_chance = others > 2 * len(spaced)
        if is_width_by_chance and not self.is_packed:
            self.votes = 0

    def _is_remark(self, text: str) -> bool:
        """Return whether a line is a remark that could pass for an answer, as when N < 4."""
        return self.n < 4 and (is_aside(text) or stated_total(text, self.n) is not None)

    def _without_labels(self, lines: list[tuple[Piece, Run]]) -> list[tuple[Piece, Run]]:
        for at, kept in ((0, slice(1, None)), (-1, slice(-1))):
            fitting = sum(max(map(int, run[kept])) <= self.n for _, run in lines)
            if _is_label([run[at] for _, run in lines]) and 2 * fitting > len(lines):
                self.kept = kept
                return [(piece, run[kept]) for piece, run in lines]
        return []

    def _packed(self, runs: list[Run]) -> list[str]:
        if self.n > LONGEST_RUN_TOGETHER:
            return []
        return [each for run in runs for each in run if len(each) == self.n and each.isdecimal()]

    def _weight(self, run: Run) -> float:
        off_the_board = sum(abs(int(each)) > self.n for each in run)
        if off_the_board > self.n / 2:
            return 0
        is_row_of_a_grid = self.n > 2 and len(set(run)) == 2 and run.count("0") == self.n - 1
        if is_row_of_a_grid:
            return -2 * WEAK
        return 1 if len(set(run)) > 2 or self.n < 3 else WEAK

    def settle(self) -> Message:
        lists = [(piece.line, [*map(int, run)]) for piece, run in self.examples]
        self.first = first_index(lists, self.n)
        form = message("read.packed" if self.is_packed else "read.vectors")
        if self.kept != slice(None) and not self.is_packed:
            form = message("read.after_label" if self.kept.start else "read.before_label")
        return counted_from(self.first, form)

    def read(self, pieces: Iterable[Piece]) -> Iterator[Answer | Piece]:
        shift = 1 - self.first
        has_begun = False
        for piece in pieces:
            if not piece.text or self._is_remark(piece.text):
                yield piece
                continue
            runs = runs_in(piece.text, self.n)
            found = self._run_together(piece, runs) if self.is_packed else self._spaced(piece, runs)
            found = found or self._in_other_spacing(piece.text, runs)
            if found and not has_begun and self._is_header(runs):
                found = []
            for run in found:
                yield Answer(piece.line, piece.text, tuple([int(each) + shift for each in run]))
            if not found:
                is_typo = not self.is_packed and self._has_typo(piece.text)
                yield Answer(*piece, (), message("fault.unreadable")) if is_typo else piece
            has_begun = has_begun or bool(found)

    def _in_other_spacing(self, text: str, runs: list[Run]) -> list[Run]:
        """Return the answer on a line with every column once and nothing else, spaced or not."""
        if self.n < 4 or self.n > LONGEST_RUN_TOGETHER or len(runs) != 1 or wording(text):
            return []
        digits = list("".join(runs[0]))
        columns = [*map(str, range(self.first, self.first + self.n))]
        is_header = digits == columns
        return [digits] if sorted(digits) == columns and not is_header else []

    def _is_header(self, runs: list[Run]) -> bool:
        """Return whether a line is a table's heading that numbers the columns from 0."""
        return runs == [[*map(str, range(self.n))]] and bool(self.first or self.width > self.n)

    def _spaced(self, piece: Piece, runs: list[Run]) -> list[Run]:
        whole = [run[self.kept] for run in runs if len(run) == self.width]
        longest = max(runs, key=len, default=[])
        is_usual = wording(piece.text) == self.wording
        if whole and is_usual:
            return whole
        if is_usual:  # It is an answer of the wrong length, unless it is a counter or a total.
            return [longest[self.kept]] if len(longest) >= max(3, self.width // 2 + 1) else []
        if is_aside(piece.text) or longest == [*map(str, range(1, self.n + 1))]:
            return []
        if not whole and len(longest) > max(3, self.n) and max(map(int, longest)) <= self.n:
            raise BadInput("answers.odd_line", line=piece.line, text=excerpt(piece.text))
        return [run for run in whole if max(abs(int(each)) for each in run) <= 2 * self.n]

    def _run_together(self, piece: Piece, runs: list[Run]) -> list[Run]:
        whole = [list(token) for token in self._packed(runs)]
        if wording(piece.text) == self.wording:
            return whole or self._of_near_length(piece, runs)
        if not whole or is_aside(piece.text) or stated_total(piece.text, self.n) is not None:
            return []
        if is_prompt(piece.text) or (self.wording and self.wording in wording(piece.text)):
            return whole
        if any(int(max(run)) > self.n for run in whole):
            return []
        raise BadInput("answers.odd_line", line=piece.line, text=excerpt(piece.text))

    def _of_near_length(self, piece: Piece, runs: list[Run]) -> list[Run]:
        """Return the line's last number, if it is an answer with a digit too many or too few."""
        digits = runs[-1][-1] if runs else ""
        if not (len(digits) >= 3 and abs(len(digits) - self.n) == 1 and digits.isdecimal()):
            return []
        last_answer, _ = self.examples[-1]
        is_total = len(digits) < self.n and digits == piece.text and piece.line > last_answer.line
        return [] if is_total else [list(digits)]

    def _has_typo(self, text: str) -> bool:
        """Return whether a line is an answer with one mistyped column, and not a heading."""
        _, _, after_label = text[:400].rpartition(":")
        cells = re.sub(r"[,;|()\[\]{}]", " ", after_label).split()
        words = [each for each in cells if not each.lstrip("-").isdecimal()]
        is_short = len(words) == 1 and (len(words[0]) <= 4 or words[0] != cells[0])
        return self.width >= 4 and len(cells) == self.width and is_short and not is_aside(text)
