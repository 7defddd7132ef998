"""Running a notebook's cells, or a file written for LeetCode, as an ordinary program."""

import ast
import re
import warnings
from importlib import import_module

NOTEBOOK_ENDING = ".ipynb"
HEADING = "# In [{}]:"
_HEADING = re.compile(r"# In \[[0-9]+\]:")
_DISPLAY = "__queens_display__"  # the program may have a `display` of its own


def is_notebook(path: str) -> bool:
    return path.lower().endswith(NOTEBOOK_ENDING)


def jupyter_names() -> dict[str, object]:
    """Return the builtins that the cells need."""
    return {"display": _display, _DISPLAY: _display}


def display_last_values(tree: ast.Module, source: str) -> None:
    """Make each cell print its last statement's value, unless a semicolon follows that."""
    lines = source.split("\n")
    next_starts = [each.lineno for each in tree.body[1:]]
    for statement, next_start in zip(tree.body, [*next_starts, None], strict=False):
        end = statement.end_lineno or statement.lineno
        is_last = next_start is None or any(map(_HEADING.fullmatch, lines[end:next_start]))
        if is_last and isinstance(statement, ast.Expr):
            after = lines[end - 1].encode()[statement.end_col_offset :]
            if not after.lstrip().startswith(b";"):
                statement.value = ast.Call(ast.Name(_DISPLAY, ast.Load()), [statement.value], [])
    ast.fix_missing_locations(tree)


def _display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(repr(value))


USUAL_METHODS = ("solveNQueens", "totalNQueens")
MODULES = (  # If two modules define a name, the earlier one supplies it.
    *("collections", "typing", "itertools", "functools", "heapq", "bisect", "copy", "math"),
    *("random", "string", "operator", "re", "datetime", "statistics", "io", "sys", "json"),
)


def has_solution_class(source: str) -> bool:
    return bool(re.search(r"^class +Solution\b", source, re.M))


def preimported_names() -> dict[str, object]:
    """Return the modules that LeetCode imports, and the public names in them."""
    modules = {name: import_module(name) for name in MODULES}
    names: dict[str, object] = dict(modules)
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_"):
                names.setdefault(name, getattr(module, name))
    return names


def method_to_call(source: str) -> str:
    """Return the name of Solution's method that takes N, or "" if we should call none.

    We call none if the file uses its class itself, or if several methods could be the one.
    """
    if not has_solution_class(source):
        return ""
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    classes = [each for each in body if isinstance(each, ast.ClassDef) and each.name == "Solution"]
    if not classes or any(_uses(each, "Solution") for each in body if each not in classes):
        return ""
    methods = [each for each in classes[-1].body if isinstance(each, ast.FunctionDef)]
    public = [each for each in methods if _takes_one_value(each) and not each.name.startswith("_")]
    for name in USUAL_METHODS:
        if any(each.name == name for each in public):
            return name
    entries = {
        each.name
        for each in public
        if not any(_uses(other, each.name) for other in methods if other is not each)
    }
    return entries.pop() if len(entries) == 1 else ""


def _takes_one_value(method: ast.FunctionDef) -> bool:
    is_static = any(_uses(each, "staticmethod") for each in method.decorator_list)
    most = len(method.args.posonlyargs + method.args.args) - (0 if is_static else 1)
    return most - len(method.args.defaults) <= 1 <= most


def _uses(tree: ast.AST, name: str) -> bool:
    return any(
        name in (getattr(node, "id", None), getattr(node, "attr", None)) for node in ast.walk(tree)
    )
