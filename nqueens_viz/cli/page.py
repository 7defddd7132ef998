"""page: the whole program as one HTML file."""

import sys
from argparse import Namespace
from pathlib import Path

from nqueens_viz.cli.hooks import flag_hooks
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.files.built_page import bundled_page, page_with
from nqueens_viz.files.saving import replacing
from nqueens_viz.frontends.web.building.html import page_html
from nqueens_viz.language.catalogue import BadInput, Words


def add_arguments(parser: Parser) -> None:
    parser.option("-o", "--output", about="page_file", required=True, metavar="FILE.html")
    for hooks in flag_hooks():
        hooks.add_to_page(parser)


def run(options: Namespace, say: Words) -> int:
    path = Path(options.output)
    if path.suffix.lower() not in (".html", ".htm"):
        raise BadInput("page.not_html", path=str(path))
    contents = {k: text for e in flag_hooks() for k, text in e.page_contents(options).items()}
    with replacing(path) as file, progress_bar(say("page.building")) as progress:
        if built := bundled_page():
            file.write(page_with(built, **contents))
        else:
            file.write(page_html(progress, **contents).encode())
    print(say("notice.saved", path=str(path)), file=sys.stderr)
    return 0
