"""The numbers in a program that may be its N."""

import ast
from collections.abc import Iterable
from types import FrameType

from nqueens_viz.features.student_program.running.records import LARGEST_HINT, Hints
from nqueens_viz.features.student_program.running.values import fields_of

MOST_FRAMES = 40


def written_hints(tree: ast.Module) -> Hints:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return Hints(0, _bits(constants))


def hints_at(frames: list[FrameType], written: Hints) -> Hints:
    """Return the hints at N, adding the variables of the program's frames (innermost first)."""
    if not frames:
        return written
    everywhere = dict(frames[0].f_globals)
    functions = [each for each in frames[:MOST_FRAMES] if each.f_code.co_name != "<module>"]
    near: list[object] = []
    for frame in functions or frames:
        near += [everywhere[name] for name in everywhere.keys() & frame.f_code.co_names]
        near += frame.f_locals.values()
    near += [field for value in near for field in fields_of(value).values()]
    far = _bits(near) | _bits(everywhere.values()) | written.far
    return Hints(_bits(near), far)


def _bits(values: Iterable[object]) -> int:
    numbers = {value for value in values if type(value) is int}
    return sum(1 << number for number in numbers if 0 < number <= LARGEST_HINT)
