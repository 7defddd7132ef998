"""A student's list of solutions: which lines are answers, and which columns each one means."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from nqueens_viz.answers.lines import Line, tokens
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.search.events import Queens

LARGEST_ANSWER_FILE = 200_000_000  # bytes; all of N = 13 as spaced boards in UTF-16 is 55 MB
LONGEST_RUN_TOGETHER = 9  # 2413 can be split only while each column is one digit
_HEADING = re.compile(r"[^0-9]{1,30}[0-9]{1,9}[^0-9]{0,12}|\"\w+\":")  # "Solution 3:"


class Answer(NamedTuple):
    line: int
    text: str
    columns: Queens  # counted from 1
    fault: Message | None = None  # why it cannot even be read as columns


class AnswerList(NamedTuple):
    answers: list[Answer]
    notes: list[Message]  # every guess that the reader made


def likely_n(lines: list[Line]) -> int | None:
    """The commonest length of an answer."""
    lengths = Counter(
        len(line.cells if len(line.cells) > 1 else line.cells[0]) for line in lines if line.cells
    )
    return max(lengths, key=lambda n: (lengths[n], n), default=None)


def read_answers(lines: list[Line], n: int) -> AnswerList:
    found = [index for index, line in enumerate(lines) if _is_answer(line, n)]
    start, end = (found[0], found[-1] + 1) if found else (len(lines), len(lines))
    above, body, below = lines[:start], lines[start:end], lines[end:]
    headings = [line for line in body if _is_heading(line, n)]
    written = [
        line for line in body if line.kind not in ("gap", "row") and not _is_heading(line, n)
    ]
    lists, base_notes = _from_one([_columns(line, n) for line in written], n)
    answers = sorted([*lists, *_boards(body, n)], key=lambda answer: answer.line)
    notes = [_taken("title", line) for line in above if line.kind != "gap"]
    if headings:
        first = headings[0]
        notes.append(_taken("headings", first, count=len(headings)))
    for line in below:
        if line.kind == "numbers" and int(line.cells[0]) != len(answers):
            notes.append(_taken("odd_total", line, count=len(answers)))
        elif line.kind != "gap":
            notes.append(_taken("total", line))
    return AnswerList(answers, notes + base_notes)


def _taken(role: str, line: Line, **fields: object) -> Message:
    return message(f"taken.{role}", line=line.number, text=excerpt(line.text), **fields)


def _is_answer(line: Line, n: int) -> bool:
    """Whether a line is meant as an answer, right or wrong, and not as a title or a total."""
    if line.kind == "words":  # one slip of the finger does not make a title
        found = tokens(line)
        return len(found) <= n + 1 and sum(map(str.isdecimal, found)) >= max(n - 1, 3)
    if line.kind == "row":
        return "Q" in line.cells or len(line.cells) == n
    if len(line.cells) == 1:
        return len(line.cells[0]) >= n and (n > 1 or line.kind == "numbers" or "[" in line.text)
    return bool(line.cells)


def _is_heading(line: Line, n: int) -> bool:
    is_text = line.kind in ("words", "labelled") and not _is_answer(line, n)
    return is_text and bool(_HEADING.fullmatch(line.text.strip(" ,{}[]")))


def _columns(line: Line, n: int) -> Answer:
    cells = line.cells
    if not cells:
        return Answer(line.number, line.text, (), message("fault.unreadable"))
    if len(cells) == 1 and n > 1 and cells[0].isdecimal():
        if n > LONGEST_RUN_TOGETHER and len(cells[0]) >= n:
            raise BadInput("answers.run_together", line=line.number, text=excerpt(line.text))
        cells = tuple(cells[0])
    return Answer(line.number, line.text, tuple(map(int, cells)))


def _from_one(answers: list[Answer], n: int) -> tuple[list[Answer], list[Message]]:
    """The answers counted from 1. Lines that use every column once are the best evidence."""
    whole = [each for each in answers if len(each.columns) == len(set(each.columns)) == n]
    for evidence in (whole, answers):
        zero = next((a.line for a in evidence if 0 in a.columns and n not in a.columns), None)
        one = next((a.line for a in evidence if n in a.columns and 0 not in a.columns), None)
        if zero and one:
            raise BadInput("answers.mixed", zero=zero, one=one)
        if zero:
            raised = [a._replace(columns=tuple(c + 1 for c in a.columns)) for a in answers]
            return raised, [message("taken.zero_based", line=zero)]
        if one:
            break
    return answers, []


def _boards(body: list[Line], n: int) -> Iterator[Answer]:
    """A board is N rows. A gap ends a short one, unless the rows after it fit in."""
    pending: list[Line] = []
    for is_row, group in groupby(body, key=lambda line: line.kind == "row"):
        rows = list(group) if is_row else []
        if pending and len(pending) + len(rows) > n:
            yield _board(pending, n)
            pending = []
        pending += rows
        whole = len(pending) - len(pending) % n
        yield from (_board(pending[start : start + n], n) for start in range(0, whole, n))
        pending = pending[whole:]
    if pending:
        yield _board(pending, n)


def _board(rows: list[Line], n: int) -> Answer:
    text = " / ".join("".join(row.cells) for row in rows)
    for row in rows:
        if len(row.cells) != n or row.cells.count("Q") != 1:
            return Answer(rows[0].number, text, (), message("fault.row", line=row.number, n=n))
    return Answer(rows[0].number, text, tuple(row.cells.index("Q") + 1 for row in rows))
