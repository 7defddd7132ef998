"""Lessons: slides that a clicker goes through, their files, and writing them in the window."""

from typing import TYPE_CHECKING

from nqueens_viz.feature import Feature

if TYPE_CHECKING:
    from nqueens_viz.cli.hooks import FlagHooks
    from nqueens_viz.state.hooks import WindowHooks


def _window() -> "WindowHooks":
    from nqueens_viz.features.lessons.window import LessonWindow

    return LessonWindow()


def _flags() -> "FlagHooks":
    from nqueens_viz.features.lessons.flags import LessonFlags

    return LessonFlags()


FEATURE = Feature(
    "lessons",
    window=_window,
    flags=_flags,
)
