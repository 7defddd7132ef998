"""What was handed in, as pieces of work: a file's text, or one student's cell of a table."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.homework.class_table import answers_in
from nqueens_viz.features.homework.html_text import plain_text
from nqueens_viz.features.homework.owners import BLACKBOARD, OwnerClaims, Owners
from nqueens_viz.features.homework.submissions import Submitted, is_zip, submitted
from nqueens_viz.features.practice.hand_in import Damaged, HandIn, find_codes
from nqueens_viz.files.tables import table_sheets
from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, Message, message

TABLES = (".csv", ".tsv", ".xlsx", ".xls")
LONGEST_TYPED = 50_000  # characters that are kept of a text; a homework's trace is far shorter
# Blackboard adds a receipt to each attempt. Only what the student wrote in it is work.
_RECEIPT = re.compile(r"^Submission Field:\n(.*?)^Comments:\n(.*?)^Files:", re.M | re.S)
_NOTHING_WRITTEN = re.compile(r"There (?:is|are) no student .*")


class HandedInWork(NamedTuple):
    where: str | Message
    name: str  # the file's name, the only part of the path that feedback may show
    claims: OwnerClaims
    text: str | Message  # a Message says why it was not read
    codes: tuple[HandIn | Damaged, ...] = ()


class _File(NamedTuple):
    """A file read both as one student's work and as a table with a row for each student.

    Which reading is right is known only once the paths of the whole class have been seen.
    """

    whole: HandedInWork
    by_row: Sequence[HandedInWork] = ()


def works_in(
    paths: Sequence[Path], owners: Owners, is_wanted: Callable[[Path], bool]
) -> list[HandedInWork]:
    files, outlines = [], []
    for path in paths:
        for each in submitted(path, is_wanted):
            if file := _read(each, owners):
                files.append(file)
                outlines.append((each.parts, min(len(path.parts), len(each.parts) - 1)))
    works: list[HandedInWork] = []
    for (whole, by_row), claims in zip(files, owners.of_paths(outlines), strict=True):
        has_sender = len(claims.named) == 1 or bool(claims.stranger)
        may_be_the_classes = is_zip(whole.name) or whole.name.lower().endswith(TABLES)
        if isinstance(whole.text, Message) and may_be_the_classes and not has_sender:
            # Skipping it would make everybody in it seem to have handed in nothing.
            raise BadInput("bad.at", where=whole.where, cause=whole.text)
        if by_row and not has_sender:
            works += by_row
        else:
            in_rows = OwnerClaims(
                hints=tuple(each for row in by_row for each in row.claims.senders)
            )
            works.append(whole._replace(claims=claims.joined(whole.claims).joined(in_rows)))
    return works


def _read(file: Submitted, owners: Owners) -> _File | None:
    """Return a file's work, or None for a platform's receipt in which the student wrote nothing."""
    unread = HandedInWork(file.where, file.parts[-1], OwnerClaims(), "")
    if isinstance(file.content, Message):
        return _File(unread._replace(text=file.content))
    try:
        if not unread.name.lower().endswith(TABLES):
            text = _students_text(unread.name, decode(file.content))
            return None if text is None else _File(_holding(unread, plain_text(text), owners))
        sheets = table_sheets(file.content, unread.name)
        sheets = [[[*map(plain_text, row)] for row in rows] for rows in sheets]
    except BadInput as error:
        return _File(unread._replace(text=error.root_cause))  # without the file's name again
    by_row, left_over = [], []
    for rows in sheets:
        answers = [*answers_in(rows, owners)]
        left_over += [] if answers else rows
        for row, claims, cell in answers:
            where = message("work.row", where=file.where, row=row)
            by_row.append(_holding(HandedInWork(where, unread.name, claims, ""), cell, owners))
    if by_row and any(map(any, left_over)):
        by_row.append(_holding(unread, _as_text(left_over), owners))
    everything = _as_text([row for rows in sheets for row in rows])
    return _File(_holding(unread, everything, owners), by_row)


def _as_text(rows: list[list[str]]) -> str:
    return "\n".join("\t".join(row) for row in rows)


def _students_text(name: str, text: str) -> str | None:
    layout = BLACKBOARD.fullmatch(name)
    if not (layout and layout["rest"] is None and (receipt := _RECEIPT.search(text))):
        return text
    return _NOTHING_WRITTEN.sub("", "\n".join(receipt.groups())).strip() or None


def _holding(work: HandedInWork, text: str, owners: Owners) -> HandedInWork:
    codes = tuple(dict.fromkeys(find_codes(text)))
    claims = work.claims.joined(owners.of_text(text)) if len(codes) < 2 else work.claims
    return work._replace(claims=claims, text=text[:LONGEST_TYPED], codes=codes)
