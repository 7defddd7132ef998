"""Telling which of several Python files is the program, without running any of them."""

import ast
import warnings
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from nqueens_viz.features.student_program.program_file import read_source
from nqueens_viz.features.student_program.running.leetcode import method_to_call
from nqueens_viz.language.catalogue import BadInput

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class SourceOutline(NamedTuple):
    does_work: bool  # when it is run, and does not only define things
    imports: set[str]


def likely_programs(paths: Sequence[str]) -> tuple[str, ...]:
    """Return the files that do some work, and of those the ones that no other imports.

    A test that no file passes is left out, so at least one file is returned.
    """
    outlines = {path: _outline(path) for path in paths}
    working = [path for path, outline in outlines.items() if outline.does_work] or list(outlines)
    imported = {name for path in working for name in outlines[path].imports - {PurePath(path).stem}}
    return tuple([path for path in working if PurePath(path).stem not in imported] or working)


def _outline(path: str) -> SourceOutline:
    try:
        source = read_source(path)
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (BadInput, SyntaxError, ValueError, RecursionError, MemoryError):
        return SourceOutline(
            True, set()
        )  # it may be the program, and running it says what is wrong
    imports: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = node.module if isinstance(node, ast.ImportFrom) else None
            for name in [module] if module else [alias.name for alias in node.names]:
                imports.update(name.split("."))
    statements = [each for each in tree.body if not isinstance(each, DEFINITIONS)]
    has_call = any(isinstance(node, ast.Call) for each in statements for node in ast.walk(each))
    return SourceOutline(has_call or bool(method_to_call(source)), imports)
