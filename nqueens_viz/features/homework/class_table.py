"""A table of answers with a row for each student: who each row names, and where its answers are."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.traces import is_trace
from nqueens_viz.features.homework.owners import OwnerClaims, Owners, is_small_number
from nqueens_viz.features.homework.roster_headings import (
    MOST_TITLE_ROWS,
    full_name,
    heading,
    identifier_columns,
    name_columns,
)
from nqueens_viz.features.practice.hand_in import find_codes
from nqueens_viz.files.tables import Rows

_BLANK = ("", "-")  # Moodle writes the second for no response
_ABOUT_A_SHEET = re.compile("sheet|练习纸|^student$")
_QUESTION = re.compile(r"(question|rightanswer|问题|试题|正确答案)\d+")
_FORMS_HEADINGS = {"starttime", "开始时间"}  # Microsoft Forms numbers its responses under "ID"
_NODES = re.compile(r"(?:[(\[][0-9a-p, ]+[)\]][^(\[]{0,40}){3}")


class TableAnswer(NamedTuple):
    row: int
    claims: OwnerClaims
    text: str


def answers_in(rows: Rows, owners: Owners) -> Iterator[TableAnswer]:
    """Yield every answer of a class's table. A table that names no student has none."""
    headed = (at for at, row in enumerate(rows[:MOST_TITLE_ROWS]) if _has_headings(row))
    top = next(headed, None)
    headings, first = ([], 0) if top is None else (rows[top], top + 1)
    columns = [*zip_longest(*rows[first:], headings, fillvalue="")]  # each ends in its heading
    ids = [at for at in range(len(columns)) if _holds_ids(at, columns[at], headings, owners)]
    names = (
        name_columns(headings)
        or [
            at
            for at, column in enumerate(columns)
            if _mostly([*map(owners.with_name, _filled(column))])
        ][:1]
    )
    if not (ids or names):
        return
    asked = [at for at, column in enumerate(columns) if _holds_answers(column)]
    for number, row in enumerate(zip(*(each[:-1] for each in columns), strict=True), first + 1):
        claims = _claims([row[at] for at in ids], full_name([row[at] for at in names]), owners)
        for at, cell in enumerate(row):
            if cell.strip() not in _BLANK and (at in asked or any(find_codes(cell))):
                yield TableAnswer(number, claims, cell)


def _claims(ids: list[str], name: str, owners: Owners) -> OwnerClaims:
    """Return whom a row's IDs and name identify, with the email address and the name first.

    A platform fills in those two, while a student may have typed the ID.
    """
    addresses, others = ([e for e in ids if ("@" in e) == kind] for kind in (True, False))
    claims = OwnerClaims(tuple(filter(None, map(owners.with_id, addresses))))
    if name:
        claims = claims.joined(
            OwnerClaims() if claims.senders and not owners.with_name(name) else owners.of_name(name)
        )
    return claims.joined(OwnerClaims(tuple(filter(None, map(owners.with_id, others)))))


def _has_headings(row: list[str]) -> bool:
    sheets = any(_ABOUT_A_SHEET.search(heading(cell)) for cell in row if len(cell) < 60)
    return sum(map(bool, row)) > 1 and bool(identifier_columns(row) or name_columns(row) or sheets)


def _filled(column: tuple[str, ...]) -> list[str]:
    return [cell for cell in column[:-1] if cell.strip() and len(cell) < 300]


def _mostly(found: list[object]) -> bool:
    return 2 * sum(map(bool, found)) >= len(found) > 0


def _holds_ids(at: int, column: tuple[str, ...], headings: list[str], owners: Owners) -> bool:
    """Return whether a column holds student IDs.

    Small numbers count only under a heading that calls them IDs, since attempts are numbered too.
    """
    title, cells = heading(column[-1]), _filled(column)
    if any(owners.with_id(cell) for cell in cells if not is_small_number(cell.strip())):
        return True
    if title == "id" and _FORMS_HEADINGS & {*map(heading, headings)}:
        return False
    is_called_id = at in identifier_columns(headings) or _ABOUT_A_SHEET.search(title)
    is_called_id = is_called_id or re.search("studentid|yourid|学号", title)
    return bool(is_called_id) and any(map(owners.with_id, cells))


def _holds_answers(column: tuple[str, ...]) -> bool:
    """Return whether a column holds answers. One that is the same in every row is the question."""
    *cells, title = column
    is_question = _QUESTION.fullmatch(heading(title)) or (len({*cells}) == 1 < len(cells))
    return not is_question and any(map(_is_answer, cells))


def _is_answer(cell: str) -> bool:
    text = tidied(cell[:10_000])
    return bool(any(find_codes(cell)) or _NODES.search(text) or is_trace(text))
