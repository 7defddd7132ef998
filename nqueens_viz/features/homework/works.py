"""What was handed in, as pieces of work: a file's text, or one student's cell of a table."""

import hashlib
import html
import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html.parser import HTMLParser
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.traces import is_trace
from nqueens_viz.features.homework.owners import BLACKBOARD, OwnerClaims, Owners, is_small_number
from nqueens_viz.features.homework.roster import (
    MOST_TITLE_ROWS,
    full_name,
    heading,
    identifier_columns,
    name_columns,
)
from nqueens_viz.features.homework.submissions import Submitted, is_zip, submitted
from nqueens_viz.features.practice.hand_in import Damaged, HandIn, code_of, find_codes
from nqueens_viz.files.tables import Rows, table_sheets
from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.progress import Progress

_TAG = re.compile(r"</?(?:html|body|p|br|wbr|div|span|pre|code|table|li|b|strong)[ />]", re.I)
_BLOCKS = {"p", "br", "div", "pre", "li", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_CELLS = {"td", "th"}
_UNSEEN = {"script", "style", "title"}


def plain_text(text: str) -> str:
    """Return the plain text of a file or cell that may be HTML. Tabs separate a table's cells."""
    if not _TAG.search(text):
        return html.unescape(text)
    page = _Page()
    try:
        page.feed(text)
        page.close()
    except AssertionError:  # how html.parser refuses a marked section
        raise BadInput("work.not_text") from None
    lines = (each.replace("\xa0", " ").strip(" ") for each in "".join(page.pieces).split("\n"))
    # Canvas heads a text entry with its title, whose numbers are no part of the work.
    return "\n".join(each for each in lines if each.strip() not in ("", page.title.strip()))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.title, self._unseen = "", ""
        self._cells: list[int] = []  # where each cell of the open row starts, among the pieces

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN:
            self._unseen = tag
        elif tag in _CELLS:
            self._cells.append(len(self.pieces))
        elif tag == "tr":
            self._end_row()
        elif tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        elif tag in ("tr", "table"):
            self._end_row()
        elif tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if self._unseen == "title":
            self.title += data
        elif not self._unseen:
            self.pieces.append(data)

    def _end_row(self) -> None:
        if starts := self._cells:
            borders = [*starts, len(self.pieces)]
            cells = ["".join(self.pieces[start:end]) for start, end in pairwise(borders)]
            self.pieces[starts[0] :] = ["\t".join(" ".join(each.split()) for each in cells)]
        self._cells = []
        self.pieces.append("\n")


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
    return not is_question and any(map(is_answer, cells))


def is_answer(cell: str) -> bool:
    text = tidied(cell[:10_000])
    return bool(any(find_codes(cell)) or _NODES.search(text) or is_trace(text))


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
    checksum: Callable[[], int] = int  # of a file that was not read; it is slow for a photo

    def fingerprint(self) -> str:
        """Return a digest of the content, which is the same in every download of it."""
        content = str(self.checksum()) if isinstance(self.text, Message) else self.text
        codes = (code_of(each) if isinstance(each, HandIn) else "?" for each in self.codes)
        return digest_of([self.claims.stranger, content, *codes])


def digest_of(texts: Sequence[str]) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]


class _File(NamedTuple):
    """A file read both as one student's work and as a table with a row for each student.

    Which reading is right is known only once the paths of the whole class have been seen.
    """

    whole: HandedInWork
    by_row: Sequence[HandedInWork] = ()


def works_in(
    paths: Sequence[Path], owners: Owners, is_wanted: Callable[[Path], bool], progress: Progress
) -> list[HandedInWork]:
    files, outlines = [], []
    for path in paths:
        for each in submitted(path, is_wanted):
            progress(0)  # the number of files is not known yet, but this lets the user cancel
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
    checksum = cache(file._replace(content=b"").checksum)  # so that the content can be freed
    unread = HandedInWork(file.where, file.parts[-1], OwnerClaims(), "", checksum=checksum)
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
