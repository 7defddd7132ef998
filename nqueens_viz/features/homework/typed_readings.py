"""The ways in which a typed copy of a worksheet can be read as a list of nodes.

A sheet does not say how to type it, so students number the rows or not, write brackets or not,
and copy its columns across or down. Each reading assumes one such habit for the whole text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import dropwhile, takewhile, zip_longest
from typing import NamedTuple

from nqueens_viz.features.check.answers.cells import nodes_in
from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.tables import event_names
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

MOST_LINES = 1000  # far more than any sheet has
_NUMBER, _LETTERS = r"[0-9]+", r"[a-hA-H]+"  # a board to search by hand has few columns
_STARTS = r"(?<![0-9a-zA-Z#])(?<![0-9a-h]:)(?<![0-9]: )"  # a bound follows a colon
_ENDS = r"(?![0-9a-wyzA-WYZ]|[xX][a-zA-Z])"  # a cross may follow a node
_LABEL = r"(?<![0-9])[0-9]{1,3}(?:[.):](?![0-9]) *\t?| *[|,;\t] *| +)"
_FIRST_LABEL = re.compile(rf"[\s|]*(?:\([0-9]{{1,3}}\)|{_LABEL})[\s|]*(?=\S)")
_TIGHT_LABEL = re.compile(r"^[0-9]{1,3}[.):](?=[0-9])")  # if only one line matches, it is a date
# A node without brackets has one of these between its columns.
_BARE_NODES = [
    rf"{_STARTS}({column}{_ENDS}(?:(?:{between}){column}{_ENDS})*)"
    for column in (_NUMBER, _LETTERS)
    for between in (", ?|-", ", ?|[- ]", r"[\s,;-]+")
]
_WRITTEN = r"(?:[(\[][0-9a-pA-P, ]*[)\]]|#[0-9]+)(?:: ?-?[0-9]+)?(?: ?[xX✗✘](?!\w))?"
_TOKEN = re.compile(rf"(?:([0-9]{{1,3}})[.):]?[\s,;|]*)?({_WRITTEN})|([^\W\d_]+)")
_SPREADSHEET_NODE = re.compile(r"(?<!\S)-([0-9]{1,2})(?!\S)")  # Excel turns (2) into -2
_ROW_NUMBERS = re.compile(r"[\W_]*(?:[0-9]{1,3}(?:[.):]?\s+|[\W_]*$))*")
_NOT_A_LIST = re.compile(r"[0-9][./][0-9]|[0-9][A-WYZ]|[A-Z][0-9]")  # a date, or a code


class Node(NamedTuple):
    queens: Queens  # numbered as the student numbers them
    label: int | None
    is_cut: bool
    cell: int  # the number of tabs before it


class TypedLine(NamedTuple):
    number: int
    text: str
    tokens: list[Node | Kind | str]  # a word is a Kind if it names an event

    @property
    def nodes(self) -> list[Node]:
        return [each for each in self.tokens if isinstance(each, Node)]

    @property
    def opening_word(self) -> str:
        first = self.tokens[0] if self.tokens else ""
        return first if type(first) is str else ""

    @property
    def event(self) -> Kind | None:
        return next((each for each in self.tokens if isinstance(each, Kind)), None)

    def answers(self, nodes: list[Node]) -> list[Answer]:
        kept = (each for each in nodes if each.queens and not each.is_cut)
        return [Answer(self.number, self.text.strip(), each.queens) for each in kept]


class TypedReading(NamedTuple):
    nodes: list[Answer]
    lines: list[TypedLine]
    is_of_expansions: bool = False
    unknown: tuple[TypedLine, ...] = ()  # rows of steps whose event is not understood

    def doubt(self) -> TypedLine | None:
        """Return a line within the answer that may hold a node which this reading has missed."""
        used = {each.line for each in self.nodes}
        if inside := [each for each in self.unknown if min(used) < each.number]:
            return inside[0]
        skipped = [e for e in self.lines if min(used) < e.number < max(used) and not e.nodes]
        for line in skipped:
            has_only_numbers = not line.tokens and not _ROW_NUMBERS.fullmatch(line.text.strip())
            if has_only_numbers or Kind.PLACE in line.tokens[:1]:
                return line
        # Rows that open with different words may name different events, in words we do not know.
        worded = [each for each in self.lines if each.nodes and each.opening_word]
        usual = Counter(each.opening_word for each in worded).most_common(2)
        if len(usual) > 1 and usual[1][1] > 2:
            return next(each for each in worded if each.opening_word == usual[1][0])
        return None


def readings(text: str, puzzle: Puzzle) -> Iterator[TypedReading]:
    """Yield every reading of a tidied text, the plainest first."""
    typed = text.split("\n")[:MOST_LINES]
    for rewritten in dict.fromkeys(_with_brackets([each.strip() for each in typed])):
        lines = [
            TypedLine(number, typed[number - 1], _tokens(_indent(typed[number - 1]) + each, puzzle))
            for number, each in enumerate(rewritten, start=1)
            if each
        ]
        rows = _without_heading([each for each in lines if each.nodes], puzzle.n)
        if sum(each.event is Kind.PLACE for each in rows) > 1:  # a table of steps
            placed = [e.answers(e.nodes[:1]) for e in rows if e.event is Kind.PLACE]
            unknown = tuple(each for each in rows if not each.event)
            yield TypedReading([node for row in placed for node in row], lines, False, unknown)
            continue
        openings = Counter(row.opening_word for row in rows for _ in row.nodes).most_common(1)
        usual = [each for each in rows if each.opening_word in ("", openings[0][0])]
        yield TypedReading([node for row in usual for node in _placed(row)], lines)
        yield TypedReading([node for row in rows for node in row.answers(row.nodes)], lines)
        yield TypedReading([node for row in usual for node in _before_remarks(row)], lines)
        yield TypedReading(_by_label(usual), lines)
        yield TypedReading(_down_the_columns(usual), lines)
        yield TypedReading([node for row in rows for node in _children(row)], lines, True)


def _with_brackets(lines: list[str]) -> Iterator[tuple[str, ...]]:
    """Yield the lines with every node in brackets, for each way of telling nodes from numbers."""
    if 2 * sum(bool(_TIGHT_LABEL.match(each)) for each in lines) > sum(map(bool, lines)):
        lines = [_TIGHT_LABEL.sub(r"\g<0> ", each) for each in lines]
    has_rows = sum(map(bool, lines)) > 1
    for typed in (lines, [*map(_without_label, lines)] if has_rows else lines):
        numeric = [each for each in typed if re.search(r"[0-9]|\b[a-hA-H]\b", each)]
        if 2 * sum(bool(re.search(_WRITTEN, each)) for each in numeric) > len(numeric):
            yield tuple(_SPREADSHEET_NODE.sub(r"(\1)", each) for each in typed)
            continue
        typed = ["" if _NOT_A_LIST.search(_without_label(each)) else each for each in typed]
        for node in _BARE_NODES:
            yield tuple(re.sub(node, _bracketed, each) for each in typed)
            yield tuple(re.sub(rf"({_LABEL}){node}", _bracketed, each) for each in typed)


def _without_label(line: str) -> str:
    label = _FIRST_LABEL.match(line)
    return line[label.end() :] if label else line


def _bracketed(found: re.Match[str]) -> str:
    *label, columns = found.groups()
    return "".join(label) + "(" + " ".join(re.findall("[0-9]+|[a-zA-Z]", columns)) + ")"


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip("\t"))]


def _tokens(line: str, puzzle: Puzzle) -> list[Node | Kind | str]:
    tokens: list[Node | Kind | str] = []
    for token in _TOKEN.finditer(line):
        label, written, word = token.groups()
        if word:
            tokens.append(_event_named(word.lower()) or word.lower())
        elif (found := nodes_in(written.lower(), puzzle)) and not found[0].is_bare:
            number, cell = int(label) if label else None, line.count("\t", 0, token.start(2))
            tokens.append(Node(found[0].queens, number, found[0].is_cut, cell))
    return tokens


@cache
def _event_named(word: str) -> Kind | None:
    """Return the event that a word names, or None. The name may be shortened or have a suffix."""
    if word == "x":
        return Kind.REJECT
    names = event_names().items()
    kinds = {kind for name, kind in names if name.startswith(word) or word.startswith(name)}
    return event_names().get(word) or (kinds.pop() if len(kinds) == 1 else None)


def _without_heading(rows: list[TypedLine], n: int) -> list[TypedLine]:
    """Drop the first and last lines that cannot be of this board, such as a date or an ID."""

    def is_of_board(row: TypedLine) -> bool:
        return any(_fits(each.queens, n) for each in row.nodes)

    inside = [at for at, row in enumerate(rows) if is_of_board(row)]
    return rows[inside[0] : inside[-1] + 1] if inside else []


def _fits(queens: Queens, n: int) -> bool:
    return len(queens) <= n and max(queens, default=0) <= n and not (0 in queens and n in queens)


def _placed(row: TypedLine) -> list[Answer]:
    """Return the nodes that a row says were placed.

    If the row names events, only a node after a "place" event counts. Otherwise all count, unless
    the row says that they were rejected.
    """
    placed: list[Node] = []
    event, has_events = None, False
    for token in row.tokens:
        if isinstance(token, Kind):
            event = event or token
        elif isinstance(token, Node) and event:
            placed += [token] if event is Kind.PLACE else []
            event, has_events = None, True
    if has_events:
        return row.answers(placed)
    return [] if event is Kind.REJECT else row.answers(row.nodes)


def _before_remarks(row: TypedLine) -> list[Answer]:
    """Return a row's first run of nodes, without any that belong to a later remark.

    In "(1, 3) dead end, back to (1)", the second node is part of the remark.
    """
    tokens = dropwhile(lambda each: not isinstance(each, Node), row.tokens)
    nodes = takewhile(lambda each: isinstance(each, Node), tokens)
    return row.answers([each for each in nodes if isinstance(each, Node)])


def _by_label(rows: list[TypedLine]) -> list[Answer]:
    labelled = [(node.label, row.answers([node])) for row in rows for node in row.nodes]
    if any(label is None for label, _ in labelled):
        return []
    return [node for _, nodes in sorted(labelled, key=lambda e: e[0] or 0) for node in nodes]


def _down_the_columns(rows: list[TypedLine]) -> list[Answer]:
    """Return the nodes column by column.

    Without tabs, short rows at the top are taken to lack column 1, where the sheet printed the
    start.
    """
    if any("\t" in row.text for row in rows):
        by_cell = [(node.cell, row.answers([node])) for row in rows for node in row.nodes]
        return [node for _, nodes in sorted(by_cell, key=lambda each: each[0]) for node in nodes]
    cells: list[list[Answer | None]] = [[*row.answers(row.nodes)] for row in rows]
    widths = [*map(len, cells)]
    for row in cells[: widths.index(max(widths)) if widths else 0]:
        row.insert(0, None)
    return [node for column in zip_longest(*cells) for node in column if node]


def _children(row: TypedLine) -> list[Answer]:
    """Return the children in an expansion row, which has a node, its children, then the queue."""
    taken, *others = row.nodes
    parent = taken.queens
    if len(parent) == 1 and others and len(others[0].queens) == 1 and row.opening_word:
        parent, others = (), row.nodes  # the root is written as a word
    children: dict[Queens, Node] = {}
    for node in others:
        if node.queens[:-1] != parent or node.queens in children:
            break
        children[node.queens] = node
    return row.answers([*children.values()])
