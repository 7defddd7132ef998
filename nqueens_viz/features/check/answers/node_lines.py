"""Reading a trace that is not a table: partial vectors, mixed with the program's other lines."""

import re
from collections.abc import Sequence

from nqueens_viz.features.check.answers.form import commonest
from nqueens_viz.features.check.answers.pieces import LONGEST_PIECE, Piece
from nqueens_viz.features.check.answers.remarks import is_prompt, lone_number, stated_total, wording
from nqueens_viz.features.check.answers.tables import grown
from nqueens_viz.features.check.answers.vectors import Run, runs_in
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.events import Queens

NUMBERS_SEEN = 20  # how many lines are examined to tell whether lines are numbered
_BRACKETED = re.compile(r"[(\[{]([-0-9, ]{0,99})[)\]}]")
_PLACEMENT = re.compile(
    "(?<!cannot)(?<!un)(?:plac|put|push|enqueu|queued)|(?<![不能])放|入队", re.I
)


def numbers_in(text: str, n: int) -> list[str]:
    """Return the numbers of a line's node, which stands in brackets or else last on the line."""
    text = text[:LONGEST_PIECE]
    for opener, closer in ("[]", "()", "{}"):
        before_closer, _, after = text.rpartition(closer)
        _, has_opener, inside = before_closer.rpartition(opener)
        if has_opener and not wording(inside.replace("None", "")) and "=" not in after:
            text = inside
            break
    runs = runs_in(text, n + 1)
    return runs[-1] if runs else []


def _listed(text: str) -> list[Run]:
    """Return the nodes of a line that has several, with no words between them."""
    parts = _BRACKETED.split(text)
    insides, between = parts[1::2], parts[2:-1:2]
    if len(insides) < 2 or any(map(str.isalnum, "".join(between))):
        return []
    runs = [re.findall("-?[0-9]+", inside) for inside in insides]
    return [run for run in runs if run]


def first_column(nodes: Sequence[Sequence[int]], n: int, wrong_moves: int = 1) -> int:
    """Return whether the nodes count columns from 0 or 1.

    `wrong_moves` is how many more nodes may use 0 than use N, by mistake.
    """
    using_zero = sum(0 in node for node in nodes)
    using_n = sum(n in node for node in nodes)
    if nodes and (0 in nodes[0] or using_zero > using_n + wrong_moves):
        return 0
    return 1


class NodeLines:
    """A reader of a trace's lines. A node may be a full array, with 0 or -1 in its empty rows."""

    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n = n
        # Several nodes on one line may be new placements, or a reprinted path or queue.
        listed = [tuple(run) for piece in sample for run in _listed(piece.text[:LONGEST_PIECE])]
        are_mostly_new = len(set(listed)) > 0.8 * len(listed)
        self._has_lists = are_mostly_new and self._opens_with_one(sample)
        lines = [
            (piece, run)
            for piece in sample
            for run in self._runs(piece.text)
            if self._may_be_node(piece)
        ]
        pieces = [piece for piece, _ in lines]
        # Lines about solutions, rejections or backtracks are worded differently from placements.
        wordings = [wording(piece.text) for piece in pieces if not is_prompt(piece.text)]
        self._wording = commonest([*filter(_PLACEMENT.search, wordings)] or wordings, "")
        runs = [run for piece, run in lines if self._is_usual(piece.text)]
        if sample and not runs and not any(stated_total(piece.text, n) == 0 for piece in sample):
            raise BadInput("answers.no_trace", line=sample[0].line, text=excerpt(sample[0].text))
        self._start = pieces[0].line if pieces else 0  # An earlier line may echo the typed N.
        if len(runs) > 2 and pieces[0].text == str(n) and not self._starts_at_right(runs):
            self._start += 1
            del runs[0]
        self._is_packed = n < 10 and all(len(run) == 1 for run in runs)
        self._is_numbered = self._are_numbered(runs)
        self._is_fixed = self._has_slot = False
        self.first = 1
        if runs:
            self._settle([self._values(run) for run in runs])
            first = next(piece for piece in pieces if self._is_usual(piece.text))
            self._check_they_are_nodes([self._node(run) for run in runs], first)

    def _opens_with_one(self, sample: Sequence[Piece]) -> bool:
        """Return whether the first list has one queen, or is a whole array."""
        for piece in sample:
            for inside in _BRACKETED.findall(piece.text[:LONGEST_PIECE]):
                if inside.strip():
                    return len(inside.replace(",", " ").split()) in (1, self.n)
        return False

    def _runs(self, text: str) -> list[Run]:
        if self._has_lists and (listed := _listed(text)):
            return listed
        run = numbers_in(text, self.n)
        return [run] if run else []

    def _check_they_are_nodes(self, written: list[Queens], first: Piece) -> None:
        """Raise BadInput if the lists look like squares, columns or boards instead of nodes.

        Most real nodes have their parents in the trace.
        """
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
        """Return whether a first line of N is a node, as its child or sibling follows it."""
        last = str(self.n)
        has_child = any(run[0].startswith(last) and run != [last] for run in runs)
        second = runs[1]
        is_sibling = second == [str(self.n - 1)]
        return second[0].startswith(last) or (is_sibling and has_child)

    def _settle(self, lists: list[list[int]]) -> None:
        """Decide if the lists are whole arrays, start with an unused slot, and count from 0."""
        n, opening = self.n, lists[0]
        starts_full = n > 1 and len(opening) >= n
        keeps_its_length = len(lists) > 1 and commonest(map(len, lists), 0) == len(opening)
        self._is_fixed = starts_full and keeps_its_length
        if len(lists) > 1 and all(each[0] <= 0 for each in lists):
            uses_n = any(n in each for each in lists)
            self._has_slot = len(opening) > n if self._is_fixed else uses_n or len(opening) > 1
        if self._has_slot:
            lists = [each[1:] for each in lists]
        if self._is_fixed:
            self.first = int(not any(-1 in each for each in lists))
            if (self.first and not self._fills_in(lists)) or self._has_stale_rows(lists):
                raise BadInput("answers.whole_arrays")
        else:
            self.first = first_column(lists, n)

    def _has_stale_rows(self, lists: list[list[int]]) -> bool:
        """Return whether the lists come from an array that is never cleared.

        Such an array seems to hold nodes whose parents were never placed.
        """
        seen: set[Queens] = {()}
        orphans = 0
        for values in lists:
            node = tuple(each for each in values if each >= self.first)
            orphans += node[:-1] not in seen
            seen.add(node)
        return orphans > len(lists) / 5

    @staticmethod
    def _are_numbered(runs: list[list[str]]) -> bool:
        opening = runs[:NUMBERS_SEEN]
        if len(opening) <= 2 or any(len(run) == 1 for run in opening):
            return False
        labels = [run[0] for run in opening]
        return all(label == str(number) for number, label in enumerate(labels, int(labels[0])))

    @staticmethod
    def _fills_in(lists: list[list[int]]) -> bool:
        """Return whether 0 means an empty row: some list ends in 0, and no queen follows a 0."""
        has_gap = any(any(each[each.index(0) :]) for each in lists if 0 in each)
        return any(each[-1:] == [0] for each in lists) and not has_gap

    def _may_be_node(self, piece: Piece) -> bool:
        return stated_total(piece.text, self.n) is None and not self._is_echo(piece.text)

    def _is_echo(self, text: str) -> bool:
        return is_prompt(text) and lone_number(text) == self.n and self.n > 1

    def _is_usual(self, text: str) -> bool:
        words = wording(text)
        return words == self._wording or (is_prompt(text) and words.endswith(self._wording))

    def _values(self, run: list[str]) -> list[int]:
        cells = run[1:] if self._is_numbered else run
        if self._is_packed and cells[0].isdecimal():
            return [int(digit) for digit in cells[0]]
        return [*map(int, cells)]

    def _node(self, run: Run) -> Queens:
        if self._is_numbered and len(run) == 1:
            return ()
        values = self._values(run)
        node = tuple(values[1:] if self._has_slot else values)
        empty = self.first - 1
        return node[: node.index(empty)] if self._is_fixed and empty in node else node

    def nodes(self, piece: Piece) -> list[Queens] | None:
        """Return the nodes on a line, or None for a line of another kind."""
        runs = self._runs(piece.text) if self._is_usual(piece.text) else []
        if piece.line < self._start or not runs:
            return None if wording(piece.text) else []
        return [*map(self._node, runs)]

    def is_wholly_read(self, text: str) -> bool:
        """Return whether every node on a line is read.

        A line with several nodes and words between them gives only its last.
        """
        return len(_BRACKETED.findall(text)) < 2 or bool(self._has_lists and _listed(text))
