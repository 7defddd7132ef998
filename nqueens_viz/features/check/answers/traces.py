"""A trace: the nodes that a student's search placed, from a table or from a program's lines."""

from collections.abc import Iterator, Sequence
from itertools import islice

from nqueens_viz.features.check.answers.cells import SPACE, nodes_in
from nqueens_viz.features.check.answers.form import Answer, Skipped, counted_from
from nqueens_viz.features.check.answers.node_lines import NodeLines, first_column, numbers_in
from nqueens_viz.features.check.answers.pieces import Piece, lines
from nqueens_viz.features.check.answers.reading import VOTERS, voters
from nqueens_viz.features.check.answers.remarks import LONGEST_REMARK, wording
from nqueens_viz.features.check.answers.source_code import refuse_source_code
from nqueens_viz.features.check.answers.tables import table_of
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

MOST_DOUBTS = 200
ANY_BOARD = Puzzle(9)  # while N is unknown: the largest on which each column is one digit


class Trace:
    """Of a tidied text. `puzzle` is needed only where nodes are written as book numbers."""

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
    """Return whether a file's first nodes grow from one queen, each from one before it."""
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
