"""What was handed in, as pieces of work: a file's text, or one student's cell of a table."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.answers.pieces import tidied
from nqueens_viz.answers.traces import is_trace
from nqueens_viz.coursework.hand_in import Damaged, HandIn, find_codes
from nqueens_viz.coursework.html_text import plain_text
from nqueens_viz.coursework.owners import Named, Owners
from nqueens_viz.coursework.submissions import Submitted, is_zip, submitted
from nqueens_viz.files.tables import Rows, table_rows
from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, Message, message

TABLES = (".csv", ".tsv", ".xlsx")
LONGEST_TYPED = 50_000  # characters that are kept of a text; a homework's trace is far shorter
_BLANK = ("", "-")  # Moodle writes the second for no response


class Work(NamedTuple):
    where: str | Message
    name: str  # of its file, which is all that feedback may tell of where it was
    named: Named
    text: str | Message  # the second says why it was not read
    codes: tuple[HandIn | Damaged, ...] = ()


class _File(NamedTuple):
    """Both ways of reading it, since only the whole class's paths tell whose it is."""

    whole: Work
    by_row: Sequence[Work] = ()
    is_shut_zip: bool = False  # and it was asked for by name


def works_in(
    paths: Sequence[Path], owners: Owners, is_wanted: Callable[[Path], bool]
) -> list[Work]:
    files, outlines = [], []
    for path in paths:
        for each in submitted(path, is_wanted):
            files.append(_read(each, owners, is_asked_for=each.path == path and not each.inside))
            outlines.append((each.parts, min(len(path.parts), len(each.parts) - 1)))
    works: list[Work] = []
    for (whole, by_row, is_shut_zip), named in zip(files, owners.of_paths(outlines), strict=True):
        if is_shut_zip and len(named) != 1:
            # It may be the whole class's, who would all seem to have handed in nothing.
            raise BadInput("bad.at", where=whole.where, cause=whole.text)
        is_one_students = len(named) == 1 and len({code.student for code in whole.codes}) <= 1
        works += by_row if by_row and not is_one_students else [whole._replace(named=named)]
    return works


def _read(file: Submitted, owners: Owners, is_asked_for: bool) -> _File:
    unread = Work(file.where, file.parts[-1], frozenset(), "")
    if isinstance(file.content, Message):
        return _File(unread._replace(text=file.content), (), is_asked_for and is_zip(unread.name))
    try:
        if not unread.name.lower().endswith(TABLES):
            return _File(_holding(unread, plain_text(decode(file.content))))
        rows = [[*map(plain_text, row)] for row in table_rows(file.content, unread.name)]
    except BadInput as error:
        return _File(unread._replace(text=error.root_cause))  # without the file's name again
    whole = _holding(unread, "\n".join("\t".join(row) for row in rows))
    return _File(whole, [*_by_row(rows, unread, owners)])


def _holding(work: Work, text: str) -> Work:
    return work._replace(text=text[:LONGEST_TYPED], codes=tuple(dict.fromkeys(find_codes(text))))


def _by_row(rows: Rows, table: Work, owners: Owners) -> Iterator[Work]:
    """The answers in a table with a row for each student, if this is one."""
    whose = owners.of_rows(rows)
    if not any(whose):
        return
    asked = _answer_columns([row for row, named in zip(rows, whose, strict=True) if named])
    for number, (row, named) in enumerate(zip(rows, whose, strict=True), start=1):
        where = message("work.row", where=table.where, row=number)
        for column, cell in enumerate(row):
            work = _holding(Work(where, table.name, named, ""), cell)
            is_answer = column in asked and cell.strip() not in _BLANK
            if work.codes or (is_answer and (named or _holds_answer(cell))):
                yield work


def _answer_columns(rows: Rows) -> set[int]:
    """Those where somebody wrote a code or a trace. One that is alike for all is the question."""
    columns: dict[int, set[str]] = {}
    for row in rows:
        for column, cell in enumerate(row):
            columns.setdefault(column, set()).add(cell)
    return {
        column
        for column, cells in columns.items()
        if (len(cells) > 1 or len(rows) == 1) and any(map(_holds_answer, cells))
    }


def _holds_answer(cell: str) -> bool:
    return any(find_codes(cell)) or is_trace(tidied(cell[:LONGEST_TYPED]))
