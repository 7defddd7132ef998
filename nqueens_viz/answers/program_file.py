"""Getting a student's file ready to run: its Python source, and the N for a LeetCode class."""

import re

from nqueens_viz.answers.notebook import notebook_source
from nqueens_viz.answers.own import Program
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.language.numbers import byte_size
from nqueens_viz.runs.own.cells import is_notebook
from nqueens_viz.runs.own.leetcode import method_to_call

LARGEST_PROGRAM = 1_000_000  # bytes
LARGEST_NOTEBOOK = 20_000_000  # which holds its pictures too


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
