"""Running a notebook's cells, once they are joined into one source with a heading above each."""

import ast
import re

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
