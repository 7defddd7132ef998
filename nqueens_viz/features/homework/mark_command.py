"""The `mark` command, which makes a gradebook from a homework folder and the class's work."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.check.command import matches
from nqueens_viz.features.homework.grade_export import GradeColumn, parse_points, read_export
from nqueens_viz.features.homework.gradebook_file import (
    check_output,
    csv_text,
    is_gradebook,
    rows_of,
    save_gradebook,
    save_table,
)
from nqueens_viz.features.homework.marking import check_is_homework, mark_class, real_path
from nqueens_viz.features.homework.upload import fill_in
from nqueens_viz.language.catalogue import BadInput, Message, Words, message, system_language, words


def add_arguments(parser: Parser) -> None:
    parser.option("folder", about="mark-folder", metavar="FOLDER")
    parser.option("work", about="mark-work", metavar="WORK", nargs="+")
    parser.option("-o", "--output", about="mark-output", metavar="FILE.csv|FILE.xlsx")
    parser.option("--into", metavar="EXPORT")
    parser.option("--column", metavar="HEADING")
    parser.option("--points", type=parse_points, metavar="P")


def run(options: Namespace, say: Words) -> int:
    folder = Path(options.folder)
    check_is_homework(folder)
    paths = [Path(match) for each in options.work for match in matches(each)]
    output = None if options.output is None else Path(options.output)
    if output and real_path(output) in map(real_path, [*paths, Path(options.into or folder)]):
        raise BadInput("mark.is_input", path=str(output))
    column = _column_to_fill(options, output)
    if output and not column:
        check_output(output)

    def is_output(path: Path) -> bool:
        is_like = output and re.fullmatch(rf"{re.escape(output.stem)}(-\d+)?", path.stem)
        return bool(is_like) and (_is_copy(path, column) if column else is_gradebook(path))

    with progress_bar(say("cli.marking")) as progress:
        marked = mark_class(folder, paths, say, progress, is_output)
    # A file is in the language asked for, even where the terminal cannot write it.
    in_file = words(options.lang or system_language())
    about_file: list[Message] = []
    kept = None
    if not output:
        sys.stdout.write(csv_text(marked.rows(say)))
    elif column:
        upload = fill_in(column, marked.grades, options.points, in_file)
        kept, about_file = save_table(output, upload.data()), upload.notes
    else:
        kept = save_gradebook(output, marked.rows(in_file))
    if kept:
        about_file.append(message("mark.earlier_kept", path=str(output), kept=str(kept)))
    summary = [each.summary for each in marked.mistakes]
    summary[:0] = [message("mark.mistakes")] if summary else []
    for note in (*marked.notes, *summary, *about_file, marked.counts):
        print(printable(say(note)), file=sys.stderr)
    return 0


def _column_to_fill(options: Namespace, output: Path | None) -> GradeColumn | None:
    """Return the column that --into and --column name, after checking the flags and the output."""
    if options.into is None:
        if options.column is not None or options.points is not None:
            raise BadInput("upload.needs_into")
        return None
    if not output:
        raise BadInput("upload.needs_output")
    export = read_export(options.into)
    column = export.column(options.column)
    if export.is_workbook != (output.suffix.lower() == ".xlsx"):
        raise BadInput("upload.other_format", path=str(output), export=options.into)
    if os.path.lexists(output) and not _is_copy(output, column):
        raise BadInput("upload.in_the_way", path=str(output))
    return column


def _is_copy(path: Path, column: GradeColumn) -> bool:
    return any(column.heading in row for row in rows_of(path))
