"""Programs in the shapes that students write. `# <-` marks the line that must be read.

Each may use N, and `ok(queens, column)`, which `program` supplies.
"""

from pathlib import Path

PROGRAMS = Path(__file__).parents[2] / "data" / "programs"
OPENING = """\
N = {n}
def ok(queens, column):
    return all(abs(column - q) not in (0, len(queens) - r) for r, q in enumerate(queens))
"""


def shapes_in(name):
    """A file of many short programs, each headed `# == its name`."""
    _, *parts = (PROGRAMS / name).read_text("utf-8").split("# == ")
    return dict(part.split("\n", 1) for part in parts)


def program(body, n=6):
    return OPENING.format(n=n) + body


def marked_line(source):
    return next(at for at, line in enumerate(source.split("\n"), 1) if line.endswith("# <-"))
