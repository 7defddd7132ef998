"""Why a program may have placed no queen, as far as its source shows."""

import ast
import warnings
from dataclasses import replace
from pathlib import Path

from nqueens_viz.features.student_program.running.folder import ProgramJob
from nqueens_viz.features.student_program.running.found import EarlyStop, Found
from nqueens_viz.language.catalogue import Message, message

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
COMMAND_LINE_NAMES = frozenset({"argv", "argparse", "ArgumentParser"})


def explained(found: Found, job: ProgramJob, has_arguments: bool) -> Found:
    """Add what the source says of the cause, for a program in which no search was found."""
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
