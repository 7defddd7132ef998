"""Messages that say why a program stopped, or why no search was found in it."""

import ast
import re
import warnings
from dataclasses import replace
from pathlib import Path

from nqueens_viz.features.student_program.running.found import EarlyStop, Found
from nqueens_viz.features.student_program.running.records import ProgramEnding, ProgramJob
from nqueens_viz.language.catalogue import Message, message

LONGEST_PATH = 500  # faulthandler cuts longer ones


def note_of(ending: ProgramEnding | None) -> Message | None:
    """Return a note for an ending that counts as normal, such as a window, or else None."""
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


DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
COMMAND_LINE_NAMES = frozenset({"argv", "argparse", "ArgumentParser"})


def explained(found: Found, job: ProgramJob, has_arguments: bool) -> Found:
    """Return `found` with the reason, taken from the source, why no search was found."""
    tree = parsed(job.source)
    if found.stop and not has_arguments and _reads_its_command_line(tree):
        cause = message("program.no_arguments", cause=found.stop.cause)
        return replace(found, stop=found.stop._replace(cause=cause), lacks_arguments=True)
    if found.is_over and not job.line:
        cause = _why_no_search(tree, job.path)
        return replace(found, stop=EarlyStop(cause, None), no_tree=cause)
    return found


def parsed(source: str) -> ast.Module:
    """Return the syntax tree, or an empty one if parsing fails. The run has already said why."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def _reads_its_command_line(tree: ast.Module) -> bool:
    return not COMMAND_LINE_NAMES.isdisjoint(_names_in(tree))


def _why_no_search(tree: ast.Module, path: str) -> Message:
    """Return why no search was found in a program that ran to its end."""
    for module in _imported(tree):
        file = Path(path).with_name(module + ".py")
        if file != Path(path) and file.is_file():
            return message("program.in_module", file=file.name)
    defined = {each.name for each in tree.body if isinstance(each, DEFINITIONS)}
    others = [each for each in tree.body if not isinstance(each, DEFINITIONS)]
    if defined and all(defined.isdisjoint(_names_in(each)) for each in others):
        return message("program.never_called")
    return message("program.no_search")


def _names_in(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                names.add(name)
    return names


def _imported(tree: ast.Module) -> list[str]:
    modules = []
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                modules += [alias.name for alias in aliases]
            case ast.ImportFrom(module=str(module)):
                modules.append(module)
    return modules
