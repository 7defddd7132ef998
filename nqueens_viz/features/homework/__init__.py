"""Homework: a different puzzle for each student, and a gradebook from what they hand in."""

from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.state.hooks import WindowHooks


def _window() -> "WindowHooks":
    from nqueens_viz.features.homework.window import HomeworkWindow

    return HomeworkWindow()


FEATURE = Feature(
    "homework",
    window=_window,
    is_desktop_only=True,  # a page can neither write PDFs nor keep a folder
    commands=(
        Command(
            "homework",
            f"{__name__}.homework_command",
            "export",
            ("--roster", "--id-column", "--caption"),
        ),
        Command("mark", f"{__name__}.mark_command", "homework", ("--into", "--column")),
    ),
)
