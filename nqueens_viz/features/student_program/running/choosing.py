"""Read the log, and choose the source line whose values best describe a search."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.features.student_program.running.records import (
    DROPPED,
    DROPPED_TAG,
    FACT,
    LAST_ROW,
    SERIES,
    SERIES_TAG,
    START,
    START_TAG,
    Fact,
    Hints,
    Origin,
)
from nqueens_viz.features.student_program.running.walk import FactTree, is_search, rows_of

SAMPLE = 800  # the facts of each series by which lines are compared
PIECE = 1024  # records, where each is handled in Python
LARGE_PIECE = 4096
RECORD = np.dtype([("tag", "<u2"), ("row", "u1"), ("rest", f"V{FACT.size - 3}")])

Tick = Callable[[], object]  # called between small pieces of work


@dataclass(eq=False)
class WrittenLog:
    """The log records of one series."""

    number: int
    origin: Origin
    sample: list[Fact] = field(default_factory=list)
    count: int = 0
    is_whole: bool = True  # False if logging stopped because another line shows the search better
    least_row: int = LAST_ROW
    most_row: int = 0
    starts: dict[int, Hints] = field(default_factory=dict)  # by their positions in the log


class LogFile:
    def __init__(self, file: BinaryIO, tick: Tick) -> None:
        self.file, self.tick = file, tick

    def survey(self) -> list[WrittenLog]:
        """Return the series that may be a search."""
        series: dict[int, WrittenLog] = {}
        for start, records in self._pieces(LARGE_PIECE):
            tags = records["tag"]
            for at in np.flatnonzero(tags >= SERIES_TAG).tolist():
                _take_note(series, start + at, int(tags[at]), records[at].tobytes())
            for number in set(tags.tolist()) & series.keys():
                written, places = series[number], np.flatnonzero(tags == number)
                rows = records["row"][places]
                written.count += len(places)
                written.least_row = min(written.least_row, int(rows.min()))
                written.most_row = max(written.most_row, int(rows.max()))
                written.sample += _facts(start, records, places[: SAMPLE - len(written.sample)])
        return [written for written in series.values() if written.sample]

    def facts(self, numbers: Collection[int]) -> Iterator[Fact]:
        for start, records in self._pieces(PIECE):
            is_wanted = np.isin(records["tag"], list(numbers))
            yield from _facts(start, records, np.flatnonzero(is_wanted))

    def _pieces(self, size: int) -> Iterator[tuple[int, NDArray[np.void]]]:
        self.file.seek(0)
        start = 0
        while data := self.file.read(size * FACT.size):
            self.tick()
            records = np.frombuffer(data, RECORD, len(data) // FACT.size)
            yield start, records
            if not records["tag"].all():
                return
            start += size


def _facts(start: int, records: NDArray[np.void], places: NDArray[np.intp]) -> list[Fact]:
    unpacked = FACT.iter_unpack(records[places].tobytes())
    return [Fact(start + at, *each) for at, each in zip(places.tolist(), unpacked, strict=True)]


def _take_note(series: dict[int, WrittenLog], position: int, tag: int, record: bytes) -> None:
    if tag == SERIES_TAG:
        _, number, *origin = SERIES.unpack(record)
        series[number] = WrittenLog(number, Origin(*origin))
    elif tag == START_TAG:
        _, number, *hints = START.unpack(record)
        if number in series:
            series[number].starts[position] = Hints(*hints)
    elif tag == DROPPED_TAG:
        _, number, was_search = DROPPED.unpack(record)
        if was_search and number in series:
            series[number].is_whole = False
        else:
            series.pop(number, None)


MOST_HELPERS = 8
NEARLY_ALL = 0.9
ROUGHLY = 0.8  # a score is estimated from a sample


class Candidate:
    """One series that may be the search, or several, as for the top row and the rest."""

    def __init__(self, members: Sequence[WrittenLog], is_over: bool) -> None:
        self.members = list(members)
        self.origin = max(members, key=lambda member: member.count).origin
        ends = [each.sample[-1].position for each in members if each.count > len(each.sample)]
        known_until = min(ends, default=inf)
        facts = sorted(fact for each in members for fact in each.sample)
        facts = [fact for fact in facts if fact.position <= known_until][:SAMPLE]
        total = sum(member.count for member in members)
        self.horizon = facts[-1].position if len(facts) < total else inf  # where the sample ends
        self.tree = FactTree(facts, rows_of(facts))
        rows = self.tree.rows
        in_row_zero = {fact.above[:1] for fact in facts} - {b""}
        counts_from_one = rows.top == 1 and len(in_row_zero) <= 1  # row 0 is an unused slot
        self.has_top_row = rows.top == 0 or rows.step < 0 or counts_from_one
        self.score = len(self.tree.legal) * total / len(facts) if self.has_top_row else 0
        self.is_whole = all(member.is_whole for member in members)
        is_cut_short = not (is_over and self.is_whole) or len(facts) < total
        self.is_search = self.has_top_row and is_search(self.tree, self.origin, is_cut_short)

    @property
    def most_row(self) -> int:
        return max(member.most_row for member in self.members)

    @property
    def depth(self) -> int:
        return self.most_row - min(member.least_row for member in self.members) + 1

    def has_line(self, line: int) -> bool:
        return any(member.origin.has_line(line) for member in self.members)

    def legal_until(self, position: float) -> set[bytes]:
        return {node for node in self.tree.legal if self.tree.positions[node] <= position}


def candidates_of(series: Sequence[WrittenLog], is_over: bool, tick: Tick) -> list[Candidate]:
    found = []
    for members in _teams(series, is_over, tick):
        tick()
        found.append(Candidate(members, is_over))
    found = [each for each in found if each.has_top_row and each.tree.fit >= NEARLY_ALL / 2]
    # Rows that start at 1 do not count from 1, if another line fills row 0 with a real queen.
    teams = [each for each in found if len(each.members) > 1]
    completed = [team.members[0] for team in teams if team.is_search and _is_pure(team)]
    found = [each for each in found if len(each.members) > 1 or each.members[0] not in completed]
    for candidate in found:
        candidate.members += [each for each in series if _is_last_row(each, candidate)][:1]
    return found


def _is_pure(candidate: Candidate) -> bool:
    tree = candidate.tree
    return not tree.orphans and tree.parents <= tree.legal


def _teams(series: Sequence[WrittenLog], is_over: bool, tick: Tick) -> Iterator[list[WrittenLog]]:
    one_row = [each for each in series if each.least_row == each.most_row <= 1]
    for written in series:
        yield [written]
        if written.least_row < written.most_row:
            tops = [each for each in one_row if each.most_row == written.least_row - 1]
            tops = [each for each in tops if each.sample[0].position < written.sample[0].position]
            tops.sort(key=lambda each: -each.sample[0].position)
            yield from ([written, top] for top in tops[:MOST_HELPERS])
    for family in sorted({each.origin.family for each in series} - {0}):
        members = [each for each in series if each.origin.family == family]
        is_few = 1 < len(members) <= 2 * MOST_HELPERS
        if is_few and (team := _team_of(members, is_over, tick)):
            yield team


def _team_of(members: list[WrittenLog], is_over: bool, tick: Tick) -> list[WrittenLog]:
    """Return the stores to one list that make up a search, or [] if one store is enough."""

    def tree_of(team: list[WrittenLog]) -> FactTree:
        tick()
        return Candidate(team, is_over).tree

    def worth(tree: FactTree, until: int) -> tuple[int, int]:
        nodes = {node for node, position in tree.positions.items() if position <= until}
        parents = {node[:-1] for node in nodes}
        return len(parents & tree.legal) - len(parents - tree.legal), len(nodes)

    top = min(member.least_row for member in members)
    alone = [tree_of([member]) for member in members if member.least_row == top]
    best = max(alone, key=lambda tree: len(tree.legal))
    if not best.orphans and len(best.legal) > best.depth > 1:
        return []
    tree = tree_of(members)
    until = tree.facts[-1].position
    for member in sorted(members, key=lambda member: -member.sample[0].position):
        others = [each for each in members if each is not member]
        if not others:
            break
        without = tree_of(others)
        if worth(without, until) >= worth(tree, until):
            members, tree = others, without
    return members if len(members) > 1 else []


def _is_last_row(written: WrittenLog, candidate: Candidate) -> bool:
    """Return whether a series adds the last row to a candidate's search.

    For example, one line may make the full boards, while another makes the queued nodes.
    """
    ours, theirs = written.origin, candidate.origin
    return (
        written.least_row == written.most_row == candidate.most_row + 1
        and (ours.role, ours.form, ours.is_turned) == (theirs.role, theirs.form, theirs.is_turned)
        and len({(fact.above, fact.column) for fact in written.sample}) == len(written.sample)
        and bool(written.sample[0].above)
        and candidate.tree.rows.step > 0
    )


def best_of(
    candidates: Sequence[Candidate], searches: Sequence[Candidate], tick: Tick
) -> Candidate:
    """Return the search with the most legal nodes, from the line that best shows its placements."""
    enough = ROUGHLY * max(each.score for each in searches)
    best = [each for each in searches if each.score >= enough]
    most = max(best, key=lambda each: (each.depth, each.score, -each.tree.orphans))
    alike = [most]
    for candidate in candidates:
        tick()
        if candidate is not most and _tells_the_same(candidate, most):
            alike.append(candidate)
    return min(alike, key=_preference)


def _preference(candidate: Candidate) -> tuple[float, ...]:
    """Return a sort key that puts the best candidate first.

    Shares are rounded, so that only a clear difference decides.
    """
    tree = candidate.tree
    orphaned = 1 - tree.fit
    wasted = 1 - len(tree.legal) / len(tree.facts)
    return (
        candidate.origin.role,
        round(orphaned, 1),
        round(wasted, 1),
        candidate.origin.is_turned,
        -round(candidate.score),
        tree.facts[0].position,
    )


def _tells_the_same(other: Candidate, most: Candidate) -> bool:
    """Return whether `other` shows the same search as `most`.

    If the program's safety test is too strict, the line that tests squares has more legal nodes
    than the line that stores them.
    """
    if other.origin.role > most.origin.role or other.tree.fit < NEARLY_ALL:
        return False
    if other.tree.repeats > most.tree.repeats + len(other.tree.facts) / 2:
        return False
    until = min(other.horizon, most.horizon)
    theirs = most.legal_until(until)
    shifts = [_shifted(other.legal_until(until), by) for by in (0, 1, -1)]  # one may count from 1
    ours = max(shifts, key=lambda nodes: len(nodes & theirs))
    shared = min(len(ours), len(theirs)) if other.is_search else len(ours)
    if not ours or len(ours & theirs) < NEARLY_ALL * shared:
        return False
    missing = theirs - ours
    if other.depth == most.depth - 1 and most.depth == most.tree.width:
        is_last_row_only = sum(len(node) < most.depth for node in missing) <= 1  # at the horizon
        if is_last_row_only and (missing or until < inf):
            return False
    if other.origin.role == most.origin.role:
        return len(missing) <= 1
    needed = theirs & most.tree.parents
    return len(needed & ours) >= NEARLY_ALL * len(needed)


def _shifted(nodes: Iterable[bytes], by: int) -> set[bytes]:
    table = bytes((column + by) % 256 for column in range(256))
    return {node.translate(table) for node in nodes}
