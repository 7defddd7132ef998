"""The cells of a table, and the nodes in them, in every notation that we print."""

import re
from typing import NamedTuple

from nqueens_viz.search.book_numbers import unpruned_size
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

GAP, SPACE = " {2,}", "(?<!,) +"
DELIMITERS = ("\t", r"\|", ",", ";", GAP, "->|→|: ", SPACE)  # the surest first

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
    is_bare: bool = False  # with no brackets, so it may be a part of a node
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
