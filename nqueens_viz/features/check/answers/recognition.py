"""Deciding whether a text opened in the window is clearly answers, a count or a trace.

`check` is told what its file is, so its readers find something in almost any text with numbers.
The window is not told. It accepts a reading only if that is unlikely to arise by chance, or if
the whole text looks like a solver's output.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.features.check.answers.reading import Reading, is_solution, voters
from nqueens_viz.features.check.answers.remarks import (
    LONGEST_REMARK,
    Sureness,
    figures,
    is_aside,
    is_prompt,
    lone_number,
    stated_total,
    without_measures,
    wording,
)
from nqueens_viz.features.check.answers.tables import grown
from nqueens_viz.features.check.answers.traces import Trace
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.events import Queens

SAMPLE = 200  # nodes or lines
FIRST_NODES = 20  # enough for a list of plain numbers to leave any board
SAMPLE_OF_ANSWERS = 1000  # lines; a grid takes up to 16 of them
LONGEST_LABEL = 40  # bytes of the different words on an answer's line
_SUBJECT = re.compile(r"queen|solution|皇后|[个组种无有]解|(?<!\w)解|解法|方案|[摆放排]法", re.I)
_SOLVERS_WORD = re.compile(
    r"\b(?:no|sol|ans|answer|result|output|board|found|case|way|placement|row|col|column|array"
    r"|np|int)s?\b|棋盘|结果|答案|输出|[行列种]\b",
    re.I,
)


def _is_most(votes: Sequence[bool]) -> bool:
    return bool(votes) and 2 * sum(votes) >= len(votes)


def _words(text: str) -> str:
    """Return a line's different words. Single letters are names of squares, or of variables."""
    found = re.findall(r"[^\W\d_]+", text[: 2 * LONGEST_REMARK])
    return " ".join(dict.fromkeys(each for each in found if len(each.encode()) > 1))


def _is_on_board(queens: Queens, n: int) -> bool:
    """Return whether the queens fit on the board. An array's empty rows may hold 0 or -1."""
    return bool(queens) and all(-1 <= column <= n for column in queens)


def _is_solvers_line(text: str, n: int) -> bool:
    """Return whether a line has no words, or is a short heading, prompt, total, name or timing."""
    words = _words(text)
    if _SUBJECT.search(words) or not words:
        return True
    is_spaced_heading = ":" not in text and n <= len(re.findall(r"\w+", text)) <= n + 2
    is_table_heading = is_spaced_heading or len(re.split("[,;|\t]", text)) >= max(n, 4)
    is_usual = is_prompt(text) or is_aside(text) or stated_total(text, n) is not None
    return bool(is_usual or _SOLVERS_WORD.search(words)) and not is_table_heading


def is_clearly_answers(text: str, n: int) -> bool:
    """Return whether most answers are solutions, or the text is all a faulty solver's output."""
    try:
        reading = Reading(text, n, SAMPLE_OF_ANSWERS)
        opening = reading.opening()
    except BadInput:
        return False
    answers = [each for each in opening if isinstance(each, Answer)]
    others = [each.text for each in opening if isinstance(each, Piece)]
    labels = ["" if reading.is_of_grids else _words(each.text) for each in answers]
    uses = Counter(labels)

    def is_solvers(label: str) -> bool:
        is_known = not label or _SUBJECT.search(label) or _SOLVERS_WORD.search(label)
        return bool(is_known) and len(label.encode()) <= LONGEST_LABEL

    pairs = list(zip(answers, labels, strict=True))
    right = [
        is_solution(answer.columns, n) and (is_solvers(label) or uses[label] > 1)
        for answer, label in pairs
    ]
    if n >= 4 and _is_most(right):
        return True
    has_sign = (n >= 4 and any(right)) or any(
        _SUBJECT.search(each.text[:LONGEST_REMARK]) for each in opening
    )
    tries = [is_solvers(label) and _is_try(answer, reading, has_sign) for answer, label in pairs]
    return _is_most(tries) and all(_is_solvers_line(each, n) for each in others)


def _is_try(answer: Answer, reading: Reading, has_sign: bool) -> bool:
    """Return whether an answer puts queens on the board, rightly or not.

    Forms that other data often takes need `has_sign`: the text has a solution, or names queens.
    """
    n, queens = reading.n, answer.columns
    if reading.is_of_grids:
        return bool(queens) or has_sign or "Q" in answer.text.upper()
    if long_numbers := re.findall("[0-9]{4,}", without_measures(answer.text[:LONGEST_REMARK])):
        is_run_together = [*map(len, long_numbers)] == [n]  # or else the line has an ID
        return is_run_together and (has_sign or len(set(queens)) == n) and _is_on_board(queens, n)
    return (has_sign or n != 2) and _is_on_board(queens, n)


def is_clearly_count(text: str, n: int) -> bool:
    """Return whether a text states a number of solutions, and has only a solver's other lines."""
    lines = [each.text for each in voters(text, SAMPLE) if each.text]
    if len(lines) == 1 and (number := lone_number(lines[0])) is not None:
        return len(str(number)) <= max(3, n // 2)  # a longer one is more likely an ID
    totals = [each for each in lines if stated_total(each, n) is not None]
    is_named = any(_SUBJECT.search(each) and len(wording(each)) <= LONGEST_LABEL for each in totals)
    is_plain = any(sureness >= Sureness.LIKELY for e in totals for _, sureness in figures(e, n))
    rest = [each for each in lines if each not in totals]
    is_alone = len(lines) == 1 and len(wording(lines[0])) <= len("count")
    is_all_solvers = len(rest) <= 4 and all(_is_solvers_line(each, n) for each in rest)
    return is_plain and (is_named or is_alone) and is_all_solvers


def is_clearly_trace(trace: Trace) -> bool:
    """Return whether the nodes read form a tree, and most of them extend an earlier one."""
    nodes = list(islice(trace.nodes(), SAMPLE))
    on_board = [e.columns for e in nodes if all(1 <= column <= trace.n for column in e.columns)]
    children = [each for each in grown(on_board) if len(each) > 1]
    written = {(), *on_board}
    has_parent = [each.columns in written and each.columns[:-1] in written for each in nodes]
    if any(re.search(r"[(\[]|[0-9]\W+[0-9]", each.text) for each in nodes):
        return len(children) >= 2 and _is_most(has_parent)
    # Numbers such as 1, 12 and 13 look like a tree too, so unspaced digits need more evidence.
    return any(len(each) > 2 for each in children) and all(has_parent[:FIRST_NODES])
