"""Why a program stopped, in words."""

import re

from nqueens_viz.features.student_program.running.folder import ProgramEnding, ProgramJob
from nqueens_viz.features.student_program.running.found import EarlyStop
from nqueens_viz.language.catalogue import Message, message

LONGEST_PATH = 500  # faulthandler cuts longer ones


def note_of(ending: ProgramEnding | None) -> Message | None:
    """Return what to say of an ending that counts as the program's own end, or else None."""
    if not ending:
        return None
    at = _at(ending.line)
    notes = {
        "window": message("program_file.window", at=at),
        "no_display": message("program_file.no_display", at=at),
        "figure": message("program_file.figure"),
    }
    return notes.get(ending.kind)


def _at(line: int | None) -> Message | str:
    return message("program.at_line", line=str(line)) if line else ""


def stop_of(
    ending: ProgramEnding, job: ProgramJob, placements: int, had_input: bool = False
) -> EarlyStop:
    line, detail = ending.line, ending.detail
    at = _at(line)
    causes = {
        "raised": message("program.raised", at=at, error=detail),
        "syntax": message("program.syntax", at=at, error=detail),
        "recursion": message("program.recursion", at=at),
        "input": message("program.more_input" if had_input else "program.input", at=at),
        "exited": message("program.exited", at=at, code=detail),
        "left": message("program.left", at=at),
        "died": message("program.died", at=at, code=detail),
        "time": message("program.time", at=at, seconds=f"{job.seconds:g}"),
        "steps": message("program.steps", at=at, count=placements),
        "output": message("program.output", at=at),
        "memory": message("program.memory", at=at, megabytes=job.memory >> 20),
        "unstarted": message("program.unstarted", error=detail),
    }
    return EarlyStop(causes[ending.kind], line)


def line_in_stacks(stacks: str, path: str) -> int | None:
    """Return the program's innermost line in the stacks that faulthandler wrote."""
    name = path[:LONGEST_PATH].encode("ascii", "backslashreplace").decode()
    found = re.search(f'File "{re.escape(name)}[^"]*", line ([0-9]+)', stacks)
    return int(found[1]) if found else None
