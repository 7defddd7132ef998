"""The `export` command, which saves a picture, an animation, a table or a worksheet."""

import re
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from nqueens_viz.cli.hooks import external_search
from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.progress import progress_bar, say_cost
from nqueens_viz.cli.puzzle_options import add_puzzle_options, parse_any_n, target_named
from nqueens_viz.cli.window import add_view_options, check_caption, settings_from, spec_from
from nqueens_viz.features.export.actions import (
    OF_WHOLE_RUN,
    file_types_for,
    is_of_levels,
    is_range,
    mode_of,
)
from nqueens_viz.features.export.request import Export, FileType, Sheet, Subject
from nqueens_viz.features.lessons.lesson_file import read_lesson
from nqueens_viz.features.lessons.presenting import LessonPosition
from nqueens_viz.features.lessons.slide_fields import BEHIND_TEXT
from nqueens_viz.files.expansions import check_has_queue
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import BadInput, Message, Words, system_language
from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.state import choices, jobs, playback

SIDES = range(200, 8193)
VIEWS = tuple(each for each in Subject if each is not Subject.SLIDES)
FOR_SLIDES = ("lesson", "output", "size", "lang", "theme", "notation", "caption", "max_steps")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not (match and int(match[1]) in SIDES and int(match[2]) in SIDES):
        raise BadInput("bad.size", text=text, least=str(SIDES[0]), most=str(SIDES[-1]))
    return int(match[1]), int(match[2])


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser, read_n=parse_any_n)
    parser.option("-o", "--output", required=True, metavar="FILE")
    parser.choice("--view", among=VIEWS, default=Subject.SCREEN)
    parser.choice("--sheet", among=tuple(Sheet))
    add_view_options(parser)
    parser.number("--from", 0, about="export-from", dest="start")
    parser.option("--to", about="export-to", type=target_named("--to"), metavar="K")
    parser.option("--size", type=_size, metavar="WxH")
    parser.option("--caption", default="", metavar="TEXT")
    parser.switch("--reduced-motion")
    parser.option("--lesson", about="slides", metavar="NAME|FILE")


def run(options: Namespace, say: Words) -> int:
    path = Path(options.output)
    export = _request(options, say) if options.lesson is None else _slides(options, say)
    from nqueens_viz.features.export.writing import (
        write_export,  # --help and bad input need no pygame
    )

    advice: list[Message] = []
    with replacing(path) as file, progress_bar(say("cli.exporting")) as progress:
        why_unfinished = write_export(export, file, progress, advice.append)
    print(say("notice.saved", path=str(path)), file=sys.stderr)
    for sentence in advice:
        print(say(sentence), file=sys.stderr)
    if why_unfinished:
        raise BadInput(why_unfinished)
    return 0


def _request(options: Namespace, say: Words) -> Export:
    subject, file_type = options.view, _file_type(options)
    external = external_search(options, options.n, say)
    options.n = external.run.puzzle.n if external else options.n
    spec = spec_from(options, say)
    spec = spec.with_external(external) if external else spec
    first = mode_kind(spec.mode).first_step(spec)
    start = replace(spec, mode=mode_of(subject, spec.mode), target=first)
    defaults = Settings(language=system_language(), reduced_motion=options.reduced_motion)
    # Saved settings are not read, so that the command gives everyone the same file.
    state = choices.initial_state(start, settings_from(options, defaults))
    speed = options.speed or (playback.USUAL_SPEED if file_type is FileType.GIF else None)
    state = state.with_playback(speed=speed, pending={})
    state = state.with_screen(presenting=options.present and subject is Subject.SCREEN, notice=())
    say_cost(state.runs, state.problems, say)
    sheet = _sheet(options, state.algorithm)
    export = Export(
        state, subject, file_type, size=options.size, caption=options.caption, sheet=sheet
    )
    return _with_steps(export, options)


def _slides(options: Namespace, say: Words) -> Export:
    """Return the export of a lesson's slides. Refuse flags for what the lesson itself decides."""
    parser = Parser("export", say)
    add_arguments(parser)
    if parser.given(options) - set(FOR_SLIDES):
        raise BadInput("bad.lesson_flags")
    options.view = Subject.SLIDES
    file_type = _file_type(options)
    lesson = read_lesson(options.lesson)
    for note in lesson.notes:
        print(say(note), file=sys.stderr)
    settings = settings_from(options, Settings(language=system_language()))
    state = choices.initial_state(BEHIND_TEXT, settings, RunCache(options.max_steps))
    state = replace(state, guide=LessonPosition(lesson))
    return Export(state, Subject.SLIDES, file_type, size=options.size, caption=options.caption)


def _with_steps(export: Export, options: Namespace) -> Export:
    subject, file_type = export.subject, export.file_type
    has_range = options.start is not None or options.to is not None
    if has_range and subject is Subject.GROWTH:
        export = _with_sizes(export, options)
    elif has_range and not is_range(export):
        if file_type is not FileType.PDF:
            raise BadInput("bad.still_range", ending=file_type)
        export = replace(export, is_paged=True)
    if not is_range(export):
        is_at_end = (subject in OF_WHOLE_RUN and options.target is None) or is_of_levels(export)
        return replace(export, first="end" if is_at_end else options.target or 0)
    if options.target is not None:
        raise BadInput("bad.range_step")
    first, last = options.start or 0, options.to
    if subject is Subject.WORKSHEET:  # it starts with the step before its range filled in
        first = max(first - 1, 0)
    elif last is None:
        last = "end"
    return replace(export, first=first, last=last)


def _with_sizes(export: Export, options: Namespace) -> Export:
    """Return the growth export with --from and --to read as board sizes, not as steps."""
    if is_of_levels(export):
        raise BadInput("bad.levels_range")
    least = 1 if options.start is None else options.start
    most = options.to
    if most in (None, "end"):
        most = max(jobs.growth_sizes(export.state.view)[-1], least)
    if not (isinstance(most, int) and 1 <= least <= most <= MAX_N):
        raise BadInput("bad.growth_range", most=MAX_N)
    return replace(export, state=export.state.with_view(growth_sizes=range(least, most + 1)))


def _sheet(options: Namespace, algorithm: Algorithm) -> Sheet:
    if options.sheet and options.view is not Subject.WORKSHEET:
        raise BadInput("bad.sheet_view")
    if options.sheet is Sheet.EXPANSIONS:
        check_has_queue(algorithm)
    return options.sheet or Sheet.STEPS


def _file_type(options: Namespace) -> FileType:
    """Return the output's file type. Raise BadInput if it cannot hold what the options ask for."""
    subject = options.view
    ending = Path(options.output).suffix.lower().removeprefix(".")
    if ending not in file_types_for(subject):
        allowed = ", ".join(f".{each}" for each in file_types_for(subject))
        raise BadInput("bad.ending", path=options.output, view=subject, allowed=allowed)
    check_caption(options.caption)
    if ending == FileType.CSV and (options.size or options.caption):
        raise BadInput("bad.table_picture")
    return FileType(ending)
