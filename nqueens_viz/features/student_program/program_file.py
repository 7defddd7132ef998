"""Getting a student's file ready to run: which file is the program, its source, and its N."""

import ast
import json
import re
import warnings
from collections.abc import Sequence
from pathlib import PurePath
from textwrap import dedent
from typing import NamedTuple

from nqueens_viz.features.student_program.program import Program
from nqueens_viz.features.student_program.running.file_kinds import (
    HEADING,
    is_notebook,
    method_to_call,
)
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import decode, excerpt, read_text
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.language.notation import byte_size

MOST_MAGICS = 100  # in one cell
_MAGIC = re.compile(r"[%!?]|[\w, ]+= *[%!]|[\w.*]+\?+\s*$|(pip3?|conda) ")
_TIMED = re.compile(r"%(?:time|timeit|prun)(?: +-[nrpls] *\w+| +-[a-z])* +(.+)")
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!(time|timeit|prun|capture)\b)")


def notebook_source(text: str) -> str:
    """Return the code cells in order, without their magics, or raise BadInput."""
    try:
        notebook = json.loads(text)
        facts = notebook.get("metadata", {})
        kernel = facts.get("kernelspec", {}).get("language")
        language = (kernel or facts.get("language_info", {}).get("name") or "python").strip()
        cells = ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]
    except json.JSONDecodeError as error:
        raise BadInput("program_file.bad_json", line=str(error.lineno)) from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise BadInput("program_file.no_notebook") from None
    if "python" not in language.lower():
        raise BadInput("program_file.other_kernel", language=excerpt(language))
    cells = [decode(each.encode("utf-8", "replace")) for each in cells if each.strip()]
    if not cells:
        raise BadInput("program_file.no_cells")
    return "\n".join(
        f"{HEADING.format(number)}\n{_without_magics(cell)}\n"
        for number, cell in enumerate(cells, start=1)
    )


def _without_magics(cell: str) -> str:
    """Return a cell without its magics.

    Only a line that Python refuses is a magic, since `% n` may continue an expression.
    """
    lines = dedent(cell).strip("\n").split("\n")
    if _OTHER_LANGUAGE.match(cell):  # such as %%bash, whose whole cell is not Python
        return "\n".join(f"# {line}" for line in lines)
    for _ in range(MOST_MAGICS):
        at = _refused_line(lines)
        if at is None or not _MAGIC.match(magic := lines[at].lstrip()):
            break
        indent = lines[at].removesuffix(magic)
        if timed := _TIMED.match(magic):
            lines[at] = indent + timed[1]
        else:
            lines[at] = f"{indent}pass  # {magic}" if indent else f"# {magic}"
    return "\n".join(lines)


def _refused_line(lines: list[str]) -> int | None:
    """Return the index of the line with the first syntax error, if there is one."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    except (ValueError, RecursionError, MemoryError):
        pass  # running the program will say what is wrong
    return None


LARGEST_PROGRAM = 1_000_000  # bytes
LARGEST_NOTEBOOK = 20_000_000  # bytes; a notebook holds its pictures too


def read_source(path: str) -> str:
    """Return the Python in a program or a notebook, or raise BadInput."""
    if not is_notebook(path):
        return read_text(path, LARGEST_PROGRAM)
    source = notebook_source(read_text(path, LARGEST_NOTEBOOK))
    if len(source) > LARGEST_PROGRAM:
        raise BadInput("file.too_large", limit=byte_size(LARGEST_PROGRAM))
    return source


def ready_to_run(program: Program, is_asking: bool) -> tuple[Program, str]:
    """Return the program and its source.

    A LeetCode class takes its N from -n, or else from the input. N is then kept as the input,
    so that it lasts when the file is saved, and can be changed as any input can.
    """
    source = read_source(program.path) if program.text is None else program.text
    method = method_to_call(source)
    if not method:
        return program, source
    typed = re.match(r"\s*([0-9]{1,9})(?!\S)", program.typed)
    n = program.n or (int(typed[1]) if typed else 0)
    if 1 <= n <= MAX_N:
        return program._replace(n=n, typed=f"{n}\n"), source
    if not is_asking:
        raise BadInput("program_file.needs_n", method=method, most=MAX_N)
    return program._replace(n=None, typed=""), source


DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class SourceOutline(NamedTuple):
    does_work: bool  # it does more than define things
    imports: set[str]


def likely_programs(paths: Sequence[str]) -> tuple[str, ...]:
    """Return the files that do more than define things, and that no other such file imports.

    A condition that no file meets is ignored, so at least one file is returned.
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
        # It may be the program, and running it says what is wrong.
        return SourceOutline(True, set())
    imports: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = node.module if isinstance(node, ast.ImportFrom) else None
            for name in [module] if module else [alias.name for alias in node.names]:
                imports.update(name.split("."))
    statements = [each for each in tree.body if not isinstance(each, DEFINITIONS)]
    has_call = any(isinstance(node, ast.Call) for each in statements for node in ast.walk(each))
    return SourceOutline(has_call or bool(method_to_call(source)), imports)
