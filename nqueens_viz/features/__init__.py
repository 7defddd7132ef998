"""The list of features. To add one, write its folder and give it a line here."""

from importlib import import_module

from nqueens_viz.feature import Feature

NAMES: tuple[str, ...] = (
    "board_editor",
    "lessons",
    "practice",
    "check",
    "student_program",
    "local_search",
    "export",
    "homework",
)
FEATURES: list[Feature] = [import_module(f"{__name__}.{name}").FEATURE for name in NAMES]
