"""A trace as a program prints it: partial vectors, among lines in words of its own."""

import re
from collections.abc import Sequence

from nqueens_viz.answers.form import commonest
from nqueens_viz.answers.pieces import LONGEST_PIECE, Piece
from nqueens_viz.answers.remarks import is_prompt, lone_number, stated_total, wording
from nqueens_viz.answers.tables import grown
from nqueens_viz.answers.vectors import Run, runs_in
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.events import Queens

_BRACKETED = re.compile(r"[(\[{]([-0-9, ]{0,99})[)\]}]")
_PLACING = re.compile("(?<!cannot)(?<!un)(?:plac|put|push|enqueu|queued)|(?<![不能])放|入队", re.I)


def numbers_in(text: str, n: int) -> list[str]:
    """A node stands in brackets, or else last on its line."""
    text = text[:LONGEST_PIECE]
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


def _listed(text: str) -> list[Run]:
    """The nodes of a line that has several, with no words between them."""
    parts = _BRACKETED.split(text)
    if len(parts) < 5 or any(map(str.isalnum, "".join(parts[2:-1:2]))):
        return []
    return [run for each in parts[1::2] if (run := re.findall("-?[0-9]+", each))]


def first_column(nodes: Sequence[Sequence[int]], n: int, slips: int = 1) -> int:
    """0 or 1. `slips` is how many more of them may use 0 than use N, by mistake."""
    zeros, lasts = (sum(column in each for each in nodes) for column in (0, n))
    return int(not nodes or (0 not in nodes[0] and zeros <= lasts + slips))


class NodeLines:
    """Its nodes may be arrays of full length, with 0 or -1 where there is no queen yet."""

    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n = n
        # Several nodes on a line may be the next ones placed, or else a path or a queue again.
        listed = [tuple(run) for e in sample for run in _listed(e.text[:LONGEST_PIECE])]
        self._has_lists = 5 * len(set(listed)) > 4 * len(listed) and self._opens_with_one(sample)
        lines = [(e, run) for e in sample for run in self._runs(e.text) if self._may_be_node(e)]
        # Other lines may tell of solutions, rejects or backtracks, in words of their own.
        wordings = [wording(each.text) for each, _ in lines if not is_prompt(each.text)]
        self._wording = commonest([*filter(_PLACING.search, wordings)] or wordings, "")
        runs = [run for piece, run in lines if self._is_usual(piece.text)]
        if sample and not runs and not any(stated_total(e.text, n) == 0 for e in sample):
            raise BadInput("answers.no_trace", line=sample[0].line, text=excerpt(sample[0].text))
        self._start = lines[0][0].line if lines else 0  # before it, an N may have been typed
        if len(runs) > 2 and lines[0][0].text == str(n) and not self._starts_at_right(runs):
            self._start, runs = self._start + 1, runs[1:]
        self._is_packed = n < 10 and all(len(run) == 1 for run in runs)
        self._is_numbered = self._are_numbered(runs)
        self._is_fixed, self._has_slot, self.first = False, False, 1
        if runs:
            self._settle([self._values(run) for run in runs])
            first = next(piece for piece, _ in lines if self._is_usual(piece.text))
            self._check_they_are_nodes([self._node(run) for run in runs], first)

    def _opens_with_one(self, sample: Sequence[Piece]) -> bool:
        found = (e for piece in sample for e in _BRACKETED.findall(piece.text[:LONGEST_PIECE]))
        first = next(filter(str.strip, found), "").replace(",", " ").split()
        return len(first) in (1, self.n)

    def _runs(self, text: str) -> list[Run]:
        listed = _listed(text) if self._has_lists else []
        return listed or [run for run in [numbers_in(text, self.n)] if run]

    def _check_they_are_nodes(self, written: list[Queens], first: Piece) -> None:
        """Most nodes have their parents among them. Squares, columns and whole boards do not."""
        nodes = [each for each in written if each]
        known = {(), *nodes}
        orphans = sum(each[:-1] not in known for each in nodes)
        length = commonest(map(len, nodes), 0)
        if len(nodes) > self.n + 2 and all(len(each) == 1 for each in nodes):
            raise BadInput("answers.only_squares")
        if length == 2 and len(nodes) > 2 and 2 * orphans > len(nodes):
            raise BadInput("answers.only_squares")
        if 2 * orphans > len(nodes) + len(grown(nodes)):
            raise BadInput("answers.no_trace", line=first.line, text=excerpt(first.text))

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
            self.first = int(not any(-1 in each for each in lists))
            if (self.first and not self._fills_in(lists)) or self._has_stale_rows(lists):
                raise BadInput("answers.whole_arrays")
        else:
            self.first = first_column(lists, n)

    def _has_stale_rows(self, lists: list[list[int]]) -> bool:
        """An array that is never cleared seems to hold nodes whose parents were never placed."""
        seen: set[Queens] = {()}
        orphans = 0
        for values in lists:
            node = tuple(each for each in values if each >= self.first)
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

    def _node(self, run: Run) -> Queens:
        node = tuple(self._values(run)[self._has_slot :]) if len(run) > self._is_numbered else ()
        empty = self.first - 1
        return node[: node.index(empty)] if self._is_fixed and empty in node else node

    def nodes(self, piece: Piece) -> list[Queens] | None:
        """None for a line of another kind."""
        runs = self._runs(piece.text) if self._is_usual(piece.text) else []
        if piece.line < self._start or not runs:
            return None if wording(piece.text) else []
        return [*map(self._node, runs)]

    def is_wholly_read(self, text: str) -> bool:
        """A line with several nodes and words between them gives only its last."""
        return len(_BRACKETED.findall(text)) < 2 or bool(self._has_lists and _listed(text))
