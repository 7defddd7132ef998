"""Turn a program's log into its placements, and find its N and its first column's number.

The squares alone do not settle these: a loop may miss a column, write one too many, or crash
early. So several clues are weighed together.
"""

from array import array
from collections.abc import Sequence
from itertools import groupby, islice, pairwise
from typing import BinaryIO, NamedTuple

from nqueens_viz.features.student_program.running.choosing import (
    NEARLY_ALL,
    PIECE,
    Candidate,
    LogFile,
    Tick,
    best_of,
    candidates_of,
)
from nqueens_viz.features.student_program.running.found import EarlyStop, Placement, Placements
from nqueens_viz.features.student_program.running.records import (
    LARGEST_HINT,
    LARGEST_N,
    LAST_COLUMN,
    LAST_ROW,
    MOST_FACTS,
    MOST_HELD,
    Hints,
    ProbeRole,
    ValueForm,
)
from nqueens_viz.features.student_program.running.walk import is_attacked, walk
from nqueens_viz.language.catalogue import Message, message

OPENING = 300  # nodes


class SizedBoard(NamedTuple):
    n: int
    first_column: int


class SearchAttempt:
    """The nodes from one start at the top row until the next."""

    def __init__(self, hints: Hints, size: int) -> None:
        self.hints, self.size = hints, size
        self.nodes: list[bytes] = []
        self.lines, self.printed = array("I"), array("I")
        self.columns: set[int] = set()
        self.kept_columns: set[int] = set()  # of nodes that have children
        self.depth = 0

    def add(self, node: bytes, line: int, printed: int) -> None:
        self.nodes.append(node)
        self.lines.append(line)
        self.printed.append(printed)
        self.columns.add(node[-1])
        if len(node) > 1:
            self.kept_columns.add(node[-2])
        if len(node) > self.depth:
            self.depth = len(node)


def board_of(attempt: SearchAttempt, top_row: int, given: int | None) -> SizedBoard:
    largest = min(max(LARGEST_HINT, max(attempt.columns) + 1), LAST_COLUMN + 1)
    boards = [SizedBoard(n, first) for n in range(1, largest + 1) for first in (0, 1)]
    possible = [board for board in boards if _is_possible(board, attempt)]
    has_roamed = _has_roamed(attempt)
    return max(possible, key=lambda board: _votes(board, attempt, top_row, given, has_roamed))


def _is_possible(board: SizedBoard, attempt: SearchAttempt) -> bool:
    n, first = board
    if first == 1 and (0 in attempt.kept_columns or attempt.columns == {0}):
        return False
    return max(attempt.columns) <= first + n


def _has_roamed(attempt: SearchAttempt) -> bool:
    """Return whether an attempt has finished enough nodes to have used all of its columns."""
    nodes = attempt.nodes[:OPENING]
    has_left_a_row = any(not node.startswith(last[:-1]) for last, node in pairwise(nodes))
    return has_left_a_row and len(set(nodes)) > 2 * max(attempt.depth, len(attempt.columns))


def _votes(
    board: SizedBoard, attempt: SearchAttempt, top_row: int, given: int | None, has_roamed: bool
) -> float:
    """Return a score for how well a board fits an attempt.

    The program's own values of N weigh most, since its squares may be wrong or few.
    """
    n, first = board
    last = first + n - 1
    hints = attempt.hints
    reached = max((column for column in attempt.columns if column <= last), default=0)
    unused_slots = 1 if top_row == 1 else 0
    signs = [
        # N is in the source
        (3.0, (hints.near >> n) & 1),
        (1.0, (hints.far >> n) & 1),
        (2.5, attempt.size <= LAST_ROW and attempt.size - unused_slots == n),
        (2.5, n == given),
        # The squares span this board
        (1.0, reached == last),
        (1.0, min(attempt.kept_columns or attempt.columns) == first),
        # It is too small
        (-2.0, attempt.depth > n),
        # It is too large, whatever the source says: two of its columns were never tried
        (-9.0, has_roamed and reached < last - 1 and n <= LAST_ROW),
    ]
    return sum(weight for weight, is_seen in signs if is_seen)


class LogReading(NamedTuple):
    n: int | None = None
    placements: Sequence[Placement] = ()
    line: int | None = None
    how: Message | None = None
    lines: tuple[int, ...] = ()
    stop: EarlyStop | None = None
    is_cut: bool = False  # there were more placements than can be kept
    sizes: tuple[int, ...] = ()  # of all the boards that it searched


def read_log(
    file: BinaryIO, is_over: bool, line: int | None, n: int | None, most_steps: int, tick: Tick
) -> LogReading:
    log = LogFile(file, tick)
    candidates = candidates_of(log.survey(), is_over, tick)
    searches = [each for each in candidates if each.is_search]
    candidates = [each for each in candidates if each.is_whole]
    whole_searches = [each for each in searches if each.is_whole]
    chosen = best_of(candidates, whole_searches, tick) if whole_searches else None
    ranked = [chosen] if chosen else []
    ranked += sorted(searches, key=lambda each: (-round(each.score), each.origin.role))
    lines = tuple(dict.fromkeys(each.origin.line for each in ranked))
    if line is not None and not (chosen and chosen.has_line(line)):
        chosen = _on_line(candidates, line, tick)
        if not chosen:
            stop = EarlyStop(message("program.none_on_line", line=str(line)), line)
            return LogReading(lines=lines, stop=stop)
    if not chosen:
        return LogReading(stop=EarlyStop(message("program.no_search"), None))
    reading = _read(log, chosen, n, min(most_steps, MOST_HELD))
    if line is None and chosen.origin.role == ProbeRole.PASSES and _may_only_test(reading):
        stop = EarlyStop(message("program.only_tests", line=str(reading.line)), None)
        reading = LogReading(line=reading.line, stop=stop)
    return reading._replace(lines=lines)


def _may_only_test(reading: LogReading) -> bool:
    """Return whether a line that passes squares to a call may show some that were never placed.

    Every placed queen has tests beneath it, so a safe square with none was not placed.
    """
    nodes = [bytes(each.queens) for each in reading.placements]
    ends = set(nodes[:-1]) - {node[:-1] for node in nodes}
    attacked = {is_attacked(node) for node in ends if len(node) != reading.n}
    return len(attacked) > 1 or len(set(nodes)) < len(nodes) / 2


def _on_line(candidates: list[Candidate], line: int, tick: Tick) -> Candidate | None:
    """Return the search on the line that the user chose, or failing that any tree on it."""
    here = [each for each in candidates if each.has_line(line)]
    trees = [each for each in here if each.tree.fit >= NEARLY_ALL and each.tree.depth > 1]
    searches = [each for each in here if each.is_search] or trees
    return best_of(here, searches, tick) if searches else None


def _read(log: LogFile, chosen: Candidate, given: int | None, most: int) -> LogReading:
    line, top_row = chosen.origin.line, chosen.tree.rows.top
    attempts, is_all_read, jump = _attempts(log, chosen)
    if jump:
        return LogReading(
            line=line, stop=EarlyStop(message("program.out_of_turn", line=str(jump)), None)
        )
    boards = []
    for attempt in attempts:
        log.tick()
        boards.append(board_of(attempt, top_row, given))
    sizes = sorted({board.n for board in boards})
    if sizes[0] > LARGEST_N:
        cause = message("program.too_large", line=str(line), most=LARGEST_N)
        return LogReading(line=line, stop=EarlyStop(cause, line))
    if _are_sizes_in_doubt(attempts, boards):
        return LogReading(
            line=line, stop=EarlyStop(message("program.restarts", line=str(line)), None)
        )
    n = given if given in sizes else max(size for size in sizes if size <= LARGEST_N)
    shown = [each for each, board in zip(attempts, boards, strict=True) if board.n == n]
    longest = max(shown, key=lambda attempt: len(attempt.nodes))
    board = boards[attempts.index(longest)]
    placements = _placements(shown, board, most + 1, log.tick)
    is_cut = len(placements) > most or (not is_all_read and shown[-1] is attempts[-1])
    placements.keep_first(most)
    stop = None
    if given not in (None, board.n):
        stop = EarlyStop(message("program.other_n", n=board.n, given=given), None)
    how = _how(chosen, board, sizes)
    return LogReading(board.n, placements, line, how, stop=stop, is_cut=is_cut, sizes=tuple(sizes))


def _are_sizes_in_doubt(attempts: list[SearchAttempt], boards: list[SizedBoard]) -> bool:
    """Return whether attempts that seem to be for several sizes may all be on one board.

    A program that keeps restarting makes attempts too short to show their N, so our guess goes
    back and forth. Showing only the attempts of one size would then hide part of the search.
    """
    in_turn = [n for n, _ in groupby(board.n for board in boards)]
    are_full = all(each.depth == board.n for each, board in zip(attempts, boards, strict=True))
    return len(in_turn) > len(set(in_turn)) and not are_full


def _attempts(log: LogFile, chosen: Candidate) -> tuple[list[SearchAttempt], bool, int | None]:
    """Return the attempts, whether that is all of them, and any line that left the tree."""
    opener = min(chosen.members, key=lambda each: (each.least_row, each.sample[0].position))
    starts = opener.starts or {0: Hints(0, 0)}
    positions = sorted(starts, reverse=True)
    lines = {member.number: member.origin.line for member in chosen.members}
    attempts: list[SearchAttempt] = []
    hints = None
    nodes = walk(log.facts(lines.keys()), chosen.tree.rows)
    for fact, node in islice(nodes, MOST_FACTS):
        while positions and positions[-1] <= fact.position:
            hints = starts[positions.pop()]
        if node is None:
            if attempts:
                return attempts, True, lines[fact.series]
            continue
        if hints or not attempts:
            attempts.append(SearchAttempt(hints or Hints(0, 0), fact.size))
            hints = None
        attempts[-1].add(node, lines[fact.series], fact.printed)
    return attempts, next(nodes, None) is None, None


def _placements(
    attempts: list[SearchAttempt], board: SizedBoard, most: int, tick: Tick
) -> Placements:
    n, first = board
    on_board = range(first, first + n)
    from_one = bytes(column - first + 1 if column in on_board else 0 for column in range(256))
    placements, made = Placements(), {b""}
    for attempt in attempts:
        for at, raw in enumerate(attempt.nodes):
            if at % PIECE == 0:
                tick()
            node = raw.translate(from_one)
            if node[-1] and len(node) <= n and node[:-1] in made:
                if len(node) < n:
                    made.add(node)
                placements.add(node, attempt.lines[at], attempt.printed[at])
                if len(placements.nodes) == most:
                    return placements
    return placements


def _how(chosen: Candidate, board: SizedBoard, sizes: list[int]) -> Message:
    origin = chosen.origin
    form = {
        ValueForm.LIST: message("program.as_list"),
        ValueForm.GRID: message("program.as_grid"),
        ValueForm.PAIR: message("program.as_pair"),
        ValueForm.USED: message("program.as_used"),
    }[ValueForm(origin.form)]
    how = message("program.how", line=str(origin.line), form=form, first=board.first_column)
    others = sorted({member.origin.line for member in chosen.members} - {origin.line})
    if others:
        how = message("program.with_lines", how=how, count=len(others), lines=_listed(others))
    if origin.is_turned:
        how = message("program.turned", how=how)
    if chosen.tree.rows.step < 0:
        how = message("program.flipped", how=how)
    if len(sizes) > 1:
        how = message("program.several", how=how, sizes=_listed(sizes), n=board.n)
    return how


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
