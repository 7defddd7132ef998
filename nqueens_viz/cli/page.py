"""page: the whole program as one HTML file."""

import sys
from argparse import Namespace
from pathlib import Path

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.coursework.task_file import load_task
from nqueens_viz.files.saving import replacing
from nqueens_viz.frontends.web.building.html import page_html
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.lessons.lesson_file import read_lesson


def add_arguments(parser: Parser) -> None:
    parser.option("-o", "--output", about="page_file", required=True, metavar="FILE.html")
    parser.option("--lesson", about="inside", action="append", default=[], metavar="FILE")
    parser.option("--task", about="task_inside", metavar="FILE")


def run(options: Namespace, say: Words) -> int:
    path = Path(options.output)
    if path.suffix.lower() not in (".html", ".htm"):
        raise BadInput("page.not_html", path=str(path))
    lessons = [read_lesson(each).text for each in options.lesson]
    task = "" if options.task is None else load_task(options.task).text
    with replacing(path) as file, progress_bar(say("page.building")) as progress:
        file.write(page_html(lessons, progress, task).encode())
    print(say("notice.saved", path=str(path)), file=sys.stderr)
    return 0
