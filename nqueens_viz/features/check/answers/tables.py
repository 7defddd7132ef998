"""Reading a trace from a table of steps, expansions or nodes, in any notation that we print."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import commonest
from nqueens_viz.features.check.answers.pieces import LONGEST_PIECE, Piece
from nqueens_viz.features.check.answers.remarks import wording
from nqueens_viz.language.catalogue import LANGUAGES, Message, message, words
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.book_numbers import unpruned_size
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

GAP, SPACE = " {2,}", "(?<!,) +"
DELIMITERS = ("\t", r"\|", ",", ";", GAP, "->|→|: ", SPACE)  # the most reliable first

_ENCLOSED = r'"[^"]*"|\([^()]*\)|\[[^\[\]]*\]'
_COLUMN = r"(?:[0-9]{1,16}|(?<![^\W])[a-p](?![^\Wx]))"
_INSIDE = rf" *(?:{_COLUMN}(?:[ ,]+{_COLUMN})*)?[ ,]*"
# A spreadsheet turns (2) into -2. After a node may come its bound, and a cross if it is cut.
_NODE = re.compile(
    rf"(?:[(\[](?P<inside>{_INSIDE})[)\]]|#(?P<book>[0-9]{{1,24}})"
    rf"|-?(?P<bare>{_COLUMN}(?:, ?{_COLUMN})*))(?: ?: ?-?[0-9]+)?(?P<cut> ?[xX✗✘](?!\w))?"
)


class Written(NamedTuple):
    queens: Queens  # numbered as the file numbers them
    is_bare: bool = False  # without brackets, so it may be only part of a node
    is_cut: bool = False


def cells_of(text: str, delimiter: str) -> list[str]:
    """Split a line into cells. A delimiter within quotes or brackets is part of its cell."""
    text = text.strip("|")
    cells = []
    start = 0
    for found in re.finditer(f"{_ENCLOSED}|({delimiter})", text):
        if found[1]:
            cells.append(text[start : found.start()])
            start = found.end()
    return [each.strip(" \"'") for each in (*cells, text[start:])]


def nodes_in(cell: str, puzzle: Puzzle) -> list[Written]:
    nodes = []
    for found in _NODE.finditer(cell):
        if found["book"]:
            queens = _book_node(int(found["book"]), puzzle)
        else:
            queens = _columns(found["inside"] or found["bare"] or "", puzzle.n)
        nodes.append(Written(queens, bool(found["bare"]), bool(found["cut"])))
    return nodes


def node_in(cell: str, puzzle: Puzzle) -> Queens | None:
    """Return the node in a cell that holds one node and nothing else, or else None."""
    nodes = nodes_in(cell, puzzle)
    if not nodes or _NODE.sub("", cell).strip() or nodes[-1].is_cut:
        return None
    if len(nodes) > 1 and not all(each.is_bare and len(each.queens) == 1 for each in nodes):
        return None
    return tuple(column for each in nodes for column in each.queens)


def _columns(text: str, n: int) -> Queens:
    names = text.replace(",", " ").split()
    if len(names) == 1 and n < 10:  # digits that are run together
        names = list(names[0])
    return tuple(int(each) if each.isdecimal() else ord(each) - ord("a") + 1 for each in names)


def _book_node(number: int, puzzle: Puzzle) -> Queens:
    """Return the node at a preorder position of the unpruned tree.

    A position past the end of the tree gives a node that is off the board.
    """
    if not 1 <= number <= unpruned_size(puzzle, 0):
        return (puzzle.n + 1,)
    queens: Queens = ()
    later = number - 1
    while later:
        elder_siblings, later = divmod(later - 1, unpruned_size(puzzle, len(queens) + 1))
        queens = (*queens, puzzle.branches(queens)[elder_siblings])
    return queens


SAMPLE_ROWS = 40
_ROW_NUMBER = re.compile(r"(?:\w+ )?([0-9][0-9,]{0,15})[.):]?")


class TableRow(NamedTuple):
    placed: list[Queens]
    number: int | None = None
    taken: Queens | None = None


@cache
def event_names() -> dict[str, Kind]:
    """Return the kinds of event by the names that we give them, in any language."""
    names: dict[str, Kind] = {kind.value: kind for kind in Kind}
    for say, algorithm in product(map(words, LANGUAGES), ALGORITHMS.values()):
        names[say(algorithm.word("place_event"))] = Kind.PLACE
        names[say(algorithm.word("backtrack"))] = Kind.BACKTRACK
        for kind in (Kind.REJECT, Kind.EXPAND, Kind.SOLUTION):
            names[say(f"event.{kind}")] = kind
    return names


def _number(cell: str) -> int | None:
    found = _ROW_NUMBER.fullmatch(cell)
    return int(found[1].replace(",", "")) if found else None


def _placement(node: Queens | None) -> TableRow | None:
    """Return the row that places a node. The root is understood, but places nothing."""
    if node is None:
        return None
    return TableRow([node] if node else [])


def grown(nodes: Iterable[Queens]) -> set[Queens]:
    """Return the nodes whose parents come before them."""
    made: set[Queens] = {()}
    for node in nodes:
        if node[:-1] in made:
            made.add(node)
    return made - {()}


class Table:
    """One way to read the rows. `at` is the cell that holds the event, or else the node."""

    name = ""
    unmarked: Message | None = None

    def __init__(self, puzzle: Puzzle, delimiter: str, at: int, sample: Sequence[Piece]) -> None:
        self.puzzle, self.delimiter, self.at = puzzle, delimiter, at
        self.sample = sample
        rows = [self.row(piece.text) for piece in sample]
        self.rows = [row for row in rows if row]
        self.placed = [node for row in self.rows for node in row.placed]

    def row(self, text: str) -> TableRow | None:
        """Return the row on a line, or None if the line is not understood."""
        cells = cells_of(text[:LONGEST_PIECE], self.delimiter)
        number = _number(cells[0]) if self.at else None
        if len(cells) <= self.at or (self.at and number is None):
            return None
        row = self._read(cells[self.at :])
        return row._replace(number=number) if row else None

    def _read(self, cells: list[str]) -> TableRow | None:
        raise NotImplementedError

    def fit(self) -> int:
        """Return how many sampled nodes make sense in this reading, or 0 to rule it out."""
        count = len(grown(self.placed))
        return count if 2 * count > len(self.placed) else 0

    @property
    def starts_late(self) -> bool:
        return bool(self.rows) and (self.rows[0].number or 0) > 2


class Steps(Table):
    name, unmarked = "steps", message("check.unmarked_steps")

    def _read(self, cells: list[str]) -> TableRow | None:
        kind = event_names().get(cells[0].lower().rstrip(":"))
        if kind is not Kind.PLACE:
            return TableRow([]) if kind else None
        node = node_in(cells[1], self.puzzle) if len(cells) > 1 else None
        return _placement(node)

    def fit(self) -> int:
        is_numbered_apart = self.delimiter != SPACE and len(self.rows) > 1 and self.at
        if is_numbered_apart and (self.starts_late or not self.placed):
            return len(self.rows) if 2 * len(self.rows) > len(self.sample) else 0
        return super().fit()


class Expansions(Table):
    name, unmarked = "expansions", message("check.unmarked_expansions")

    def _read(self, cells: list[str]) -> TableRow | None:
        taken = node_in(cells[0], self.puzzle)
        if taken is None and any(map(str.isdecimal if self.at else str.isalnum, cells[0])):
            return None
        if taken is None and not nodes_in("".join(cells[1:2]), self.puzzle):
            return None  # This is a heading. A root is a blank, a dash or, if numbered, a word.
        children = self._children(taken or (), cells[1:])
        return None if children is None else TableRow(children, taken=taken or ())

    def _children(self, taken: Queens, cells: list[str]) -> list[Queens] | None:
        if self.delimiter == SPACE:
            return self._before_the_live_nodes(taken, cells)
        written = nodes_in("".join(cells[:1]), self.puzzle)
        nodes = [each.queens for each in written if not each.is_cut]
        depth = len(taken) + 1
        if self.delimiter == GAP and len(cells) == 1 and self._has_live_nodes:
            return self._before_the_live_nodes(taken, cells_of(cells[0], SPACE))  # a blank cell
        if nodes and all(each.is_bare and len(each.queens) != depth for each in written):
            columns = [column for node in nodes for column in node]
            nodes = [tuple(columns[at : at + depth]) for at in range(0, len(columns), depth)]
            return nodes if all(node[:-1] == taken for node in nodes) else None
        return [node for node in nodes if node]

    @property
    def _has_live_nodes(self) -> bool:
        width = commonest((len(cells_of(piece.text, GAP)) for piece in self.sample), 0)
        return width > self.at + 2  # beyond the node and its children

    def _before_the_live_nodes(self, taken: Queens, cells: list[str]) -> list[Queens]:
        """Return the children that are listed before the live nodes.

        If nothing shows where their cell ends, it ends at the first node that is not a new child.
        """
        children: list[Queens] = []
        for cell in cells:
            if not (written := nodes_in(cell, self.puzzle)):
                break
            for node, _, is_cut in written:
                if not node or node[:-1] != taken or node in children:
                    return children
                if not is_cut:
                    children.append(node)
        return children

    def fit(self) -> int:
        count = sum(node[:-1] == row.taken for row in self.rows for node in row.placed)
        has_root = bool(self.rows) and self.rows[0].taken == ()
        is_once_each = 2 * len({row.taken for row in self.rows}) > len(self.rows)
        is_clear = self.at or self.delimiter != SPACE
        is_table = (has_root or self.starts_late) and is_once_each and is_clear
        is_alone = len(self.rows) == 1 and (len(self.sample) > 2 or not self.at)
        return count if is_table and not is_alone and 2 * count > len(self.placed) else 0


class TableNodes(Table):
    name = "list"

    def _read(self, cells: list[str]) -> TableRow | None:
        node = node_in(cells[0], self.puzzle)
        others = wording("".join(cells[1:])).lower()
        if len(cells) > 1 and not self.at:
            return None
        if others and event_names().get(others) is not Kind.SOLUTION:
            return None
        return _placement(node)

    def fit(self) -> int:
        """Return the fit, or 0 for a plain list, which NodeLines reads instead."""
        if not self.at:
            first = next((piece.text for piece in self.sample if self.row(piece.text)), "")
            is_plain = not re.search("[a-p#:]|^-", first)
            return 0 if is_plain or self.delimiter != DELIMITERS[0] else super().fit()
        numbers = Counter(row.number for row in self.rows)
        is_numbered = 2 * len(numbers) > len(self.rows)
        has_depth = any(len(node) > 1 for node in self.placed)
        return super().fit() if is_numbered and has_depth else 0


class Records(Table):
    """Our JSON lines, of steps or of expansions."""

    name, unmarked = "records", message("check.unmarked_records")

    def row(self, text: str) -> TableRow | None:
        try:
            record = json.loads(text)
            if "children" in record:
                placed = record["children"]
            else:
                is_placing = event_names()[record["kind"]] is Kind.PLACE
                placed = [record["queens"]] if is_placing else []
            return TableRow([tuple(map(int, node)) for node in placed])
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            return None

    def fit(self) -> int:
        return len(self.rows)


def _ways(puzzle: Puzzle, sample: Sequence[Piece]) -> Iterator[list[Table]]:
    """Yield the ways to read a table, richest first, as each contains the next as a column."""
    text = "\n".join(each.text for each in sample)
    delimiters = [each for each in DELIMITERS if each == "\t" or re.search(each, text)]
    yield [Records(puzzle, "", 0, sample)] if text.startswith("{") else []
    for kind, places in ((Steps, (1, 0)), (Expansions, (1, 2, 0)), (TableNodes, (1, 0))):
        yield [kind(puzzle, each, at, sample) for each, at in product(delimiters, places)]


def table_of(sample: Sequence[Piece], puzzle: Puzzle) -> Table | None:
    """Return the reading in which the first rows make the most sense, if they make any."""
    sample = [each._replace(text=each.text[:4000]) for each in sample[:SAMPLE_ROWS]]
    for tables in _ways(puzzle, sample):
        if fitting := [each for each in tables if each.fit()]:
            return max(fitting, key=lambda table: table.fit())
    return None
