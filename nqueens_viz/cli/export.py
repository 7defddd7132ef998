"""export: a picture, an animation or a worksheet."""

import re
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar
from nqueens_viz.cli.puzzle_options import add_puzzle_options, puzzle_from
from nqueens_viz.cli.view_options import add_view_options, moment_from, place_named, settings_from
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import BadInput, Words
from nqueens_viz.language.system import system_language
from nqueens_viz.lessons.names import EXPORT_VIEWS
from nqueens_viz.state.exporting import endings_for, is_range, mode_of
from nqueens_viz.state.state import Export

SIDES = range(200, 8193)
LONGEST_CAPTION = 500


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not (match and int(match[1]) in SIDES and int(match[2]) in SIDES):
        raise BadInput("bad.size", text=text, least=str(SIDES[0]), most=str(SIDES[-1]))
    return int(match[1]), int(match[2])


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.option("-o", "--output", required=True, metavar="FILE")
    parser.choice("--view", among=EXPORT_VIEWS, default="screen")
    add_view_options(parser)
    parser.number("--from", 0, dest="start")
    parser.option("--to", type=place_named("--to"), metavar="K")
    parser.option("--size", type=_size, metavar="WxH")
    parser.option("--caption", default="", metavar="TEXT")


def run(options: Namespace, say: Words) -> int:
    path, export = Path(options.output), _request(options, say)
    from nqueens_viz.output.export import write_export  # --help and bad input need no pygame

    with replacing(path) as file, progress_bar(say("cli.exporting")) as progress:
        write_export(export, file, progress)
    print(say("notice.saved", path=str(path)), file=sys.stderr)
    return 0


def _request(options: Namespace, say: Words) -> Export:
    view, ending = options.view, Path(options.output).suffix.lower().removeprefix(".")
    if ending not in endings_for(view):
        allowed = ", ".join(f".{each}" for each in endings_for(view))
        raise BadInput("bad.ending", path=options.output, view=view, allowed=allowed)
    if len(options.caption) > LONGEST_CAPTION:
        raise BadInput("bad.caption", most=LONGEST_CAPTION)
    moment = moment_from(options, puzzle_from(options, say))
    moment = replace(moment, mode=mode_of(view, moment.mode))
    settings = settings_from(options, Settings(language=system_language()))  # the same for everyone
    export = Export(
        moment, settings, view, ending, None, options.size, options.caption, options.speed
    )
    export = replace(export, look={"presenting": options.present and view == "screen"})
    if not is_range(export):
        if options.start is not None or options.to is not None:
            raise BadInput("bad.still_range", ending=ending)
        is_of_whole_run = options.step is None and view in ("tree", "chart", "solutions")
        return replace(export, moment=replace(moment, place="end")) if is_of_whole_run else export
    if options.step is not None:
        raise BadInput("bad.range_step")
    start, last = options.start or 0, options.to
    if view == "worksheet":  # it gives the step before its range
        start = max(start - 1, 0)
    elif last is None:
        last = "end"
    return replace(export, moment=replace(moment, place=start), last=last)
