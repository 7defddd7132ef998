"""Reading a typed copy of a worksheet as nodes, and matching them with the search's.

A sheet does not say how to type it, so students number the rows or not, write brackets or not,
and copy its columns across or down. Each reading assumes one such habit for the whole text.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import dropwhile, islice, takewhile, zip_longest
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.pieces import refuse_source_code
from nqueens_viz.features.check.answers.tables import event_names, nodes_in
from nqueens_viz.features.check.answers.traces import Trace
from nqueens_viz.features.export.request import Sheet, printed_start
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.events import Event, Kind, Queens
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


MOST_WORDS_A_NODE = 2  # on the lines that hold nodes; prose has more


class Match(NamedTuple):
    nodes: list[Answer]  # from the printed start to the task's end
    shared: int  # the length of the longest sequence that they share with the search
    wanted: int  # how many nodes the search places
    goes_on: bool  # whether the student continued past the task's end

    @property
    def share(self) -> Fraction:
        return Fraction(self.shared, max(len(self.nodes), self.wanted))


def best_match(text: str, puzzle: Puzzle, events: Sequence[Event], sheet: Sheet | None) -> Match:
    """Return the match of the reading that fits best. Raise BadInput if none can be trusted.

    A wrong reading scrambles the nodes, so it cannot outscore the one that the student meant.
    `events` are those of the task, and `sheet` is None if the folder does not record it.
    """
    refuse_source_code(text)
    wanted = [each.queens for each in events if each.kind is Kind.PLACE]
    best: tuple[Match, TypedReading] | None = None
    for reading in _all_readings(text, puzzle):
        kind = sheet or (Sheet.EXPANSIONS if reading.is_of_expansions else Sheet.NODES)
        start = wanted[: printed_start(kind, events)]
        numberings = _numberings(reading.nodes, puzzle.n)
        if nodes := next((each for each in numberings if _is_search(each, start, reading)), None):
            ordered = _in_search_order(nodes, wanted, puzzle) if kind is Sheet.TREE else nodes
            match = _match(ordered, start, wanted)
            if match.share == 1:
                return match
            if not best or match.share > best[0].share:
                best = match, reading
    if not best:
        raise BadInput("work.not_understood")
    if line := best[1].doubt():
        raise BadInput("work.odd_line", line=line.number, text=excerpt(line.text))
    return best[0]


def _all_readings(text: str, puzzle: Puzzle) -> Iterator[TypedReading]:
    """Yield every reading of the text, and last one for program output such as arrays or JSON."""
    yield from readings(text, puzzle)
    with suppress(BadInput):
        trace = Trace(text, puzzle.n, puzzle)
        nodes = [*islice(trace.nodes(), MOST_LINES)]
        if len(nodes) > 2 and any(sign in text for sign in "[{"):
            yield TypedReading(nodes, [], trace.is_of_expansions)


def _numberings(nodes: list[Answer], n: int) -> list[list[Answer]]:
    """Return the nodes with their columns counted from 1, in each way that the numbers allow."""
    zeros, lasts = (sum(column in each.columns for each in nodes) for column in (0, n))
    from_zero = [each._replace(columns=tuple(at + 1 for at in each.columns)) for each in nodes]
    return [from_zero] if zeros > lasts else [nodes] if zeros < lasts else [nodes, from_zero]


def _is_search(nodes: list[Answer], start: list[Queens], reading: TypedReading) -> bool:
    """Return whether the nodes look like a search, and not like stray numbers in prose.

    In a search, most nodes extend an earlier one.
    """
    seen, grown = {(), *start}, set()
    for node in nodes:
        if node.columns[:-1] in seen:
            grown.add(node.columns)
        seen.add(node.columns)
    used = {each.line for each in nodes}
    lines = [each for each in reading.lines if each.number in used]
    words = sum(type(token) is str for line in lines for token in line.tokens)
    if 2 * len(grown) <= len(nodes) or words > MOST_WORDS_A_NODE * len(nodes):
        return False
    is_plainly_nodes = not words and all("(" in each.text or "[" in each.text for each in nodes)
    return is_plainly_nodes or (len(grown) > 1 and any(len(each) > 1 for each in grown))


def _in_search_order(nodes: list[Answer], wanted: list[Queens], puzzle: Puzzle) -> list[Answer]:
    """Return the nodes in search order, if they were copied row by row or branch by branch.

    A drawn tree has no order, so either way of copying it is right.
    """
    turn = {column: at for at, column in enumerate(puzzle.column_order)}
    paths = [tuple(turn.get(column, 0) for column in each.columns) for each in nodes]
    if paths not in (sorted(paths), sorted(paths, key=lambda path: (len(path), path))):
        return nodes
    ranks = {queens: at for at, queens in enumerate(wanted)}
    return sorted(nodes, key=lambda e: ranks.get(e.columns, ranks.get(e.columns[:-1], 0)))


def _match(typed: list[Answer], start: list[Queens], wanted: list[Queens]) -> Match:
    """Return the best match of the typed nodes with the wanted ones.

    The nodes printed on the sheet, `start`, count whether or not the student has copied them.
    """
    nodes, to_skip = [Answer(0, "", each) for each in start], set(start)
    for node in typed:
        if node.columns in to_skip:
            to_skip.remove(node.columns)
        else:
            nodes.append(node)
    ends = [at for at, node in enumerate(nodes, start=1) if node.columns == wanted[-1]]
    matches = (
        Match(nodes[:end], _longest_shared(nodes[:end], wanted), len(wanted), end < len(nodes))
        for end in (*ends, len(nodes))
    )
    return max(matches, key=lambda match: match.share)


def _longest_shared(nodes: list[Answer], wanted: list[Queens]) -> int:
    """Return the length of the longest subsequence that the two lists share.

    No node is wanted twice, so this is the longest increasing subsequence of their ranks.
    """
    ranks = {queens: at for at, queens in enumerate(wanted)}
    lowest_ends: list[int] = []  # the lowest rank that ends a subsequence of each length
    for rank in (ranks[each.columns] for each in nodes if each.columns in ranks):
        at = bisect_left(lowest_ends, rank)
        lowest_ends[at : at + 1] = [rank]
    return len(lowest_ends)
