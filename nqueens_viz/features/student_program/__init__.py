"""A student's program: running it, judging its result, and showing its search."""

from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature, FlagGroup

if TYPE_CHECKING:
    from nqueens_viz.cli.hooks import FlagHooks
    from nqueens_viz.state.hooks import WindowHooks


def _window() -> "WindowHooks":
    from nqueens_viz.features.student_program.window import ProgramWindow

    return ProgramWindow()


def _flags() -> "FlagHooks":
    from nqueens_viz.features.student_program.flags import ProgramFlags

    return ProgramFlags()


FEATURE = Feature(
    "student_program",
    window=_window,
    flags=_flags,
    commands=[Command("check", f"{__name__}.command", "check")],
    flag_groups=[FlagGroup("own", "--program --args --input --line --replay", "search")],
)
