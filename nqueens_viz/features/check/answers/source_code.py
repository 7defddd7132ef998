"""A program is not what it prints, though its comments and lists may look like answers."""

import ast
import re
import warnings

from nqueens_viz.language.catalogue import BadInput

SOURCE_ENDINGS = (".py", ".ipynb", ".c", ".cc", ".cpp", ".h", ".java", ".js")
LONGEST_PROGRAM = 200_000  # characters
_STATEMENTS = (ast.FunctionDef, ast.ClassDef, ast.For, ast.While, ast.Import, ast.ImportFrom)


def refuse_source_code(text: str) -> None:
    """Raise BadInput for a program. One with its output pasted beneath is accepted, and read."""
    opening = text[:LONGEST_PROGRAM].strip()
    is_notebook = opening.startswith("{") and '"cell_type"' in opening
    if is_notebook or (len(text) < LONGEST_PROGRAM and (_has_braces(opening) or _is_python(text))):
        raise BadInput("answers.source_code")


def _has_braces(text: str) -> bool:
    has_block = re.search(r"\)\s{0,40}\{\s", text)
    return bool(has_block) and text.count(";") > 1 and text.endswith(("}", ";", "*/"))


def _is_python(text: str) -> bool:
    if not re.search(r"^[a-z]+ .*(?::|import )|^import ", text, re.M):  # output can be long
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    lone_values = [each.value for each in body if isinstance(each, ast.Expr)]
    has_output = any(isinstance(each, ast.List | ast.Tuple) for each in lone_values)
    return any(isinstance(each, _STATEMENTS) for each in body) and not has_output
