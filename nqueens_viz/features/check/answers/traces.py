"""Reading a student's trace, and finding where it first differs from the search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer, Skipped, counted_from
from nqueens_viz.features.check.answers.node_lines import NodeLines, first_column, numbers_in
from nqueens_viz.features.check.answers.pieces import Piece, lines, refuse_source_code
from nqueens_viz.features.check.answers.reading import VOTERS, voters
from nqueens_viz.features.check.answers.remarks import LONGEST_REMARK, wording
from nqueens_viz.features.check.answers.tables import SPACE, nodes_in, table_of
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import ORDERS, Puzzle

MOST_DOUBTS = 200
ANY_BOARD = Puzzle(9)  # while N is unknown: the largest on which each column is one digit


class Trace:
    """The nodes in a tidied text. `puzzle` is needed only if they are written as book numbers."""

    def __init__(self, text: str, n: int, puzzle: Puzzle | None = None) -> None:
        refuse_source_code(text)
        self.text, self.n, self._puzzle = text, n, puzzle or Puzzle(n)
        self._skipped = Skipped()
        self._doubts: list[Piece] = []
        sample = list(islice((each for each in lines(text) if each.text), VOTERS))
        self._table = table_of(sample, self._puzzle)
        self._lines = None if self._table else NodeLines(sample, n)
        if self._lines:
            self._first = self._lines.first
        else:
            written = (node for each in sample[:300] for node in self._written(each) or ())
            self._first = first_column(list(written), n, wrong_moves=0)

    def _written(self, piece: Piece) -> list[Queens] | None:
        """Return the nodes written on a line, or None if the line is not understood."""
        if self._lines:
            return self._lines.nodes(piece)
        row = self._table.row(piece.text) if self._table else None
        return row.placed if row else None

    def nodes(self, progress: Progress = ignore_progress) -> Iterator[Answer]:
        """Yield the nodes, except the root and a full board that is printed again as a solution."""
        last: Queens = ()
        self._skipped, self._doubts = Skipped(), []
        harmless: set[str] = set()  # the wordings of lines that were skipped with nothing lost
        for piece in lines(self.text, progress):
            written = self._written(piece) if piece.text else []
            if written is None and any(map(str.isalnum, piece.text)):
                self._skipped.add(piece)
                if wording(piece.text) not in harmless and len(self._doubts) < MOST_DOUBTS:
                    self._doubts.append(piece)
            for node in written or ():
                columns = tuple(each + 1 - self._first for each in node)
                if columns and not (columns == last and len(columns) == self.n):
                    last = columns
                    yield Answer(piece.line, piece.text[:LONGEST_REMARK], columns)
                    harmless.update(filter(None, (wording(each.text) for each in self._doubts)))
                    self._doubts = []

    def doubt(self, wanted: Queens, given: Answer | None) -> Piece | None:
        """Return a line, at or just before the last node read, that may hold the wanted node."""
        written = tuple(each - 1 + self._first for each in wanted)
        own_line = [Piece(given.line, given.text)] if given and self._lines else []
        for piece in (*self._doubts, *own_line):
            text = piece.text[:LONGEST_REMARK]
            if piece in own_line and self._lines and self._lines.is_wholly_read(text):
                continue
            is_row = self._table and text[0].isdecimal() and self._table.at and given
            if is_row or any(each.queens == written for each in nodes_in(text, self._puzzle)[1:]):
                return piece
            if piece not in own_line and numbers_in(text, self.n) == [*map(str, written)]:
                return piece
        return None

    @property
    def is_of_expansions(self) -> bool:
        return bool(self._table and self._table.name == "expansions")

    @property
    def unmarked(self) -> Message | None:
        """A note on what the trace holds besides the nodes placed."""
        is_table = self._table and (self._table.at or self._table.delimiter != SPACE)
        return self._table.unmarked if self._table and is_table else None

    @property
    def notes(self) -> tuple[Message, ...]:
        form = message(f"read.of_{self._table.name}") if self._table else message("read.nodes")
        return counted_from(self._first, form), *self._skipped.notes


class NodeList(Trace):
    """A trace whose nodes have been read already."""

    def __init__(self, nodes: Sequence[Answer], n: int) -> None:
        super().__init__("", n)
        self._nodes = nodes

    def nodes(self, progress: Progress = ignore_progress) -> Iterator[Answer]:
        return iter(self._nodes)

    def doubt(self, wanted: Queens, given: Answer | None) -> Piece | None:
        return None


def is_trace(text: str) -> bool:
    """Return whether a text's first lines look like nodes that each extend an earlier one."""
    sample = [each for each in islice(lines(text), 80) if each.text]
    table = table_of(sample, ANY_BOARD)
    if table and sum(len(node) > 1 for node in table.placed) > 1 and len(table.placed[0]) == 1:
        return True
    runs = (numbers_in(piece.text, 1) for piece in voters(text, 40))
    lists = [tuple(run) for run in runs if run]
    listed = nodes_in(sample[0].text[:400], ANY_BOARD) if sample else []
    if len(listed) > 3 and not listed[0].is_bare:  # all on one line
        lists = [tuple(map(str, node.queens)) for node in listed] + lists
    if all(len(each) == 1 for each in lists):  # digits that are run together
        lists = [tuple(digits) for (digits,) in lists]
    deep = children = 0
    for at, node in enumerate(lists):
        if len(node) > 1:
            deep += 1
            children += node[:-1] in lists[:at]
    return children >= 2 and children >= deep / 2


class Difference(NamedTuple):
    """Where a trace first differs from the search. If they agree, `given` and `wanted` are None."""

    matched: int  # how many nodes agree
    agreed_step: int  # the step that placed the last of them
    given: Answer | None = None
    wanted: Queens | None = None
    wanted_step: int = 0  # the step that places `wanted`, or the search's last step
    ends_at_solution: bool = False
    doubt: Piece | None = None  # a line that was not understood, and may hold what is wanted


class Portion(NamedTuple):
    """The part of a search that was asked for."""

    start: int = 1  # a step
    most_nodes: int | None = None


WHOLE = Portion()


def first_difference(
    trace: Trace,
    problem: Problem,
    first_only: bool,
    progress: Progress = ignore_progress,
    portion: Portion = WHOLE,
) -> Difference:
    """Return where a trace first differs from our search, which runs only as far as the trace."""
    nodes = trace.nodes(progress)
    matched = agreed = step = solutions = 0
    start = _start_of_row(problem, portion.start) if trace.is_of_expansions else portion.start
    for step, event in enumerate(problem.search.search(problem.puzzle), start=1):
        if event.kind is Kind.SOLUTION and step >= start:
            solutions += 1
            if first_only:
                break
        if event.kind is Kind.PLACE and step < start:
            agreed = step
        elif event.kind is Kind.PLACE:
            given, wanted = next(nodes, None), event.queens
            if not given or given.columns != wanted:
                doubt = trace.doubt(wanted, given)
                return Difference(matched, agreed, given, wanted, step, solutions == 1, doubt)
            matched, agreed = matched + 1, step
            if matched == portion.most_nodes:
                return Difference(matched, agreed, wanted_step=step)
        if not step % 10_000:
            progress(0)
    extra = next(nodes, None)
    if extra and _is_figure(extra.text, solutions, trace.n) and not next(nodes, None):
        extra = None
    return Difference(matched, agreed, extra, None, step)


def _start_of_row(problem: Problem, step: int) -> int:
    """Return the step at which an expansion starts, since a table gives an expansion whole."""
    events = enumerate(islice(problem.search.search(problem.puzzle), step), start=1)
    return max((at for at, event in events if event.kind is Kind.EXPAND), default=1)


def _is_figure(text: str, solutions: int, n: int) -> bool:
    """Return whether a last number is a count: it is the total, or cannot be a row of columns."""
    is_beyond = text.isdecimal() and len(text) < 12 and int(text) > n
    return text == str(solutions) or (is_beyond and not all(0 < int(digit) <= n for digit in text))


def search_that_fits(
    trace: Trace, problem: Problem, first_only: bool, progress: Progress, portion: Portion
) -> Problem | None:
    """Return one of our searches, in any order of columns, whose whole trace this is, or None."""
    for name, order in product((problem.algorithm, *ALGORITHMS), ORDERS):
        other = Problem(name, replace(problem.puzzle, order=order))
        found = first_difference(trace, other, first_only, progress, portion)
        if not (found.given or found.wanted):
            return other
    return None
