"""A trace: the nodes that a student's search placed, a partial vector a line."""

import re
from collections.abc import Iterator

from nqueens_viz.answers.form import Answer, Skipped, commonest, counted_from
from nqueens_viz.answers.pieces import Piece, pieces
from nqueens_viz.answers.reading import voters
from nqueens_viz.answers.remarks import is_prompt, lone_number, stated_total, wording
from nqueens_viz.answers.vectors import runs_in
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Queens

_PLACING = re.compile("(?<!cannot)(?<!un)(?:plac|put|push|enqueu|queued)|(?<![不能])放|入队", re.I)


def _numbers(text: str, n: int) -> list[str]:
    """A node stands in brackets, or else last on its line."""
    for opener, closer in ("[]", "()", "{}"):
        inside = text.rpartition(closer)[0].rpartition(opener)
        if (
            inside[1]
            and not wording(inside[2].replace("None", ""))
            and "=" not in text.rpartition(closer)[2]
        ):
            text = inside[2]
            break
    return (runs_in(text, n + 1) or [[]])[-1]


class Trace:
    """Its nodes may be arrays of full length, with 0 or -1 where there is no queen yet."""

    def __init__(self, text: str, n: int) -> None:
        self.text, self.n, self._skipped = text, n, Skipped()
        written = [each for each in voters(text) if each.text]
        lines = [(e, run) for e in written if (run := _numbers(e.text, n)) and self._may_be_node(e)]
        # Other lines may tell of solutions, rejects or backtracks, in words of their own.
        wordings = [wording(each.text) for each, _ in lines if not is_prompt(each.text)]
        self._wording = commonest([*filter(_PLACING.search, wordings)] or wordings, "")
        runs = [run for piece, run in lines if self._is_usual(piece.text)]
        if written and not runs and not any(stated_total(e.text, n) == 0 for e in written):
            raise BadInput("answers.no_trace", line=written[0].line, text=excerpt(written[0].text))
        self._echo = 0  # the line of an N that was typed, with no prompt
        if len(runs) > 2 and lines[0][0].text == str(n) and not self._starts_at_right(runs):
            self._echo, runs = lines[0][0].line, runs[1:]
        if (
            len(runs) > 2 < n
            and all(len(run) == 2 for run in runs)
            and not self._are_numbered(runs)
        ):
            raise BadInput("answers.only_squares")
        self._is_packed = n < 10 and all(len(run) == 1 for run in runs)
        self._is_numbered = self._are_numbered(runs)
        self._is_fixed, self._has_slot, self._first = False, False, 1
        if runs:
            self._settle([self._values(run) for run in runs])

    def _starts_at_right(self, runs: list[list[str]]) -> bool:
        """Whether a first line of N is a node: its child follows, at once or after its siblings."""
        last = str(self.n)
        has_child = any(run[0].startswith(last) and run != [last] for run in runs)
        return runs[1][0].startswith(last) or (runs[1] == [str(self.n - 1)] and has_child)

    def _settle(self, lists: list[list[int]]) -> None:
        """Whether they are whole arrays, start with an unused slot, and count from 0."""
        n, opening = self.n, lists[0]
        self._is_fixed = len(lists) > 1 and commonest(map(len, lists), 0) == len(opening) >= n > 1
        if len(lists) > 1 and all(each[0] <= 0 for each in lists):
            uses_n = any(n in each for each in lists)
            self._has_slot = len(opening) > n if self._is_fixed else uses_n or len(opening) > 1
        lists = [each[self._has_slot :] for each in lists]
        if self._is_fixed:
            self._first = int(not any(-1 in each for each in lists))
            if (self._first and not self._fills_in(lists)) or self._has_stale_rows(lists):
                raise BadInput("answers.whole_arrays")
        else:
            zeros, lasts = (sum(column in each for each in lists) for column in (0, n))
            self._first = int(0 not in lists[0] and zeros <= lasts + 1)

    def _has_stale_rows(self, lists: list[list[int]]) -> bool:
        """An array that is never cleared seems to hold nodes whose parents were never placed."""
        seen: set[Queens] = {()}
        orphans = 0
        for values in lists:
            node = tuple(each for each in values if each >= self._first)
            orphans += node[:-1] not in seen
            seen.add(node)
        return 5 * orphans > len(lists)

    @staticmethod
    def _are_numbered(runs: list[list[str]]) -> bool:
        firsts = [run[0] for run in runs[:20] if len(run) > 1]
        return len(runs) > 2 and firsts == [
            str(int(runs[0][0]) + at) for at in range(len(runs[:20]))
        ]

    @staticmethod
    def _fills_in(lists: list[list[int]]) -> bool:
        """Whether each 0 is an empty row: some line ends in one, and no queen follows any."""
        has_gap = any(any(each[each.index(0) :]) for each in lists if 0 in each)
        return any(each[-1] == 0 for each in lists) and not has_gap

    def _may_be_node(self, piece: Piece) -> bool:
        return stated_total(piece.text, self.n) is None and not self._is_echo(piece.text)

    def _is_echo(self, text: str) -> bool:
        return is_prompt(text) and lone_number(text) == self.n > 1

    def _is_usual(self, text: str) -> bool:
        words = wording(text)
        return words == self._wording or (is_prompt(text) and words.endswith(self._wording))

    def _values(self, run: list[str]) -> list[int]:
        cells = run[self._is_numbered :]
        return [*map(int, cells[0] if self._is_packed and cells[0].isdecimal() else cells)]

    def nodes(self, progress: Progress = ignore_progress) -> Iterator[Answer]:
        """Not the root, nor a full board that is printed again as a solution."""
        last: Queens = ()
        self._skipped = Skipped()
        for piece in pieces(self.text, progress):
            is_usual = piece.text and self._is_usual(piece.text)
            run = _numbers(piece.text, self.n) if is_usual else []
            if (
                len(run) <= self._is_numbered
                or piece.line == self._echo
                or (not last and self._is_echo(piece.text))
            ):
                if wording(piece.text):
                    self._skipped.add(piece)
                continue
            columns = tuple(each + 1 - self._first for each in self._values(run)[self._has_slot :])
            if self._is_fixed and 0 in columns:
                columns = columns[: columns.index(0)]
            if columns and not (columns == last and len(columns) == self.n):
                yield Answer(piece.line, piece.text, last := columns)

    @property
    def notes(self) -> tuple[Message, ...]:
        return counted_from(self._first, message("read.nodes")), *self._skipped.notes


def is_trace(text: str) -> bool:
    """Whether a file's first nodes grow from one queen, each from one before it."""
    lists = [tuple(run) for each in voters(text, 40) if (run := _numbers(each.text, 1))]
    if all(len(each) == 1 for each in lists):
        lists = [tuple(each[0]) for each in lists]
    children = sum(len(each) > 1 and each[:-1] in lists[:at] for at, each in enumerate(lists))
    return children >= 2 and 2 * children >= sum(len(each) > 1 for each in lists)
