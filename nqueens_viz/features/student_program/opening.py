"""Opening a student's search, by running the program or by reading the trace that it printed."""

import re
from dataclasses import replace
from itertools import islice

import numpy as np

from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.remarks import is_prompt, lone_number
from nqueens_viz.features.check.answers.tables import grown
from nqueens_viz.features.check.answers.traces import Trace
from nqueens_viz.features.student_program.judging.findings import findings_of, skips_of
from nqueens_viz.features.student_program.program import Program, Result, StudentSearch
from nqueens_viz.features.student_program.program_file import ready_to_run
from nqueens_viz.features.student_program.running.events import story_of
from nqueens_viz.features.student_program.running.found import Placement
from nqueens_viz.features.student_program.running.process import watch_program
from nqueens_viz.features.student_program.running.run import run_of
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, excerpt, read_text, stamp_of
from nqueens_viz.language.catalogue import BadInput, about, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import Failure, Listing
from nqueens_viz.search.events import Queens

OPENING = 40_000  # characters of a trace, which are enough to tell its N
HEADING_LINES = 5


def open_program(
    program: Program, limit: int, progress: Progress, is_asking: bool = False
) -> StudentSearch:
    """Run a program or replay a trace, and return its search.

    With `is_asking`, a program that runs out of input stops, so that the user can give more.
    """
    stamp, text = stamp_of(program.path), program.text
    with about(program.path or message("file.clipboard")):
        if program.is_replay:
            text = read_text(program.path, LARGEST_OPENED_FILE) if text is None else text
            return replace(_replayed(program, text, limit, progress), stamp=stamp)
        program, text = ready_to_run(program, is_asking)
    return replace(_watched(program, text, limit, progress, is_asking), stamp=stamp)


def _watched(
    program: Program, source: str, limit: int, progress: Progress, is_asking: bool
) -> StudentSearch:
    lines = source.removesuffix("\n").split("\n")
    program = program._replace(line=_line_now(program, lines))
    found = watch_program(
        source,
        program.path,
        program.typed,
        arguments=program.args,
        is_asking=is_asking,
        line=program.line,
        n=program.n,
        most_steps=limit,
        progress=progress,
    )
    verdict, story, no_tree = findings_of(program, source, found, progress)
    n = story.placed.n
    failure = Failure(*found.stop) if found.stop else None
    if found.question is not None:
        failure = Failure(message("student.waiting"))
    elif no_tree and (not found.halt or (found.line and not found.n)):
        failure = Failure(no_tree)
    is_wrong = verdict.result is Result.WRONG
    run = run_of(story, program.name, n, Listing(lines), failure, limit, progress, is_wrong)
    line_ends = [each.end() for each in re.finditer("\n", found.output)]
    return StudentSearch(
        program,
        run,
        story.shows_tests,
        None if no_tree else found.how,
        skips_of(story.untried, n, progress),
        verdict=verdict,
        no_tree=no_tree,
        line=found.line,
        lines=found.lines,
        output=found.output.removesuffix("\n").split("\n") if found.output else (),
        lines_printed=np.searchsorted(line_ends, story.printed, "right").tolist(),
        question="" if is_asking and found.lacks_arguments else found.question,
        lacks_arguments=found.lacks_arguments,
        lacks_n=found.lacks_n,
        notes=found.notes,
    )


def _line_now(program: Program, lines: list[str]) -> int | None:
    """Return where the chosen line is now, since an edit may have moved it or taken it away."""
    chosen = program.line
    if not chosen or not program.line_text:
        return chosen
    same = (at for at, text in enumerate(lines, start=1) if text.strip() == program.line_text)
    return min(same, key=lambda at: abs(at - chosen), default=None)


def _replayed(program: Program, text: str, limit: int, progress: Progress) -> StudentSearch:
    text = tidied(text)
    n = program.n or size_of_trace(text)
    trace = Trace(text, n)
    placements = []
    failure = None
    made: set[Queens] = {()}
    for line, written, queens, _, _ in islice(trace.nodes(progress), limit + 1):
        is_on_board = len(queens) <= n and all(1 <= column <= n for column in queens)
        if not (is_on_board and queens[:-1] in made):
            key = "student.no_parent" if is_on_board else "student.off_board"
            failure = Failure(message(key, line=line, text=excerpt(written), n=n), line)
            break
        made.add(queens)
        placements.append(Placement(queens, line, 0))
    if not placements:
        raise BadInput(failure.cause if failure else "student.no_nodes")
    story = story_of(placements, n, not failure, progress)
    listing = Listing(text.removesuffix("\n").split("\n"))
    run = run_of(story, program.name, n, listing, failure, limit, progress)
    skips = skips_of(story.untried, n, progress)
    return StudentSearch(program, run, story.shows_tests, trace.notes[0], skips)


def size_of_trace(text: str) -> int:
    """Return the N that a trace states above its nodes, if they fit on that board.

    Otherwise return the smallest N at which the most of its first nodes extend earlier ones.
    """
    opening = text[:OPENING].rpartition("\n")[0] if len(text) > OPENING else text
    fits = {}
    refusal = None
    for n in range(1, MAX_N + 1):
        try:
            nodes = [each.columns for each in islice(Trace(opening, n).nodes(), 2000)]
        except BadInput as error:
            refusal = error
            continue
        fits[n] = len(grown(node for node in nodes if len(node) <= n and 1 <= node[-1] <= n))
    if refusal and max(fits.values(), default=0) <= 1:
        raise refusal
    for line in filter(is_prompt, opening.splitlines()[:HEADING_LINES]):
        stated = lone_number(line.strip()) or 0
        # On a larger board, the stated number itself is misread as one more node.
        if stated > 1 and stated in fits and fits[stated] >= max(fits.values()) - 1:
            return stated
    return max(fits, key=fits.__getitem__)
