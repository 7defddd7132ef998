"""Matching the nodes that a student typed with those that their search places."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.source_code import refuse_source_code
from nqueens_viz.features.check.answers.traces import Trace
from nqueens_viz.features.export.sheets import Sheet, printed_start
from nqueens_viz.features.homework.typed_readings import MOST_LINES, TypedReading, readings
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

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
